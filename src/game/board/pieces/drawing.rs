//! Makes sprites of a piece's parts, as the children of its entity.

use bevy::prelude::*;
use bevy_tweening::lens::TransformScaleLens;

use super::Kind;
use super::colours::BRASS;
use super::turning::{SWING_MILLIS, Swing, SwingsFrom};
use crate::game::art::{Object, Part, PartMotion, Shape, Sign, sprite};
use crate::game::board::ambient::Ambient;
use crate::game::board::cells::{PiecePlaced, PlacedByPlayer};
use crate::game::board::{BoardRoot, DrawPieces, z};
use crate::game::phase::Phase;
use crate::game::rest::Motion;
use crate::game::ui::palette::ACCENT;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Board, pop_in.in_set(DrawPieces));
}

type Outdated<K> = Or<(Changed<K>, Changed<PlacedByPlayer>)>;

pub fn draw<K: Kind>(
    mut commands: Commands,
    (root, motion): (Single<&BoardRoot>, Res<Motion>),
    pieces: Query<(Entity, &K, &PlacedByPlayer, Option<&SwingsFrom>), Outdated<K>>,
) {
    for (entity, piece, is_placed, swing) in &pieces {
        commands.entity(entity).despawn_children().remove::<SwingsFrom>();
        let mut parts = piece.parts(root.theme);
        if is_placed.0 {
            mark_as_placed(&mut parts);
        }
        for (index, part) in parts.iter().enumerate() {
            let (look, rest) = part_sprite(part, index);
            let mut drawn = commands.spawn((look, rest, ChildOf(entity)));
            match (part.motion, swing.filter(|_| !motion.is_reduced)) {
                // Only the piece is on its way: the light already goes where it will send it.
                (PartMotion::Swings, Some(&SwingsFrom(from))) => {
                    let lens = Swing { rest, from };
                    drawn.insert((
                        lens.at(0.0),
                        motion.tween(EaseFunction::BackOut, SWING_MILLIS, lens),
                    ))
                }
                (PartMotion::Still | PartMotion::Swings, _) => &mut drawn,
                (PartMotion::Breathes, _) => {
                    drawn.insert(Ambient::Breathe { alpha: part.color.alpha() })
                }
                (PartMotion::Spins, _) => drawn.insert(Ambient::Spin),
            };
        }
    }
}

/// A piece that turns shows it by the colour of its ring, and any other gets a frame.
fn mark_as_placed(parts: &mut Vec<Part>) {
    let is_ring = |part: &&mut Part| part.shape == Shape::from(Object::Dial) && part.color == BRASS;
    match parts.iter_mut().find(is_ring) {
        Some(ring) => ring.color = ACCENT,
        None => parts.push(Part::new(Sign::Frame, ACCENT, 1.0)),
    }
}

fn pop_in(mut commands: Commands, mut placed: MessageReader<PiecePlaced>, motion: Res<Motion>) {
    for placed in placed.read() {
        let lens = TransformScaleLens { start: vec3(0.6, 0.6, 1.0), end: Vec3::ONE };
        let start = Transform::from_scale(lens.start);
        commands
            .entity(placed.entity)
            .insert((start, motion.tween(EaseFunction::BackOut, SWING_MILLIS, lens)));
    }
}

/// Makes the sprite of a piece's `index`th part, for a parent at the height of the tiles.
pub fn part_sprite(part: &Part, index: usize) -> (Sprite, Transform) {
    let layer = if part.under_light { z::UNDER_LIGHT } else { z::OVER_LIGHT };
    let place =
        Transform::from_translation(part.offset.extend(layer - z::TILES + index as f32 * 0.04));
    (
        sprite(part.shape, part.color, part.size),
        place.with_rotation(Quat::from_rotation_z(part.angle)),
    )
}
