//! The scrolling parts of a screen: by wheel, by finger, by keys, and to wherever the focus goes.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::content::ScrollThumb;
use super::focus::Focus;
use super::layers::Layers;
use super::layout::column;
use super::palette;
use super::widget::{Content, Widget};
use crate::game::phase::Phase;
use crate::game::rest::Motion;

/// This much stays in sight beyond the focused control.
const FOCUS_MARGIN: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Flick>().add_systems(Phase::Finish, coast).add_systems(
        PostUpdate,
        (follow_focus, show_position)
            .chain()
            .after(UiSystems::Layout)
            .before(UiSystems::PostLayout),
    );
}

impl Widget {
    /// Adds a box laid out as `outer`, in which `inner` scrolls if its children need more room.
    pub fn scroller(&mut self, key: &str, outer: Node, inner: Node, fill: impl FnOnce(&mut Self)) {
        let shrinking =
            |node| Node { min_height: px(0), flex_direction: FlexDirection::Column, ..node };
        self.group(shrinking(outer), |ui| {
            let node = Node { flex_grow: 1.0, overflow: Overflow::scroll_y(), ..shrinking(inner) };
            ui.group(node, fill).key(key).content = Content::Scroller;
            let thumb = Node {
                position_type: PositionType::Absolute,
                right: px(0),
                width: px(3),
                border_radius: BorderRadius::MAX,
                ..column(0.0)
            };
            ui.add(Self::new(thumb)).fill(palette::FAINT).content = Content::ScrollThumb;
        });
    }
}

/// It holds a scroller that a finger has let go of, and its speed in interface pixels a second.
#[derive(Resource, Default)]
struct Flick(Option<(Entity, f32)>);

/// Says how far it can scroll, in interface pixels.
fn range(node: &ComputedNode) -> f32 {
    let range = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
    if range > 1.0 { range } else { 0.0 }
}

/// Distances are in interface pixels, and downward.
#[derive(SystemParam)]
pub struct Scrolling<'w, 's> {
    scrollers: Query<
        'w,
        's,
        (&'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform),
    >,
    flick: ResMut<'w, Flick>,
}

impl Scrolling<'_, '_> {
    /// Finds the scroller that can move and whose column is nearest to a point in physical pixels.
    pub fn nearest(&self, layers: &Layers, point: Vec2) -> Option<Entity> {
        let distances = layers.index()?.scrollers.iter().filter_map(|&entity| {
            let (_, node, place) = self.scrollers.get(entity).ok()?;
            (range(node) > 0.0).then(|| (entity, (place.translation.x - point.x).abs()))
        });
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
    }

    pub fn by(&mut self, scroller: Entity, distance: f32) {
        if let Ok((mut position, node, _)) = self.scrollers.get_mut(scroller) {
            position.y = (position.y + distance).clamp(0.0, range(node));
        }
    }

    /// Pages overlap, so that no line is only ever seen cut.
    pub fn by_pages(&mut self, scroller: Entity, pages: f32) {
        let height = self
            .scrollers
            .get(scroller)
            .map_or(0.0, |(_, node, _)| node.size.y * node.inverse_scale_factor);
        self.by(scroller, pages * 0.85 * height);
    }

    /// Scrolls to an offset in physical pixels.
    pub fn to(&mut self, scroller: Entity, offset: f32) {
        if let Ok((mut position, node, _)) = self.scrollers.get_mut(scroller) {
            position.y = (offset * node.inverse_scale_factor).clamp(0.0, range(node));
        }
    }

    pub fn flick(&mut self, flick: Option<(Entity, f32)>) {
        self.flick.0 = flick;
    }
}

fn coast(mut scrolling: Scrolling, time: Res<Time>, mut motion: ResMut<Motion>) {
    if let Some((scroller, speed)) =
        scrolling.flick.0.take().filter(|(_, speed)| speed.abs() > 10.0)
    {
        scrolling.by(scroller, speed * time.delta_secs());
        scrolling.flick(Some((scroller, speed * (-3.0 * time.delta_secs()).exp())));
        motion.stay_awake();
    }
}

fn follow_focus(
    (mut scrolling, mut motion): (Scrolling, ResMut<Motion>),
    (focus, layers): (Res<Focus>, Res<Layers>),
    mut followed: Local<Option<Entity>>,
    (nodes, parents): (Query<(&ComputedNode, &UiGlobalTransform)>, Query<&ChildOf>),
) {
    let has_moved = std::mem::replace(&mut *followed, layers.focus()) != layers.focus();
    let Some(focused) = layers
        .focus()
        .filter(|_| has_moved && !focus.stays_at_top && (focus.is_visible || focus.has_jumped))
    else {
        return;
    };
    let is_scroller =
        |entity: &Entity| layers.index().is_some_and(|index| index.scrollers.contains(entity));
    let Some(scroller) = parents.iter_ancestors(focused).find(is_scroller) else { return };
    let Ok([(outer, outer_place), (inner, inner_place)]) = nodes.get_many([scroller, focused])
    else {
        return;
    };
    let slack =
        ((outer.size.y - inner.size.y) / 2.0 - FOCUS_MARGIN / outer.inverse_scale_factor).max(0.0);
    let distance = inner_place.translation.y - outer_place.translation.y;
    scrolling.by(scroller, (distance - distance.clamp(-slack, slack)) * outer.inverse_scale_factor);
    motion.stay_awake();
}

/// Shows how far each scroller is scrolled, by its thumb and to screen readers.
fn show_position(
    mut thumbs: Query<(&mut Node, &ChildOf), With<ScrollThumb>>,
    mut scrollers: Query<(&ComputedNode, &mut AccessibilityNode)>,
    (children, mut motion): (Query<&Children>, ResMut<Motion>),
) {
    for (mut thumb, parent) in &mut thumbs {
        let scroller = children.get(parent.parent()).ok().and_then(|both| both.first());
        let Some((node, mut spoken)) = scroller.and_then(|&entity| scrollers.get_mut(entity).ok())
        else {
            continue;
        };
        let share = |pixels: f32| {
            percent(if range(node) > 0.0 { 100.0 * pixels / node.content_size.y } else { 0.0 })
        };
        let place = (share(node.scroll_position.y), share(node.size.y));
        if (thumb.top, thumb.height) != place {
            (thumb.top, thumb.height) = place;
            spoken.set_scroll_y(node.scroll_position.y.into());
            spoken.set_scroll_y_max((range(node) / node.inverse_scale_factor).into());
            motion.stay_awake();
        }
    }
}
