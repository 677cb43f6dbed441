//! What is drawn on the board without being a piece: cursor, hover, pins, hints and the pointer.

use bevy::prelude::*;

use super::ambient::Ambient;
use super::pieces::part_sprite;
use super::{BoardRoot, Stage, UpdateLooks, z};
use crate::game::art::{Icon, Lighting, Shape, cell_centre, glow, parts};
use crate::game::ui::palette;
use crate::puzzle::{Piece, Pos};

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Stage>
        .or_eager(resource_changed::<Cursor>)
        .or_eager(resource_changed::<Aim>);
    app.init_resource::<Cursor>()
        .init_resource::<Aim>()
        .add_systems(Update, spawn_marks.in_set(UpdateLooks).run_if(changed));
}

/// The cell that the player is at.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Cursor {
    #[default]
    Away,
    Hovering(Pos),
    /// Moved there by keys or a gamepad.
    Focused(Pos),
    /// A long press, which will remove or pin when it ends.
    Holding(Pos),
}

impl Cursor {
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Away => None,
            Self::Hovering(at) | Self::Focused(at) | Self::Holding(at) => Some(at),
        }
    }
}

/// What a tap at the cursor would leave there, if it would do anything.
#[derive(Resource, Default, PartialEq)]
pub struct Aim(pub Option<Piece>);

#[derive(Component)]
struct Mark;

fn spawn_marks(
    mut commands: Commands,
    (stage, cursor, aim): (Res<Stage>, Res<Cursor>, Res<Aim>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Mark>>,
) {
    for mark in &old {
        commands.entity(mark).despawn();
    }
    let Some(scene) = &stage.0 else { return };
    let place = |at, offset: Vec2, height| (cell_centre(&scene.board, at) + offset).extend(height);
    commands.entity(*root).with_children(|board| {
        let mut mark = |sprite: Sprite, position: Vec3| {
            board.spawn((Mark, sprite, Transform::from_translation(position))).id()
        };
        let mut breathing = Vec::new();
        for &at in &scene.marked {
            mark(
                Shape::Tile.sprite(palette::GOLD.with_alpha(0.05), 1.0),
                place(at, Vec2::ZERO, z::MARKS),
            );
            breathing.push(mark(
                Shape::Frame.sprite(palette::GOLD, 1.0),
                place(at, Vec2::ZERO, z::MARKS + 0.1),
            ));
        }
        for (cells, icon, color) in [
            (&scene.pinned, Icon::Lock, palette::ACCENT),
            (&scene.flagged, Icon::Alert, palette::GOLD),
        ] {
            for &at in cells {
                mark(Shape::Disc.sprite(color, 0.34), place(at, Vec2::splat(0.29), z::BADGES));
                mark(
                    Shape::Icon(icon).sprite(palette::PANEL, 0.22),
                    place(at, Vec2::splat(0.29), z::BADGES + 0.1),
                );
            }
        }
        let at_cursor = cursor.cell().filter(|&at| scene.board.contains(at));
        if let Some(at) = at_cursor {
            if aim.0.is_some() {
                mark(
                    Shape::Tile.sprite(palette::ACCENT.with_alpha(0.045), 1.0),
                    place(at, Vec2::ZERO, z::MARKS),
                );
            }
            let frame = match *cursor {
                Cursor::Focused(_) => Color::WHITE,
                Cursor::Holding(_) => glow(palette::ACCENT, 2.0),
                _ => palette::ACCENT.with_alpha(if aim.0.is_some() { 0.35 } else { 0.0 }),
            };
            // Wide enough to be seen round a finger.
            let size = if matches!(*cursor, Cursor::Holding(_)) { 1.5 } else { 1.04 };
            mark(Shape::Frame.sprite(frame, size), place(at, Vec2::ZERO, z::BADGES));
        }
        for entity in breathing {
            board.commands().entity(entity).insert(Ambient::Breathe { alpha: 0.7 });
        }
        if let Some(at) = scene.pointer {
            let around = place(at, vec2(0.36, -0.38), z::BADGES + 0.2);
            let arrow = Shape::Icon(Icon::Pointer).sprite(palette::GOLD, 0.56);
            board.spawn((
                Mark,
                arrow,
                Transform::from_translation(around),
                Ambient::Bob { around },
            ));
        }
        if let (Some(at), Some(ghost)) =
            (at_cursor.filter(|&at| scene.board[at] == Piece::Floor), aim.0)
        {
            for (index, part) in parts(ghost, scene.theme, Lighting::default()).iter().enumerate() {
                let (mut sprite, mut transform) = part_sprite(part, index);
                sprite.color.set_alpha(part.color.alpha() * 0.16);
                transform.translation += place(at, Vec2::ZERO, z::TILES);
                board.spawn((Mark, sprite, transform));
            }
        }
    });
}
