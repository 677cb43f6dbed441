//! Paints each shape's texture by the time it is first shown, so that the game need not wait for all.

use bevy::asset::AssetEventSystems;
use bevy::diagnostic::FrameCount;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Shape;

/// The first screen is drawn within these.
const OPENING_FRAMES: u32 = 10;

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
    sprites: Query<&Sprite, Changed<Sprite>>,
    nodes: Query<&ImageNode, Changed<ImageNode>>,
    (mut unpainted, mut images): (ResMut<Unpainted>, ResMut<Assets<Image>>),
    frame: Res<FrameCount>,
) -> Result {
    let shown = sprites.iter().map(|it| &it.image).chain(nodes.iter().map(|it| &it.image));
    // And one more each frame, so that a tap seldom has to wait for any.
    let spare = unpainted.0.keys().next().copied().filter(|_| frame.0 > OPENING_FRAMES);
    for id in shown.map(Handle::id).chain(spare) {
        if let Some(shape) = unpainted.0.remove(&id) {
            images.insert(id, shape.paint())?;
        }
    }
    Ok(())
}
