//! Everything that is drawn, as textures made at start-up and tinted parts of them.

mod beams;
mod distance;
mod fonts;
mod icons;
mod pieces;
mod raster;
mod shapes;
mod theme;
mod thumbnail;

use bevy::prelude::*;

pub use beams::{Stroke, cell_centre, strokes};
pub use icons::Icon;
pub use pieces::{Lighting, Part, PartMotion, bar_angle, parts};
pub use shapes::{DASH_TEXELS, Shape};
pub use theme::glow;
pub use thumbnail::thumbnail;

pub fn plugin(app: &mut App) {
    app.add_plugins(fonts::plugin).add_systems(Startup, paint_textures);
}

fn paint_textures(mut images: ResMut<Assets<Image>>) -> Result {
    for shape in Shape::all() {
        images.insert(&shape.image(), shape.paint())?;
    }
    Ok(())
}
