//! The piece under the pointer while it is dragged, wherever it cannot stand on the board.

use bevy::prelude::*;

use super::layer::Layer;
use super::layers::FADE_HEIGHT;
use super::widget::Widget;
use crate::game::phase::Phase;
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

const SIZE: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Carried>().add_systems(
        Update,
        show_carried.in_set(Phase::Finish).run_if(resource_changed::<Carried>),
    );
}

/// With the pointer's place in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<(Piece, Theme, Vec2)>);

fn show_carried(world: &mut World, mut layer: Local<Layer>) {
    let Some((piece, theme, point)) = world.resource::<Carried>().0 else {
        return std::mem::take(&mut *layer)
            .root
            .into_iter()
            .for_each(|root| _ = world.despawn(root));
    };
    let corner = point / world.resource::<UiScale>().0 - SIZE / 2.0;
    let (left, top) = (px(corner.x), px(corner.y));
    let mut root =
        Widget::new(Node { position_type: PositionType::Absolute, left, top, ..default() });
    root.piece(piece, theme, SIZE);
    layer.update(world, root);
    if let Some(root) = layer.root {
        world.entity_mut(root).insert(GlobalZIndex(FADE_HEIGHT));
    }
}
