//! A puzzle in the making, kept together with its solution, and the small ways to alter it.

use super::dice::Dice;
use super::plan::Plan;
use super::symmetry::Symmetry;
use crate::puzzle::{Board, Change, Heading, Hue, Hues, Piece, Pos, Tilt, Trace};

/// How many cells are tried for a piece before the board counts as too full for it.
const TRIES: u32 = 200;

#[derive(Clone)]
pub struct Draft {
    pub start: Board,
    /// The same board with its mirrors turned and its stock placed. Every target on it is lit.
    pub end: Board,
}

/// What a cell holds at the start and at the end.
type Content = [Piece; 2];

impl Draft {
    /// The plan's pieces anywhere that they may stand, and no targets yet.
    pub fn scatter(plan: &Plan, dice: &mut Dice) -> Option<Self> {
        let board = Board::new(plan.width, plan.height);
        let mut draft = Self { start: board.clone(), end: board };
        for (piece, count) in plan.scenery {
            let mut missing = count;
            while missing > 0 {
                let at = draft.put_anywhere([piece; 2], plan, dice)?;
                missing = missing.saturating_sub(1 + u8::from(draft.twin(at, plan) != at));
            }
        }
        for &piece in &plan.cast {
            draft.put_anywhere([piece; 2], plan, dice)?;
        }
        for _ in 0..plan.stock {
            draft.put_anywhere([Piece::Floor, Piece::mirror(Tilt::Slash)], plan, dice)?;
        }
        for at in draft.cells_with(|piece| piece.turned().is_some()) {
            for _ in 0..dice.roll(0..=3) {
                draft.turn(at, plan, dice);
            }
        }
        Some(draft)
    }

    /// A copy with one thing altered, and the light of its solution.
    pub fn altered(&self, plan: &Plan, dice: &mut Dice) -> (Self, Trace) {
        let pieces = self.cells_with(|piece| piece != Piece::Floor);
        let mut draft = self.clone();
        let at = dice.pick(&pieces);
        match self.end[at] {
            Piece::Target(_) => draft.set(at, [Piece::Floor; 2]),
            Piece::Mirror { .. } if dice.one_in(3) => draft.turn(at, plan, dice),
            _ => draft.shift(at, plan, dice),
        }
        draft.seat_targets(plan, dice);
        let light = Trace::of(&draft.end);
        (draft, light)
    }

    /// The changes that `light`, the solution's, depends on.
    pub fn solution(&self, light: &Trace) -> Vec<Change> {
        let is_lit = |change: &Change| !light.hues_at(change.at).is_empty();
        self.start.changes_to(&self.end).filter(is_lit).collect()
    }

    fn cells_with(&self, is_wanted: impl Fn(Piece) -> bool) -> Vec<Pos> {
        self.end.cells().filter(|&(_, piece)| is_wanted(piece)).map(|(at, _)| at).collect()
    }

    fn set(&mut self, at: Pos, [start, end]: Content) {
        self.start.set(at, start);
        self.end.set(at, end);
    }

    fn take(&mut self, at: Pos) -> Content {
        let content = [self.start[at], self.end[at]];
        self.set(at, [Piece::Floor; 2]);
        content
    }

    /// The cell whose piece goes wherever this one's does: `at` itself, if there is none.
    fn twin(&self, at: Pos, plan: &Plan) -> Pos {
        if Symmetry::covers(self.start[at]) { plan.symmetry.cell(&self.start, at) } else { at }
    }

    /// Turns a mirror at the start or at the end. A fixed one turns at both, with its twin.
    fn turn(&mut self, at: Pos, plan: &Plan, dice: &mut Dice) {
        if let Piece::Mirror { tilt, fixed: true, half } = self.end[at] {
            let turned = Piece::Mirror { tilt: tilt.flipped(), fixed: true, half };
            self.set(self.twin(at, plan), [plan.symmetry.piece(turned); 2]);
            self.set(at, [turned; 2]);
        } else {
            let is_stock = self.start[at] == Piece::Floor;
            let board = if is_stock || dice.one_in(2) { &mut self.end } else { &mut self.start };
            if let Some(turned) = board[at].turned() {
                board.set(at, turned);
            }
        }
    }

