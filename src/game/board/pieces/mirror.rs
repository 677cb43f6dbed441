//! A mirror: silvered, half silvered, one-sided or tinted, and turnable or fixed.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::colours::{IRON, SOCKET};
use super::turning::{SwingsFrom, bolts, ring};
use super::{Kind, Look};
use crate::game::art::{Object, Part, Sign, slant};
use crate::game::board::cells::PieceTurned;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Back, Hue, Piece, Tilt};
use crate::text::{Phrase, say};

const SILVER: Color = Color::srgb(0.95, 0.97, 1.0);
const THIN_SILVER: Color = Color::srgb(0.72, 0.92, 1.0);

#[derive(Component, Clone, PartialEq)]
pub struct Mirror {
    pub tilt: Tilt,
    coating: Coating,
    can_turn: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Coating {
    Silver,
    Half,
    /// It has a back on this side.
    OneSided(Back),
    /// It reflects only this colour.
    Tinted(Hue),
}

/// The angles are those of its slab.
#[derive(Message, Debug, PartialEq)]
pub struct MirrorRotated {
    pub entity: Entity,
    pub from: f32,
    pub to: f32,
}

impl Kind for Mirror {
    fn of(piece: Piece) -> Option<Self> {
        let (tilt, coating) = match piece {
            Piece::Mirror { tilt, half: false, .. } => (tilt, Coating::Silver),
            Piece::Mirror { tilt, half: true, .. } => (tilt, Coating::Half),
            Piece::OneSided(tilt, back) | Piece::FixedOneSided(tilt, back) => {
                (tilt, Coating::OneSided(back))
            }
            Piece::Tinted(hue, tilt) | Piece::FixedTinted(hue, tilt) => {
                (tilt, Coating::Tinted(hue))
            }
            _ => return None,
        };
        Some(Self { tilt, coating, can_turn: piece.turned().is_some() })
    }

    fn plugin(app: &mut App) {
        app.add_message::<MirrorRotated>().add_observer(rotate_mirror);
    }
}

impl Mirror {
    /// A one-sided mirror has its face to the left of this angle.
    fn angle(&self) -> f32 {
        let is_over = matches!(self.coating, Coating::OneSided(back) if (self.tilt == Tilt::Slash) != (back == Back::Right));
        slant(self.tilt) + if is_over { PI } else { 0.0 }
    }
}

fn rotate_mirror(turned: On<PieceTurned>, mut commands: Commands, mut mirrors: Query<&mut Mirror>) {
    let entity = turned.entity;
    let (Ok(mut mirror), Some(after)) = (mirrors.get_mut(entity), Mirror::of(turned.to)) else {
        return;
    };
    let (from, to) = (mirror.angle(), after.angle());
    commands.entity(entity).insert(match after.coating {
        Coating::OneSided(_) => SwingsFrom::the_shorter_way(from, to),
        // A mirror with two faces goes on clockwise.
        _ => SwingsFrom(FRAC_PI_2),
    });
    *mirror = after;
    commands.write_message(MirrorRotated { entity, from, to });
}

impl Look for Mirror {
    fn spoken(&self) -> Option<Phrase> {
        Some(match (self.tilt, self.coating) {
            (Tilt::Slash, Coating::OneSided(Back::Right)) => say!("cell-face.up-left"),
            (Tilt::Backslash, Coating::OneSided(Back::Right)) => say!("cell-face.down-left"),
            (Tilt::Slash, Coating::OneSided(Back::Left)) => say!("cell-face.down-right"),
            (Tilt::Backslash, Coating::OneSided(Back::Left)) => say!("cell-face.up-right"),
            (Tilt::Slash, _) => say!("cell-rising"),
            (Tilt::Backslash, _) => say!("cell-falling"),
        })
    }

    fn parts(&self, theme: Theme) -> Vec<Part> {
        let (slab, color) = match self.coating {
            Coating::Silver => (Object::Slab, SILVER),
            Coating::Half => (Object::HalfSlab, THIN_SILVER),
            Coating::OneSided(_) => (Object::BackedSlab, SILVER),
            Coating::Tinted(hue) => (Object::Slab, theme.light(hue).mix(&SILVER, 0.2)),
        };
        // What is bolted is duller, so that the eye finds what a tap can turn.
        let (mut parts, color, size) = if self.can_turn {
            (ring(), color, 0.8)
        } else {
            (bolts(), color.mix(&IRON, 0.25), 0.76)
        };
        parts.push(Part::new(slab, color, size).swung(self.angle()));
        if let Coating::OneSided(_) = self.coating {
            parts.push(
                Part::new(Sign::Triangle, Color::WHITE, 0.2).moved(0.0, 0.22).swung(self.angle()),
            );
        }
        if let Coating::Tinted(hue) = self.coating {
            parts.push(Part::new(Sign::Disc, color, 0.32));
            parts.push(Part::new(Sign::symbol(hue, 1), SOCKET, 0.18));
        }
        parts
    }
}
