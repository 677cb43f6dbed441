//! How the board answers a move: bursts from targets, the win's pulse and a nudge for a refusal.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::pieces::{Cell, GridLines};
use super::{BoardRoot, LevelSolved, Stage, TargetLit, z};
use crate::game::art::{Shape, cell_centre, glow};
use crate::game::phase::Phase;
use crate::game::rest::{Fleeting, Motion};
use crate::game::ui::palette;
use crate::puzzle::{Piece, Pos};

const PARTICLES: usize = 14;
const MOST_BURSTS: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_message::<Refused>().add_systems(
        Update,
        (burst_from_targets, pulse_on_win, nudge_refused, tint_grid).in_set(Phase::React),
    );
}

/// A tap on this cell changed nothing.
#[derive(Message)]
pub struct Refused(pub Pos);

/// Flies outward and shrinks to nothing.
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

fn burst_from_targets(
    mut commands: Commands,
    mut lit: MessageReader<TargetLit>,
    (stage, motion): (Res<Stage>, Res<Motion>),
    root: Single<Entity, With<BoardRoot>>,
) {
    let lit: Vec<Pos> = lit.read().map(|event| event.0).collect();
    let Some(scene) = stage.0.as_ref().filter(|_| !motion.is_reduced) else { return };
    for at in lit.into_iter().take(MOST_BURSTS) {
        let Some(Piece::Target(needs)) = scene.board.get(at) else { continue };
        let from = cell_centre(&scene.board, at).extend(z::EFFECTS);
        for particle in 0..PARTICLES {
            let (reach, size) = [(1.0, 0.06), (0.7, 0.085), (0.85, 0.045)][particle % 3];
            let by = Vec2::from_angle(particle as f32 / PARTICLES as f32 * TAU + from.x) * reach;
            commands.spawn((
                Shape::Disc.sprite(glow(scene.theme.target(needs), 3.0), size),
                Transform::from_translation(from),
                motion.tween(EaseFunction::CubicOut, 650, Scatter { from, by }),
                Fleeting,
                ChildOf(*root),
            ));
        }
    }
}

struct Pulse;

impl Lens<GridLines> for Pulse {
    fn lerp(&mut self, mut target: Mut<GridLines>, ratio: f32) {
        target.pulse = (ratio * PI).sin().max(0.0);
    }
}

fn pulse_on_win(
    mut commands: Commands,
    mut solved: MessageReader<LevelSolved>,
    motion: Res<Motion>,
    lines: Single<Entity, With<GridLines>>,
) {
    if solved.read().last().is_some_and(|event| event.by_a_move) {
        commands.entity(*lines).insert(motion.tween(EaseFunction::QuadraticOut, 1300, Pulse));
    }
}

fn tint_grid(
    motion: Res<Motion>,
    root: Single<&BoardRoot>,
    mut lines: Single<(&GridLines, &mut Sprite)>,
) {
    let share = 0.5 * lines.0.pulse + 0.02 * (motion.breath(0.0) + motion.ambience);
    lines.1.color = root.theme.line().mix(&palette::ACCENT, share);
}

/// Shakes from side to side.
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