    /// Moves a piece and its twin, often along a row or column, where it keeps part of its light.
    fn shift(&mut self, from: Pos, plan: &Plan, dice: &mut Dice) {
        let twin = self.twin(from, plan);
        let content = self.take(from);
        let twin_content = (twin != from).then(|| self.take(twin));
        let mut cells = (0..TRIES).map(|_| {
            let anywhere = random_cell(plan, dice);
            dice.pick(&[Pos::new(from.x, anywhere.y), Pos::new(anywhere.x, from.y), anywhere])
        });
        let keeps_count = |at: Pos| {
            !Symmetry::covers(content[0])
                || (plan.symmetry.cell(&self.end, at) != at) == (twin != from)
        };
        let to = cells.find(|&at| keeps_count(at) && self.fits(at, content, plan)).unwrap_or(from);
        self.put(to, content, plan, dice);
        if let Some(twin_content) = twin_content {
            self.set(self.twin(to, plan), twin_content);
        }
    }

    fn put_anywhere(&mut self, content: Content, plan: &Plan, dice: &mut Dice) -> Option<Pos> {
        let mut cells = (0..TRIES).map(|_| random_cell(plan, dice));
        let at = cells.find(|&at| self.fits(at, content, plan))?;
        self.put(at, content, plan, dice);
        Some(at)
    }

    fn put(&mut self, at: Pos, content: Content, plan: &Plan, dice: &mut Dice) {
        if let Piece::Laser(_, hue) = content[0] {
            let inward = dice.among(self.inward(at)).unwrap_or(Heading::Right);
            return self.set(at, [Piece::Laser(inward, hue); 2]);
        }
        self.set(at, content);
        let twin = self.twin(at, plan);
        if twin != at {
            self.set(twin, content.map(|piece| plan.symmetry.piece(piece)));
        }
    }

    /// The ways that lead straight in from the edge, if the cell is on it.
    fn inward(&self, at: Pos) -> impl Iterator<Item = Heading> + '_ {
        Heading::ALL.into_iter().filter(move |way| self.end.step(at, way.reversed()).is_none())
    }

    fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + '_ {
        Heading::ALL.into_iter().filter_map(move |way| self.end.step(at, way))
    }

    /// The rules that keep a board readable: lasers stand on the edge, and pieces that send light
    /// on stand apart, so that a beam shows between them. A target gives way to anything.
    fn fits(&self, at: Pos, [start, end]: Content, plan: &Plan) -> bool {
        let needs_room = |piece: Piece| !piece.is_clear() && piece != Piece::Wall;
        let twin = if Symmetry::covers(start) { plan.symmetry.cell(&self.end, at) } else { at };
        let has_room = |cell: Pos| {
            self.neighbours(cell).all(|beside| beside != at && !needs_room(self.end[beside]))
        };
        (!matches!(end, Piece::Laser(..)) || self.inward(at).next().is_some())
            && [at, twin].into_iter().all(|cell| {
                matches!(self.end[cell], Piece::Floor | Piece::Target(_))
                    && (!needs_room(end) || has_room(cell))
            })
    }

    /// Takes away the targets that have gone dark, and makes up the number on the beams.
    fn seat_targets(&mut self, plan: &Plan, dice: &mut Dice) {
        let light = Trace::of(&self.end);
        for at in self.end.targets().filter(|&at| !light.is_lit(at)).collect::<Vec<_>>() {
            self.take(at);
        }
        while self.end.targets().len() < plan.targets.into() {
            let is_target = |at: Pos| matches!(self.end[at], Piece::Target(_));
            let seats = self.end.cells().map(|(at, _)| at).filter(|&at| {
                self.end[at] == Piece::Floor
                    && !light.hues_at(at).is_empty()
                    && !self.neighbours(at).any(is_target)
            });
            let Some(at) = dice.among(seats) else { return };
            let colours = light.hues_at(at).iter().filter(|&hue| hue != Hue::White);
            let needs: Hues = colours.take(if plan.blends { 2 } else { 1 }).collect();
            self.set(at, [Piece::Target(needs); 2]);
        }
    }
}

fn random_cell(plan: &Plan, dice: &mut Dice) -> Pos {
    Pos::new(dice.roll(0..=plan.width - 1), dice.roll(0..=plan.height - 1))
}
