//! A wall, which stops light.

use bevy::prelude::*;

use super::{Kind, Look};
use crate::game::art::{Object, Part, Room};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

#[derive(Component, Clone, PartialEq)]
pub struct Wall;

impl Kind for Wall {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::Wall).then_some(Self)
    }

    /// It is lit by the light map alone.
    fn plugin(_: &mut App) {}
}

impl Look for Wall {
    fn parts(&self, theme: Theme) -> Vec<Part> {
        vec![
            Part::base(Room::BoxShadow, Color::BLACK.with_alpha(0.45), 1.04).moved(0.03, -0.1),
            // The light map shows through the sides, which so catch the light.
            Part::base(Object::WallSides, theme.wall().with_alpha(0.5), 0.9),
            Part::new(Object::WallTop, theme.wall(), 0.74).moved(0.0, 0.055),
        ]
    }
}
