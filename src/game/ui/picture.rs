//! Icons, stars, pieces and boards as small pictures in the interface.

use accesskit::Role;
use bevy::prelude::*;

use super::layout::{row, square};
use super::palette;
use super::viewport::Viewport;
use super::widget::{Content, Widget};
use crate::game::art::{Icon, Lighting, Postcard, Shape, parts};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Piece};

/// More would be lost on the eye, and slow to paint on a phone.
const MOST_MINIATURE_PIXELS: f32 = 256.0;

impl Widget {
    fn picture(&mut self, content: Content, node: Node) -> &mut Self {
        let picture = self.add(Self { content, ..Self::new(node) });
        picture.semantics.role = Role::Image;
        picture
    }

    pub fn icon(&mut self, icon: Icon, size: f32, color: Color) -> &mut Self {
        self.picture(
            Content::Picture { shape: Shape::Icon(icon), color, angle: None },
            square(size),
        )
    }

    pub fn stars(&mut self, earned: u8, size: f32) -> &mut Self {
        self.group(Node { flex_shrink: 0.0, ..row(size / 8.0) }, |ui| {
            for star in 1..=3 {
                ui.icon(
                    Icon::Star,
                    size,
                    if star <= earned { palette::GOLD } else { palette::FAINT },
                );
            }
        })
    }

    /// A board with its light, in a square `size` pixels across.
    pub fn miniature(
        &mut self,
        board: &Board,
        theme: Theme,
        size: f32,
        viewport: Viewport,
    ) -> &mut Self {
        let node = Node { border_radius: BorderRadius::all(px(7)), ..square(size) };
        let pixels = (size * viewport.density).clamp(1.0, MOST_MINIATURE_PIXELS) as u32;
        self.picture(Content::Miniature { board: board.clone(), theme, is_lit: true, pixels }, node)
    }

    /// Switches the lasers of a miniature on or off.
    pub fn lit(&mut self, has_light: bool) -> &mut Self {
        if let Content::Miniature { is_lit, .. } = &mut self.content {
            *is_lit = has_light;
        }
        self
    }

    pub fn postcard(&mut self, postcard: Postcard, width: f32) -> &mut Self {
        let (width, height) = (px(width), px(width / Postcard::ASPECT));
        let node = Node { width, height, border_radius: BorderRadius::all(px(12)), ..default() };
        self.picture(Content::Postcard(postcard), node)
    }

    pub fn piece(&mut self, piece: Piece, theme: Theme, size: f32) {
        self.lit_piece(piece, theme, default(), size);
    }

    pub fn lit_piece(
        &mut self,
        piece: Piece,
        theme: Theme,
        lighting: Lighting,
        size: f32,
    ) -> &mut Self {
        self.group(square(size), |ui| {
            for part in parts(piece, theme, lighting).iter().filter(|part| part.is_solid()) {
                let corner = (part.offset * vec2(1.0, -1.0) + 0.5 - part.size / 2.0) * size;
                let (left, top, position_type) =
                    (px(corner.x), px(corner.y), PositionType::Absolute);
                ui.picture(
                    Content::Picture {
                        shape: part.shape,
                        color: part.color,
                        angle: Some(part.angle),
                    },
                    Node { position_type, left, top, ..square(part.size * size) },
                );
            }
        })
    }
}
