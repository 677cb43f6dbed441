//! A puzzle in the making, kept together with its solution, and the small ways to alter it.

use super::dice::Dice;
use super::flaw::Review;
use super::plan::Plan;
use super::symmetry::Image;
use crate::puzzle::{
    Beam, BeamEnd, Board, Change, Heading, Hue, Hues, Level, Piece, Pos, Tilt, Trace,
};

/// This many cells are tried for a piece before the board counts as too full for it.
const TRIES: u32 = 100;
/// This many cells are tried before a piece is left where it is.
const SHIFT_TRIES: u32 = 20;
/// A board with more walls than this allows is a maze.
const CELLS_PER_WALL: usize = 5;

#[derive(Clone)]
pub struct Candidate<'a> {
    pub plan: &'a Plan,
    pub start: Board,
    /// Holds the same board with its pieces turned and placed. Every target on it is lit.
    pub end: Board,
}

/// A cell holds one piece at the start and one at the end.
type Content = [Piece; 2];

fn stands_apart(piece: Piece) -> bool {
    !piece.is_clear() && piece != Piece::Wall
}

fn is_on_a_last_beam(light: &Trace, at: Pos) -> bool {
    let is_between = |value: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&value);
    light.beams().iter().filter(|beam| beam.end != BeamEnd::Onward).any(
        |Beam { start, last, .. }| {
            is_between(at.x, start.at.x, last.x) && is_between(at.y, start.at.y, last.y)
        },
    )
}

impl<'a> Candidate<'a> {
    /// Puts the plan's pieces anywhere that they may stand, and no targets yet.
    pub fn scatter(plan: &'a Plan, dice: &mut Dice) -> Option<Self> {
        let board = Board::new(plan.width, plan.height);
        let mut candidate = Self { plan, start: board.clone(), end: board };
        for &piece in &plan.key_pieces {
            candidate.put_anywhere([piece; 2], dice)?;
        }
        for (piece, wanted) in plan.patterned {
            let mut count = candidate
                .cells_with(|other| other.turned().is_some() && piece.turned().is_some())
                .len() as u8;
            while count + plan.symmetry.order().div_ceil(2) <= wanted {
                let piece = dice.pick(&[piece, piece.flipped()]);
                count += candidate.put_anywhere([piece; 2], dice)?;
            }
        }
        let stock = std::iter::repeat_n(Piece::mirror(Tilt::Slash), plan.stock.into());
        for piece in stock.chain(plan.tray.pieces()) {
            candidate.put_anywhere([Piece::Floor, piece], dice)?;
        }
        for at in candidate.cells_with(|piece| piece.turned().is_some()) {
            candidate.end.set(at, dice.pick(&[candidate.end[at], candidate.end[at].flipped()]));
        }
        Some(candidate)
    }

    /// Gives a copy with one thing altered, and the light of its solution. `None` if the alteration
    /// has no bearing on the flaw.
    pub fn altered(&self, review: &Review, dice: &mut Dice) -> Option<(Self, Trace)> {
        if !review.rivals.is_empty()
            && dice.one_in(2)
            && let Some(rival) = dice.among(review.rivals.iter())
        {
            return if dice.one_in(3) {
                Some(self.against(rival, dice))
            } else {
                self.walled(rival, dice)
            };
        }
        let mut candidate = self.clone();
        if !review.unlit.is_empty() && dice.one_in(2) {
            candidate.shift_towards_light(dice.pick(&review.unlit), dice);
        } else {
            candidate.alter(dice.pick(&self.cells_with(|piece| piece != Piece::Floor)), dice);
        }
        if candidate.end == self.end && review.flaw.is_in_solution() {
            return None;
        }
        let light = Trace::of(&candidate.end);
        let count = self.end.targets().len() as u8 + u8::from(dice.one_in(8));
        let (fewest, most) = self.plan.ranges.targets.clone().into_inner();
        let count = count.saturating_sub(dice.one_in(8).into()).clamp(fewest, most);
        candidate.place_targets(count, &light, None, dice);
        Some((candidate, light))
    }

    /// Gives a copy with a target, new or moved, where a rival solution leaves it dark.
    fn against(&self, rival: &[Change], dice: &mut Dice) -> (Self, Trace) {
        let (mut candidate, light) = (self.clone(), Trace::of(&self.end));
        let is_full = self.end.targets().len() >= usize::from(*self.plan.ranges.targets.end());
        if (is_full || dice.one_in(2))
            && let Some(at) = dice.among(self.end.targets())
        {
            candidate.set(at, [Piece::Floor; 2]);
        }
        let rival = Trace::of(&self.start.with_changes(rival));
        let count = candidate.end.targets().len() as u8 + 1;
        candidate.place_targets(count, &light, Some(&rival), dice);
        (candidate, light)
    }

