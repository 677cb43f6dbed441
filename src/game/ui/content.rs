//! Gives a widget's entity what the widget holds: text, a picture, a field or a board's cells.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::field;
use super::semantics::Semantics;
use super::widget::{CellNames, Content};
use super::word_fit::FullSize;
use crate::game::language::Language;
use crate::puzzle::Pos;

/// Screen readers know a cell of the board by this entity.
#[derive(Component)]
pub struct GridCell(pub Pos);

#[derive(Component)]
pub(super) struct ScrollThumb;

/// `old` is what the entity was last given, if that was in the same language.
pub(super) fn show_content(entity: &mut EntityWorldMut, content: &Content, old: Option<&Content>) {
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
            let layout = TextLayout::new(justify, linebreak);
            entity.insert((text, font.components(), FullSize(font.size), TextColor(color), layout));
        }
        Content::Picture { shape, color, angle } => {
            entity.insert(image(shape.image(), color));
            if let Some(angle) = angle {
                // The parts of a piece would not share a centre if their places were rounded.
                let turn = UiTransform::from_rotation(Rot2::radians(-angle));
                entity.insert((LayoutConfig { use_rounding: false }, turn));
            }
        }
        Content::Painting(ref painting) => {
            let painted = entity.resource_mut::<Assets<Image>>().add(painting.image());
            entity.insert(image(painted, Color::WHITE));
        }
        Content::Field { ref text, lines, limit } => field::show_text(entity, text, lines, limit),
        Content::Board(ref names) => show_cells(
            entity,
            names,
            if let Some(Content::Board(old)) = old { Some(old) } else { None },
        ),
        Content::ScrollThumb => _ = entity.insert(ScrollThumb),
        Content::Empty | Content::Scroller => {}
    }
}

/// The rows and cells are for screen readers, and take no part in layout.
fn show_cells(board: &mut EntityWorldMut, names: &CellNames, old: Option<&CellNames>) {
    let children =
        |entity: EntityRef| entity.get::<Children>().map_or(Vec::new(), |it| it.to_vec());
    let node = |role| AccessibilityNode(accesskit::Node::new(role));
    let mut rows = children(board.as_readonly());
    let width = rows.first().map(|&row| children(board.world().entity(row)).len());
    let has_shape = rows.len() == names.len() && width == names.first().map(Vec::len);
    if !has_shape {
        // The outline hides what a zoomed board spills.
        board.insert((Outline::new(Val::VMax(100.0), Val::ZERO, Color::NONE), ZIndex(-1)));
        board.despawn_children().with_children(|board| {
            for (y, row) in (0..).zip(names.iter()) {
                board.spawn(node(Role::Row)).with_children(|cells| {
                    for (x, _) in (0..).zip(row) {
                        cells.spawn((node(Role::GridCell), GridCell(Pos::new(x, y))));
                    }
                });
            }
        });
        rows = children(board.as_readonly());
    }
    board.world_scope(|world| {
        for (y, (row, names)) in rows.into_iter().zip(names.iter()).enumerate() {
            for (x, (cell, name)) in children(world.entity(row)).into_iter().zip(names).enumerate()
            {
                if old.filter(|_| has_shape).is_none_or(|old| old[y][x] != *name) {
                    let name = Some(name.clone());
                    Semantics { role: Role::GridCell, name, ..default() }
                        .show(&mut world.entity_mut(cell));
                }
            }
        }
    });
}
