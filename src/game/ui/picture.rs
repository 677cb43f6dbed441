//! Icons, stars, pieces and boards as small pictures in the interface.

use accesskit::Role;
use bevy::prelude::*;

use super::layout::{row, square};
use super::palette;
use super::widget::{Content, Widget};
use crate::game::art::{Icon, Shape, parts};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Piece};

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

    /// The board as it starts, in a square `size` pixels across.
    pub fn miniature(&mut self, board: &Board, theme: Theme, size: f32) {
        let node = Node { border_radius: BorderRadius::all(px(7)), ..square(size) };
        self.picture(Content::Miniature { board: board.clone(), theme, size }, node);
    }

    pub fn piece(&mut self, piece: Piece, theme: Theme, size: f32) {
        self.group(square(size), |ui| {
            for part in
                parts(piece, theme, default()).iter().filter(|part| part.shape != Shape::Halo)
            {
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
        });
    }
}
