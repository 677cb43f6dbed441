//! How far the board has come along a level's steps, and what is wrong on it.

use super::slides::with_support;
use super::{Hint, Slide};
use crate::puzzle::{Attempt, Board, Change, Narrowing, Piece, Pos, Step, Supply, Trace};

pub struct Position<'a> {
    attempt: &'a Attempt,
    start: &'a Board,
    board: &'a Board,
    /// Holds the nearest solution.
    solved: Board,
    steps: &'a [Step],
}

impl<'a> Position<'a> {
    pub fn new(attempt: &'a Attempt, solutions: &[Vec<Change>], steps: &'a [Step]) -> Option<Self> {
        let (start, board) = (&attempt.level().board, attempt.board());
        let solved = solutions.iter().map(|solution| start.with_changes(solution));
        let solved = solved.min_by_key(|solved| board.changes_to(solved).count())?;
        (!Trace::of(board).is_solved()).then_some(Self { attempt, start, board, solved, steps })
    }

    /// Picks the player's change that is ruled out soonest, of those in the solution's way.
    pub fn mistake(&self) -> Option<Change> {
        let light = Trace::of(&self.solved);
        let to_place: Vec<Change> = self
            .board
            .changes_to(&self.solved)
            .filter(|it| self.start[it.at] == Piece::Floor)
            .collect();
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
        let mistakes = self.start.changes_to(self.board).filter(is_in_the_way);
        mistakes
            .min_by_key(|&mistake| self.ruling_out(mistake).map_or(usize::MAX, |(index, _)| index))
    }

    /// Gives the level's own step that rules a move out, if one does. Where its picture shows
    /// another of the player's moves as wrong and not this one, the hint is about that move.
    pub fn step_against(&self, mistake: Change) -> Option<Hint> {
        let (index, cell) = self.ruling_out(mistake)?;
        let slides = self.slides(index);
        let drawn = self.board.with_changes(&slides.last()?.poses);
        let is_drawn_otherwise = |made: &Change| drawn[made.at] != made.piece;
        let other = self.start.changes_to(self.board).find(is_drawn_otherwise);
        if let Some(other) = other.filter(|_| !is_drawn_otherwise(&mistake))
            && self.ruling_out(other).is_some_and(|(earlier, _)| earlier <= index)
        {
            return self.step_against(other);
        }
        let taking_back = Change { piece: self.start[mistake.at], ..mistake };
        let is_turn = |change: &Change| mistake.piece.poses().any(|it| it == change.piece);
        let changes = vec![cell.settled().filter(is_turn).unwrap_or(taking_back)];
        Some(Hint { mistake: Some(mistake), slides, changes, marks: Vec::new() })
    }

    /// Gives the first step that rules out what a pin or a cross holds in place.
    pub fn wrong_mark(&self) -> Option<Hint> {
        let held = self.attempt.marks().into_iter().map(|at| Change { at, piece: self.board[at] });
        let ruled_out = held.filter_map(|held| Some((self.ruling_out(held)?.0, held)));
        let (index, held) = ruled_out.min_by_key(|&(index, _)| index)?;
        let slides = self.slides(index);
        Some(Hint { mistake: Some(held), slides, changes: Vec::new(), marks: vec![held.at] })
    }

    /// Gives the first step with a move to make or, before it, one that it needs and that can be
    /// marked.
    pub fn next_step(&self) -> Option<Hint> {
        let next = self.steps.iter().position(|step| self.moves_of(step).next().is_some())?;
        let has_marks = |&index: &usize| !self.marks_of(index).is_empty();
        let index = self.support(next).into_iter().find(has_marks).unwrap_or(next);
        Some(Hint {
            mistake: None,
            slides: self.slides(index),
            changes: self.moves_of(&self.steps[index]).collect(),
            marks: self.marks_of(index),
        })
    }

    /// Gives a change of the solution on a lit cell. There is one, or the solution would have this
    /// light.
    pub fn next_move(&self) -> Option<Hint> {
        let light = Trace::of(self.board);
        let mut changes = self.board.changes_to(&self.solved);
        Some(Hint::from_solver(changes.find(|it| light.touches(self.board, it.at))?, None))
    }

    fn ruling_out(&self, Change { at, piece }: Change) -> Option<(usize, &Narrowing)> {
        self.steps.iter().enumerate().find_map(|(index, step)| {
            let mut cells = step.conclusion.iter();
            Some((index, cells.find(|cell| cell.at == at && !cell.keeps.contains(&piece))?))
        })
    }

    /// Gives its changes to the start that the board lacks.
    fn moves_of(&self, step: &Step) -> impl Iterator<Item = Change> {
        step.settled().filter(|it| it.piece != self.start[it.at] && it.piece != self.board[it.at])
    }

    /// Gives the cells that the step leaves as they start, that are not marked yet, and that a
    /// later step relies on.
    fn marks_of(&self, index: usize) -> Vec<Pos> {
        let (step, later) = (&self.steps[index], &self.steps[index + 1..]);
        // Crosses all along the route of a mirror that is placed would only be clutter.
        let has_change = self.has_change(step);
        let stays = |&Change { at, piece }: &Change| {
            [self.start[at], self.board[at]] == [piece; 2] && !(has_change && piece == Piece::Floor)
        };
        let is_needed = |at: &Pos| later.iter().any(|step| step.premises.cells.contains(at));
        let cells = step.settled().filter(stays).map(|it| it.at);
        cells.filter(|&at| !self.is_marked(at)).filter(is_needed).collect()
    }

    fn has_change(&self, step: &Step) -> bool {
        step.settled().any(|it| it.piece != self.start[it.at])
    }

    fn is_marked(&self, at: Pos) -> bool {
        self.attempt.is_pinned(at) || self.attempt.is_crossed(at)
    }

    /// Gives the steps that one rests on, but not those that moves, pins and crosses already show.
    fn support(&self, last: usize) -> Vec<usize> {
        with_support(self.steps, last, |step, cell| {
            let is_taken = self.has_change(step) && self.moves_of(step).next().is_none();
            is_taken || cell.keeps == [self.board[cell.at]] && self.is_marked(cell.at)
        })
    }

    fn slides(&self, last: usize) -> Vec<Slide> {
        Slide::of_steps(self.support(last).into_iter().map(|index| &self.steps[index]), &[])
    }
}