    /// Gives a copy with a wall where only a rival solution has light, if there is room for one.
    fn walled(&self, rival: &[Change], dice: &mut Dice) -> Option<(Self, Trace)> {
        let (light, rival) = (Trace::of(&self.end), Trace::of(&self.start.with_changes(rival)));
        let mut cells = self.cells_with(|piece| piece == Piece::Floor);
        cells.retain(|&at| light.hues_at(at).is_empty() && !rival.hues_at(at).is_empty());
        let room = self.room(dice.take(&mut cells)?, [Piece::Wall; 2])?;
        let walls = self.cells_with(|piece| piece == Piece::Wall).len() + room.len();
        let is_dark = room.iter().all(|it| light.hues_at(it.at).is_empty());
        let mut candidate =
            (is_dark && walls * CELLS_PER_WALL <= self.end.area()).then(|| self.clone())?;
        room.iter().for_each(|it| candidate.set(it.at, [Piece::Wall; 2]));
        let light = Trace::of(&candidate.end);
        Some((candidate, light))
    }

    /// Gives the changes that `light`, the solution's, depends on.
    pub fn solution(&self, light: &Trace) -> Vec<Change> {
        let is_lit = |change: &Change| light.touches(&self.end, change.at);
        self.start.changes_to(&self.end).filter(is_lit).collect()
    }

    /// Gives the start, without a name or a par.
    pub fn level(&self) -> Level {
        Level { stock: self.plan.stock, tray: self.plan.tray, ..Level::new("", self.start.clone()) }
    }

    pub fn cells_with(&self, is_wanted: impl Fn(Piece) -> bool) -> Vec<Pos> {
        self.end.cells().filter(|&(_, piece)| is_wanted(piece)).map(|(at, _)| at).collect()
    }

    fn images(&self, at: Pos, piece: Piece) -> Vec<Image> {
        self.plan.symmetry.images(&self.start, at, piece)
    }

    pub fn set(&mut self, at: Pos, [start, end]: Content) {
        self.start.set(at, start);
        self.end.set(at, end);
    }

    fn alter(&mut self, at: Pos, dice: &mut Dice) {
        match (self.end[at], dice.roll(1..=6)) {
            (Piece::Target(_), _) => self.set(at, [Piece::Floor; 2]),
            (Piece::Wall, 1) => {
                self.images(at, Piece::Wall)
                    .iter()
                    .for_each(|it| self.set(it.at, [Piece::Floor; 2]));
            }
            (Piece::Mirror { fixed: false, .. } | Piece::Tinted(..), 1 | 2) => {
                self.end.set(at, self.end[at].flipped())
            }
            (Piece::Mirror { .. } | Piece::Tinted(..) | Piece::FixedTinted(..), 3)
                if self.start[at] != Piece::Floor =>
            {
                self.flip_start(at)
            }
            // Along its row or column, a piece keeps part of its light.
            _ => self.shift(at, dice, |anywhere, dice| {
                dice.pick(&[Pos::new(at.x, anywhere.y), Pos::new(anywhere.x, at.y), anywhere])
            }),
        }
    }

    /// Moves a piece to the row or column of one of the solution's beams.
    fn shift_towards_light(&mut self, at: Pos, dice: &mut Dice) {
        let Beam { start, last, .. } = dice.pick(Trace::of(&self.end).beams());
        self.shift(at, dice, |anywhere, _| match start.heading {
            Heading::Up | Heading::Down => Pos::new(last.x, anywhere.y),
            Heading::Left | Heading::Right => Pos::new(anywhere.x, last.y),
        });
    }

    /// Turns a mirror and its images at the start, which so keeps its pattern.
    fn flip_start(&mut self, at: Pos) {
        for Image { at, .. } in self.images(at, self.start[at]) {
            let piece = self.start[at].flipped();
            self.set(at, [piece, if piece.turned().is_some() { self.end[at] } else { piece }]);
        }
    }

