//! A field for text: Bevy's `EditableText` or, on the web, a box under one of the page's own
//! inputs.

use std::time::Duration;

use accesskit::{Role, TextPosition, TextSelection};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit};
use bevy::ui::UiSystems;

use super::action::{Control, Handler};
use super::palette;
use super::typography::Style;
use super::viewport::{REM, TOUCH_SIZE, Viewport};
use super::widget::{Content, Widget};
use crate::game::platform::Capabilities;
use crate::text::Phrase;

const PADDING: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        describe_text.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    );
}

/// A field's handler takes at most this many characters.
#[derive(Component)]
pub struct TextLimit(pub usize);

pub struct Field<'a> {
    pub key: &'a str,
    pub name: Phrase,
    pub text: &'a str,
    pub lines: u8,
    pub limit: usize,
    pub handler: Handler<String>,
}

impl Widget {
    pub fn field(&mut self, field: Field, viewport: Viewport) -> &mut Self {
        let Field { key, name, text, lines, limit, handler } = field;
        let line = REM * viewport.text_scale * Style::Body.font().line_height;
        let node = Node {
            height: px((f32::from(lines) * line + 2.0 * (PADDING + 1.0)).ceil()),
            min_width: px(TOUCH_SIZE),
            padding: px(PADDING).all(),
            border: px(1).all(),
            border_radius: BorderRadius::all(px(12)),
            flex_grow: 1.0,
            flex_basis: px(0),
            ..default()
        };
        let content = Content::Field { text: text.into(), lines, limit };
        let role = if lines == 1 { Role::TextInput } else { Role::MultilineTextInput };
        let field = Self { content, control: Some(Control::Field(handler)), ..Self::new(node) };
        self.add(field).key(key).role(role, name).fill(palette::FIELD).border(palette::FAINT)
    }
}

/// Makes the entity hold this text, which the screen may have cut or changed since it was typed.
pub(super) fn show_text(entity: &mut EntityWorldMut, text: &str, lines: u8, limit: usize) {
    let font_size = REM * entity.resource::<Viewport>().text_scale;
    let is_on_a_page = entity.resource::<Capabilities>().has_own_text_fields;
    if let Some(mut shown) = entity.get_mut::<AccessibilityNode>() {
        let mut node = shown.0.clone();
        node.set_value(text);
        if is_on_a_page {
            node.set_font_size(font_size);
            // AccessKit has no property for the greatest length.
            node.set_max_numeric_value(limit as f64);
        }
        shown.reborrow().map_unchanged(|shown| &mut shown.0).set_if_neq(node);
    }
    if is_on_a_page {
        return;
    }
    match entity.get_mut::<EditableText>() {
        Some(field) if field.is_composing() || field.value() == text => {}
        Some(mut field) => {
            field.editor.set_text(text);
            field.queue_edit(TextEdit::TextEnd(false));
        }
        None => {
            let run = AccessibilityNode(accesskit::Node::new(Role::TextRun));
            entity.insert(editable(text, lines)).with_child(run);
        }
    }
    entity.insert(TextLimit(limit));
}

fn editable(text: &str, lines: u8) -> impl Bundle {
    // A resting game draws no frames, so a caret that blinked could stop while it is off.
    let cursor_blink_period = Duration::from_secs(1 << 20);
    (
        EditableText {
            visible_lines: Some(lines.into()),
            cursor_width: 0.1,
            cursor_blink_period,
            ..EditableText::new(text)
        },
        TextLayout::linebreak(if lines == 1 {
            LineBreak::NoWrap
        } else {
            LineBreak::WordOrCharacter
        }),
        Style::Body.font().components(),
        TextColor(palette::TEXT),
        TextCursorStyle {
            color: palette::ACCENT,
            selection_color: palette::ACCENT.with_alpha(0.35),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
    )
}

/// Screen readers find a field's text and caret only through a child that holds its characters.
fn describe_text(
    fields: Query<(Entity, &EditableText, &Children), Changed<EditableText>>,
    mut nodes: Query<&mut AccessibilityNode>,
) {
    for (entity, field, children) in &fields {
        let Some(&child) = children.first() else { continue };
        let Ok([mut node, mut run]) = nodes.get_many_mut([entity, child]) else { continue };
        let (text, selection) = (field.editor.raw_text(), field.editor.raw_selection());
        run.set_value(text);
        run.set_character_lengths(text.chars().map(|c| c.len_utf8() as u8).collect::<Vec<_>>());
        let [anchor, focus] = [selection.anchor(), selection.focus()].map(|cursor| TextPosition {
            node: child.to_bits().into(),
            character_index: text.char_indices().take_while(|&(at, _)| at < cursor.index()).count(),
        });
        node.set_text_selection(TextSelection { anchor, focus });
    }
}
