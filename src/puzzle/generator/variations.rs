//! Works another piece into a finished puzzle, keeping the route of its solution.

use super::candidate::Candidate;
use super::dice::Dice;
use super::flaw::{Check, Flaw};
use super::pace::Pace;
use super::review::{MANY, PROVING, Reviewer};
use crate::puzzle::{Back, Change, Heading, Level, Piece, Ray, Solver, Tilt, Trace};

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
    Gate,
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
            Variation::Gate => self.with_gate(pace).await,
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

    /// Gives a switch in place of a target, and a gate on the solution's light that starts shut.
    /// The gate takes over the target's job: it stops the solutions that there would be without
    /// either.
    async fn with_gate(&self, pace: &mut Pace) -> Vec<Self> {
        let light = Trace::of(&self.end);
        let solution = self.solution(&light);
        let mut cells = self.cells_with(|piece| piece == Piece::Floor);
        cells.retain(|&at| !light.hues_at(at).is_empty());

        let mut variations = Vec::new();
        for target in self.end.targets().collect::<Vec<_>>() {
            let mut gateless = self.clone();
            gateless.set(target, [Piece::NoPlace; 2]);
            let solver = Solver::new(&gateless.level()).keeping(MANY);
            let mut rivals = pace.finish(solver, PROVING * solution.len() as u64).await.solutions;
            if rivals.len() >= MANY {
                continue;
            }
            rivals.retain(|rival| *rival != solution);
            for &at in &cells {
                // A gate that is only in the way of a mirror does not count.
                if rivals.iter().all(|rival| rival.iter().any(|change| change.at == at)) {
                    continue;
                }
                pace.spend(VARYING).await;
                let mut variation = self.clone();
                variation.set(target, [Piece::Switch(1); 2]);
                variation.set(at, [Piece::Gate(1); 2]);
                if !Trace::of(&variation.start).is_on(1)
                    && variation.is_solved_by(&solution)
                    && !rivals.iter().any(|rival| variation.is_solved_by(rival))
                {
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
