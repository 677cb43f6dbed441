//! Choosing a language.

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use crate::game::art::Icon;
use crate::game::language::{ChooseLanguage, Language, LanguageOnItsWay};
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Style};
use crate::text::{Phrase, language, say};

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Languages, describe_languages);
}

/// The button has an icon, so that it can be found in a language that the player cannot read.
pub fn button(current: &Language) -> Button {
    let label = say!("settings-language.chosen", language = language::name(current.language()));
    Button::new("language", label, Go::Open(Overlay::Languages)).icon(Icon::Globe)
}

fn describe_languages(
    mut canvas: Canvas,
    progress: Res<Progress>,
    awaited: Option<Res<LanguageOnItsWay>>,
) {
    let chosen = progress.settings().language.as_deref();
    canvas.dialog(say!("settings-language"), 480.0, Go::Back, |ui| {
        let system = say!("settings-language.system");
        let system = Button::new("system", system, ChooseLanguage(None));
        ui.button(system.chosen(chosen.is_none())).first_focus(true);
        ui.equal_row(2, 8.0, |ui| {
            for (tag, name) in language::all() {
                let choose = ChooseLanguage(Some(tag.into()));
                let is_awaited = awaited.as_ref().is_some_and(|it| it.tag == tag);
                let label = match is_awaited {
                    true => say!("settings-language.loading", language = name),
                    false => Phrase::verbatim(name),
                };
                let button = Button::new(tag, label, choose);
                ui.button(button.chosen(chosen == Some(tag))).language(tag);
            }
        });
        ui.text(Style::Muted, say!("settings-language.note"));
    });
}
