//! Where the controls of the top layer are, as last laid out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::ui::{Control, Layers};

type Placement =
    (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    pub layers: ResMut<'w, Layers>,
    kinds: Query<'w, 's, &'static Control>,
    nodes: Query<'w, 's, Placement>,
    window: Single<'w, 's, &'static Window>,
}

/// Areas are in logical pixels.
#[derive(Clone, Copy)]
pub struct Placed {
    pub entity: Entity,
    pub area: Rect,
    /// This part of the area is not scrolled out of sight.
    pub visible: Rect,
}

impl Controls<'_, '_> {
    /// Gives the controls in reading order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Placed> {
        self.layers.controls().iter().filter_map(|&entity| self.place(entity))
    }

    pub fn place(&self, entity: Entity) -> Option<Placed> {
        let logical =
            |rect: Rect| Rect { min: rect.min / self.density(), max: rect.max / self.density() };
        let (node, transform, clip) = self.nodes.get(entity).ok()?;
        let area = Rect::from_center_size(transform.translation, node.size);
        let visible = clip.map_or(area, |clip| area.intersect(clip.clip));
        Some(Placed { entity, area: logical(area), visible: logical(visible) })
    }

    pub fn at(&self, point: Vec2) -> Option<Entity> {
        let placed =
            self.all().rfind(|placed| !placed.visible.is_empty() && placed.visible.contains(point));
        placed.map(|placed| placed.entity)
    }

    pub fn kind(&self, entity: Option<Entity>) -> Option<&Control> {
        self.kinds.get(entity?).ok()
    }

    pub fn is_board(&self, entity: Option<Entity>) -> bool {
        matches!(self.kind(entity), Some(Control::Board(_)))
    }

    /// Gives the number of physical pixels in a logical one.
    pub fn density(&self) -> f32 {
        self.window.scale_factor()
    }
}
