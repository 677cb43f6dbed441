//! The cells and pieces as entities, kept equal to the stage.

use bevy::prelude::*;
use bevy_tweening::lens::{TransformRotationLens, TransformScaleLens};

use super::effects::{Ambient, GridLines};
use super::{BoardRoot, Dress, Light, Scene, Stage, UpdatePieces, z};
use crate::game::art::{
    Layer, Lighting, Motion as LayerMotion, Shape, bar_angle, cell_centre, layers,
};
use crate::game::rest::Motion;
use crate::puzzle::{Piece, Pos, Tilt};

const SWING_MILLIS: u64 = 150;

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
            (swing_bars, pop_in, dress_pieces.run_if(resource_changed::<Light>))
                .chain()
                .in_set(Dress),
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

#[derive(Component)]
pub struct Mirror {
    pub tilt: Tilt,
}

#[derive(Component)]
pub struct Target {
    pub at: Pos,
}

#[derive(Component)]
pub struct Prism;

#[derive(Component)]
struct Laser;

#[derive(Component)]
struct Wall;

/// A piece, and the lighting that its layers show now.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Dressed(Option<Lighting>);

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
    let lines = Sprite::from_color(theme.line(), vec2(size.0.into(), size.1.into()) + 0.03);
    commands.spawn((
        GridLines::default(),
        lines,
        Transform::from_xyz(0.0, 0.0, z::LINES),
        ChildOf(root),
    ));
    for (at, piece) in board.cells() {
        let place = Transform::from_translation(cell_centre(board, at).extend(z::TILES));
        let cell = commands
            .spawn((
                Cell { at, piece },
                Shape::Tile.sprite(theme.cell(), 1.0),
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
    let mut entity = commands.spawn((Dressed::default(), ChildOf(cell)));
    match piece {
        Piece::Mirror { tilt, .. } => entity.insert(Mirror { tilt }),
        Piece::Target(_) => entity.insert(Target { at }),
        Piece::Prism | Piece::Rainbow => entity.insert(Prism),
        Piece::Laser(..) => entity.insert(Laser),
        Piece::Wall => entity.insert(Wall),
        _ => &mut entity,
    };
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

fn dress_pieces(
    mut commands: Commands,
    stage: Res<Stage>,
    light: Res<Light>,
    cells: Query<&Cell>,
    mut pieces: Query<(Entity, &mut Dressed, &ChildOf)>,
) {
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return };
    for (entity, mut dressed, parent) in &mut pieces {
        let Ok(&Cell { at, piece }) = cells.get(parent.parent()) else { continue };
        // A mirror looks the same in any light, which lets its bar finish a swing.
        let hues =
            if matches!(piece, Piece::Mirror { .. }) { default() } else { trace.hues_at(at) };
        let lighting = Lighting { hues, placed: scene.placed.contains(&at) };
        if dressed.0.replace(lighting) == Some(lighting) {
            continue;
        }
        commands.entity(entity).despawn_children();
        for (index, layer) in layers(piece, scene.theme, lighting).into_iter().enumerate() {
            let mut sprite = commands.spawn((layer_sprite(&layer, index), ChildOf(entity)));
            match layer.motion {
                LayerMotion::Still => &mut sprite,
                LayerMotion::Swings => sprite.insert(Bar),
                LayerMotion::Breathes => {
                    sprite.insert(Ambient::Breathe { alpha: layer.color.alpha() })
                }
                LayerMotion::Spins => sprite.insert(Ambient::Spin),
            };
        }
    }
}

/// The sprite of a piece's `index`th layer, as a child of something at the height of the tiles.
pub fn layer_sprite(layer: &Layer, index: usize) -> (Sprite, Transform) {
    let height = if layer.under_light { z::UNDER_LIGHT } else { z::OVER_LIGHT } - z::TILES
        + index as f32 * 0.05;
    let place = Transform::from_translation(layer.offset.extend(height));
    (
        layer.shape.sprite(layer.color, layer.size),
        place.with_rotation(Quat::from_rotation_z(layer.angle)),
    )
}
