//! What holds for every step, on seeded levels against brute force.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::deduction::step::MOST_CASES;
use crate::puzzle::testing::{
    explain, positions_within, random_level, random_level_of_version,
    random_level_with_later_pieces, seeded, shipped,
};
use crate::puzzle::{Board, Fact, Heading, Hue, Level, Piece, Pos, Step, Technique, Trace};

struct Position<'a> {
    start: &'a Board,
    board: Board,
    light: Trace,
    changed: Vec<Pos>,
}

/// Gives the positions up to one change past par, unless there could be too many for a quick test.
fn positions(level: &Level, par: u32) -> Option<Vec<Position<'_>>> {
    let count = |piece: Piece| level.supply().replacements(piece).count() as f64;
    let pieces = || level.board.cells().map(|(_, piece)| piece);
    let turns: f64 = pieces().filter(|&it| it != Piece::Floor).map(|it| count(it) + 1.0).product();
    let places: f64 = pieces().filter(|&it| it == Piece::Floor).map(count).sum();
    let placings: f64 =
        (1..=level.supply().total()).map(|nth| 1.0 + places / f64::from(nth)).product();
    // School has the techniques that random levels seldom need, so its levels are worth more time.
    let is_few = turns * placings < if level.par.is_some() { 100_000.0 } else { 4_000.0 };
    let (start, mut positions) = (&level.board, Vec::new());
    is_few.then(|| {
        positions_within(level, par as usize + 1, &mut |board| {
            let changed = start.changes_to(board).map(|it| it.at).collect();
            positions.push(Position {
                start,
                board: board.clone(),
                light: Trace::of(board),
                changed,
            });
        });
        positions
    })
}

impl Position<'_> {
    fn beams_at(&self, at: Pos) -> impl Iterator<Item = (Heading, Hue)> {
        let rays = Heading::ALL.into_iter().flat_map(|heading| Hue::ALL.map(|hue| (heading, hue)));
        rays.filter(move |&(heading, hue)| self.light.enters(at, heading, hue))
    }

    fn meets(&self, clue: Pos) -> bool {
        match self.board[clue] {
            Piece::Sensor => self.light.hues_at(clue).is_empty(),
            _ => self.light.is_lit(clue),
        }
    }

    fn has(&self, fact: &Fact) -> bool {
        let mut changed = self.changed.iter().copied();
        match *fact {
            Fact::Price { changes, hue, .. } => {
                let is_met = |&at: &Pos| hue.is_none_or(|it| self.light.hues_at(at).contains(it));
                changed.filter(is_met).count() as u32 >= changes
            }
            Fact::TwoJobs { .. } => changed.any(|at| self.beams_at(at).count() > 1),
            Fact::Somewhere { ref cells, kind } => changed.any(|at| {
                cells.contains(&at)
                    && kind.is_none_or(|it| it.poses().any(|it| it == self.board[at]))
            }),
            Fact::Enter { at, heading } => {
                self.beams_at(at).any(|(way, _)| heading.is_none_or(|it| it == way))
            }
            Fact::Owner { laser, ref targets, hue } => {
                let mut alone = self.board.clone();
                let others = self.start.sources().filter(|it| it.at != laser);
                others.for_each(|it| alone.set(it.at, Piece::Wall));
                let light = Trace::of(&alone);
                let mut hues = targets.iter().map(|&at| light.hues_at(at));
                hues.all(|hues| hue.map_or(!hues.is_empty(), |it| hues.contains(it)))
            }
        }
    }

    fn concludes(&self, step: &Step) -> bool {
        step.settled.iter().all(|it| self.board[it.at] == it.piece)
            && step.fact.iter().all(|it| self.has(it))
    }
}

#[derive(Clone, Default)]
struct Known {
    cells: BTreeMap<Pos, Piece>,
    facts: BTreeSet<Fact>,
}

/// Asserts that the step, and each step of its chain, needs no more than its premises.
fn check_and_apply(step: &Step, known: &mut Known, positions: &[Position], par: u32) {
    let (premises, picture) = (&step.premises, &step.picture);
    let is_at_par = |it: &Position| it.changed.len() as u32 <= par;
    assert!(premises.facts.iter().all(|it| known.facts.contains(it)), "{step:?}");
    assert!(picture.cases() <= MOST_CASES && step.settled.len() <= MOST_CASES);
    if step.technique == Technique::Choice {
        let is_open =
            |it: &&Position| known.cells.iter().all(|(&at, &piece)| it.board[at] == piece);
        let wins =
            positions.iter().filter(|it| it.light.is_solved() && is_at_par(it)).filter(is_open);
        let taken: BTreeSet<bool> = wins.map(|it| it.concludes(step)).collect();
        assert_eq!(taken.len(), 2, "{step:?} is no real choice");
    } else {
        for position in positions {
            let has_premises = premises.clues.iter().all(|&at| position.meets(at))
                && premises.cells.iter().all(|at| known.cells[at] == position.board[*at])
                && (!premises.at_par || is_at_par(position))
                && premises.facts.iter().all(|it| position.has(it));
            assert!(
                !has_premises || position.concludes(step),
                "{step:?} fails on\n{}",
                position.board
            );
        }
    }
    let mut supposed = known.clone();
    supposed.cells.extend(step.assumption.map(|it| (it.at, it.piece)));
    step.chain.iter().for_each(|link| check_and_apply(link, &mut supposed, positions, par));
    known.cells.extend(step.settled.iter().map(|it| (it.at, it.piece)));
    known.facts.extend(step.fact.clone());
}

#[test]
fn each_step_follows_from_what_it_names_and_the_steps_solve_the_level() {
    let random = seeded(2_400).enumerate().map(|(seed, mut rng)| match seed % 4 {
        0 => random_level(&mut rng),
        1 => random_level_with_later_pieces(&mut rng),
        version => random_level_of_version(version as u8, &mut rng),
    });
    let mut techniques = BTreeSet::new();
    for level in random.chain(shipped("school")) {
        let (findings, explanation) = explain(&level);
        let Some(par) = findings.par else { continue };
        let changes: Vec<_> =
            explanation.steps.iter().flat_map(|it| it.changes(&level.board)).collect();
        assert!(Trace::of(&level.board.with_changes(&changes)).is_solved(), "{}", level.board);
        assert_eq!((changes.len() as u32, explanation.grade().is_some()), (par, true));
        let Some(positions) = positions(&level, par) else { continue };
        let mut known = Known::default();
        for step in &explanation.steps {
            check_and_apply(step, &mut known, &positions, par);
            techniques.insert(step.technique);
        }
    }
    assert_eq!(Vec::from_iter(techniques), Technique::ALL);
}
