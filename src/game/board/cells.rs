//! The cells and the pieces on them as entities, kept equal to the stage.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::{BoardRoot, Scene, Stage, UpdateCells, z};
use crate::game::art::cell_centre;
use crate::game::phase::Phase;
use crate::puzzle::{Piece, Pos};

pub fn plugin(app: &mut App) {
    let update = (update_cells, add_cells, mark_placed).chain().run_if(resource_changed::<Stage>);
    app.add_message::<PiecePlaced>()
        .add_message::<PieceRemoved>()
        .add_systems(Phase::Board, (spawn_board, update).chain().in_set(UpdateCells));
}

/// A cell is a square that holds a piece, as its only child, or has held one. A large board is
/// mostly bare floor, which has no entities.
#[derive(Component)]
#[require(Visibility)]
pub struct Cell {
    pub at: Pos,
    pub piece: Piece,
}

/// Every piece has it. It says whether the piece came from the stock or the tray.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct PlacedByPlayer(pub bool);

/// This entity now stands for a piece. The piece's own file gives it its component.
#[derive(EntityEvent)]
pub struct PieceArrived {
    pub entity: Entity,
    pub piece: Piece,
}

/// This piece now has another pose. The piece's own file makes it swing.
#[derive(EntityEvent)]
pub struct PieceTurned {
    pub entity: Entity,
    pub to: Piece,
}

/// This piece has been put on bare floor.
#[derive(Message, Debug, PartialEq)]
pub struct PiecePlaced {
    pub entity: Entity,
}

/// This cell has become bare floor.
#[derive(Message, Debug, PartialEq)]
pub struct PieceRemoved {
    pub cell: Entity,
}

fn spawn_board(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    root: Option<Single<(Entity, &BoardRoot)>>,
) {
    let wanted =
        stage.0.as_ref().map(|scene| ((scene.board.width(), scene.board.height()), scene.theme));
    if root.as_ref().map(|root| (root.1.size, root.1.theme)) == wanted {
        return;
    }
    if let Some(root) = root {
        commands.entity(root.0).despawn();
    }
    commands.spawn_batch(wanted.map(|(size, theme)| BoardRoot { size, theme }));
    stage.set_changed();
}

fn add_cells(
    mut commands: Commands,
    (stage, root): (Res<Stage>, Single<(Entity, Ref<BoardRoot>)>),
    cells: Query<&Cell>,
) {
    let Some(Scene { board, .. }) = &stage.0 else { return };
    let known: HashSet<Pos> = cells.iter().map(|cell| cell.at).collect();
    for (at, piece) in board.cells().filter(|(at, it)| *it != Piece::Floor && !known.contains(at)) {
        let place = Transform::from_translation(cell_centre(board, at).extend(z::TILES));
        let cell = commands.spawn((Cell { at, piece }, place, ChildOf(root.0))).id();
        if let Some(entity) = spawn_piece(&mut commands, cell, piece).filter(|_| !root.1.is_added())
        {
            commands.write_message(PiecePlaced { entity });
        }
    }
}

fn spawn_piece(commands: &mut Commands, cell: Entity, piece: Piece) -> Option<Entity> {
    (piece != Piece::Floor).then(|| {
        let mut entity = commands.spawn((PlacedByPlayer::default(), ChildOf(cell)));
        entity.trigger(|entity| PieceArrived { entity, piece }).id()
    })
}

fn update_cells(
    mut commands: Commands,
    stage: Res<Stage>,
    mut cells: Query<(Entity, &mut Cell, Option<&Children>)>,
) {
    let Some(scene) = &stage.0 else { return };
    for (cell, mut held, children) in &mut cells {
        let (from, to) = (held.piece, scene.board[held.at]);
        if from == to {
            continue;
        }
        held.piece = to;
        if let Some(&entity) = children.and_then(|children| children.first())
            && from.poses().any(|pose| pose == to)
        {
            commands.trigger(PieceTurned { entity, to });
            continue;
        }
        commands.entity(cell).despawn_children();
        match spawn_piece(&mut commands, cell, to) {
            Some(entity) if from == Piece::Floor => {
                _ = commands.write_message(PiecePlaced { entity })
            }
            Some(_) => {}
            None => _ = commands.write_message(PieceRemoved { cell }),
        }
    }
}

fn mark_placed(
    stage: Res<Stage>,
    cells: Query<&Cell>,
    mut pieces: Query<(&mut PlacedByPlayer, &ChildOf)>,
) {
    for (mut is_placed, cell) in &mut pieces {
        let both = stage.0.as_ref().zip(cells.get(cell.parent()).ok());
        is_placed.set_if_neq(PlacedByPlayer(
            both.is_some_and(|(scene, cell)| scene.placed.contains(&cell.at)),
        ));
    }
}
