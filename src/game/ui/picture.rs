//! Icons, stars and other small pictures in the interface.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::layout::{row, square};
use super::painting::Painting;
use super::palette;
use super::widget::{Content, Widget};
use crate::game::art::{Icon, Part, Postcard, Shape};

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

    pub fn painting(&mut self, painting: impl Painting, node: Node) -> &mut Self {
        self.picture(Content::Painting(Arc::new(painting)), node)
    }

    pub fn postcard(&mut self, postcard: Postcard, width: f32) -> &mut Self {
        let (width, height) = (px(width), px(width / Postcard::ASPECT));
        self.painting(
            postcard,
            Node { width, height, border_radius: BorderRadius::all(px(12)), ..default() },
        )
    }

    /// Adds the solid parts of a piece, in a square `size` pixels across.
    pub fn parts(&mut self, parts: &[Part], size: f32) -> &mut Self {
        self.group(square(size), |ui| {
            for part in parts.iter().filter(|part| part.is_solid()) {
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
