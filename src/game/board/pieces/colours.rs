//! The materials that pieces are made of.

use bevy::prelude::*;

pub const SOCKET: Color = Color::srgb(0.03, 0.03, 0.055);
pub const STEEL: Color = Color::srgb(0.46, 0.47, 0.56);
pub const PEWTER: Color = Color::srgb(0.72, 0.73, 0.79);
pub const GLASS: Color = Color::srgb(0.7, 0.85, 1.0);
pub const IRON: Color = Color::srgb(0.56, 0.6, 0.72);
pub const BRASS: Color = Color::srgb(0.72, 0.58, 0.32);
/// Switches and gates are metal, so that they are not taken for a colour of light.
pub const COPPER: Color = Color::srgb(0.9, 0.52, 0.33);
