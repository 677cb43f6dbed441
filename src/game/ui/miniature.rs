//! Boards and pieces as small pictures in the interface.

use bevy::prelude::*;

use super::widgets::picture;
use super::{Style, Ui, Widgets};
use crate::game::art::{Lighting, Shape, Theme, cell_centre, layers, strokes};
use crate::puzzle::{Board, Piece, Trace};

/// Past this many cells a side a miniature is a smudge, and costly.
const LARGEST_SIDE: u8 = 20;

/// The board as it starts, in a square `size` pixels across.
pub fn miniature(ui: &mut Ui, board: &Board, theme: Theme, size: f32) {
    let side = board.width().max(board.height());
    let frame = Node {
        border_radius: BorderRadius::all(px(7)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(size)
    };
    ui.spawn((frame, BackgroundColor(theme.ground()))).with_children(|ui| {
        if side > LARGEST_SIDE {
            ui.caption(Style::Small, &format!("{} × {}", board.width(), board.height()));
            return;
        }
        let cell = size / (f32::from(side) + 0.4);
        let to_pixels = |point: Vec2| point * vec2(cell, -cell) + size / 2.0;
        let trace = Trace::of(board);
        for stroke in strokes(board, &trace) {
            let area =
                Rect::from_corners(to_pixels(stroke.from), to_pixels(stroke.to)).inflate(0.7);
            ui.spawn((absolute(area), BackgroundColor(theme.light(stroke.hue))));
        }
        for (at, piece) in board.cells() {
            let lighting = Lighting { hues: trace.hues_at(at), placed: false };
            spawn_layers(ui, piece, theme, lighting, to_pixels(cell_centre(board, at)), cell);
        }
    });
}

pub fn piece_picture(ui: &mut Ui, piece: Piece, theme: Theme, size: f32) {
    ui.spawn(square(size)).with_children(|ui| {
        spawn_layers(ui, piece, theme, default(), Vec2::splat(size / 2.0), size)
    });
}

fn spawn_layers(
    ui: &mut Ui,
    piece: Piece,
    theme: Theme,
    lighting: Lighting,
    centre: Vec2,
    cell: f32,
) {
    for layer in layers(piece, theme, lighting).iter().filter(|layer| layer.shape != Shape::Halo) {
        let area = Rect::from_center_size(
            centre + layer.offset * vec2(cell, -cell),
            Vec2::splat(layer.size * cell),
        );
        // Unrounded, or the layers of a piece a few pixels across would not share a centre.
        let exact = LayoutConfig { use_rounding: false };
        ui.spawn((
            picture(layer.shape, layer.color),
            absolute(area),
            exact,
            UiTransform::from_rotation(Rot2::radians(-layer.angle)),
        ));
    }
}

fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}

fn absolute(area: Rect) -> Node {
    let (left, top) = (px(area.min.x), px(area.min.y));
    Node {
        position_type: PositionType::Absolute,
        left,
        top,
        width: px(area.width()),
        height: px(area.height()),
        ..default()
    }
}
