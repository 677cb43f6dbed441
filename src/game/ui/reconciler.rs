//! The reconciler: keeps one tree of entities equal to its latest description.
//!
//! A widget that was there before keeps its entity, and with it its focus, scroll and animation.
//! Every frame that is drawn is described anew, and only what differs is touched.

use std::hash::BuildHasher;
use std::mem::{discriminant, take};

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_tweening::lens::UiTransformScaleLens;

use super::action::{Draggable, Handler, NewMeaning, Shortcut};
use super::button::RestingColors;
use super::content::show_content;
use super::widget::{Content, FocusClaim, Widget};
use crate::game::language::Language;
use crate::game::rest::Motion;

/// An id is a hash of a widget's key or, without one, of its parent's id and its place there.
type Id = u64;

#[derive(Default)]
pub struct Tree {
    /// Each widget is kept as it was last described, without its children.
    widgets: HashMap<Id, (Entity, Widget)>,
    pub(super) root: Option<Entity>,
    pub(super) index: Index,
    /// The widgets were last written in this language.
    language: &'static str,
    /// The last update has changed some entity.
    pub(super) has_changed: bool,
}

/// It lists what input needs to find in a tree, in reading order.
#[derive(Default)]
pub(super) struct Index {
    pub controls: Vec<Entity>,
    pub scrollers: Vec<Entity>,
    pub shortcuts: Vec<(Shortcut, Handler)>,
    pub board: Option<Entity>,
    pub dialog: Option<Entity>,
    /// This control has asked for the focus in the last update.
    pub claimant: Option<Entity>,
    /// The claimant is to be scrolled to, even though its screen has only just opened.
    pub scrolls_on_opening: bool,
}

impl Tree {
    /// A tree of a greater `height` is drawn over the others.
    pub fn update(&mut self, world: &mut World, root: Widget, height: i32) {
        let mut before = take(&mut self.widgets);
        (self.index, self.has_changed) = default();
        let root = self.visit(world, &mut before, root, 0);
        if self.root.replace(root).is_none() {
            world.entity_mut(root).insert(GlobalZIndex(height));
        }
        self.language = world.resource::<Language>().language();
        for (entity, _) in before.into_values() {
            self.has_changed = true;
            // It may have gone with its parent.
            world.try_despawn(entity).ok();
        }
        if self.has_changed {
            world.resource_mut::<Motion>().stay_awake();
        }
    }

    pub fn clear(&mut self, world: &mut World) {
        if let Some(root) = take(self).root {
            world.despawn(root);
            world.resource_mut::<Motion>().stay_awake();
        }
    }

    pub(super) fn entity(&self, key: &str) -> Option<Entity> {
        self.widgets.get(&FixedHasher.hash_one(key)).map(|(entity, _)| *entity)
    }

    fn visit(
        &mut self,
        world: &mut World,
        before: &mut HashMap<Id, (Entity, Widget)>,
        mut widget: Widget,
        id: Id,
    ) -> Entity {
        let (entity, old) = before.remove(&id).unzip();
        let entity = entity.unwrap_or_else(|| spawn(world, &widget));
        let is_same_language = self.language == world.resource::<Language>().language();
        let comparable = old.as_ref().filter(|_| is_same_language);
        self.has_changed |= update(&mut world.entity_mut(entity), &widget, comparable);
        self.add_to_index(entity, &mut widget, old.is_none());
        let mut unkeyed = 0;
        let mut children = Vec::with_capacity(widget.children.len());
        for child in take(&mut widget.children) {
            let child_id = match &child.key {
                Some(key) => FixedHasher.hash_one(key.as_str()),
                None => FixedHasher.hash_one((
                    id,
                    unkeyed,
                    discriminant(&child.content),
                    child.semantics.role,
                )),
            };
            unkeyed += usize::from(child.key.is_none());
            children.push(self.visit(world, before, child, child_id));
        }
        let mut entity = world.entity_mut(entity);
        let has_own_children = matches!(widget.content, Content::Field { .. } | Content::Board(_));
        if !has_own_children && entity.get::<Children>().map_or(&[][..], |now| now) != children {
            entity.detach_all_children().add_children(&children);
            self.has_changed = true;
        }
        let twin = self.widgets.insert(id, (entity.id(), widget));
        debug_assert!(
            twin.is_none(),
            "two widgets have the key {:?}",
            twin.and_then(|twin| twin.1.key)
        );
        entity.id()
    }

    fn add_to_index(&mut self, entity: Entity, widget: &mut Widget, is_new: bool) {
        let index = &mut self.index;
        index.controls.extend(widget.control.as_ref().map(|_| entity));
        index.shortcuts.append(&mut widget.shortcuts);
        match widget.content {
            Content::Scroller => index.scrollers.push(entity),
            Content::Board(_) => index.board = Some(entity),
            _ if widget.semantics.role == Role::Dialog => index.dialog = Some(entity),
            _ => {}
        }
        match widget.focus {
            FocusClaim::WhenScreenOpens { is_scrolled_to } if self.root.is_none() => {
                (index.claimant, index.scrolls_on_opening) = (Some(entity), is_scrolled_to)
            }
            FocusClaim::WhenItAppears if is_new => index.claimant = Some(entity),
            _ => {}
        }
    }
}

/// Spawns the entity with what never changes in a widget's life.
fn spawn(world: &mut World, widget: &Widget) -> Entity {
    let motion = *world.resource::<Motion>();
    // Every entity has a node, because Bevy breaks the tree and its order at one that has none.
    let mut entity = world.spawn(AccessibilityNode(accesskit::Node::new(widget.semantics.role)));
    if let Some(key) = &widget.key {
        entity.insert(Name::new(key.clone()));
    }
    if let Some(piece) = widget.draggable {
        entity.insert(Draggable(piece));
    }
    if let Some(millis) = widget.pop_in.filter(|_| !motion.is_reduced) {
        let lens = UiTransformScaleLens { start: Vec2::ZERO, end: Vec2::ONE };
        entity.insert((
            UiTransform::from_scale(lens.start),
            motion.tween(EaseFunction::BackOut, millis, lens),
        ));
    }
    entity.id()
}

/// Says whether the widget differs from the old one.
fn update(entity: &mut EntityWorldMut, widget: &Widget, old: Option<&Widget>) -> bool {
    let is_moved = old.is_none_or(|old| old.node != widget.node);
    let is_recoloured =
        old.is_none_or(|old| (old.fill, old.border) != (widget.fill, widget.border));
    let is_renamed = old.is_none_or(|old| old.semantics != widget.semantics);
    let is_refilled = old.is_none_or(|old| old.content != widget.content);
    if is_moved {
        entity.insert(widget.node.clone());
    }
    if is_recoloured {
        let [fill, border] = [widget.fill, widget.border].map(|color| color.unwrap_or(Color::NONE));
        entity.insert((
            RestingColors { fill, border },
            BackgroundColor(fill),
            BorderColor::all(border),
        ));
    }
    if is_renamed {
        widget.semantics.show(entity);
    }
    if widget.means_its_name && old.is_some_and(|old| old.semantics.name != widget.semantics.name) {
        entity.insert(NewMeaning);
    }
    // A field changes by itself as the player types.
    if is_refilled || matches!(widget.content, Content::Field { .. }) {
        show_content(entity, &widget.content, old.map(|old| &old.content));
    }
    if let Some(control) = &widget.control {
        entity.insert(control.clone());
    }
    is_moved || is_recoloured || is_renamed || is_refilled
}
