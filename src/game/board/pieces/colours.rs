//! The materials that pieces are made of.

use bevy::prelude::*;

pub const SOCKET: Color = Color::srgb(0.03, 0.03, 0.055);
pub const STEEL: Color = Color::srgb(0.46, 0.47, 0.56);
pub const PEWTER: Color = Color::srgb(0.72, 0.73, 0.79);
pub const GLASS: Color = Color::srgb(0.7, 0.85, 1.0);
pub const IRON: Color = Color::srgb(0.56, 0.6, 0.72);
pub const BRASS: Color = Color::srgb(0.72, 0.58, 0.32);
/// Switches, wires and gates share two colours that neither light nor a sensor has.
pub const DEAD_WIRE: Color = Color::srgb(0.5, 0.44, 0.7);
pub const LIVE_WIRE: Color = Color::srgb(0.84, 0.76, 1.0);
