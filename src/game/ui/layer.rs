//! The reconciler: keeps one tree of entities equal to its latest description.
//!
//! A widget that was there before keeps its entity, and with it its focus, scroll and animation.

use std::hash::BuildHasher;
use std::mem::{discriminant, take};

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_tweening::lens::UiTransformScaleLens;

use super::action::{Draggable, Handler, Shortcut};
use super::button::RestingColors;
use super::field;
use super::widget::{Content, FocusClaim, Widget};
use crate::game::art::thumbnail;
use crate::game::language::Language;
use crate::game::rest::Motion;
use crate::puzzle::Pos;

/// A cell of the board, as screen readers know it.
#[derive(Component)]
pub struct GridCell(pub Pos);

#[derive(Component)]
pub(super) struct ScrollThumb;

/// A hash of a widget's key or, without one, of its parent's id and its place there.
type Id = u64;

#[derive(Default)]
pub(super) struct Layer {
    /// Each widget as it was last described, without its children.
    widgets: HashMap<Id, (Entity, Widget)>,
    pub root: Option<Entity>,
    pub index: Index,
    /// The language in which they were last written.
    language: &'static str,
}

/// What input needs to find in a layer, in reading order.
#[derive(Default)]
pub(super) struct Index {
    pub controls: Vec<Entity>,
    pub scrollers: Vec<Entity>,
    pub shortcuts: Vec<(Shortcut, Handler)>,
    pub board: Option<Entity>,
    pub dialog: Option<Entity>,
    /// The control that has asked for the focus in the last update.
    pub claimant: Option<Entity>,
}

impl Layer {
    pub fn update(&mut self, world: &mut World, root: Widget) {
        let mut before = take(&mut self.widgets);
        self.index = default();
        self.root = Some(self.visit(world, &mut before, root, 0));
        self.language = world.resource::<Language>().language();
        for (entity, _) in before.into_values() {
            // It may have gone with its parent.
            world.try_despawn(entity).ok();
        }
    }

    pub fn entity(&self, key: &str) -> Option<Entity> {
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
        update(&mut world.entity_mut(entity), &widget, old.as_ref().filter(|_| is_same_language));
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
        let is_field = matches!(widget.content, Content::Field { .. });
        if !is_field && entity.get::<Children>().map_or(&[][..], |now| now) != children {
            entity.detach_all_children().add_children(&children);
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
            Content::Board => index.board = Some(entity),
            _ if widget.semantics.role == Role::Dialog => index.dialog = Some(entity),
            _ => {}
        }
        match widget.focus {
            FocusClaim::WhenScreenOpens if self.root.is_none() => index.claimant = Some(entity),
            FocusClaim::WhenItAppears if is_new => index.claimant = Some(entity),
            _ => {}
        }
    }
}

/// With what never changes in a widget's life.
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

fn update(entity: &mut EntityWorldMut, widget: &Widget, old: Option<&Widget>) {
    let is_laid_out = !matches!(widget.content, Content::BoardRow | Content::BoardCell(_));
    if is_laid_out && old.is_none_or(|old| old.node != widget.node) {
        entity.insert(widget.node.clone());
    }
    if is_laid_out && old.is_none_or(|old| (old.fill, old.border) != (widget.fill, widget.border)) {
        let [fill, border] = [widget.fill, widget.border].map(|color| color.unwrap_or(Color::NONE));
        entity.insert((
            RestingColors { fill, border },
            BackgroundColor(fill),
            BorderColor::all(border),
        ));
    }
    if old.is_none_or(|old| old.semantics != widget.semantics) {
        let mut node = entity.get::<AccessibilityNode>().cloned().unwrap_or_default();
        widget.semantics.write_to(&mut node, entity.resource::<Language>());
        entity.insert(node);
    }
    // A field changes by itself as the player types.
    if matches!(widget.content, Content::Field { .. })
        || old.is_none_or(|old| old.content != widget.content)
    {
        show_content(entity, &widget.content);
    }
    if let Some(control) = &widget.control {
        entity.insert(control.clone());
    }
}

fn show_content(entity: &mut EntityWorldMut, content: &Content) {
    let image =
        |image, color| ImageNode { image, color, image_mode: NodeImageMode::Stretch, ..default() };
    match *content {
        Content::Text { ref phrase, font, color, justify, linebreak } => {
            let text = entity.resource::<Language>().text(phrase);
            match font.thickening(&text, color) {
                Some(shadow) => entity.insert(shadow),
                None => entity.remove::<TextShadow>(),
            };
            let text = Text(if font.is_uppercase { text.to_uppercase() } else { text });
            entity.insert((
                text,
                font.components(),
                TextColor(color),
                TextLayout::new(justify, linebreak),
            ));
        }
        Content::Picture { shape, color, angle } => {
            entity.insert(image(shape.image(), color));
            if let Some(angle) = angle {
                // Unrounded, or the parts of a piece would not share a centre.
                entity.insert((
                    LayoutConfig { use_rounding: false },
                    UiTransform::from_rotation(Rot2::radians(-angle)),
                ));
            }
        }
        Content::Miniature { ref board, theme, is_lit, pixels } => {
            let painted = thumbnail(board, theme, is_lit, pixels);
            let painted = entity.resource_mut::<Assets<Image>>().add(painted);
            entity.insert(image(painted, Color::WHITE));
        }
        Content::Postcard(ref postcard) => {
            let painted = entity.resource_mut::<Assets<Image>>().add(postcard.image());
            entity.insert(image(painted, Color::WHITE));
        }
        Content::Field { ref text, lines, limit } => field::show_text(entity, text, lines, limit),
        // The outline hides what a zoomed board spills.
        Content::Board => {
            _ = entity.insert((Outline::new(Val::VMax(100.0), Val::ZERO, Color::NONE), ZIndex(-1)))
        }
        Content::BoardCell(at) => _ = entity.insert(GridCell(at)),
        Content::ScrollThumb => _ = entity.insert(ScrollThumb),
        Content::Empty | Content::Scroller | Content::BoardRow => {}
    }
}
