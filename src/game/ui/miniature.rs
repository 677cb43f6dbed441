//! Boards and pieces as small pictures in the interface.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Ui;
use super::widgets::picture;
use crate::game::art::{Shape, Theme, layers, thumbnail};
use crate::game::state::Phase;
use crate::puzzle::{Board, Piece};

/// More would be lost on the eye, and slow to paint on a phone.
const MOST_PIXELS: f32 = 256.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_miniatures.in_set(Phase::Finish));
}

#[derive(Component, Clone, PartialEq, Eq, Hash)]
struct Miniature {
    board: Board,
    theme: Theme,
    size: u32,
}

/// The board as it starts, in a square `size` pixels across.
pub fn miniature(ui: &mut Ui, board: &Board, theme: Theme, size: f32) {
    ui.spawn((
        Miniature { board: board.clone(), theme, size: size as u32 },
        picture(Shape::Tile, Color::WHITE),
        Node { border_radius: BorderRadius::all(px(7)), ..square(size) },
    ));
}

/// Keeps the images for as long as each rebuilt screen shows them again.
fn paint_miniatures(
    mut miniatures: Query<(&Miniature, &mut ImageNode), Added<Miniature>>,
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(Miniature, u32), Handle<Image>>>,
) {
    if miniatures.is_empty() {
        return;
    }
    let before = std::mem::take(&mut *painted);
    for (miniature, mut node) in &mut miniatures {
        let pixels = miniature.size as f32 * window.scale_factor() * ui_scale.0;
        let key = (miniature.clone(), pixels.min(MOST_PIXELS) as u32);
        let paint = || images.add(thumbnail(&miniature.board, miniature.theme, key.1));
        node.image = before.get(&key).cloned().unwrap_or_else(paint);
        painted.insert(key, node.image.clone());
    }
}

pub fn piece_picture(ui: &mut Ui, piece: Piece, theme: Theme, size: f32) {
    ui.spawn(square(size)).with_children(|ui| {
        for layer in
            layers(piece, theme, default()).iter().filter(|layer| layer.shape != Shape::Halo)
        {
            let corner = (layer.offset * vec2(1.0, -1.0) + 0.5 - layer.size / 2.0) * size;
            let (left, top) = (px(corner.x), px(corner.y));
            ui.spawn((
                picture(layer.shape, layer.color),
                Node {
                    position_type: PositionType::Absolute,
                    left,
                    top,
                    ..square(layer.size * size)
                },
                // Unrounded, or the layers would not share a centre.
                LayoutConfig { use_rounding: false },
                UiTransform::from_rotation(Rot2::radians(-layer.angle)),
            ));
        }
    });
}

fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}
