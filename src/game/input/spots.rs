//! Where the buttons and the board are, as last laid out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiStack;

use crate::game::ui::{Disabled, Spot};

type SpotNode = (
    &'static Spot,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
    Has<Disabled>,
);

#[derive(SystemParam)]
pub struct Spots<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, SpotNode>,
    window: Single<'w, 's, &'static Window>,
}

/// Areas are in logical pixels.
pub struct Placed<'a> {
    pub entity: Entity,
    pub spot: &'a Spot,
    pub area: Rect,
    /// The part of the area that is not scrolled out of sight.
    pub visible: Rect,
    pub is_enabled: bool,
}

impl Spots<'_, '_> {
    /// In reading order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Placed<'_>> {
        let density = self.window.scale_factor();
        let logical = move |rect: Rect| Rect { min: rect.min / density, max: rect.max / density };
        self.stack.uinodes.iter().filter_map(move |&entity| {
            let (spot, node, transform, clip, is_disabled) = self.nodes.get(entity).ok()?;
            let area = Rect::from_center_size(transform.translation, node.size);
            let visible = clip.map_or(area, |clip| area.intersect(clip.clip));
            Some(Placed {
                entity,
                spot,
                area: logical(area),
                visible: logical(visible),
                is_enabled: !is_disabled,
            })
        })
    }

    pub fn at(&self, point: Vec2) -> Option<&Spot> {
        let placed = self
            .all()
            .rfind(|placed| !placed.visible.is_empty() && placed.visible.contains(point))?;
        placed.is_enabled.then_some(placed.spot)
    }
}
