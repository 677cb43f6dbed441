//! Icons, stars and other small pictures in the interface.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::layout::{placed, row, square};
use super::painting::Painting;
use super::palette;
use super::widget::{Content, Widget};
use crate::game::art::{Glow, Icon, Part, Postcard, Shape, Sign};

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

    /// Adds a shape that is stretched over an area of its parent.
    pub fn shape(&mut self, shape: impl Into<Shape>, color: Color, area: Rect) -> &mut Self {
        self.picture(Content::Picture { shape: shape.into(), color, angle: None }, placed(area))
    }

    /// Adds a level or an upright beam between two points of its parent.
    pub fn beam(&mut self, from: Vec2, to: Vec2, color: Color) {
        let line = Rect::from_corners(from, to);
        let (haze, across) = if line.width() > line.height() {
            (Glow::Haze, Vec2::Y)
        } else {
            (Glow::UprightHaze, Vec2::X)
        };
        let band = |width: f32| Rect {
            min: line.min - across * width / 2.0,
            max: line.max + across * width / 2.0,
        };
        self.shape(
            haze,
            color.with_alpha(color.alpha() * 0.3 / (0.4 + color.luminance())),
            band(34.0),
        );
        self.shape(haze, color, band(10.0));
        self.shape(Sign::Fill, color.mix(&Color::WHITE, 0.55).with_alpha(color.alpha()), band(2.0));
    }

    /// Adds a point of light, `size` pixels across.
    pub fn glint(&mut self, at: Vec2, size: f32, color: Color) {
        let area = |size| Rect::from_center_size(at, Vec2::splat(size));
        self.shape(Glow::Halo, color.with_alpha(0.5), area(size * 1.6));
        self.shape(Glow::Glint, color.mix(&Color::WHITE, 0.6), area(size));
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
