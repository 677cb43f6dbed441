//! What a screen wants shown on the board.

use bevy::prelude::*;

use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Board, Change, Piece, Pos, Ray, Slide};

/// It holds `None` on a screen without a board.
#[derive(Resource, Default, PartialEq)]
pub struct Stage(pub Option<Scene>);

impl Stage {
    pub(super) fn has_reason(&self) -> bool {
        self.0.as_ref().is_some_and(|scene| scene.reason.is_some())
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
    /// It is drawn over the real light, which is dimmed.
    pub reason: Option<Reason>,
}

/// A reason shows light and pieces that are only supposed. Each ray enters its cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    pub possible_light: Vec<Ray>,
    pub failed_light: Vec<Ray>,
    pub pieces: Vec<Change>,
}

impl Scene {
    pub fn new(id: u32, board: Board, theme: Theme) -> Self {
        Self {
            id,
            board,
            theme,
            is_canvas: false,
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
            has_supply: level.supply().total() > 0,
            placed: placed.map(|change| change.at).collect(),
            pinned: cells(Attempt::is_pinned),
            crossed: cells(Attempt::is_crossed),
            tried: attempt.bookmarked_board().map(tried).unwrap_or_default(),
            ..Self::new(level.fingerprint(), board.clone(), theme)
        }
    }

    pub fn showing(self, slide: &Slide) -> Self {
        let mut reason = Reason { pieces: slide.changes_to(&self.board), ..default() };
        let mut marked = slide.subjects();
        let Some(step) = slide.step() else { return Self { marked, reason: Some(reason), ..self } };
        reason.possible_light.clone_from(&step.possible_light);
        reason.failed_light.clone_from(&step.failed_light);
        // The route shows which floor stays empty, and a frame on each cell of it would hide the
        // rest.
        let empty: Vec<Pos> =
            step.settled().filter(|it| it.piece == Piece::Floor).map(|it| it.at).collect();
        if empty.len() < marked.len() {
            marked.retain(|at| !empty.contains(at) || self.board[*at] != Piece::Floor);
        }
        Self { marked, clues: step.landmarks().to_vec(), reason: Some(reason), ..self }
    }

    /// Says whether the player could change the cell without taking a mark away.
    pub(super) fn is_open(&self, at: Pos) -> bool {
        match self.board[at] {
            Piece::Floor => self.has_supply && !self.crossed.contains(&at),
            piece => piece.turned().is_some() && !self.pinned.contains(&at),
        }
    }
}
