//! The piece under the pointer while it is dragged, wherever it cannot stand on the board.

use bevy::prelude::*;

use crate::game::phase::Phase;
use crate::game::ui::{FADE_HEIGHT, Tree, Widget};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

const SIZE: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Carried>()
        .add_systems(Phase::Finish, show_carried.run_if(resource_changed::<Carried>));
}

/// It holds the piece, and the pointer's place in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<(Piece, Theme, Vec2)>);

fn show_carried(world: &mut World, mut tree: Local<Tree>) {
    let Some((piece, theme, point)) = world.resource::<Carried>().0 else {
        return tree.clear(world);
    };
    let corner = point / world.resource::<UiScale>().0 - SIZE / 2.0;
    let (left, top) = (px(corner.x), px(corner.y));
    let mut root =
        Widget::new(Node { position_type: PositionType::Absolute, left, top, ..default() });
    root.piece(piece, theme, SIZE);
    tree.update(world, root, FADE_HEIGHT);
}
