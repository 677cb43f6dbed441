//! The stack of layers: the screen, and the overlays over it. Only the top one takes input.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_tweening::lens::UiBackgroundColorLens;

use super::action::{Handler, Shortcut};
use super::layer::{Index, Layer};
use super::layout::covering;
use super::widget::Widget;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::game::rest::{Fleeting, Motion};
use crate::text::Phrase;

/// Over every layer, and under the notices.
pub(super) const FADE_HEIGHT: i32 = 100;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>().add_systems(
        Update,
        (reconcile, report_way_back)
            .chain()
            .in_set(Phase::Reconcile)
            .run_if(|layers: Res<Layers>| !layers.descriptions.is_empty()),
    );
}

pub(super) struct Description {
    /// What a screen reader says when it opens.
    pub spoken: Phrase,
    pub root: Widget,
}

#[derive(Default)]
pub(super) struct Stacked {
    pub layer: Layer,
    pub focus: Option<Entity>,
    is_shown: bool,
}

#[derive(Resource, Default)]
pub struct Layers {
    stack: Vec<Stacked>,
    /// The roots of layers that have closed.
    closed: Vec<Entity>,
    /// Of the top layer, after that of the screen if the screen shows behind it.
    pub(super) descriptions: Vec<Description>,
    is_stale: bool,
    /// Counts the updates.
    pub revision: u32,
}

impl Layers {
    /// Closes all, for a new screen.
    pub fn open_screen(&mut self) {
        while !self.stack.is_empty() {
            self.close_overlay();
        }
        self.open_overlay();
    }

    pub fn open_overlay(&mut self) {
        self.stack.push(default());
        self.is_stale = true;
    }

    pub fn close_overlay(&mut self) {
        self.closed.extend(self.stack.pop().and_then(|stacked| stacked.layer.root));
        self.is_stale = true;
    }

    /// Asks for new descriptions, after a change that no action or message stands for.
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Stacked> {
        self.stack.last_mut()
    }

    pub(super) fn index(&self) -> Option<&Index> {
        self.stack.last().map(|stacked| &stacked.layer.index)
    }

    /// Those of the top layer, in reading order.
    pub fn controls(&self) -> &[Entity] {
        self.index().map_or(&[], |index| &index.controls)
    }

    pub fn dialog(&self) -> Option<Entity> {
        self.index()?.dialog
    }

    pub fn handler(&self, shortcut: Shortcut) -> Option<&Handler> {
        self.index()?
            .shortcuts
            .iter()
            .find(|(other, _)| *other == shortcut)
            .map(|(_, handler)| handler)
    }

    pub fn focus(&self) -> Option<Entity> {
        self.stack.last()?.focus
    }

    pub fn set_focus(&mut self, control: Entity) {
        if let Some(top) = self.stack.last_mut() {
            top.focus = Some(control);
        }
    }

    /// The widget in which the board is shown, which may be behind a dialog.
    pub fn board(&self) -> Option<Entity> {
        self.stack
            .iter()
            .filter(|stacked| stacked.is_shown)
            .find_map(|stacked| stacked.layer.index.board)
    }

    /// The widget with this key, in the highest layer that has one.
    pub(super) fn entity(&self, key: &str) -> Option<Entity> {
        self.stack.iter().rev().find_map(|stacked| stacked.layer.entity(key))
    }
}

fn reconcile(world: &mut World) {
    world.resource_mut::<Motion>().stay_awake();
    world.resource_scope(|world, mut layers: Mut<Layers>| {
        let Layers { stack, closed, descriptions, is_stale, revision } = &mut *layers;
        (*is_stale, *revision) = (false, revision.wrapping_add(1));
        for root in closed.drain(..) {
            world.despawn(root);
        }
        let top = stack.len().saturating_sub(1);
        for (height, stacked) in stack.iter_mut().enumerate().rev() {
            let description = if height == top || height == 0 { descriptions.pop() } else { None };
            stacked.is_shown = description.is_some();
            if let Some(Description { spoken, root }) = description {
                let is_new = stacked.layer.root.is_none();
                stacked.layer.update(world, root);
                if is_new {
                    introduce(world, spoken, stacked.layer.index.dialog.is_none());
                }
            }
            let Some(mut root) = stacked.layer.root.map(|root| world.entity_mut(root)) else {
                continue;
            };
            let visibility =
                if stacked.is_shown { Visibility::Inherited } else { Visibility::Hidden };
            root.insert((visibility, GlobalZIndex(height as i32)));
            if let Some(mut node) = root.get_mut::<AccessibilityNode>() {
                if height == top { node.clear_hidden() } else { node.set_hidden() }
            }
        }
        descriptions.clear();
    });
}

/// Says the name of a new layer, and fades it in if it fills the window.
fn introduce(world: &mut World, spoken: Phrase, fills_window: bool) {
    world.write_message(Announcement(spoken));
    let (motion, ground) = (*world.resource::<Motion>(), world.resource::<ClearColor>().0);
    if fills_window && !motion.is_reduced {
        let lens = UiBackgroundColorLens { start: ground, end: ground.with_alpha(0.0) };
        let fade = motion.tween(EaseFunction::QuadraticIn, 200, lens);
        world.spawn((
            covering(default()),
            BackgroundColor(ground),
            GlobalZIndex(FADE_HEIGHT),
            Fleeting,
            fade,
        ));
    }
}

fn report_way_back(
    layers: Res<Layers>,
    mut last: Local<Option<bool>>,
    mut requests: MessageWriter<Request>,
) {
    let can_go_back = layers.handler(Shortcut::Back).is_some();
    if last.replace(can_go_back) != Some(can_go_back) {
        requests.write(Request::CanGoBack(can_go_back));
    }
}
