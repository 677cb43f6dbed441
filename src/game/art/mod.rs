//! Everything that is drawn, as textures made at start-up and tinted layers of them.

mod beams;
mod field;
mod icons;
mod pieces;
mod raster;
mod shapes;
mod theme;
mod thumbnail;

use bevy::prelude::*;

pub use beams::{Stroke, cell_centre, strokes};
pub use icons::Icon;
pub use pieces::{Layer, Lighting, Motion, bar_angle, layers};
pub use shapes::{DASH_TEXELS, Shape};
pub use theme::{Theme, glow};
pub use thumbnail::thumbnail;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (paint_textures, add_font));
}

fn paint_textures(mut images: ResMut<Assets<Image>>) -> Result {
    for shape in Shape::all() {
        images.insert(&shape.image(), shape.paint())?;
    }
    Ok(())
}

/// Under the default id, so that no text has to name it.
fn add_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    let inter = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(inter.to_vec()))?)
}
