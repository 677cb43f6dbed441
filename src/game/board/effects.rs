//! How the board answers a move: the win's run of light and a nudge for a refusal.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::beams::along;
use super::cells::Cell;
use super::light::DrawnBeams;
use super::{BoardRoot, LevelSolved, Light, Stage, z};
use crate::game::art::{Glow, board_size, cell_centre, glow, sprite, stretched};
use crate::game::phase::Phase;
use crate::game::rest::{Fleeting, Motion};
use crate::puzzle::{Pos, Role};

const MOST_RUNNERS: usize = 400;
const MOST_SUNS: usize = 24;
/// A win at a higher par than this is no grander.
const GRANDEST_PAR: u32 = 8;

pub fn plugin(app: &mut App) {
    app.add_message::<Refused>()
        .add_systems(Phase::React, (run_light_on_win, shine_on_win, nudge_refused));
}

/// A tap on this cell changed nothing.
#[derive(Message)]
pub struct Refused(pub Pos);

/// A runner is a bright head that passes along one beam on its way over the whole route.
struct Runner {
    /// It is at the middle of the beam.
    place: Transform,
    length: f32,
    /// This runs from the laser to the beam, and `whole` to the end of the longest route.
    distance: f32,
    whole: f32,
}

impl Lens<Transform> for Runner {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let head = ratio * self.whole - self.distance;
        let shift = self.place.rotation * Vec3::X * (head - self.length / 2.0);
        target.translation = self.place.translation + shift;
        target.scale = Vec3::splat(f32::from((0.0..self.length).contains(&head)));
    }
}

fn run_light_on_win(
    mut commands: Commands,
    mut solved: MessageReader<LevelSolved>,
    (stage, beams, motion): (Res<Stage>, Res<DrawnBeams>, Res<Motion>),
    root: Single<Entity, With<BoardRoot>>,
) {
    let is_win = solved.read().last().is_some_and(|event| event.by_a_move);
    let Some(scene) = stage.0.as_ref().filter(|_| is_win && !motion.is_reduced) else { return };
    let ends = beams.0.iter().map(|beam| beam.distance + beam.from.distance(beam.to));
    let whole = ends.fold(0.0, f32::max);
    let millis = (500.0 + 35.0 * whole).min(4000.0) as u64;
    for beam in beams.0.iter().take(MOST_RUNNERS) {
        let color = scene.theme.light(beam.start.hue).mix(&Color::WHITE, 0.4);
        let (place, length) = (along(beam, z::EFFECTS), beam.from.distance(beam.to));
        let lens = Runner { place, length, distance: beam.distance, whole };
        commands.spawn((
            stretched(Glow::Halo, glow(color, 5.0), vec2(2.0, 1.0)),
            place.with_scale(Vec3::ZERO),
            motion.tween(EaseFunction::Linear, millis, lens),
            Fleeting,
            ChildOf(*root),
        ));
    }
}

/// It grows from nothing, drifts and turns, and shrinks away again, after this share of the time.
struct Swell {
    from: Vec3,
    by: Vec2,
    wait: f32,
}

impl Lens<Transform> for Swell {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let ratio = ((ratio - self.wait) / (1.0 - self.wait)).max(0.0);
        target.translation = self.from + (self.by * ratio).extend(0.0);
        target.rotation = Quat::from_rotation_z(ratio * 0.6);
        target.scale = Vec3::splat((ratio * PI).sin());
    }
}

/// Each lamp becomes a sun, and past the first levels sparks rise from the whole board.
fn shine_on_win(
    mut commands: Commands,
    mut solved: MessageReader<LevelSolved>,
    (stage, light, motion): (Res<Stage>, Res<Light>, Res<Motion>),
    root: Single<Entity, With<BoardRoot>>,
) {
    let is_win = solved.read().last().is_some_and(|event| event.by_a_move) && !motion.is_reduced;
    let Some((scene, light)) = stage.0.as_ref().zip(light.0.as_ref()).filter(|_| is_win) else {
        return;
    };
    let (weight, size) = (scene.par.clamp(1, GRANDEST_PAR), board_size(&scene.board));
    let mut spawn = |look: Sprite, from: Vec3, by, wait| {
        let swell = Swell { from, by, wait };
        let tween = motion.tween(EaseFunction::Linear, (1000 + 350 * weight).into(), swell);
        commands.spawn((look, Transform::from_scale(Vec3::ZERO), tween, Fleeting, ChildOf(*root)));
    };
    let mut colors = Vec::new();
    for &at in light.lit_targets().iter().take(MOST_SUNS) {
        let Role::Target(needs) = scene.board[at].role() else { continue };
        let color = *colors.push_mut(scene.theme.target(needs));
        let sun = sprite(
            Glow::Rays,
            color.with_alpha(0.45 - 0.25 * color.luminance()),
            2.0 + 0.5 * weight as f32,
        );
        spawn(sun, cell_centre(&scene.board, at).extend(z::MARKS), Vec2::ZERO, 0.0);
    }
    for (index, &color) in (0..(weight - 1) * 12).zip(colors.iter().cycle()) {
        let scatter = (vec3(0.755, 0.57, 0.414) * index as f32).fract();
        let spark =
            sprite(Glow::Glint, glow(color, 2.5), size.max_element() * (0.025 + 0.04 * scatter.z));
        spawn(
            spark,
            ((scatter.xy() - 0.5) * size).extend(z::EFFECTS),
            Vec2::Y * size.y * 0.15,
            scatter.z * 0.5,
        );
    }
}

/// A nudge shakes a cell from side to side.
struct Nudge(Vec3);

impl Lens<Transform> for Nudge {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        target.translation = self.0 + Vec3::X * 0.07 * (ratio * 2.0 * TAU).sin() * (1.0 - ratio);
    }
}

fn nudge_refused(
    mut commands: Commands,
    mut refused: MessageReader<Refused>,
    (stage, motion): (Res<Stage>, Res<Motion>),
    cells: Query<(Entity, &Cell)>,
) {
    for Refused(at) in refused.read() {
        let (Some(scene), Some((cell, _))) =
            (&stage.0, cells.iter().find(|(_, cell)| cell.at == *at))
        else {
            continue;
        };
        let lens = Nudge(cell_centre(&scene.board, *at).extend(z::TILES));
        commands.entity(cell).insert(motion.tween(EaseFunction::Linear, 260, lens));
    }
}
