//! The size and shape of the window, as the layouts see it.

use bevy::prelude::*;
use bevy::text::RemSize;

use super::layout::wrapping;
use crate::game::platform::{Capabilities, Request, SafeArea};
use crate::game::saving::Progress;

/// Body text has this size at 100%.
pub const REM: f32 = 16.0;
/// A finger can hit nothing smaller than this.
pub const TOUCH_SIZE: f32 = 44.0;
/// A window counts as wide past this ratio of its width to its height.
const WIDE_RATIO: f32 = 1.25;
/// It leaves room for the focus ring.
pub const PAGE_PADDING: f32 = 4.0;

/// The banner was this many logical pixels high when it was last laid out.
#[derive(Resource, Default)]
pub(super) struct BannerHeight(pub f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<BannerHeight>()
        .add_systems(Update, measure_window);
}

/// Its sizes are in interface pixels, which are larger than logical ones in a large window.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// It leaves out the notches and the banner.
    pub size: Vec2,
    /// It comes from the text size setting.
    pub text_scale: f32,
    /// An interface pixel is this many physical ones.
    pub density: f32,
    notches: SafeArea,
}

impl Viewport {
    pub fn is_wide(&self) -> bool {
        self.size.x > self.size.y * WIDE_RATIO
    }

    /// Says whether the window is too low for anything but what play needs.
    pub fn is_short(&self) -> bool {
        // A squarish window has little to spare over and under its board.
        let enough = if self.is_wide() { 570.0 } else { (self.size.x + 200.0).clamp(660.0, 800.0) };
        self.size.y < enough * self.text_scale.sqrt()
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

    /// Gives the width of a page that is at most `most` wide with text of the usual size.
    pub(super) fn outer_width(&self, most: f32) -> f32 {
        self.content_width().min(most * self.text_scale)
    }

    /// Gives the width of the body of such a page.
    pub fn page_width(&self, most: f32) -> f32 {
        (self.outer_width(most) - 2.0 * PAGE_PADDING).max(0.0)
    }

    /// Gives the width of a palette, and how many of its tiles stand in a row.
    fn palette(&self) -> (f32, f32) {
        if self.is_wide() {
            let pitch = if self.is_short() { TOUCH_SIZE } else { 54.0 };
            return (self.side_width(), (self.side_width() / pitch).floor().max(3.0));
        }
        let width =
            self.content_width().min(if self.is_short() { 8.0 * TOUCH_SIZE } else { 460.0 });
        (width.max(7.0 * TOUCH_SIZE), (width / TOUCH_SIZE).floor().clamp(7.0, 8.0))
    }

    /// Gives the size of a palette's tiles, and the gap between them.
    pub fn tile_size(&self) -> (f32, f32) {
        let (width, across) = self.palette();
        let gap = ((width - across * TOUCH_SIZE) / across).floor().clamp(0.0, 6.0);
        (((width + gap) / across - gap).floor().max(TOUCH_SIZE), gap)
    }

    /// Holds the tiles of a palette.
    pub fn tiles(&self) -> Node {
        let (width, gap) = (px(self.palette().0), self.tile_size().1);
        Node { width, align_self: AlignSelf::Center, ..wrapping(gap) }
    }

    pub fn content_height(&self) -> f32 {
        (self.size.y - 2.0 * self.gap()).max(0.0)
    }

    /// Gives the gap between a board and the columns beside it.
    pub(super) fn side_gap(&self) -> f32 {
        self.gap().max(12.0)
    }

    /// Gives the width of each of the two columns beside a board, in a wide window.
    pub fn side_width(&self) -> f32 {
        let spare = (self.size.x - self.size.y) / 2.0 - self.side_gap();
        let least = (140.0 * self.text_scale).min(self.size.x * 0.3).max(140.0);
        spare.clamp(least, 300.0 * self.text_scale)
    }

    /// Those columns are too narrow for words with anything beside them.
    pub fn has_narrow_sides(&self) -> bool {
        self.is_wide() && self.side_width() < 200.0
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
    (safe, banner): (Res<SafeArea>, Res<BannerHeight>),
    (platform, progress): (Res<Capabilities>, Res<Progress>),
    (mut viewport, mut requests): (ResMut<Viewport>, MessageWriter<Request>),
    (mut ui_scale, mut rem): (ResMut<UiScale>, ResMut<RemSize>),
) {
    let safe = SafeArea { top_left: safe.top_left + Vec2::Y * banner.0, ..*safe };
    let size = (window.size() - safe.top_left - safe.bottom_right).max(Vec2::ONE);
    let roomy = if size.x > size.y * WIDE_RATIO { vec2(1200.0, 700.0) } else { vec2(560.0, 860.0) };
    // In steps, because each scale has its own glyph textures.
    let fitted = (((size / roomy).min_element() * 4.0).floor() / 4.0).max(1.0);
    // To the game, zooming in is a smaller window, so a scale that followed the window would undo
    // it.
    let scale = if platform.has_zoom { 1.0 } else { fitted };
    let text_scale = f32::from(progress.settings().text_size) / 100.0;
    if rem.0 != REM * text_scale {
        rem.0 = REM * text_scale;
        requests.write(Request::TextScale(text_scale));
    }
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let notches =
        SafeArea { top_left: safe.top_left / scale, bottom_right: safe.bottom_right / scale };
    viewport.set_if_neq(Viewport {
        size: size / scale,
        text_scale,
        density: scale * window.scale_factor(),
        notches,
    });
}
