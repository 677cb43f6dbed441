//! A target: a lamp that the right light fills, with a burst of sparks.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::Lighting;
use super::colours::{PEWTER, SOCKET};
use super::{Kind, Look, Spot};
use crate::game::art::{Glow, Icon, Object, Part, PartMotion, Sign, glow, sprite};
use crate::game::board::LightPieces;
use crate::game::board::{BoardRoot, z};
use crate::game::phase::Phase;
use crate::game::rest::{Fleeting, Motion};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hues, Piece};
use crate::text::{Phrase, say};

const SPARKS: usize = 14;
const MOST_BURSTS: usize = 16;

#[derive(Component, Clone, PartialEq)]
pub struct Target {
    needs: Hues,
    /// These colours reach it.
    hues: Hues,
}

/// A target has this while it gets the light that it needs.
#[derive(Component)]
pub struct Lit;

/// A move has lit this target.
#[derive(Message, Debug, PartialEq)]
pub struct TargetLit {
    pub entity: Entity,
}

impl Kind for Target {
    fn of(piece: Piece) -> Option<Self> {
        let Piece::Target(needs) = piece else { return None };
        Some(Self { needs, hues: Hues::NONE })
    }

    fn plugin(app: &mut App) {
        app.add_message::<TargetLit>()
            .add_systems(Phase::Board, light_targets.in_set(LightPieces))
            .add_systems(Phase::React, burst);
    }
}

impl Target {
    fn is_lit(&self) -> bool {
        self.hues.satisfies(self.needs)
    }
}

fn light_targets(
    mut commands: Commands,
    (lighting, root): (Lighting, Single<Ref<BoardRoot>>),
    mut targets: Query<(Entity, &mut Target, &ChildOf)>,
) {
    for (entity, mut target, cell) in &mut targets {
        let Some(before) = lighting.shine_on(&mut target, cell) else { continue };
        if !target.is_lit() {
            commands.entity(entity).remove::<Lit>();
        } else if !before.is_lit() {
            commands.entity(entity).insert(Lit);
            if !root.is_added() {
                commands.write_message(TargetLit { entity });
            }
        }
    }
}

/// A spark flies outward and shrinks to nothing.
struct Scatter {
    from: Vec3,
    by: Vec2,
}

impl Lens<Transform> for Scatter {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        target.translation = self.from + (self.by * (0.3 + 0.7 * ratio)).extend(0.0);
        target.scale = Vec3::splat(1.0 - ratio * ratio);
    }
}

fn burst(
    mut commands: Commands,
    (mut lit, motion): (MessageReader<TargetLit>, Res<Motion>),
    (targets, places): (Query<(&Target, &ChildOf)>, Query<&Transform>),
    root: Single<(Entity, &BoardRoot)>,
) {
    let lit: Vec<Entity> = lit.read().map(|it| it.entity).filter(|_| !motion.is_reduced).collect();
    for (target, cell) in targets.iter_many(lit).take(MOST_BURSTS) {
        let Ok(place) = places.get(cell.parent()) else { continue };
        let from = place.translation.with_z(z::EFFECTS);
        for spark in 0..SPARKS {
            let (reach, size) = [(1.0, 0.06), (0.7, 0.085), (0.85, 0.045)][spark % 3];
            let by = Vec2::from_angle(spark as f32 / SPARKS as f32 * TAU + from.x) * reach;
            commands.spawn((
                sprite(Sign::Disc, glow(root.1.theme.target(target.needs), 3.0), size),
                Transform::from_translation(from),
                motion.tween(EaseFunction::CubicOut, 650, Scatter { from, by }),
                Fleeting,
                ChildOf(root.0),
            ));
        }
    }
}

impl Look for Target {
    fn take_light(&mut self, spot: Spot) {
        self.hues = spot.hues();
    }

    fn spoken(&self) -> Option<Phrase> {
        Some(if self.is_lit() { say!("cell-lit") } else { say!("cell-dark") })
    }

    /// Dark, it is a bright ring round a dark lamp. Lit, it is full, and its symbols turn dark.
    fn parts(&self, theme: Theme) -> Vec<Part> {
        let Self { needs, hues } = *self;
        let (color, lit) = (theme.target(needs), self.is_lit());
        let mut parts = if lit {
            vec![
                Part::base(Glow::Rays, color.with_alpha(0.7), 1.8).that(PartMotion::Breathes),
                Part::new(Object::Dome, glow(color.mix(&Color::WHITE, 0.2), 2.0), 0.66),
                Part::new(Glow::Halo, glow(Color::WHITE, 3.0), 1.0),
                Part::new(Object::Bezel, glow(color, 1.8), 0.76),
            ]
        } else {
            let ring = if needs.is_empty() { PEWTER } else { color.mix(&SOCKET, 0.28) };
            vec![
                Part::shadow(0.98),
                Part::new(Object::Dome, ring.mix(&SOCKET, 0.9), 0.66),
                Part::new(Object::Bezel, ring, 0.76),
            ]
        };
        let count = needs.iter().count();
        if count == 0 {
            let filament = if lit { color.mix(&SOCKET, 0.6) } else { PEWTER };
            parts.push(Part::new(Sign::Ring, filament, 0.24));
        }
        for (index, hue) in needs.iter().enumerate() {
            let (size, x) = if count == 1 {
                (if lit { 0.26 } else { 0.22 }, 0.0)
            } else {
                (0.21, index as f32 * 0.24 - 0.12)
            };
            let own = theme.light(hue);
            let ink = match (lit, hues.contains(hue)) {
                (true, _) => SOCKET,
                (false, true) => glow(own.mix(&Color::WHITE, 0.7), 1.5),
                (false, false) => own.mix(&SOCKET, 0.25),
            };
            parts.push(Part::new(Sign::symbol(hue, 1), ink, size).moved(x, 0.0));
        }
        // Stray light does no harm, so a target that it crosses only asks for what it still lacks.
        let missing = needs.iter().filter(|&hue| !hues.is_empty() && !hues.contains(hue));
        for (hue, x) in missing.zip([0.3, -0.3]) {
            parts.extend([
                Part::new(Sign::Disc, SOCKET, 0.42).moved(x, 0.3),
                Part::new(Sign::Disc, theme.light(hue), 0.36).moved(x, 0.3),
                Part::new(Icon::Plus, SOCKET, 0.3).moved(x, 0.3),
            ]);
        }
        parts
    }
}
