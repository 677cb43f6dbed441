//! Pictures that are computed from a description, once they are in sight.

use std::any::Any;
use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::art::{Interior, Postcard};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_in_sight.after(UiSystems::Layout).before(AssetEventSystems));
}

/// The entity's image is yet to be made from this. Most pictures of a long page never are.
#[derive(Component)]
pub(super) struct Unpainted(pub Arc<dyn Painting>);

fn paint_in_sight(
    mut commands: Commands,
    (window, mut images): (Single<&Window>, ResMut<Assets<Image>>),
    pictures: Query<(Entity, &Unpainted, &ImageNode, &ComputedNode, &UiGlobalTransform)>,
) -> Result {
    for (entity, Unpainted(painting), shown, node, place) in &pictures {
        let height = window.physical_height() as f32;
        if (place.translation.y - height / 2.0).abs() <= (height + node.size.y) / 2.0 {
            images.insert(&shown.image, painting.image())?;
            commands.entity(entity).remove::<Unpainted>();
        }
    }
    Ok(())
}

pub trait Painting: Any + Send + Sync {
    fn image(&self) -> Image;
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl PartialEq for dyn Painting {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
    }
}

impl Painting for Postcard {
    fn image(&self) -> Image {
        Postcard::image(self)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Painting for Interior {
    fn image(&self) -> Image {
        Interior::image(self)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
