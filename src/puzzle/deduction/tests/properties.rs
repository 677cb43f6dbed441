//! What holds for every step, on seeded levels against brute force and on the shipped levels.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::deduction::Deduction;
use crate::puzzle::deduction::techniques::LADDER;
use crate::puzzle::testing::{
    positions_within, random_level, random_level_of_version, random_level_with_later_pieces,
    seeded, shipped, with_tray,
};
use crate::puzzle::work::Sliced;
use crate::puzzle::{
    Board, Ending, Level, Piece, Pos, Reasoning, Solver, Step, Technique, Trace, Work,
};

/// The pieces that each narrowed cell keeps.
type Known = BTreeMap<Pos, Vec<Piece>>;

struct Position {
    board: Board,
    trace: Trace,
    changes: u32,
}

/// `None` if there could be too many for a quick test.
fn all_positions(level: &Level) -> Option<Vec<Position>> {
    let count = |piece: Piece| level.supply().replacements(piece).count() as f64;
    let pieces = || level.board.cells().map(|(_, piece)| piece);
    let turns: f64 = pieces().filter(|&it| it != Piece::Floor).map(|it| count(it) + 1.0).product();
    let places: f64 = pieces().filter(|&it| it == Piece::Floor).map(count).sum();
    if turns * (places + 1.0).powi(level.supply().total() as i32) > 6_000.0 {
        return None;
    }
    let mut positions = Vec::new();
    positions_within(level, usize::MAX, &mut |board| {
        let changes = level.board.changes_to(board).count() as u32;
        positions.push(Position { board: board.clone(), trace: Trace::of(board), changes });
    });
    Some(positions)
}

fn concludes(step: &Step, board: &Board) -> bool {
    let mut cells = step.conclusion.iter();
    cells.len() > 0 && cells.all(|cell| cell.keeps.contains(&board[cell.at]))
}

/// Asserts that the step, and each step of its chain, needs no more than its premises.
fn check_and_apply(step: &Step, known: &mut Known, positions: &[Position], par: Option<u32>) {
    let premises = &step.premises;
    for Position { board, trace, changes } in positions {
        let is_met = |&at: &Pos| match board[at] {
            Piece::Sensor => trace.hues_at(at).is_empty(),
            _ => trace.is_lit(at),
        };
        let has_premises = premises.clues.iter().all(is_met)
            && premises.cells.iter().all(|at| known[at].contains(&board[*at]))
            && (!premises.at_par || Some(*changes) <= par);
        assert!(!has_premises || concludes(step, board), "{step:?} fails on\n{board}");
    }
    let mut assumed = known.clone();
    assumed.extend(step.assumption.map(|change| (change.at, vec![change.piece])));
    for link in &step.chain {
        assert!(link.chain.is_empty() && step.chain.len() <= 6, "{step:?}");
        check_and_apply(link, &mut assumed, positions, par);
    }
    known.extend(step.conclusion.iter().map(|cell| (cell.at, cell.keeps.clone())));
}

#[test]
fn each_step_follows_from_its_premises_and_removes_no_solution() {
    let mut techniques = BTreeSet::new();
    for (seed, mut rng) in seeded(6_000).enumerate() {
        let level = match seed {
            0..2_000 => [random_level, random_level_with_later_pieces][seed % 2](&mut rng),
            // Random levels seldom need `piece-taken`.
            2_000 => with_tray("o . v . \n > . . !", 0, "/# h/"),
            2_001..4_000 => random_level_of_version(2, &mut rng),
            _ => random_level_of_version(3, &mut rng),
        };
        let Some(positions) = all_positions(&level) else { continue };
        let solutions = positions.iter().filter(|position| position.trace.is_solved());
        let mut solutions: Vec<&Position> = solutions.collect();
        let par = solutions.iter().map(|solution| solution.changes).min();
        let (mut deduction, mut known) = (Deduction::new(&level, par), Known::new());
        for _ in 0..12 {
            // On boards this small, the easy techniques would leave nothing to the hard ones.
            if seed < 2_000 || seed % 4 > 0 {
                deduction.next_rule = rng.rand_range(0..LADDER.len() as u32) as usize;
            }
            let Some(step) = Sliced::of(deduction.next_step()).finish() else { continue };
            check_and_apply(&step, &mut known, &positions, par);
            solutions.retain(|solution| !step.premises.at_par || Some(solution.changes) == par);
            assert!(solutions.iter().all(|it| concludes(&step, &it.board)), "{seed}: {step:?}");
            techniques.insert(step.technique);
        }
    }
    assert_eq!(Vec::from_iter(techniques), Technique::all());
}

#[test]
fn shipped_levels_keep_their_solution_and_have_small_reasons() {
    let (mut steps, mut with_many_clues) = (0, 0);
    for level in ["lightbox", "afterglow"].into_iter().flat_map(shipped) {
        let findings = Solver::new(&level).finish();
        let solved = level.board.with_changes(&findings.solutions[0]);
        for step in Reasoning::new(&level, findings.par).finish().steps {
            assert!(concludes(&step, &solved) && step.chain.len() <= 6, "{}: {step:?}", level.name);
            steps += 1;
            with_many_clues += usize::from(step.premises.clues.len() > 3);
        }
    }
    assert!(with_many_clues * 20 <= steps, "{with_many_clues} of {steps}");
}

#[test]
fn the_first_pack_needs_no_guess() {
    for level in shipped("lightbox") {
        let explanation = Reasoning::new(&level, level.par).finish();
        assert_eq!(explanation.ending, Ending::Complete, "{}", level.name);
    }
}
