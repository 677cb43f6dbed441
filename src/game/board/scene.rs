//! What a screen wants shown on the board.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::puzzle::pack::Theme;
use crate::puzzle::{
    Attempt, Board, ChalkLine, Change, Fact, Insight, Picture, Piece, Pos, Slide, Trace,
};

/// It holds `None` on a screen without a board.
#[derive(Resource, Default, PartialEq)]
pub struct Stage(pub Option<Scene>);

impl Stage {
    /// Says whether a reason draws light of its own, which the real light would be mistaken for.
    pub(super) fn hides_light(&self) -> bool {
        let picture = self.0.as_ref().and_then(|scene| scene.reason.as_ref()).map(|it| &it.picture);
        picture.is_some_and(|it| it.cases() > 0 || !it.line.light.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// It tells one puzzle or draft from another, so that each keeps its own cursor and zoom.
    pub id: u32,
    pub board: Board,
    pub theme: Theme,
    /// A drag paints cells, instead of moving the view.
    pub is_canvas: bool,
    /// A drag that begins on a piece moves it, as the editor does.
    pub moves_any_piece: bool,
    /// A drag draws with chalk.
    pub is_chalking: bool,
    pub chalk: Vec<ChalkLine>,
    /// A win is celebrated in proportion to this.
    pub par: u32,
    /// The board is as it would be if the piece that is being dragged were let go.
    pub is_preview: bool,
    /// There are pieces to place.
    pub has_supply: bool,
    pub placed: Vec<Pos>,
    pub pinned: Vec<Pos>,
    pub crossed: Vec<Pos>,
    /// These cells have changed since the bookmark.
    pub tried: Vec<Pos>,
    /// A hint or a solution speaks of these cells.
    pub marked: Vec<Pos>,
    /// A hint rests on these targets and sensors.
    pub clues: Vec<Pos>,
    /// The editor warns about these pieces, or a hint calls them wrong.
    pub flagged: Vec<Pos>,
    /// A newcomer should tap here.
    pub pointer: Option<Pos>,
    /// A what-if supposes the poses of these pieces.
    pub guesses: Vec<Pos>,
    /// Hints have shown these.
    pub insights: BTreeSet<Insight>,
    pub reason: Option<Reason>,
}

/// A reason is one slide of a hint, drawn over the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub picture: Picture,
    pub fact: Option<Fact>,
    /// It shows this board, with what it supposes and what it settles.
    pub board: Board,
}

impl Scene {
    pub fn new(id: u32, board: Board, theme: Theme) -> Self {
        Self {
            id,
            board,
            theme,
            is_canvas: false,
            moves_any_piece: false,
            is_chalking: false,
            chalk: vec![],
            par: 1,
            is_preview: false,
            has_supply: false,
            placed: vec![],
            pinned: vec![],
            crossed: vec![],
            tried: vec![],
            marked: vec![],
            clues: vec![],
            flagged: vec![],
            pointer: None,
            guesses: vec![],
            insights: BTreeSet::new(),
            reason: None,
        }
    }

    pub fn of(attempt: &Attempt, theme: Theme) -> Self {
        let (level, preview) = (attempt.level(), attempt.preview());
        let board = preview.as_ref().unwrap_or(attempt.board());
        let placed = level.board.changes_to(board).filter(|it| level.board[it.at] == Piece::Floor);
        let cells = |is_wanted: fn(&Attempt, Pos) -> bool| {
            board.cells().map(|(at, _)| at).filter(|&at| is_wanted(attempt, at)).collect()
        };
        let tried = |bookmarked: Board| bookmarked.changes_to(board).map(|it| it.at).collect();
        Self {
            is_preview: preview.is_some(),
            chalk: attempt.chalk().iter().copied().collect(),
            par: level.par.unwrap_or(3),
            has_supply: level.supply().total() > 0,
            placed: placed.map(|change| change.at).collect(),
            pinned: cells(Attempt::is_pinned),
            crossed: cells(Attempt::is_crossed),
            tried: attempt.bookmarked_board().map(tried).unwrap_or_default(),
            ..Self::new(level.fingerprint(), board.clone(), theme)
        }
    }

    /// Marks the insights that the board does not meet yet. A pin says as much as one that a piece
    /// stays.
    pub fn with_insights(mut self, insights: BTreeSet<Insight>, start: &Board) -> Self {
        if !insights.is_empty() {
            let light = Trace::of(&self.board);
            let is_pinned =
                |it: &Insight| matches!(it, Insight::Stays(at) if self.pinned.contains(at));
            let is_open = |it: &Insight| !is_pinned(it) && !it.is_done(start, &self.board, &light);
            self.insights = insights.into_iter().filter(is_open).collect();
        }
        self
    }

    /// `given` is the board that the slide reasons from. Only the insights that it rests on stay.
    pub fn showing(self, slide: Slide, start: &Board, given: &Board) -> Self {
        let (step, board) = (slide.step, slide.board(given));
        let reason = Reason { picture: step.picture.clone(), fact: step.fact.clone(), board };
        Self {
            marked: step.settled.iter().map(|it| it.at).collect(),
            clues: step.picture.clues.iter().copied().collect(),
            guesses: slide.guesses().into_iter().filter(|at| !self.flagged.contains(at)).collect(),
            insights: slide.grounds(start).collect(),
            reason: Some(reason),
            ..self
        }
    }

    /// Frames and draws moves that have no reason.
    pub fn showing_moves(self, changes: &[Change]) -> Self {
        let board = self.board.with_changes(changes);
        let reason = Some(Reason { picture: Picture::default(), fact: None, board });
        Self { marked: changes.iter().map(|it| it.at).collect(), reason, ..self }
    }

    /// Says whether the player could change the cell without taking a mark away.
    pub(super) fn is_open(&self, at: Pos) -> bool {
        match self.board[at] {
            Piece::Floor => self.has_supply && !self.crossed.contains(&at),
            piece => piece.turned().is_some() && !self.pinned.contains(&at),
        }
    }
}
