//! Works another piece into a finished puzzle, keeping the route of its solution.

use super::Kind;
use super::candidate::Candidate;
use super::dice::Dice;
use super::flaw::{Check, Flaw};
use super::pace::Pace;
use super::review::Reviewer;
use crate::puzzle::{Back, Change, Heading, Level, Piece, Ray, Tilt, Trace};

/// After this much effort, no more variations of one puzzle are reviewed.
const MOST_EFFORT: u64 = 15_000;
/// This is the effort of making a variation and tracing it.
const VARYING: u64 = 6;
/// This many sets of mirrors are tried one-sided.
const MIRROR_SETS: usize = 8;

#[derive(Clone, Copy)]
pub enum Variation {
    OneSidedMirrors,
    TurnableLaser,
}

impl Variation {
    /// Both need something to turn, and a puzzle gets one a third of the time.
    pub fn draw(kind: Kind, dice: &mut Dice) -> Option<Self> {
        match dice.roll(1..=6) {
            1 if kind != Kind::Place => Some(Self::OneSidedMirrors),
            2 if kind != Kind::Place => Some(Self::TurnableLaser),
            _ => None,
        }
    }
}

impl Candidate<'_> {
    /// Gives a variation that passes every check, if one is found.
    pub async fn varied(
        &self,
        wanted: Variation,
        dice: &mut Dice,
        pace: &mut Pace,
    ) -> Option<Level> {
        let end_effort = pace.effort() + MOST_EFFORT;
        let mut variations = match wanted {
            Variation::OneSidedMirrors => self.with_one_sided_mirrors(dice),
            Variation::TurnableLaser => self.with_turnable_laser(),
        };
        while pace.effort() < end_effort {
            pace.spend(VARYING).await;
            let candidate = &dice.take(&mut variations)?;
            let light = &Trace::of(&candidate.end);
            let reviewer = Reviewer { candidate, light, bar: Flaw(Check::Grade, 0), rivals: &[] };
            if light.is_solved()
                && let Ok(level) = reviewer.review(pace).await
            {
                return Some(level);
            }
        }
        None
    }

    /// Gives a few of the mirrors that the solution needs on one side only, at least one of them to
    /// turn.
    fn with_one_sided_mirrors(&self, dice: &mut Dice) -> Vec<Self> {
        let is_solved_with =
            |at, piece| Trace::of(&self.end.with_changes([&Change { at, piece }])).is_solved();
        let mut mirrors = Vec::new();
        for (at, start) in self.start.cells() {
            if let (Some(from), Some(to)) = (plain_tilt(start), plain_tilt(self.end[at]))
                && !is_solved_with(at, Piece::Wall)
            {
                let ends = BACKS.map(|back| Piece::OneSided(to, back)).into_iter();
                for end in ends.filter(|&end| is_solved_with(at, end)) {
                    let turned = Piece::OneSided(from, dice.pick(&BACKS));
                    mirrors.push((at, [if from == to { end } else { turned }, end]));
                }
            }
        }
        let variation = |_| {
            let (mut variation, mut mirrors) = (self.clone(), mirrors.clone());
            let chosen = std::iter::from_fn(|| dice.take(&mut mirrors));
            let mut has_turn = false;
            for (at, [start, end]) in chosen.take(usize::from(2 + self.plan.difficulty / 2)) {
                variation.set(at, [start, end]);
                has_turn |= start != end;
            }
            has_turn.then_some(variation)
        };
        (0..MIRROR_SETS).filter_map(variation).collect()
    }

    /// Gives a laser that starts facing another way, on its own cell or further along its beam.
    fn with_turnable_laser(&self) -> Vec<Self> {
        let mut variations = Vec::new();
        for Ray { at: old, heading, hue } in self.end.sources() {
            let mut bare = self.clone();
            bare.set(old, [Piece::Floor; 2]);
            let beam = std::iter::successors(Some(old), |&at| self.end.step(at, heading));
            let cells = beam.take_while(|&at| bare.end[at] == Piece::Floor);
            for at in cells.filter(|&at| !bare.is_crowded(at)) {
                let shows_beam = |&way: &Heading| {
                    self.end.step(at, way).is_some_and(|next| bare.start[next].is_clear())
                };
                for way in Heading::ALL.into_iter().filter(|&way| way != heading).filter(shows_beam)
                {
                    let mut variation = bare.clone();
                    variation.set(at, [way, heading].map(|way| Piece::TurnableLaser(way, hue)));
                    variations.push(variation);
                }
            }
        }
        variations
    }
}

const BACKS: [Back; 2] = [Back::Left, Back::Right];

fn plain_tilt(piece: Piece) -> Option<Tilt> {
    Tilt::BOTH.into_iter().find(|&tilt| piece == Piece::mirror(tilt))
}
