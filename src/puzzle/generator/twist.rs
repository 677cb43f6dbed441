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
        let tray = Self { tray_effort: 0..200_000, variation: None };
        match (kind, difficulty, dice.roll(1..=6)) {
            // Both often fail here, so every search tries them: the slow tray only once it is slow anyway.
            (Kind::Place, 3.., _) => {
                Self { tray_effort: 160_000..560_000, ..vary(Variation::Gate) }
            }
            (Kind::Place, 2, 1 | 2) | (Kind::Mixed, 2.., 4) => tray,
            (Kind::Place, 2, 3 | 4) | (Kind::Turn | Kind::Mixed, 2.., 3) => vary(Variation::Gate),
            (Kind::Turn | Kind::Mixed, _, 1) => vary(Variation::OneSidedMirrors),
            (Kind::Turn | Kind::Mixed, _, 2) | (Kind::Mixed, 1, 3) => {
                vary(Variation::TurnableLaser)
            }
            _ => Self::default(),
        }
    }
}
