//! The scrolling part of a screen: by wheel, by finger, and to wherever the focus goes.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::{Focus, Ui, column};
use crate::game::rest::Motion;
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scroll>()
        .add_systems(Update, apply_scroll.in_set(Phase::Finish))
        .add_systems(PostUpdate, follow_focus.after(UiSystems::Layout));
}

/// In interface pixels. A screen has one scroller at most.
#[derive(Resource, Default)]
pub struct Scroll {
    pub offset: f32,
    /// Pixels a second, left over from a flick.
    pub speed: f32,
    /// The scroller's height, if the screen has one.
    page: Option<f32>,
}

impl Scroll {
    /// Whether there was a scroller to move.
    pub fn by_pages(&mut self, pages: i8) -> bool {
        // Pages overlap, so that no line is only ever seen cut.
        self.offset += f32::from(pages) * 0.85 * self.page.unwrap_or(0.0);
        self.page.is_some()
    }

    pub fn go_to_top(&mut self) {
        (self.offset, self.speed) = (0.0, 0.0);
    }
}

#[derive(Component)]
struct Scroller;

pub fn scroller<'a>(ui: &'a mut Ui) -> EntityCommands<'a> {
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        overflow: Overflow::scroll_y(),
        ..column(0.0)
    };
    ui.spawn((Scroller, node))
}

fn apply_scroll(
    mut scroll: ResMut<Scroll>,
    (screen, time): (Res<State<Screen>>, Res<Time>),
    mut motion: ResMut<Motion>,
    position: Option<Single<&mut ScrollPosition, With<Scroller>>>,
) {
    if screen.is_changed() || position.is_none() {
        *scroll = default();
    }
    let Some(mut position) = position else { return };
    if scroll.speed.abs() > 10.0 {
        scroll.offset += scroll.speed * time.delta_secs();
        scroll.speed *= (-3.0 * time.delta_secs()).exp();
        motion.stay_awake();
    }
    if position.y != scroll.offset {
        position.y = scroll.offset;
    }
}

fn follow_focus(
    (mut scroll, mut motion): (ResMut<Scroll>, ResMut<Motion>),
    (screen, focus, input_focus): (Res<State<Screen>>, Res<Focus>, Res<InputFocus>),
    mut followed: Local<Option<super::Spot>>,
    scroller: Single<(Entity, &ComputedNode, &UiGlobalTransform), With<Scroller>>,
    (nodes, parents): (Query<(&ComputedNode, &UiGlobalTransform)>, Query<&ChildOf>),
) {
    let (entity, node, transform) = *scroller;
    let has_moved = screen.is_changed() || (focus.is_visible && *followed != focus.spot);
    followed.clone_from(&focus.spot);
    if let Some(focused) = input_focus.get().filter(|_| has_moved)
        && parents.iter_ancestors(focused).any(|ancestor| ancestor == entity)
        && let Ok((inner, place)) = nodes.get(focused)
    {
        let margin = 48.0 / node.inverse_scale_factor;
        let slack = ((node.size.y - inner.size.y) / 2.0 - margin).max(0.0);
        let distance = place.translation.y - transform.translation.y;
        scroll.offset += (distance - distance.clamp(-slack, slack)) * node.inverse_scale_factor;
        motion.stay_awake();
    }
    scroll.page = Some(node.size.y * node.inverse_scale_factor);
    let most = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
    scroll.offset = scroll.offset.min(most).max(0.0);
}
