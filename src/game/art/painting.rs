//! Paints each shape's texture by the time it is first shown, so that the game need not wait for all.

use bevy::asset::AssetEventSystems;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Shape;

pub fn plugin(app: &mut App) {
    let shapes = Shape::all().map(|shape| (shape.image().id(), shape));
    app.insert_resource(Unpainted(shapes.collect())).add_systems(
        PostUpdate,
        paint.before(AssetEventSystems).run_if(|shapes: Res<Unpainted>| !shapes.0.is_empty()),
    );
}

#[derive(Resource)]
struct Unpainted(HashMap<AssetId<Image>, Shape>);

fn paint(
    (sprites, nodes): (Query<&Sprite, Changed<Sprite>>, Query<&ImageNode, Changed<ImageNode>>),
    (mut unpainted, mut images): (ResMut<Unpainted>, ResMut<Assets<Image>>),
) -> Result {
    let shown = sprites.iter().map(|it| &it.image).chain(nodes.iter().map(|it| &it.image));
    // And one more each frame, so that a tap seldom has to wait for any.
    let spare = unpainted.0.keys().next().copied();
    for id in shown.map(Handle::id).chain(spare) {
        if let Some(shape) = unpainted.0.remove(&id) {
            images.insert(id, shape.paint())?;
        }
    }
    Ok(())
}
