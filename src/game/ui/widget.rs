//! The description of a part of the interface: what it looks like, what it means and what it does.

use accesskit::Role;
use bevy::prelude::*;

use super::action::{Action, CellAction, Control, Handler, Shortcut};
use super::semantics::Semantics;
use crate::game::art::{Postcard, Shape};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Piece, Pos};
use crate::text::Phrase;

#[derive(Default)]
pub struct Widget {
    /// Unique on its screen. A widget without one is known by its place in its parent.
    pub(super) key: Option<String>,
    pub node: Node,
    pub(super) content: Content,
    pub(super) fill: Option<Color>,
    pub(super) border: Option<Color>,
    pub(super) semantics: Semantics,
    pub(super) control: Option<Control>,
    pub(super) draggable: Option<Piece>,
    pub(super) focus: FocusClaim,
    pub(super) shortcuts: Vec<(Shortcut, Handler)>,
    /// It grows to its size over this many milliseconds when it appears.
    pub(super) pop_in: Option<u64>,
    pub(super) children: Vec<Widget>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Empty,
    Text {
        phrase: Phrase,
        font: Font,
        color: Color,
        justify: Justify,
        linebreak: LineBreak,
    },
    Picture {
        shape: Shape,
        color: Color,
        /// Only the parts of a piece have one.
        angle: Option<f32>,
    },
    Miniature {
        board: Board,
        theme: Theme,
        is_lit: bool,
        /// In physical pixels, so that it is painted again on a denser screen.
        pixels: u32,
    },
    Postcard(Postcard),
    Field {
        text: String,
        lines: u8,
        limit: usize,
    },
    Scroller,
    ScrollThumb,
    Board,
    /// These two are for screen readers, and take no part in layout.
    BoardRow,
    BoardCell(Pos),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Font {
    pub size: FontSize,
    pub weight: u16,
    pub letter_spacing: f32,
    pub line_height: f32,
    pub is_uppercase: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum FocusClaim {
    #[default]
    None,
    WhenScreenOpens,
    WhenItAppears,
}

impl Widget {
    pub(super) fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    /// A grid of named cells, row by row. The board itself is drawn behind it.
    pub fn board<Row: IntoIterator<Item = (Pos, Phrase)>>(
        name: Phrase,
        rows: impl IntoIterator<Item = Row>,
        handler: Handler<CellAction>,
    ) -> Self {
        let mut board = Self { content: Content::Board, ..default() };
        board.key("board").role(Role::Grid, name).control = Some(Control::Board(handler));
        for cells in rows {
            let row = board.add(Self { content: Content::BoardRow, ..default() });
            row.semantics.role = Role::Row;
            for (at, name) in cells {
                let cell = Self { content: Content::BoardCell(at), ..default() };
                row.add(cell).role(Role::GridCell, name);
            }
        }
        board
    }

    /// Adds a child, and returns it.
    pub fn add(&mut self, child: Self) -> &mut Self {
        self.children.push_mut(child)
    }

    pub fn key(&mut self, key: impl Into<String>) -> &mut Self {
        self.key = Some(key.into());
        self
    }

    pub fn fill(&mut self, color: Color) -> &mut Self {
        self.fill = Some(color);
        self
    }

    pub fn border(&mut self, color: Color) -> &mut Self {
        self.border = Some(color);
        self
    }

    /// What a screen reader calls it.
    pub fn role(&mut self, role: Role, name: Phrase) -> &mut Self {
        (self.semantics.role, self.semantics.name) = (role, Some(name));
        self
    }

    /// Whether it has the focus when its screen opens.
    pub fn first_focus(&mut self, is_first: bool) -> &mut Self {
        self.focus = if is_first { FocusClaim::WhenScreenOpens } else { FocusClaim::None };
        self
    }

    pub fn takes_focus_on_appearing(&mut self) -> &mut Self {
        self.focus = FocusClaim::WhenItAppears;
        self
    }

    /// While this widget is on the screen, the shortcut triggers the action.
    pub fn shortcut(&mut self, shortcut: Shortcut, action: impl Action) -> &mut Self {
        self.shortcuts.push((shortcut, Handler::new(action)));
        self
    }

    pub fn draggable(&mut self, piece: Piece) -> &mut Self {
        self.draggable = Some(piece);
        self
    }

    pub fn pop_in(&mut self, millis: u64) -> &mut Self {
        self.pop_in = Some(millis);
        self
    }
}
