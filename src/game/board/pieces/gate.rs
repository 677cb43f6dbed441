//! A gate, which stops light until a switch of its number is on.

use bevy::prelude::*;

use super::Lighting;
use super::colours::{COPPER, PEWTER, SOCKET};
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

    /// When it is open its bars are only a shadow, and its number is on one of its posts.
    fn parts(&self, _: Theme) -> Vec<Part> {
        let digit = Sign::Digit(self.number);
        if self.is_open {
            return vec![
                Part::base(Object::Shutter, PEWTER.with_alpha(0.1), 0.9),
                Part::new(Object::Posts, glow(COPPER.mix(&Color::WHITE, 0.4), 1.4), 0.92),
                Part::new(Sign::Disc, SOCKET, 0.38).moved(-0.31, 0.31),
                Part::new(digit, Color::WHITE, 0.28).moved(-0.31, 0.31),
            ];
        }
        vec![
            Part::new(Object::Shutter, PEWTER, 0.9),
            Part::new(Object::Posts, COPPER, 0.92),
            Part::new(Sign::Disc, SOCKET, 0.58),
            Part::new(digit, Color::WHITE, 0.38),
        ]
    }
}
