//! The cells and pieces as entities, kept equal to the stage.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;
use bevy_tweening::lens::TransformScaleLens;

use super::ambient::Ambient;
use super::{BoardRoot, Light, Scene, Stage, UpdateLooks, UpdatePieces, z};
use crate::game::art::{Lighting, Part, PartMotion, Room, cell_centre, facing, parts, sprite};
use crate::game::piece_kinds::insert_component;
use crate::game::rest::Motion;
use crate::puzzle::{Piece, Pos};

const SWING_MILLIS: u64 = 220;

pub fn plugin(app: &mut App) {
    app.add_message::<MirrorRotated>()
        .add_message::<MirrorPlaced>()
        .add_message::<MirrorRemoved>()
        .add_message::<GateMoved>()
        .add_message::<BoardReplaced>()
        .add_systems(
            Update,
            (spawn_board, update_pieces.run_if(resource_changed::<Stage>))
                .chain()
                .in_set(UpdatePieces),
        )
        .add_systems(
            Update,
            (pop_in, show_lighting.run_if(resource_changed::<Light>)).chain().in_set(UpdateLooks),
        );
}

/// This and the next two stand for any piece that a player can turn, place or take back.
#[derive(Message)]
pub struct MirrorRotated;

#[derive(Message)]
pub struct MirrorPlaced(Entity);

#[derive(Message)]
pub struct MirrorRemoved;

#[derive(Message)]
pub struct GateMoved;

/// A change that is no move: a new board, or an edit.
#[derive(Message)]
pub struct BoardReplaced;

/// A square of the board. The piece on it, if any, is its only child.
#[derive(Component)]
pub struct Cell {
    pub at: Pos,
    pub piece: Piece,
}

/// A piece, whose children are its parts.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Look {
    shown: Option<Lighting>,
    /// The angle from which its parts are to swing, if it has just been turned.
    swing: f32,
}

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
    mut was_preview: Local<bool>,
) {
    let Some(scene) = &stage.0 else { return };
    // Letting go changes no cell, but may win the level.
    if std::mem::replace(&mut *was_preview, scene.is_preview) && !scene.is_preview {
        commands.write_message(BoardReplaced);
    }
    for (entity, mut cell, children) in &mut cells {
        let (old, new) = (cell.piece, scene.board[cell.at]);
        if old == new {
            continue;
        }
        cell.piece = new;
        if let Some(&standing) = children.and_then(|children| children.first())
            && old.poses().any(|pose| pose == new)
        {
            let shorter_way = (facing(old) - facing(new) + PI).rem_euclid(TAU) - PI;
            // A mirror with two faces goes on clockwise.
            let swing = if matches!(new, Piece::Mirror { .. }) { FRAC_PI_2 } else { shorter_way };
            insert_component(
                commands.entity(standing).insert(Look { shown: None, swing }),
                new,
                cell.at,
            );
            commands.write_message(MirrorRotated);
            continue;
        }
        commands.entity(entity).despawn_children();
        match (old, spawn_piece(&mut commands, entity, cell.at, new)) {
            (Piece::Floor, Some(piece)) => commands.write_message(MirrorPlaced(piece)),
            (_, None) => commands.write_message(MirrorRemoved),
            _ => commands.write_message(BoardReplaced),
        };
    }
}

/// Turns a part about the middle of its cell, to where it rests.
struct Swing {
    rest: Transform,
    from: f32,
}

impl Swing {
    fn at(&self, ratio: f32) -> Transform {
        Transform::from_rotation(Quat::from_rotation_z(self.from * (1.0 - ratio))) * self.rest
    }
}

impl Lens<Transform> for Swing {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        *target = self.at(ratio);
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
    (stage, light, motion): (Res<Stage>, Res<Light>, Res<Motion>),
    cells: Query<&Cell>,
    mut pieces: Query<(Entity, &mut Look, &ChildOf)>,
) {
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return };
    for (entity, mut look, parent) in &mut pieces {
        let Ok(&Cell { at, piece }) = cells.get(parent.parent()) else { continue };
        let placed = scene.placed.contains(&at);
        let lighting = Lighting { placed, ..Lighting::of(&scene.board, at, Some(trace)) };
        let before = look.shown.replace(lighting);
        if before == Some(lighting) {
            continue;
        }
        if before.is_some_and(|before| before.is_open != lighting.is_open) {
            commands.write_message(GateMoved);
        }
        let swing =
            Some(std::mem::take(&mut look.swing)).filter(|&it| it != 0.0 && !motion.is_reduced);
        commands.entity(entity).despawn_children();
        for (index, part) in parts(piece, scene.theme, lighting).into_iter().enumerate() {
            let (look, rest) = part_sprite(&part, index);
            let mut drawn = commands.spawn((look, rest, ChildOf(entity)));
            match (part.motion, swing) {
                // Only the piece is on its way: the light already goes where it will send it.
                (PartMotion::Swings, Some(from)) => {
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

/// The sprite of a piece's `index`th part, as a child of something at the height of the tiles.
pub fn part_sprite(part: &Part, index: usize) -> (Sprite, Transform) {
    let height = if part.under_light { z::UNDER_LIGHT } else { z::OVER_LIGHT } - z::TILES
        + index as f32 * 0.04;
    let place = Transform::from_translation(part.offset.extend(height));
    (
        sprite(part.shape, part.color, part.size),
        place.with_rotation(Quat::from_rotation_z(part.angle)),
    )
}
