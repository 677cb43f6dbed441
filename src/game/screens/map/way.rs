//! The beam's way through one stop of a room, and from the end of a row to the start of the next.

use bevy::prelude::*;

use crate::game::art::Sign;
use crate::game::ui::{Widget, placed};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Piece, Tilt};

const MIRROR: f32 = 20.0;

/// Lengths are in interface pixels, from the stop's top left.
pub struct Way {
    pub theme: Theme,
    /// A stop is this wide.
    pub pitch: f32,
    /// The beam crosses the pictures at this height.
    pub y: f32,
}

impl Way {
    pub fn add_half(&self, ui: &mut Widget, from: f32, is_lit: bool) {
        let (to, y) = (from + self.pitch / 2.0, self.y);
        match is_lit {
            true => ui.beam(vec2(from, y), vec2(to, y), self.theme.light(Hue::White)),
            false => {
                _ = ui.shape(Sign::Fill, self.color(false), Rect::new(from, y - 1.0, to, y + 1.0))
            }
        }
    }

    /// It comes down to the first stop of a row.
    pub fn add_arrival(&self, ui: &mut Widget, is_lit: bool) {
        let line = Node { border: UiRect::left(px(3)), ..placed(Rect::new(0.0, 0.0, 3.0, self.y)) };
        ui.group(line, |_| ()).border(self.color(is_lit));
        self.add_mirror(ui, 5.0);
    }

    /// It is drawn as a border, because only the layout knows how high the row's words are.
    pub fn add_return(&self, ui: &mut Widget, columns: usize, is_lit: bool) {
        let line = Node {
            position_type: PositionType::Absolute,
            top: px(self.y),
            right: px(0),
            bottom: px(0),
            width: px(self.pitch * columns as f32),
            border: UiRect::right(px(3)).with_bottom(px(3)),
            ..default()
        };
        ui.group(line, |_| ()).border(self.color(is_lit));
        self.add_mirror(ui, self.pitch - 5.0);
    }

    fn add_mirror(&self, ui: &mut Widget, x: f32) {
        let area = Rect::from_center_size(vec2(x, self.y), Vec2::splat(MIRROR));
        ui.group(placed(area), |ui| ui.piece(Piece::mirror(Tilt::Backslash), self.theme, MIRROR));
    }

    fn color(&self, is_lit: bool) -> Color {
        if is_lit { self.theme.light(Hue::White).with_alpha(0.7) } else { self.theme.line() }
    }
}
