//! How the board stands against the nearest solution: what is right on it, and what is wrong.

use std::collections::BTreeSet;

use crate::puzzle::{Attempt, Board, Change, Explanation, Piece, Step, Supply, Trace};

pub struct Position<'a> {
    attempt: &'a Attempt,
    start: &'a Board,
    board: &'a Board,
    solutions: &'a [Vec<Change>],
    /// The nearest solution has this index, and gives this board.
    nearest: usize,
    solved: Board,
}

impl<'a> Position<'a> {
    pub fn new(attempt: &'a Attempt, solutions: &'a [Vec<Change>]) -> Option<Self> {
        let (start, board, marks) = (&attempt.level().board, attempt.board(), attempt.marks());
        let distance = |solved: &Board| {
            board
                .changes_to(solved)
                .map(|it| 1 + usize::from(marks.contains(&it.at)))
                .sum::<usize>()
        };
        let solved = solutions.iter().map(|solution| start.with_changes(solution));
        let (nearest, solved) = solved.enumerate().min_by_key(|(_, solved)| distance(solved))?;
        let position = Self { attempt, start, board, solutions, nearest, solved };
        (!Trace::of(board).is_solved()).then_some(position)
    }

    pub fn solutions_nearest_first(&self) -> Vec<Vec<Change>> {
        let mut solutions = self.solutions.to_vec();
        solutions.swap(0, self.nearest);
        solutions
    }

    pub fn right_moves(&self) -> Vec<Change> {
        self.start.changes_to(self.board).filter(|it| it.piece == self.solved[it.at]).collect()
    }

    /// Gives the pinned pieces that are right as they start.
    pub fn right_pins(&self) -> Vec<Change> {
        let is_right = |it: &Change| [self.start[it.at], self.solved[it.at]] == [it.piece; 2];
        self.held().filter(|it| it.piece != Piece::Floor && is_right(it)).collect()
    }

    /// Picks a change that is in the solution's way: the one that the level's steps come to first.
    pub fn wrong_move(&self, steps: &[Step]) -> Option<Change> {
        let light = Trace::of(&self.solved);
        let to_make = self.board.changes_to(&self.solved);
        let to_place: Vec<Change> =
            to_make.filter(|it| self.start[it.at] == Piece::Floor).collect();
        let left = self.attempt.supply_left();
        let is_short = |piece: Piece| {
            let is_alike = |it: &&Change| Supply::kind_of(it.piece) == Supply::kind_of(piece);
            to_place.iter().filter(is_alike).count() > left.count(piece).into()
        };
        let is_in_the_way = |&Change { at, piece }: &Change| {
            piece != self.solved[at]
                && (light.touches(&self.solved, at)
                    || self.attempt.is_placed(at) && is_short(piece))
        };
        let settles = |step: &Step, wrong: &Change| step.settled.iter().any(|it| it.at == wrong.at);
        let wrong = self.start.changes_to(self.board).filter(is_in_the_way);
        wrong.min_by_key(|it| steps.iter().take_while(|step| !settles(step, it)).count())
    }

    /// Gives a pin or a cross on a cell that the solution changes.
    pub fn wrong_mark(&self) -> Option<Change> {
        self.held().find(|it| ![it.piece, self.start[it.at]].contains(&self.solved[it.at]))
    }

    /// Gives the level's next step that makes a move, after the steps without one that it rests on.
    /// There is none unless the player has made just the moves of the steps before it.
    pub fn next_steps(&self, explanation: &Explanation) -> Option<Vec<Step>> {
        let (steps, right) = (&explanation.steps, BTreeSet::from_iter(self.right_moves()));
        let next =
            steps.iter().position(|it| it.changes(self.start).any(|it| !right.contains(&it)))?;
        let made = steps[..next].iter().flat_map(|it| it.changes(self.start)).count();
        let pins = self.right_pins();
        let is_pinned =
            |step: &Step| step.fact.is_none() && step.settled.iter().all(|it| pins.contains(it));
        let mut needed = vec![steps[next].clone()];
        for step in
            steps[..next].iter().rev().filter(|it| !it.is_move(self.start) && !is_pinned(it))
        {
            if needed.iter().any(|later| later.rests_on(step)) {
                needed.insert(0, step.clone());
            }
        }
        (self.nearest == 0 && made == right.len()).then_some(needed)
    }

    /// Gives a change of the solution on a lit cell. There is one, or the solution would have this
    /// light.
    pub fn next_move(&self) -> Option<Change> {
        let light = Trace::of(self.board);
        self.board.changes_to(&self.solved).find(|it| light.touches(self.board, it.at))
    }

    /// Gives what each pin and cross holds in place.
    fn held(&self) -> impl Iterator<Item = Change> {
        self.attempt.marks().into_iter().map(|at| Change { at, piece: self.board[at] })
    }
}
