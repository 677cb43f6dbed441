//! Gives a widget's entity what the widget holds: text, a picture, a field or a board's cells.

use bevy::prelude::*;

use super::field;
use super::grid::show_grid;
use super::painting::Unpainted;
use super::widget::Content;
use super::word_fit::FullSize;
use crate::game::language::Language;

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
            let blank = entity.resource::<Assets<Image>>().reserve_handle();
            entity.insert((image(blank, Color::WHITE), Unpainted(painting.clone())));
        }
        Content::Field { ref text, lines, limit } => field::show_text(entity, text, lines, limit),
        Content::Board(ref grid) => show_grid(
            entity,
            grid,
            if let Some(Content::Board(old)) = old { Some(old) } else { None },
        ),
        Content::ScrollThumb => _ = entity.insert(ScrollThumb),
        Content::Empty | Content::Scroller => {}
    }
}
