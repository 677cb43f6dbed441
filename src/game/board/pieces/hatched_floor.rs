//! Floor on which nothing may be placed.

use bevy::prelude::*;

use super::colours::STEEL;
use super::{Kind, Look};
use crate::game::art::{Part, Room};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

#[derive(Component, Clone, PartialEq)]
pub struct HatchedFloor;

impl Kind for HatchedFloor {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::NoPlace).then_some(Self)
    }

    /// Light makes no difference to it.
    fn plugin(_: &mut App) {}
}

impl Look for HatchedFloor {
    fn parts(&self, _: Theme) -> Vec<Part> {
        vec![Part::base(Room::Hatch, STEEL.with_alpha(0.3), 1.0)]
    }
}
