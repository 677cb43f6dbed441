//! Keys and the pointer in the focused `EditableText`.
//!
//! Bevy's own key bindings read the modifiers as they are at the end of a frame, and know Ctrl+V
//! only by its Latin letter. So only its handling of input methods is used.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, TextEdit};
use bevy::ui::widget::TextScroll;

use super::keys::{Modifiers, letter};
use crate::game::ui::{Actions, Control, Layers, TextLimit};

/// Its points are in physical pixels.
pub(super) enum Selection {
    StartsAt(Vec2),
    ExtendsTo(Vec2),
}

#[derive(SystemParam)]
pub(super) struct Typist<'w, 's> {
    fields: Query<'w, 's, (&'static mut EditableText, &'static Control, &'static TextLimit)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, &'static TextScroll)>,
    layers: Res<'w, Layers>,
    actions: ResMut<'w, Actions>,
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    clipboard: ResMut<'w, Clipboard>,
}

impl Typist<'_, '_> {
    /// Says whether a field has the focus and the key is for it.
    pub fn takes(&mut self, key: &KeyboardInput, held: Modifiers) -> bool {
        let Some((field, ..)) = self.layers.focus().and_then(|entity| self.fields.get(entity).ok())
        else {
            return false;
        };
        if field.is_composing() {
            return true;
        }
        if let Some(edit) = edit_for(key, held) {
            self.edit(edit);
            return true;
        }
        // These leave the field. No other key is a shortcut while the player types.
        !super::keys::is_enter(key)
            && !matches!(
                key.logical_key,
                Key::Tab
                    | Key::Escape
                    | Key::ArrowUp
                    | Key::ArrowDown
                    | Key::BrowserBack
                    | Key::GoBack
            )
    }

    pub fn select(&mut self, selection: Selection) {
        let Some((node, place, scroll)) =
            self.layers.focus().and_then(|entity| self.places.get(entity).ok())
        else {
            return;
        };
        let corner = place.translation + node.content_box().min - scroll.0;
        self.edit(match selection {
            Selection::StartsAt(point) => TextEdit::MoveToPoint(point - corner),
            Selection::ExtendsTo(point) => TextEdit::ExtendSelectionToPoint(point - corner),
        });
    }

    fn edit(&mut self, edit: TextEdit) {
        if let Some((mut field, ..)) =
            self.layers.focus().and_then(|entity| self.fields.get_mut(entity).ok())
        {
            field.queue_edit(edit);
        }
        self.apply_edits();
    }

    /// Applies them at once, because the next key may close the dialog.
    pub fn apply_edits(&mut self) {
        let focused = self.layers.focus().and_then(|entity| self.fields.get_mut(entity).ok());
        let Some((mut field, Control::Field(handler), limit)) =
            focused.filter(|(field, ..)| !field.pending_edits.is_empty())
        else {
            return;
        };
        let before = field.editor.clone();
        field
            .apply_pending_edits(&mut self.fonts, &mut self.layouts, &mut self.clipboard, |_| true);
        let text = field.value().to_string();
        // The handler says why, and the caret stays where it was.
        if text.chars().count() > limit.0 {
            field.editor = before;
            field.queue_edit(TextEdit::clear_ime_compose());
        }
        self.actions.push(handler, text);
    }
}

fn edit_for(key: &KeyboardInput, held: Modifiers) -> Option<TextEdit> {
    let (by_word, extends) = (held.command || held.alt, held.shift);
    Some(match key.logical_key {
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if by_word => TextEdit::WordLeft(extends),
        Key::ArrowLeft => TextEdit::Left(extends),
        Key::ArrowRight if by_word => TextEdit::WordRight(extends),
        Key::ArrowRight => TextEdit::Right(extends),
        Key::Home => TextEdit::TextStart(extends),
        Key::End => TextEdit::TextEnd(extends),
        _ if held.command => match letter(key)? {
            'a' => TextEdit::SelectAll,
            'c' => TextEdit::Copy,
            'x' => TextEdit::Cut,
            'v' => TextEdit::Paste,
            _ => return None,
        },
        // After a dead key, this is the letter with its accent.
        _ => TextEdit::Insert(key.text.clone().filter(|text| !text.contains(char::is_control))?),
    })
}
