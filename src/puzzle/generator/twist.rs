//! Which puzzles feature the tray, one-sided mirrors, a turnable laser or a gate.

use std::ops::Range;

use super::Kind;
use super::dice::Dice;
use super::variations::Variation;

/// Says what the search for one puzzle tries. It ends with a tray or a variation, never both.
pub struct Twist {
    /// While the effort spent is in this range, plans have a tray.
    pub tray_effort: Range<u64>,
    pub variation: Option<Variation>,
    /// A puzzle found with less effort than this is not varied.
    pub least_effort: u64,
}

impl Twist {
    /// The odds are set so that about a third to a half of all puzzles end with a twist.
    pub fn draw(kind: Kind, difficulty: u8, dice: &mut Dice) -> Self {
        use Variation::{Gate, OneSidedMirrors, TurnableLaser};
        // For a hard puzzle, a costly twist waits this long, and so leaves the quicker half alone.
        let typical_effort = if kind == Kind::Place { 210_000 } else { 105_000 };
        let (never, early, late) = (0..0, 0..200_000, typical_effort..550_000);
        let (tray_effort, variation) = match (kind, difficulty, dice.roll(1..=6)) {
            (Kind::Place, 2, 1 | 2) | (Kind::Mixed, 2..=4, 4) => (early, None),
            (Kind::Place, 2, 3 | 4) | (Kind::Place, 5, _) => (never, Some(Gate)),
            (Kind::Place, 3, _) | (Kind::Place, 4, 1..=3) => (late, Some(Gate)),
            (Kind::Place, 4, _) => (late, None),
            (Kind::Place, ..) => (never, None),
            (_, _, 1) | (_, 5, 4 | 5) => (never, Some(OneSidedMirrors)),
            (_, _, 2) | (_, 1, 3) | (_, 5, 6) => (never, Some(TurnableLaser)),
            (_, _, 3) => (never, Some(Gate)),
            _ => (never, None),
        };
        Self {
            tray_effort,
            variation,
            least_effort: if difficulty == 5 { typical_effort } else { 0 },
        }
    }
}
