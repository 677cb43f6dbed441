//! The cells and pieces as entities, kept equal to the stage.

use bevy::prelude::*;
use bevy_tweening::lens::{TransformRotationLens, TransformScaleLens};

use super::ambient::Ambient;
use super::{BoardRoot, Light, Scene, Stage, UpdateLooks, UpdatePieces, z};
use crate::game::art::{Lighting, Part, PartMotion, Room, bar_angle, cell_centre, parts, sprite};
use crate::game::piece_kinds::{Mirror, insert_component};
use crate::game::rest::Motion;
use crate::puzzle::{Piece, Pos};

const SWING_MILLIS: u64 = 220;

pub fn plugin(app: &mut App) {
    app.add_message::<MirrorRotated>()
        .add_message::<MirrorPlaced>()
        .add_message::<MirrorRemoved>()
        .add_message::<BoardReplaced>()
        .add_systems(
            Update,
            (spawn_board, update_pieces.run_if(resource_changed::<Stage>))
                .chain()
                .in_set(UpdatePieces),
        )
        .add_systems(
            Update,
            (swing_bars, pop_in, show_lighting.run_if(resource_changed::<Light>))
                .chain()
                .in_set(UpdateLooks),
        );
}

#[derive(Message)]
pub struct MirrorRotated(Entity);

#[derive(Message)]
pub struct MirrorPlaced(Entity);

#[derive(Message)]
pub struct MirrorRemoved;

/// A change that is no move: a new board, or an edit.
#[derive(Message)]
pub struct BoardReplaced;

/// A square of the board. The piece on it, if any, is its only child.
#[derive(Component)]
pub struct Cell {
    pub at: Pos,
    pub piece: Piece,
}

/// A piece, and the lighting that its parts show now.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Look(Option<Lighting>);

#[derive(Component)]
struct Bar;

fn spawn_board(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    root: Option<Single<(Entity, &BoardRoot)>>,
    mut replaced: MessageWriter<BoardReplaced>,
) {
    let wanted =
        stage.0.as_ref().map(|scene| ((scene.board.width(), scene.board.height()), scene.theme));
    if root.as_ref().map(|root| (root.1.size, root.1.theme)) == wanted {
        return;
    }
    if let Some(root) = root {
        commands.entity(root.0).despawn();
    }
    let (Some(Scene { board, .. }), Some((size, theme))) = (&stage.0, wanted) else { return };
    let root = commands.spawn(BoardRoot { size, theme }).id();
    for (at, piece) in board.cells() {
        let place = Transform::from_translation(cell_centre(board, at).extend(z::TILES));
        let cell = commands
            .spawn((
                Cell { at, piece },
                sprite(Room::Floor(theme), theme.line(), 1.0),
                place,
                ChildOf(root),
            ))
            .id();
        spawn_piece(&mut commands, cell, at, piece);
    }
    replaced.write(BoardReplaced);
    stage.set_changed();
}

fn spawn_piece(commands: &mut Commands, cell: Entity, at: Pos, piece: Piece) -> Option<Entity> {
    if piece == Piece::Floor {
        return None;
    }
    let mut entity = commands.spawn((Look::default(), ChildOf(cell)));
    insert_component(&mut entity, piece, at);
    Some(entity.id())
}

fn update_pieces(
    mut commands: Commands,
    stage: Res<Stage>,
    mut cells: Query<(Entity, &mut Cell, Option<&Children>)>,
    mut mirrors: Query<&mut Mirror>,
) {
    let Some(scene) = &stage.0 else { return };
    for (entity, mut cell, children) in &mut cells {
        let (old, new) = (cell.piece, scene.board[cell.at]);
        if old == new {
            continue;
        }
        cell.piece = new;
        if let Some(&standing) = children.and_then(|children| children.first())
            && old.turned() == Some(new)
            && let Ok(mut mirror) = mirrors.get_mut(standing)
        {
            mirror.tilt = mirror.tilt.flipped();
            commands.write_message(MirrorRotated(standing));
            continue;
        }
        commands.entity(entity).despawn_children();
        match (old, spawn_piece(&mut commands, entity, cell.at, new), new) {
            (Piece::Floor, Some(mirror), Piece::Mirror { .. }) => {
                commands.write_message(MirrorPlaced(mirror))
            }
            (Piece::Mirror { .. }, None, _) => commands.write_message(MirrorRemoved),
            _ => commands.write_message(BoardReplaced),
        };
    }
}

/// Only the bar is on its way: the light already goes where the mirror will send it.
fn swing_bars(
    mut commands: Commands,
    mut rotated: MessageReader<MirrorRotated>,
    motion: Res<Motion>,
    mirrors: Query<(&Mirror, &Children)>,
    bars: Query<&Transform, With<Bar>>,
) {
    for (mirror, children) in mirrors.iter_many(rotated.read().map(|event| event.0)) {
        for &bar in children {
            let Ok(now) = bars.get(bar) else { continue };
            let lens = TransformRotationLens {
                start: now.rotation,
                end: Quat::from_rotation_z(bar_angle(mirror.tilt)),
            };
            commands.entity(bar).insert(motion.tween(EaseFunction::BackOut, SWING_MILLIS, lens));
        }
    }
}

fn pop_in(mut commands: Commands, mut placed: MessageReader<MirrorPlaced>, motion: Res<Motion>) {
    for MirrorPlaced(mirror) in placed.read() {
        let lens = TransformScaleLens { start: vec3(0.6, 0.6, 1.0), end: Vec3::ONE };
        commands.entity(*mirror).insert((
            Transform::from_scale(lens.start),
            motion.tween(EaseFunction::BackOut, SWING_MILLIS, lens),
        ));
    }
}

fn show_lighting(
    mut commands: Commands,
    stage: Res<Stage>,
    light: Res<Light>,
    cells: Query<&Cell>,
    mut pieces: Query<(Entity, &mut Look, &ChildOf)>,
) {
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return };
    for (entity, mut look, parent) in &mut pieces {
        let Ok(&Cell { at, piece }) = cells.get(parent.parent()) else { continue };
        let placed = scene.placed.contains(&at);
        let lighting = Lighting { placed, ..Lighting::of(&scene.board, at, trace.hues_at(at)) };
        if look.0.replace(lighting) == Some(lighting) {
            continue;
        }
        commands.entity(entity).despawn_children();
        for (index, part) in parts(piece, scene.theme, lighting).into_iter().enumerate() {
            let mut drawn = commands.spawn((part_sprite(&part, index), ChildOf(entity)));
            match part.motion {
                PartMotion::Still => &mut drawn,
                PartMotion::Swings => drawn.insert(Bar),
                PartMotion::Breathes => {
                    drawn.insert(Ambient::Breathe { alpha: part.color.alpha() })
                }
                PartMotion::Spins => drawn.insert(Ambient::Spin),
            };
        }
    }
}

/// The sprite of a piece's `index`th part, as a child of something at the height of the tiles.
pub fn part_sprite(part: &Part, index: usize) -> (Sprite, Transform) {
    let height = if part.under_light { z::UNDER_LIGHT } else { z::OVER_LIGHT } - z::TILES
        + index as f32 * 0.05;
    let place = Transform::from_translation(part.offset.extend(height));
    (
        sprite(part.shape, part.color, part.size),
        place.with_rotation(Quat::from_rotation_z(part.angle)),
    )
}
