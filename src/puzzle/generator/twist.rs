//! Which puzzles feature the tray, one-sided mirrors, a turnable laser or a gate.

use std::ops::Range;

use super::Kind;
use super::dice::Dice;
use super::variations::Variation;

/// What the search for one puzzle tries. The puzzle ends with at most one of the two.
#[derive(Default)]
pub struct Twist {
    /// While the effort spent is in this range, plans have a tray.
    pub tray_effort: Range<u64>,
    pub variation: Option<Variation>,
}

impl Twist {
    /// The odds are set so that a third to a half of all puzzles end with a twist.
    pub fn draw(kind: Kind, difficulty: u8, dice: &mut Dice) -> Self {
        let vary = |variation| Self { variation: Some(variation), ..Self::default() };
        // Hard place puzzles try a tray, which is slow to find, only when they are slow anyway.
        let late_tray = Self { tray_effort: 160_000..500_000, ..Self::default() };
        let gate = Some(Variation::Gate);
        match (kind, difficulty, dice.roll(1..=6)) {
            (Kind::Place, 3, _) | (Kind::Place, 4, 1..=3) => Self { variation: gate, ..late_tray },
            (Kind::Place, 4, _) => late_tray,
            (Kind::Place, 2, 1 | 2) | (Kind::Mixed, 2..=4, 4) => {
                Self { tray_effort: 0..200_000, variation: None }
            }
            (Kind::Place, 2, 3 | 4) | (Kind::Place, 5, _) => vary(Variation::Gate),
            (Kind::Place, ..) => Self::default(),
            (_, _, 1) => vary(Variation::OneSidedMirrors),
            (_, _, 2) | (_, 1, 3) => vary(Variation::TurnableLaser),
            (_, _, 3) => vary(Variation::Gate),
            _ => Self::default(),
        }
    }
}
