//! A level or a pack in "My levels": a button that plays it, and two that edit and delete it.

use bevy::prelude::*;

use super::ShelfAction;
use crate::game::art::Icon;
use crate::game::saving::Progress;
use crate::game::screens::map::OpenPack;
use crate::game::screens::pack_editor::EditPack;
use crate::game::screens::requests::{Begin, OpenEditor};
use crate::game::ui::{Action, Button, Style, Viewport, Widget, column, palette, row, stretching};
use crate::progress::{LevelKey, OwnPack};
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::session::Mode;
use crate::session::Pack;
use crate::text::shorten;
use crate::text::{Phrase, say};

const PICTURE: f32 = 64.0;

pub fn add_level(
    ui: &mut Widget,
    progress: &Progress,
    id: &str,
    level: &Level,
    viewport: Viewport,
) {
    let (name, is_playable) =
        (Phrase::verbatim(shorten(&level.name, 40)), level.board.check_playable().is_ok());
    let play = is_playable.then(|| Begin { mode: Mode::MyLevels, level: level.clone() });
    let actions = (play, OpenEditor::Draft(id.into()), ShelfAction::Delete(id.into()));
    add_row(ui, id, name.clone(), actions, viewport, |ui| {
        ui.miniature(&level.board, Theme::Spectrum, PICTURE, viewport);
        ui.group(stretching(0.0, column(3.0)), |ui| {
            ui.caption(Style::Strong, name);
            if !level.maker.is_empty() {
                ui.caption(Style::Small, say!("play-maker", maker = shorten(&level.maker, 40)));
            }
            match progress.best(&LevelKey::custom(level)) {
                _ if !is_playable => ui.caption(Style::Small, say!("verdict-unfinished")),
                Some(best) if best.stars == 0 => ui.caption(Style::Small, say!("win-title")),
                best => ui.stars(best.map_or(0, |best| best.stars), 14.0),
            };
        });
    });
}

pub fn add_pack(
    ui: &mut Widget,
    progress: &Progress,
    id: &str,
    pack: &OwnPack,
    viewport: Viewport,
) {
    let levels = progress.shared_pack(id).map(|pack| pack.levels).unwrap_or_default();
    let tally = progress.tally(&levels.iter().map(LevelKey::custom).collect::<Vec<_>>());
    let play = (!levels.is_empty()).then(|| OpenPack::Saved(id.into()));
    let actions = (play, EditPack(Some(id.into())), ShelfAction::DeletePack(id.into()));
    add_row(ui, id, Pack::title_of(&pack.title), actions, viewport, |ui| {
        ui.icon(Icon::Levels, 40.0, palette::ACCENT).node.margin = px((PICTURE - 40.0) / 2.0).all();
        ui.group(stretching(0.0, column(3.0)), |ui| {
            ui.caption(Style::Strong, Pack::title_of(&pack.title));
            let stars = say!("title-stars", earned = tally.stars, all = tally.most_stars());
            ui.caption(
                Style::Small,
                Phrase::list([say!("pack-own-size", count = tally.levels), stars]),
            );
        });
    });
}

/// What cannot be played has no action for that.
fn add_row(
    ui: &mut Widget,
    id: &str,
    name: Phrase,
    (play, edit, delete): (Option<impl Action>, impl Action, ShelfAction),
    viewport: Viewport,
    fill: impl FnOnce(&mut Widget),
) {
    let lines = Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::End,
        flex_wrap: FlexWrap::Wrap,
        ..row(6.0)
    };
    let (key, label) = (format!("play {id}"), say!("shelf-play", name = &name));
    let play = match play {
        Some(play) => Button::new(key, label, play),
        None => Button::new(key, label, edit.clone()).enabled(false),
    };
    let card = ui.group(lines, |ui| {
        let node = Node {
            padding: px(8).all(),
            max_width: percent(100),
            ..stretching(90.0 + 100.0 * viewport.text_scale, row(12.0))
        };
        ui.button_around(play, node, fill);
        ui.group(Node { align_items: AlignItems::Stretch, ..row(6.0) }, |ui| {
            ui.button(
                Button::new(format!("edit {id}"), say!("shelf-edit", name = &name), edit)
                    .icon_only(Icon::Pencil),
            );
            ui.button(
                Button::new(format!("delete {id}"), say!("shelf-delete", name = &name), delete)
                    .icon_only(Icon::Bin),
            );
        });
    });
    card.key(format!("row {id}"));
}
