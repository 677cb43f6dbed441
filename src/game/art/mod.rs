//! Everything that is drawn, as computed textures and tinted parts of them.

mod beams;
mod distance;
mod fonts;
mod furniture;
mod icons;
mod interior;
mod light_map;
mod painting;
mod paper;
mod part;
mod postcard;
mod raster;
mod shapes;
mod theme;

use bevy::prelude::*;

pub use beams::{DrawnBeam, DrawnEnd, arrows_of, board_size, cell_centre, direction, drawn_beams};
pub use fonts::{LargeFont, is_in_large_font};
pub use icons::Icon;
pub use interior::{Interior, LAMP_HEIGHT};
pub use light_map::LightMap;
pub use part::{Part, PartMotion, slant};
pub use postcard::{Postcard, beat_sign};
pub use raster::{linear, opaque_image, points};
pub use shapes::{
    Glow, Object, PATTERN_TEXELS, PATTERN_WIDTH, Room, Shape, Sign, TILE_TEXELS, sprite, stretched,
};
pub use theme::glow;

pub fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, painting::plugin));
}
