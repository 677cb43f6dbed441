//! A laser, fixed or turnable.

use bevy::prelude::*;

use super::catch_light;
use super::colours::{IRON, SOCKET};
use super::turning::{SwingsFrom, ring};
use super::{Kind, Look, Spot};
use crate::game::art::{Glow, Object, Part, Sign, arrows_of, direction, glow};
use crate::game::board::LightPieces;
use crate::game::board::cells::PieceTurned;
use crate::game::phase::Phase;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Heading, Hue, Piece};
use crate::text::{Phrase, say};

#[derive(Component, Clone, PartialEq)]
pub struct Laser {
    heading: Heading,
    hue: Hue,
    can_turn: bool,
    /// Its beam has this many chevrons, which tell two white lasers apart.
    arrows: u8,
}

#[derive(Message, Debug, PartialEq)]
pub struct LaserTurned {
    pub entity: Entity,
    pub from: Heading,
    pub to: Heading,
}

impl Kind for Laser {
    fn of(piece: Piece) -> Option<Self> {
        let (heading, hue) = piece.emits()?;
        Some(Self { heading, hue, can_turn: piece.turned().is_some(), arrows: 1 })
    }

    fn plugin(app: &mut App) {
        app.add_message::<LaserTurned>()
            .add_observer(turn_laser)
            .add_systems(Phase::Board, catch_light::<Self>.in_set(LightPieces));
    }
}

fn angle(heading: Heading) -> f32 {
    direction(heading).to_angle()
}

fn turn_laser(turned: On<PieceTurned>, mut commands: Commands, mut lasers: Query<&mut Laser>) {
    let entity = turned.entity;
    let (Ok(mut laser), Some((to, _))) = (lasers.get_mut(entity), turned.to.emits()) else {
        return;
    };
    let from = std::mem::replace(&mut laser.heading, to);
    commands.entity(entity).insert(SwingsFrom::the_shorter_way(angle(from), angle(to)));
    commands.write_message(LaserTurned { entity, from, to });
}

impl Look for Laser {
    fn take_light(&mut self, spot: Spot) {
        self.arrows = arrows_of(spot.board, spot.at);
    }

    fn spoken(&self) -> Option<Phrase> {
        Some(say!("cell-facing", way = self.heading))
    }

    fn parts(&self, theme: Theme) -> Vec<Part> {
        let Self { heading, hue, can_turn, arrows } = *self;
        let (color, facing) = (theme.light(hue), angle(heading));
        let (mut parts, size) =
            if can_turn { (ring(), 0.72) } else { (vec![Part::shadow(1.0)], 0.96) };
        // White's symbol is the arrow itself, and the others stay upright.
        let (share, upright) = if hue == Hue::White { (0.34, 0.0) } else { (0.28, -facing) };
        let body = [
            Part::new(Object::Housing, IRON.mix(&color, 0.25), size),
            Part::new(Object::Nozzle, glow(color, 1.6), size * 1.08),
            Part::new(Sign::Disc, SOCKET, size * 0.6).moved(-0.1, 0.0),
            Part::new(Object::Dome, glow(color, 1.8), size * 0.51).moved(-0.1, 0.0),
            Part::new(Sign::symbol(hue, arrows), SOCKET, size * share)
                .moved(-0.1, 0.0)
                .turned(upright),
            Part::new(Glow::Halo, glow(color, 2.5), 0.5).moved(size / 2.0, 0.0),
        ];
        parts.extend(body.map(|part| part.swung(facing)));

        parts
    }
}
