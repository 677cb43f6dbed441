//! The faults of a candidate that tracing alone can find.

use std::ops::RangeInclusive;

use super::Kind;
use super::beam_map::BeamMap;
use super::candidate::Candidate;
use super::flaw::{Check, Review, require, require_lit};
use super::idea::{Star, is_featured, plainer};
use crate::puzzle::{Change, Heading, Piece, Pos, Role, Trace};

impl Candidate<'_> {
    /// Some turning must bring light to each piece. With pieces to place, only turnable mirrors
    /// count.
    pub fn check_reach(&self, map: &BeamMap) -> Result<(), Review> {
        let must_be_reached = |piece: Piece| {
            let counts = piece != Piece::Floor && self.plan.kind == Kind::Turn;
            piece.emits().is_none() && (counts || piece.turned().is_some())
        };
        let unreached = map.unreached.iter().copied().filter(|&at| must_be_reached(self.start[at]));
        require_lit(Check::Reach, 0, unreached.collect())
    }

    /// Measures how far the candidate is from the plan's numbers, and from filling its board.
    pub fn check_outline(&self, light: &Trace) -> Result<(), Review> {
        let Self { plan, start, end } = self;
        let (mut missed, mut unlit) = (Vec::new(), Vec::new());
        let mut bare_edges = [true; 4];
        for (at, piece) in end.cells().filter(|&(_, piece)| piece != Piece::Floor) {
            let is_lit = !light.hues_at(at).is_empty();
            if !is_lit && (start[at] == Piece::Floor || is_featured(piece)) {
                unlit.push(at);
            } else if !is_lit && matches!(piece.role(), Role::Mirror(_)) {
                missed.push(at);
            }
            for way in Heading::ALL {
                bare_edges[way as usize] &= end.step(at, way).is_some();
            }
        }
        let is_switch = |(_, piece): &(Pos, Piece)| matches!(piece.role(), Role::Switch(_));
        let goals = end.targets().len() + end.switches_and_gates().filter(is_switch).count();
        let excess = (missed.len() as u32).saturating_sub(plan.ranges.untouched);
        let lacks_star = plan.idea.star != Star::None && self.possible_stars(light).is_empty();
        let shortfall = excess
            + 2 * u32::from(lacks_star)
            + u32::from(*plan.ranges.targets.start()).saturating_sub(goals as u32)
            + light.tripped_sensors().len() as u32
            + bare_edges.iter().filter(|&&bare| bare).count() as u32;
        require_lit(Check::Outline, shortfall, unlit).map_err(|mut review| {
            review.unlit.extend(missed.into_iter().filter(|_| excess > 0));
            review
        })
    }

    /// Measures how far the start is from the par wanted, from needing each change and from being
    /// dark.
    pub fn check_start(&self, solution: &[Change]) -> Result<(), Review> {
        let (start, at_first) = (&self.start, Trace::of(&self.start));
        let undone = solution.iter().map(|&Change { at, .. }| Change { at, piece: start[at] });
        let shortfall = distance(solution.len() as u32, &self.plan.ranges.par)
            + self.count_harmless(undone)
            + at_first.lit_targets().len().saturating_sub(start.targets().len() / 4) as u32
            + u32::from(at_first.is_on(1));
        require(Check::Start, shortfall)
    }

    /// Counts the key pieces that a plainer one could replace, and a star that is not needed twice.
    pub fn spare_pieces(&self, light: &Trace) -> u32 {
        let is_spare = |&(at, piece): &(Pos, Piece)| {
            self.count_harmless(plainer(piece).into_iter().map(|piece| Change { at, piece })) > 0
        };
        let lacks_star = self.plan.idea.star != Star::None && self.stars(light).is_empty();
        self.end.cells().filter(is_spare).count() as u32 + u32::from(lacks_star)
    }

    pub fn is_solved_by(&self, changes: &[Change]) -> bool {
        let is_legal = |change: &Change| match self.start[change.at] {
            Piece::Floor => true,
            piece => piece.other_poses().any(|pose| pose == change.piece),
        };
        changes.iter().all(is_legal) && Trace::of(&self.start.with_changes(changes)).is_solved()
    }

    /// Counts the changes that, each made alone, leave the solution working.
    fn count_harmless(&self, changes: impl Iterator<Item = Change>) -> u32 {
        let is_harmless = |change: &Change| Trace::of(&self.end.with_changes([change])).is_solved();
        changes.filter(is_harmless).count() as u32
    }
}

fn distance(value: u32, range: &RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
