//! What is drawn on the board without being a piece: cursor, hover, notes, hints and the
//! pointer.

use bevy::prelude::*;

use super::ambient::Ambient;
use super::pieces::{look_of, part_sprite};
use super::{BoardRoot, Stage, UpdateLooks, z};
use crate::game::art::{Icon, Sign, cell_centre, glow, sprite, stretched};
use crate::game::phase::Phase;
use crate::game::ui::palette;
use crate::puzzle::{ChalkLine, Piece, Pos};

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Stage>
        .or_eager(resource_changed::<Cursor>)
        .or_eager(resource_changed::<Aim>);
    app.init_resource::<Cursor>()
        .init_resource::<Aim>()
        .add_systems(Phase::Board, spawn_marks.in_set(UpdateLooks).run_if(changed));
}

/// Says which cell the player is at.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Cursor {
    #[default]
    Away,
    Hovering(Pos),
    /// Keys or a gamepad moved it there.
    Focused(Pos),
    /// A long press is under way in the editor, and will erase when it ends.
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

/// It holds what a tap at the cursor would leave there, if it would do anything.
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
        let mut mark = |look: Sprite, position: Vec3| {
            board.spawn((Mark, look, Transform::from_translation(position))).id()
        };
        let mut breathing = Vec::new();
        for &at in &scene.marked {
            let frame = sprite(Sign::Frame, palette::GOLD, 1.02);
            breathing.push(mark(frame, place(at, Vec2::ZERO, z::BADGES - 0.2)));
        }
        for &at in &scene.clues {
            let ring = sprite(Sign::Ring, glow(palette::GOLD, 1.6), 1.08);
            breathing.push(mark(ring, place(at, Vec2::ZERO, z::BADGES - 0.2)));
        }
        for &ChalkLine(from, to, hue) in &scene.chalk {
            // Each colour runs a little beside the middle, so that it hides no beam and no other line.
            let aside = Vec2::splat([0.13, -0.13, 0.21, -0.21][hue as usize]);
            let [from, to] = [from, to].map(|at| place(at, aside, z::EFFECTS));
            let color = scene.theme.light(hue).mix(&Color::WHITE, 0.3).with_alpha(0.55);
            for dash in [0.125, 0.375, 0.625, 0.875] {
                let size = (to - from).xy().abs() * 0.12 + 0.06;
                mark(stretched(Sign::Tile, color, size), from.lerp(to, dash));
            }
        }
        for &at in &scene.crossed {
            mark(sprite(Icon::Cross, palette::PANEL, 0.44), place(at, Vec2::ZERO, z::OVER_LIGHT));
            mark(sprite(Icon::Cross, palette::MUTED, 0.36), place(at, Vec2::ZERO, z::EFFECTS));
        }
        for (cells, icon, color, corner) in [
            (&scene.pinned, Icon::Lock, palette::ACCENT, vec2(0.31, 0.31)),
            (&scene.flagged, Icon::Alert, palette::GOLD, vec2(0.31, -0.31)),
            (&scene.tried, Icon::Bookmark, palette::MUTED, vec2(-0.33, 0.33)),
        ] {
            for &at in cells {
                mark(sprite(Sign::Disc, color, 0.34), place(at, corner, z::BADGES));
                mark(sprite(icon, palette::PANEL, 0.22), place(at, corner, z::BADGES + 0.1));
            }
        }
        let at_cursor = cursor.cell().filter(|&at| scene.board.contains(at));
        if let Some(at) = at_cursor {
            if aim.0.is_some() {
                mark(
                    sprite(Sign::Tile, palette::ACCENT.with_alpha(0.045), 1.0),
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
            mark(sprite(Sign::Frame, frame, size), place(at, Vec2::ZERO, z::BADGES));
        }
        for entity in breathing {
            board.commands().entity(entity).insert(Ambient::Breathe { alpha: 0.8 });
        }
        if let Some(at) = scene.pointer {
            let around = place(at, vec2(0.36, -0.38), z::BADGES + 0.2);
            let arrow = sprite(Icon::Pointer, palette::GOLD, 0.56);
            board.spawn((
                Mark,
                arrow,
                Transform::from_translation(around),
                Ambient::Bob { around },
            ));
        }
        // What a tap will do is plain for a mirror with two settings.
        let is_news = |piece: Piece| piece == Piece::Floor || piece.other_poses().count() > 1;
        if let (Some(at), Some(ghost)) = (at_cursor.filter(|&at| is_news(scene.board[at])), aim.0) {
            for (index, part) in look_of(ghost).parts(scene.theme).iter().enumerate() {
                let (mut faint, mut transform) = part_sprite(part, index);
                faint.color.set_alpha(part.color.alpha() * 0.07);
                transform.translation += place(at, Vec2::ZERO, z::TILES);
                board.spawn((Mark, faint, transform));
            }
        }
    });
}
