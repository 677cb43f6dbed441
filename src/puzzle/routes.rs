//! How the beams of a trace lead to one another, and where light could come from.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::iter::successors;

use super::{Beam, BeamEnd, Board, Heading, Hue, Piece, Pos, Ray, Trace};

impl Beam {
    /// From the one where it starts to the last.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Pos> {
        successors(Some(self.start.at), |&at| {
            board.step(at, self.start.heading).filter(|_| at != self.last)
        })
    }

    /// The light that it becomes at its last cell.
    pub fn onward(&self, board: &Board) -> impl Iterator<Item = Ray> + use<> {
        let (at, is_onward) = (board.exit(self.last), self.end == BeamEnd::Onward);
        let leaving = board[self.last].leaving(self.start.heading, self.start.hue);
        leaving.filter(move |_| is_onward).map(move |(heading, hue)| Ray { at, heading, hue })
    }
}

/// A beam, and the shortest way to it from a laser.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub beam: Beam,
    pub laser: Pos,
    /// In cells, from the laser to its start.
    pub distance: u32,
    /// The index of the leg that leads to it.
    before: Option<usize>,
}

/// Every beam once, each after the one that leads to it.
pub fn legs(board: &Board, trace: &Trace) -> Vec<Leg> {
    let mut unreached: HashMap<Ray, Beam> =
        trace.beams().iter().map(|it| (it.start, *it)).collect();
    let mut waiting: VecDeque<_> = board.sources().map(|ray| (ray, ray.at, 0, None)).collect();
    let mut legs = Vec::with_capacity(unreached.len());
    while let Some((ray, laser, distance, before)) = waiting.pop_front() {
        let Some(beam) = unreached.remove(&ray) else { continue };
        let length = u32::from(beam.last.x.abs_diff(ray.at.x) + beam.last.y.abs_diff(ray.at.y));
        let index = Some(legs.len());
        waiting.extend(beam.onward(board).map(|next| (next, laser, distance + length, index)));
        legs.push(Leg { beam, laser, distance, before });
    }
    legs
}

/// The start of each beam that crosses the cell, leads there from its laser, or comes of it.
pub fn route_through(board: &Board, trace: &Trace, at: Pos) -> BTreeSet<Ray> {
    let legs = legs(board, trace);
    let crossing = (0..legs.len()).filter(|&it| legs[it].beam.cells(board).any(|cell| cell == at));
    let beams: HashMap<Ray, Beam> = legs.iter().map(|leg| (leg.beam.start, leg.beam)).collect();
    let mut waiting: Vec<Ray> = crossing.clone().map(|index| legs[index].beam.start).collect();
    let mut route = BTreeSet::new();
    while let Some(ray) = waiting.pop() {
        if let Some(beam) = beams.get(&ray).filter(|_| route.insert(ray)) {
            waiting.extend(beam.onward(board));
        }
    }
    let earlier = crossing.flat_map(|index| successors(Some(index), |&it| legs[it].before));
    route.extend(earlier.map(|index| legs[index].beam.start));
    route
}

/// The light that would light a target, followed backward through the pieces as they stand.
/// Each ray enters its cell. A side is left out if its lines meet no laser and no open cell.
pub fn ways_into(board: &Board, target: Pos, is_open: impl Fn(Pos) -> bool) -> Vec<Ray> {
    let Piece::Target(needs) = board[target] else { return Vec::new() };
    let hues = Hue::ALL.into_iter().filter(|&hue| needs.is_empty() || needs.contains(hue));
    let mut ways = BTreeSet::new();
    for heading in Heading::ALL {
        let mut waiting: Vec<Ray> =
            hues.clone().map(|hue| Ray { at: target, heading, hue }).collect();
        let (mut side, mut has_hope) = (BTreeSet::new(), false);
        while let Some(ray) = waiting.pop() {
            let from = board.step(ray.at, ray.heading.reversed());
            let (true, Some(from)) = (side.insert(ray), from) else { continue };
            let light = (ray.heading, ray.hue);
            has_hope |= is_open(from) || board[from].emits() == Some(light);
            let at = board.exit(from);
            let entering = Heading::ALL.map(|heading| Hue::ALL.map(|hue| Ray { at, heading, hue }));
            let becomes_it = |it: &Ray| board[at].leaving(it.heading, it.hue).any(|it| it == light);
            waiting.extend(entering.into_iter().flatten().filter(becomes_it));
        }
        ways.extend(side.into_iter().filter(|_| has_hope));
    }
    ways.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{board, random_board, seeded};

    #[test]
    fn every_beam_is_a_leg_and_its_distance_counts_from_its_laser() {
        for mut rng in seeded(200) {
            let board = random_board(&mut rng, 6, 6);
            let trace = Trace::of(&board);
            assert_eq!(legs(&board, &trace).len(), trace.beams().len());
        }
        let board = board("> . \\ \n . . . \n o . /");
        let legs = legs(&board, &Trace::of(&board));
        assert_eq!(legs.iter().map(|leg| leg.distance).collect::<Vec<_>>(), [0, 2, 4]);
    }

    #[test]
    fn a_route_leaves_out_other_lasers_and_other_branches() {
        let board = board(". . . \n > + . \n . . . \n . \\ . \n > . .");
        let route = route_through(&board, &Trace::of(&board), Pos::new(1, 2));
        let starts: Vec<_> = route.iter().map(|ray| (ray.at.x, ray.at.y, ray.heading)).collect();
        assert_eq!(starts, [(0, 1, Heading::Right), (1, 1, Heading::Down), (1, 3, Heading::Right)]);
    }

    #[test]
    fn ways_into_a_target_run_back_through_pieces_and_skip_hopeless_sides() {
        let board = board("/ fr or . \n . . fg . \n . . / .");
        let ways = ways_into(&board, Pos::new(2, 0), |at| board[at].turned().is_some());
        let cells: BTreeSet<_> = ways.iter().map(|ray| (ray.at.x, ray.at.y)).collect();
        assert_eq!(cells, [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)].into());
        assert!(ways.iter().any(|ray| ray.hue == Hue::White));
    }
}
