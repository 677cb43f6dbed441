//! The size and shape of the window, as the layouts see it.

use bevy::prelude::*;

use super::Style;
use crate::game::platform::SafeArea;
use crate::game::state::Phase;

/// The least that a finger can hit.
pub const TOUCH_SIZE: f32 = 44.0;
/// Leaves room for the focus ring.
pub const PAGE_PADDING: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(Update, measure_window.in_set(Phase::Input));
}

/// In interface pixels, which are larger than logical ones in a large window.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// Without the notches.
    pub size: Vec2,
    notches: SafeArea,
}

impl Viewport {
    pub fn is_wide(&self) -> bool {
        self.size.x > self.size.y * 1.25
    }

    /// Too low for anything but what play needs.
    pub fn is_short(&self) -> bool {
        // A squarish window has little to spare over and under its board.
        self.size.y < if self.is_wide() { 570.0 } else { (self.size.x + 200.0).clamp(660.0, 800.0) }
    }

    pub fn gap(&self) -> f32 {
        match (self.is_short(), self.is_wide()) {
            (true, _) => 6.0,
            (false, false) => 10.0,
            (false, true) => 24.0,
        }
    }

    pub fn content_width(&self) -> f32 {
        (self.size.x - 2.0 * self.gap()).max(0.0)
    }

    /// The width of the body of a page that is at most `most` wide.
    pub fn page_width(&self, most: f32) -> f32 {
        (self.content_width().min(most) - 2.0 * PAGE_PADDING).max(0.0)
    }

    /// For sentences beside a board.
    pub fn prose(&self) -> Style {
        if self.is_short() { Style::Small } else { Style::Body }
    }

    /// The size of the tiles of a palette, and the gap between them: seven in a row, or as many as fit beside a board.
    pub fn tile_size(&self) -> (f32, f32) {
        let most = if self.is_short() { 7.0 * TOUCH_SIZE } else { 460.0 };
        let width = if self.is_wide() { self.side_width() } else { self.content_width().min(most) };
        let pitch = if self.is_short() { TOUCH_SIZE } else { 54.0 };
        let across = if self.is_wide() { (width / pitch).floor().max(3.0) } else { 7.0 };
        let gap = ((width - across * TOUCH_SIZE) / across).floor().clamp(0.0, 6.0);
        (((width + gap) / across - gap).floor().max(TOUCH_SIZE), gap)
    }

    pub fn content_height(&self) -> f32 {
        (self.size.y - 2.0 * self.gap()).max(0.0)
    }

    /// Between a board and the columns beside it.
    pub(super) fn side_gap(&self) -> f32 {
        self.gap().max(12.0)
    }

    /// The width of each of the two columns beside a board, in a wide window.
    pub fn side_width(&self) -> f32 {
        ((self.size.x - self.size.y) / 2.0 - self.side_gap()).clamp(140.0, 300.0)
    }

    pub(super) fn padding(&self) -> UiRect {
        let SafeArea { top_left, bottom_right } = self.notches;
        let [left, right, top, bottom] = [top_left.x, bottom_right.x, top_left.y, bottom_right.y]
            .map(|notch| px(notch + self.gap()));
        UiRect { left, right, top, bottom }
    }
}

fn measure_window(
    window: Single<&Window>,
    safe: Res<SafeArea>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = (window.size() - safe.top_left - safe.bottom_right).max(Vec2::ONE);
    let roomy = if size.x > size.y * 1.25 { vec2(1200.0, 700.0) } else { vec2(560.0, 860.0) };
    // In steps, because each scale has its own glyph textures.
    let scale = (((size / roomy).min_element() * 4.0).floor() / 4.0).max(1.0);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let notches =
        SafeArea { top_left: safe.top_left / scale, bottom_right: safe.bottom_right / scale };
    viewport.set_if_neq(Viewport { size: size / scale, notches });
}
