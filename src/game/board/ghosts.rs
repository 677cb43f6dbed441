//! Light and pieces that are only supposed, and the dimming of the real light behind them.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::beams::BeamSegment;
use super::inspection::{Inspection, inspect};
use super::pieces::look_of;
use super::scene::Reason;
use super::{BoardRoot, Scene, Stage, UpdateLooks, z};
use crate::game::art::{
    Glow, Icon, Object, PATTERN_TEXELS, PATTERN_WIDTH, Shape, Sign, cell_centre, direction, glow,
    sprite, stretched,
};
use crate::game::phase::Phase;
use crate::game::ui::palette;
use crate::puzzle::{Board, Change, Heading, Opacity, Piece, Pos, Ray, Role};

const DIM_ALPHA: f32 = 0.06;
const FAILED: Color = Color::srgb(0.78, 0.7, 0.8);

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Stage>.or_eager(resource_changed::<Inspection>);
    app.add_systems(
        Phase::Board,
        (dim_beams, spawn_ghosts).after(inspect).in_set(UpdateLooks).run_if(changed),
    );
}

#[derive(Component)]
pub struct Ghost;

/// A dim beam is its bare core.
fn dim_beams(
    (stage, inspection): (Res<Stage>, Res<Inspection>),
    mut beams: Query<(&BeamSegment, &mut Sprite, &Children)>,
    mut parts: Query<&mut Visibility>,
) {
    for (BeamSegment(beam), mut core, children) in &mut beams {
        let is_bright = match &*inspection {
            Inspection::Nothing => !stage.has_reason(),
            Inspection::Route(route) => route.contains(&beam.start),
            Inspection::WaysIn(_) => false,
        };
        core.color.set_alpha(if is_bright { 1.0 } else { DIM_ALPHA });
        let mut parts = parts.iter_many_mut(children);
        while let Some(mut part) = parts.fetch_next() {
            part.set_if_neq(if is_bright { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}

fn spawn_ghosts(
    mut commands: Commands,
    (stage, inspection): (Res<Stage>, Res<Inspection>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Ghost>>,
) {
    old.iter().for_each(|ghost| commands.entity(ghost).despawn());
    let Some(scene) = &stage.0 else { return };
    let sprites = match (&scene.reason, &*inspection) {
        (Some(reason), _) => draw_reason(scene, reason),
        (None, Inspection::WaysIn(rays)) => draw_light(&scene.board, rays, palette::GOLD, false),
        (None, _) => Vec::new(),
    };
    for sprite in sprites {
        commands.spawn((Ghost, sprite, ChildOf(*root)));
    }
}

fn draw_reason(scene: &Scene, reason: &Reason) -> Vec<(Sprite, Transform)> {
    let supposed = scene.board.with_changes(&reason.pieces);
    let mut sprites = draw_light(&supposed, &reason.failed_light, FAILED, true);
    sprites.extend(draw_light(&supposed, &reason.possible_light, palette::GOLD, false));
    for &Change { at, piece } in &reason.pieces {
        let place = |above: f32| {
            Transform::from_translation(cell_centre(&scene.board, at).extend(z::EFFECTS + above))
        };
        if scene.board[at] != Piece::Floor {
            sprites
                .push((sprite(Sign::Disc, scene.theme.cell().with_alpha(0.985), 0.98), place(0.3)));
        }
        let parts = look_of(piece).parts(scene.theme);
        for (index, part) in
            parts.iter().enumerate().filter(|(_, it)| it.is_solid() && !it.under_light)
        {
            let is_slab = matches!(
                part.shape,
                Shape::Object(Object::Slab | Object::HalfSlab | Object::BackedSlab)
            );
            let mut place =
                place(0.4 + 0.01 * index as f32).with_rotation(Quat::from_rotation_z(part.angle));
            place.translation += part.offset.extend(0.0);
            sprites.push((
                sprite(part.shape, if is_slab { palette::GOLD } else { part.color }, part.size),
                place,
            ));
        }
    }
    sprites
}

/// Draws a dotted line into each ray's cell. Failed light has a cross where it ends or must begin.
fn draw_light(board: &Board, rays: &[Ray], color: Color, fails: bool) -> Vec<(Sprite, Transform)> {
    let lines: BTreeSet<(Pos, Heading)> = rays.iter().map(|ray| (ray.at, ray.heading)).collect();
    let (mut sprites, texels) = (Vec::new(), PATTERN_TEXELS.as_vec2());
    for &(at, heading) in &lines {
        let (centre, forward) = (cell_centre(board, at), direction(heading));
        let before = board.step(at, heading.reversed()).map(|from| board[from]);
        let is_opaque = |piece: Piece| {
            matches!(piece.opacity(), Opacity::Disc | Opacity::Block)
                && !matches!(piece.role(), Role::Gate(_))
        };
        let is_from_laser = before.and_then(Piece::emits).is_some_and(|(way, _)| way == heading);
        let has_no_start = before.is_none_or(is_opaque) && !is_from_laser;
        let leaves = board[at].is_clear() && board.step(at, heading).is_none();
        // In cells along the line, from the middle of the ray's cell.
        let from = if has_no_start { -0.5 } else { -1.0 };
        let to = match () {
            () if is_opaque(board[at]) => -0.45,
            () if leaves && fails && !matches!(board[at], Piece::Target(_)) => 0.45,
            () => 0.0,
        };
        let line = Sprite {
            rect: Some(Rect::new(from * texels.x, 0.0, to * texels.x, texels.y)),
            ..stretched(Glow::Trail, glow(color, 1.2), vec2(to - from, PATTERN_WIDTH))
        };
        let height = z::GHOSTS + if fails { 0.0 } else { 0.1 };
        let place =
            Transform::from_translation((centre + forward * (from + to) / 2.0).extend(height));
        sprites.push((line, place.with_rotation(Quat::from_rotation_z(forward.to_angle()))));
        let ends = [has_no_start.then_some(from), (to != 0.0).then_some(to)];
        for end in ends.into_iter().flatten().filter(|_| fails) {
            let place =
                Transform::from_translation((centre + forward * end).extend(z::EFFECTS + 0.5));
            sprites.push((sprite(Icon::Cross, Color::WHITE, 0.3), place));
        }
    }
    sprites
}
