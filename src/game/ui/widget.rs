//! The description of a part of the interface: what it looks like, what it means and what it does.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::action::{Action, Control, Handler, Shortcut};
use super::grid::Grid;
use super::painting::Painting;
use super::semantics::Semantics;
use crate::game::art::Shape;
use crate::puzzle::Piece;
use crate::session::CellAction;
use crate::text::Phrase;

#[derive(Default)]
pub struct Widget {
    /// It is unique on its screen. A widget without one is known by its place in its parent.
    pub(super) key: Option<String>,
    pub node: Node,
    pub(super) content: Content,
    pub(super) fill: Option<Color>,
    pub(super) border: Option<Color>,
    pub(super) semantics: Semantics,
    pub(super) control: Option<Control>,
    /// It is a button that does something else when its name changes.
    pub(super) means_its_name: bool,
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
    Painting(Arc<dyn Painting>),
    Field {
        text: String,
        lines: u8,
        limit: usize,
    },
    Scroller,
    ScrollThumb,
    Board(Arc<Grid>),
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
    WhenScreenOpens {
        is_scrolled_to: bool,
    },
    WhenItAppears,
}

impl Widget {
    pub fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    /// Makes a grid of named cells. The board itself is drawn behind it.
    pub fn board(name: Phrase, grid: Arc<Grid>, handler: Handler<CellAction>) -> Self {
        let mut board = Self { content: Content::Board(grid), ..default() };
        board.key("board").role(Role::Grid, name).control = Some(Control::Board(handler));
        board
    }

    /// Gives the width of a board, divided by its height.
    pub(super) fn aspect(&self) -> f32 {
        if let Content::Board(grid) = &self.content { grid.aspect } else { 1.0 }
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

    /// Sets what a screen reader calls it.
    pub fn role(&mut self, role: Role, name: Phrase) -> &mut Self {
        // Bevy takes the name off an image, so a named picture gets a box round it.
        if matches!(self.content, Content::Picture { .. } | Content::Painting(_)) {
            let picture =
                std::mem::replace(self, Self::new(Node { flex_shrink: 0.0, ..default() }));
            self.add(picture);
        }
        (self.semantics.role, self.semantics.name) = (role, Some(name));
        self
    }

    /// Makes it an item of a `Role::List`, which needs no name of its own.
    pub fn list_item(&mut self) -> &mut Self {
        self.semantics.role = Role::ListItem;
        self
    }

    /// Sets whether it has the focus when its screen opens.
    pub fn first_focus(&mut self, is_first: bool) -> &mut Self {
        let claim = FocusClaim::WhenScreenOpens { is_scrolled_to: false };
        self.focus = if is_first { claim } else { FocusClaim::None };
        self
    }

    /// A screen opens at its top, unless the widget with the first focus asks for this.
    pub fn scrolled_to_on_opening(&mut self, is_wanted: bool) -> &mut Self {
        if let FocusClaim::WhenScreenOpens { is_scrolled_to } = &mut self.focus {
            *is_scrolled_to = is_wanted;
        }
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