    /// Moves a piece and its images, if there is room, to a cell that `steer` makes of a random
    /// one.
    fn shift(&mut self, from: Pos, dice: &mut Dice, steer: impl Fn(Pos, &mut Dice) -> Pos) {
        let content = [self.start[from], self.end[from]];
        let old = self.images(from, content[0]);
        let ends: Vec<Piece> = old.iter().map(|image| self.end[image.at]).collect();
        for image in &old {
            self.set(image.at, [Piece::Floor; 2]);
        }
        let cells = (0..SHIFT_TRIES).map(|_| steer(self.random_cell(dice), dice));
        let room = cells
            .filter(|&at| at != from)
            .find_map(|at| self.room(at, content).filter(|new| new.len() == old.len()));
        for (image, end) in room.unwrap_or(old).into_iter().zip(ends) {
            let start = image.of(content[0]);
            let is_movable = start == Piece::Floor || start.turned().is_some();
            self.put(image.at, [start, if is_movable { end } else { start }], dice);
        }
    }

    /// Returns how many pieces that made.
    fn put_anywhere(&mut self, content: Content, dice: &mut Dice) -> Option<u8> {
        let room = (0..TRIES).find_map(|_| self.room(self.random_cell(dice), content))?;
        for image in &room {
            self.put(image.at, content.map(|piece| image.of(piece)), dice);
        }
        Some(room.len() as u8)
    }

    fn put(&mut self, at: Pos, content: Content, dice: &mut Dice) {
        let aimed = match content[0] {
            Piece::Laser(_, hue) => {
                dice.among(self.inward(at)).map(|way| [Piece::Laser(way, hue); 2])
            }
            _ => None,
        };
        self.set(at, aimed.unwrap_or(content));
    }

    fn random_cell(&self, dice: &mut Dice) -> Pos {
        Pos::new(dice.roll(0..=self.plan.width - 1), dice.roll(0..=self.plan.height - 1))
    }

    /// Gives the ways that lead straight in from the edge, if the cell is on it.
    fn inward(&self, at: Pos) -> impl Iterator<Item = Heading> + '_ {
        Heading::ALL.into_iter().filter(move |way| self.end.step(at, way.reversed()).is_none())
    }

    fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + '_ {
        Heading::ALL.into_iter().filter_map(move |way| self.end.step(at, way))
    }

    pub fn is_crowded(&self, at: Pos) -> bool {
        self.neighbours(at).any(|beside| stands_apart(self.end[beside]))
    }

    /// Gives the cells that a piece on `at` would take, if the board stays readable: lasers stand
    /// on the edge, and pieces that act on light stand apart, so that a beam shows between them.
    /// Any piece may replace a target.
    fn room(&self, at: Pos, [start, end]: Content) -> Option<Vec<Image>> {
        if matches!(end, Piece::Laser(..)) {
            self.inward(at).next()?;
        }
        let fits = |cell: Pos| {
            matches!(self.end[cell], Piece::Floor | Piece::Target(_))
                && !(stands_apart(end) && self.is_crowded(cell))
        };
        let images = fits(at).then(|| self.images(at, start))?;
        let touches = |image: &Image| self.neighbours(image.at).any(|beside| beside == at);
        images
            .iter()
            .all(|image| fits(image.at) && !(stands_apart(end) && touches(image)))
            .then_some(images)
    }

    /// Takes away the targets that have gone dark, and makes up `count` on the beams.
    fn place_targets(&mut self, count: u8, light: &Trace, rival: Option<&Trace>, dice: &mut Dice) {
        for at in self.end.targets().filter(|&at| !light.is_lit(at)).collect::<Vec<_>>() {
            self.set(at, [Piece::Floor; 2]);
        }
        if self.end.targets().len() >= count.into() {
            return;
        }
        let mut free = self.cells_with(|piece| piece == Piece::Floor);
        free.retain(|&at| {
            let hues = light.hues_at(at);
            !hues.is_empty() && rival.is_none_or(|rival| rival.hues_at(at) != hues)
        });
        while self.end.targets().len() < count.into() && !free.is_empty() {
            // A target near the end of a beam makes all the pieces before it needed.
            let last = dice.among(free.iter().copied().filter(|&at| is_on_a_last_beam(light, at)));
            let at = last.filter(|_| !dice.one_in(3)).unwrap_or_else(|| dice.pick(&free));
            free.retain(|&other| other != at);
            if self.neighbours(at).any(|beside| matches!(self.end[beside], Piece::Target(_))) {
                continue;
            }
            let colours = light.hues_at(at).iter().filter(|&hue| hue != Hue::White);
            let needs: Hues = colours.take(if self.plan.blends { 2 } else { 1 }).collect();
            self.set(at, [Piece::Target(needs); 2]);
        }
    }
}
