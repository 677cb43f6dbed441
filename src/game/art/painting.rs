//! Paints each shape's texture in the frame that first shows it, which saves time at the start, and
//! memory.

use bevy::asset::AssetEventSystems;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Shape;

pub fn plugin(app: &mut App) {
    let shapes = Shape::all().map(|shape| (shape.image().id(), shape));
    app.insert_resource(Unpainted(shapes.collect()))
        .add_systems(PostUpdate, paint.before(AssetEventSystems));
}

#[derive(Resource)]
struct Unpainted(HashMap<AssetId<Image>, Shape>);

fn paint(
    sprites: Query<&Sprite, Changed<Sprite>>,
    nodes: Query<&ImageNode, Changed<ImageNode>>,
    (mut unpainted, mut images): (ResMut<Unpainted>, ResMut<Assets<Image>>),
) -> Result {
    let shown = sprites.iter().map(|it| &it.image).chain(nodes.iter().map(|it| &it.image));
    for id in shown.map(Handle::id) {
        if let Some(shape) = unpainted.0.remove(&id) {
            images.insert(id, shape.paint())?;
        }
    }
    Ok(())
}
