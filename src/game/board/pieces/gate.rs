//! A gate, which stops light until a switch of its number is on.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::Lighting;
use super::colours::{DEAD_WIRE, IRON, LIVE_WIRE, SOCKET};
use super::{Kind, Look, Spot};
use crate::game::art::{Object, Part, Sign, glow};
use crate::game::board::LightPieces;
use crate::game::phase::Phase;
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;
use crate::text::{Phrase, say};

#[derive(Component, Clone, PartialEq)]
pub struct Gate {
    number: u8,
    is_open: bool,
}

/// A move has opened or shut this gate.
#[derive(Message, Debug, PartialEq)]
pub struct GateMoved {
    pub entity: Entity,
    pub is_open: bool,
}

impl Kind for Gate {
    fn of(piece: Piece) -> Option<Self> {
        let Piece::Gate(number) = piece else { return None };
        Some(Self { number, is_open: false })
    }

    fn plugin(app: &mut App) {
        app.add_message::<GateMoved>().add_systems(Phase::Board, open_gates.in_set(LightPieces));
    }
}

fn open_gates(
    lighting: Lighting,
    mut gates: Query<(Entity, &mut Gate, &ChildOf)>,
    mut moved: MessageWriter<GateMoved>,
) {
    for (entity, mut gate, cell) in &mut gates {
        if lighting.shine_on(&mut gate, cell).is_some() && !gate.is_added() {
            moved.write(GateMoved { entity, is_open: gate.is_open });
        }
    }
}

impl Look for Gate {
    fn take_light(&mut self, spot: Spot) {
        self.is_open = spot.light.is_some_and(|light| light.is_on(self.number));
    }

    fn spoken(&self) -> Option<Phrase> {
        Some(if self.is_open { say!("cell-gate.open") } else { say!("cell-gate.shut") })
    }

    /// Four steel leaves shut it. Open, they are only a shadow, and its number is on its frame.
    fn parts(&self, _: Theme) -> Vec<Part> {
        let leaf = |quarter: u8| {
            let part = match self.is_open {
                true => Part::base(Object::Leaf, IRON.with_alpha(0.06), 0.84),
                false => Part::new(Object::Leaf, IRON.darker(0.03 * f32::from(quarter)), 0.84),
            };
            part.turned(f32::from(quarter) * FRAC_PI_2)
        };
        let (frame, corner, size) =
            if self.is_open { (glow(LIVE_WIRE, 1.4), 0.3, 0.34) } else { (DEAD_WIRE, 0.0, 0.42) };
        let mut parts = Vec::from_iter((!self.is_open).then(|| Part::new(Sign::Tile, SOCKET, 0.9)));
        parts.extend((0..4).map(leaf));
        parts.extend([
            Part::new(Sign::Frame, frame, 0.98),
            Part::new(Object::Dome, LIVE_WIRE, size).moved(-corner, corner),
            Part::new(Sign::Digit(self.number), SOCKET, size * 0.58).moved(-corner, corner),
        ]);
        parts
    }
}
