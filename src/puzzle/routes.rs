//! How the beams of a trace lead to one another, and where light could come from.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::iter::successors;

use super::light::{Goal, Graph, Rays, Walk};
use super::{Beam, BeamEnd, Board, Heading, Pos, Ray, Supply, Trace};

impl Beam {
    /// Gives its cells, from the one where it starts to the last.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Pos> {
        successors(Some(self.start.at), |&at| {
            board.step(at, self.start.heading).filter(|_| at != self.last)
        })
    }

    /// Gives the light that it becomes at its last cell.
    pub fn onward(&self, board: &Board) -> impl Iterator<Item = Ray> + use<> {
        let (at, is_onward) = (board.exit(self.last), self.end == BeamEnd::Onward);
        let leaving = board[self.last].leaving(self.start.heading, self.start.hue);
        leaving.filter(move |_| is_onward).map(move |(heading, hue)| Ray { at, heading, hue })
    }
}

/// Holds a beam together with the shortest route to it from a laser.
#[derive(Clone, Copy, Debug)]
pub struct RoutedBeam {
    pub beam: Beam,
    pub laser: Pos,
    /// The beam starts this many cells along that route.
    pub distance: u32,
    /// The beam with this index leads to it.
    before: Option<usize>,
}

/// Gives every beam once, each after the one that leads to it.
pub fn routed_beams(board: &Board, trace: &Trace) -> Vec<RoutedBeam> {
    let mut unreached: HashMap<Ray, Beam> =
        trace.beams().iter().map(|it| (it.start, *it)).collect();
    let mut waiting: VecDeque<_> = board.sources().map(|ray| (ray, ray.at, 0, None)).collect();
    let mut routed = Vec::with_capacity(unreached.len());
    while let Some((ray, laser, distance, before)) = waiting.pop_front() {
        let Some(beam) = unreached.remove(&ray) else { continue };
        let length = u32::from(beam.last.x.abs_diff(ray.at.x) + beam.last.y.abs_diff(ray.at.y));
        let index = Some(routed.len());
        waiting.extend(beam.onward(board).map(|next| (next, laser, distance + length, index)));
        routed.push(RoutedBeam { beam, laser, distance, before });
    }
    routed
}

/// Gives the start of each beam that crosses the cell, leads there from its laser, or comes of it.
pub fn route_through(board: &Board, trace: &Trace, at: Pos) -> BTreeSet<Ray> {
    let routed = routed_beams(board, trace);
    let crossing =
        (0..routed.len()).filter(|&it| routed[it].beam.cells(board).any(|cell| cell == at));
    let beams: HashMap<Ray, Beam> = routed.iter().map(|it| (it.beam.start, it.beam)).collect();
    let mut waiting: Vec<Ray> = crossing.clone().map(|index| routed[index].beam.start).collect();
    let mut route = BTreeSet::new();
    while let Some(ray) = waiting.pop() {
        if let Some(beam) = beams.get(&ray).filter(|_| route.insert(ray)) {
            waiting.extend(beam.onward(board));
        }
    }
    let earlier = crossing.flat_map(|index| successors(Some(index), |&it| routed[it].before));
    route.extend(earlier.map(|index| routed[index].beam.start));
    route
}

/// Gives the light that would light a target, followed backward through the pieces as they stand.
/// Each ray enters its cell. A side is left out if its lines meet no laser and no open cell.
pub fn ways_into(board: &Board, target: Pos, is_open: impl Fn(Pos) -> bool) -> Vec<Ray> {
    let graph = Graph::new(board, Supply::default());
    let goals = graph.goals.iter().filter(|goal| graph.node(goal.node).at == target);
    let has_hope = |ray: &Ray| {
        let from = board.step(ray.at, ray.heading.reversed());
        from.is_some_and(|at| is_open(at) || board[at].emits() == Some((ray.heading, ray.hue)))
    };
    let (mut walk, mut ways) = (Walk::new(&graph), BTreeSet::new());
    for heading in Heading::ALL {
        let side = goals.clone().map(|&it| Goal { rays: it.rays & Rays::toward(heading), ..it });
        walk.trace(&graph, side, |_, it| graph.node(it.from).start().optics.entering(it.rays));
        let rays = || walk.beams.iter().flat_map(|beam| beam.rays_along(board, &graph));
        if rays().any(|ray| has_hope(&ray)) {
            ways.extend(rays());
        }
    }
    ways.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Hue;
    use crate::puzzle::testing::{board, random_board, seeded};

    #[test]
    fn every_beam_is_routed_and_its_distance_counts_from_its_laser() {
        for mut rng in seeded(200) {
            let board = random_board(&mut rng, 6, 6);
            let trace = Trace::of(&board);
            assert_eq!(routed_beams(&board, &trace).len(), trace.beams().len());
        }
        let board = board("> . \\ \n . . . \n o . /");
        let routed = routed_beams(&board, &Trace::of(&board));
        assert_eq!(routed.iter().map(|it| it.distance).collect::<Vec<_>>(), [0, 2, 4]);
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
