//! The engine against the tracer, on seeded levels.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::testing::{random_levels, seeded};
use crate::puzzle::{Board, Level, Piece, Ray, Role, Supply, Trace};

fn traced(board: &Board) -> BTreeSet<Ray> {
    let trace = Trace::of(board);
    let rays = trace
        .beams()
        .iter()
        .flat_map(|beam| beam.cells(board).skip(1).map(|at| Ray { at, ..beam.start }));
    rays.collect()
}

fn rays(beams: &[Beam], board: &Board, graph: &Graph) -> BTreeSet<Ray> {
    beams.iter().flat_map(|beam| beam.rays_along(board, graph)).collect()
}

#[test]
fn a_position_has_the_tracers_light_which_lies_between_the_sure_and_the_possible() {
    for (level, mut rng) in random_levels(300).zip(seeded(u64::MAX)) {
        let (start, graph) = (&level.board, Graph::new(&level.board, level.supply()));
        let mut pose = |id| rng.rand_range(0..graph.node(id).poses.all.len() as u32) as u16;
        let choices: Vec<_> = graph.ids().map(|node| Choice { node, pose: pose(node) }).collect();
        let position = start.with_changes(&graph.changes(&choices));
        let chosen = |id: NodeId| match id.checked_sub(1) {
            Some(index) => Poses::one(choices[usize::from(index)].pose.into()),
            None => START,
        };
        let every = |id| graph.node(id).poses.every();
        let [exact, sure, possible] = [
            Flood::sure(&graph, chosen),
            Flood::sure(&graph, every),
            Flood::possible(&graph, every),
        ]
        .map(|flood| rays(&flood.beams, start, &graph));
        assert_eq!(exact, traced(&position), "{position}");
        assert!(sure.is_subset(&exact) && exact.is_subset(&possible), "{position}");
    }
}

#[test]
fn a_walk_comes_to_a_laser_just_where_the_tracer_lights_its_goal() {
    let mut lit = 0;
    for Level { mut board, .. } in random_levels(300) {
        for (at, piece) in board.clone().switches_and_gates() {
            if matches!(piece.role(), Role::Gate(_)) {
                board.set(at, Piece::Floor);
            }
        }
        let (graph, trace) = (Graph::new(&board, Supply::default()), Trace::of(&board));
        let (optics, mut walk) = (|id| graph.node(id).start().optics, Walk::new(&graph));
        for &goal in &graph.goals {
            walk.trace(&graph, [goal], |_, beam| optics(beam.from).entering(beam.rays));
            let is_lit = walk.beams.iter().any(|it| optics(it.from).emits.intersects(it.rays));
            let hues = trace.hues_at(graph.node(goal.node).at);
            assert_eq!(is_lit, goal.rays.hues().iter().any(|hue| hues.contains(hue)), "{board}");
            lit += u32::from(is_lit);
        }
    }
    assert!(lit > 200, "{lit}");
}

#[test]
fn floor_with_every_kind_to_place_fits_the_sets() {
    let kinds = (0..Supply::KINDS.len()).map(Kinds::one).collect();
    let floor = PoseList::of(Piece::Floor, kinds);
    assert_eq!(floor.every().count() as usize, floor.all.len());
}
