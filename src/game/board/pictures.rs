//! Pieces and boards as pictures in the interface.

use bevy::prelude::*;

use super::miniature::Miniature;
use super::pieces::{Spot, look_of};
use crate::game::art::{Glow, Sign, board_size};
use crate::game::ui::{Viewport, Widget, placed, square};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Heading, Hue, Piece, Pos, Trace};

/// More would be lost on the eye, and slow to paint on a phone.
const MOST_MINIATURE_PIXELS: f32 = 512.0;

impl Widget {
    /// Adds a board in a square `size` pixels across.
    pub fn miniature(
        &mut self,
        board: &Board,
        theme: Theme,

        size: f32,
        viewport: Viewport,
    ) -> &mut Self {
        let pixels = (size * viewport.density).clamp(1.0, MOST_MINIATURE_PIXELS) as u32;
        let node = Node { border_radius: BorderRadius::all(px(7)), ..square(size) };
        self.painting(Miniature { board: board.clone(), theme, pixels }, node)
    }

    /// Adds a board in a frame that glows, in a square `size` pixels across.
    pub fn showpiece(&mut self, board: &Board, theme: Theme, size: f32, viewport: Viewport) {
        let (rim, cells) = ((size / 48.0).round(), board_size(board));
        let inner = size - 2.0 * rim;
        let area =
            Rect::from_center_size(Vec2::splat(size / 2.0), cells / cells.max_element() * inner);
        self.group(Node { align_self: AlignSelf::Center, ..square(size) }, |ui| {
            ui.shape(Glow::Halo, theme.light(Hue::White).with_alpha(0.3), area.inflate(size / 5.0));
            ui.shape(Sign::Fill, theme.frame(), area.inflate(rim));
            ui.shape(Sign::Fill, theme.frame().lighter(0.15), area.inflate(1.5));
            let window = Node {
                overflow: Overflow::clip(),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..placed(area)
            };
            ui.group(window, |ui| _ = ui.miniature(board, theme, inner, viewport))
                .fill(theme.cell());
        });
    }

    pub fn piece(&mut self, piece: Piece, theme: Theme, size: f32) {
        self.parts(&look_of(piece).parts(theme), size);
    }

    /// Adds the piece as it looks in a white beam.
    pub fn lit_piece(&mut self, piece: Piece, theme: Theme, size: f32) {
        let (mut board, at) = (Board::new(2, 1), Pos::new(1, 0));
        board.set(Pos::new(0, 0), Piece::Laser(Heading::Right, Hue::White));
        board.set(at, piece);
        self.parts(
            &Spot { board: &board, at, light: Some(&Trace::of(&board)) }.look().parts(theme),
            size,
        );
    }
}
