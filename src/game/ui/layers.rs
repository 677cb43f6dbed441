//! The stack of layers: the screen, and the overlays over it. Only the top one takes input.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_tweening::lens::UiBackgroundColorLens;

use super::action::{Handler, Shortcut};
use super::layout::covering;
use super::reconciler::{Index, Tree};
use super::widget::Widget;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::game::rest::{Fleeting, Motion};
use crate::text::Phrase;

/// It lies over every layer, and under the notices.
pub const FADE_HEIGHT: i32 = 100;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>().add_systems(
        Phase::Reconcile,
        (reconcile, report_way_back)
            .chain()
            .run_if(|layers: Res<Layers>| !layers.descriptions.is_empty()),
    );
}

pub(super) struct Description {
    /// A screen reader says this when the layer opens.
    pub spoken: Phrase,
    pub root: Widget,
}

#[derive(Default)]
pub(super) struct Layer {
    pub tree: Tree,
    pub focus: Option<Entity>,
    is_shown: bool,
}

#[derive(Resource, Default)]
pub struct Layers {
    stack: Vec<Layer>,
    /// These roots belong to layers that have closed, and are still to be despawned.
    closed: Vec<Entity>,
    /// In each frame the screen's comes first, if it can be seen, and then the top overlay's.
    pub(super) descriptions: Vec<Description>,
    /// It counts the updates that have changed something.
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
    }

    pub fn close_overlay(&mut self) {
        self.closed.extend(self.stack.pop().and_then(|layer| layer.tree.root));
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Layer> {
        self.stack.last_mut()
    }

    pub(super) fn index(&self) -> Option<&Index> {
        self.stack.last().map(|layer| &layer.tree.index)
    }

    /// Gives the top layer's controls, in reading order.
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

    /// Gives the widget in which the board is shown, which may be behind a dialog.
    pub fn board(&self) -> Option<Entity> {
        self.stack.iter().filter(|layer| layer.is_shown).find_map(|layer| layer.tree.index.board)
    }

    /// Finds the widget with this key, in the highest layer that has one.
    pub(super) fn entity(&self, key: &str) -> Option<Entity> {
        self.stack.iter().rev().find_map(|layer| layer.tree.entity(key))
    }
}

fn reconcile(world: &mut World) {
    world.resource_scope(|world, mut layers: Mut<Layers>| {
        let Layers { stack, closed, descriptions, revision } = &mut *layers;
        let mut has_changed = !closed.is_empty();
        for root in closed.drain(..) {
            world.despawn(root);
        }
        let top = stack.len().saturating_sub(1);
        for (height, layer) in stack.iter_mut().enumerate().rev() {
            let description = if height == top || height == 0 { descriptions.pop() } else { None };
            layer.is_shown = description.is_some();
            if let Some(Description { spoken, root }) = description {
                let is_new = layer.tree.root.is_none();
                layer.tree.update(world, root, height as i32);
                has_changed |= layer.tree.has_changed;
                if is_new {
                    introduce(world, spoken, layer.tree.index.dialog.is_none());
                }
            }
            if let Some(root) = layer.tree.root {
                show_root(world.entity_mut(root), layer.is_shown, height == top);
            }
        }
        descriptions.clear();
        if has_changed {
            *revision = revision.wrapping_add(1);
            world.resource_mut::<Motion>().stay_awake();
        }
    });
}

/// A screen can be seen behind a dialog, but screen readers find only the top layer.
fn show_root(mut root: EntityWorldMut, is_shown: bool, is_on_top: bool) {
    if let Some(mut visibility) = root.get_mut::<Visibility>() {
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
    if let Some(mut node) =
        root.get_mut::<AccessibilityNode>().filter(|it| it.is_hidden() == is_on_top)
    {
        if is_on_top { node.clear_hidden() } else { node.set_hidden() }
    }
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
