//! "My levels": the player's drafts and packs, and those that others have shared.

mod rows;

use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::pack_editor::EditPack;
use super::requests::OpenEditor;
use super::transfer::Transfer;
use crate::game::art::Icon;
use crate::game::notice::{Announcement, Notice};
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::ui::{
    Button, Canvas, Page, Shortcut, Style, Viewport, Widget, palette, row, stretching,
};
use crate::progress::{Draft, OwnPack};
use crate::text::shorten;
use crate::text::{Phrase, say};
use rows::{add_level, add_pack};

const LEVELS_A_PAGE: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_screen(Screen::MyLevels, describe_my_levels)
        .add_observer(manage_levels);
}

#[derive(Resource, Default)]
struct Shelf {
    page: usize,
    /// Holds what was deleted since the game started, latest last.
    bin: Vec<(String, Deleted)>,
}

enum Deleted {
    Level(Draft),
    Pack(OwnPack),
}

#[derive(Event, Clone)]
enum ShelfAction {
    ShowPage(usize),
    Delete(String),
    /// Its levels stay.
    DeletePack(String),
    UndoDelete,
}

fn manage_levels(
    action: On<ShelfAction>,
    mut commands: Commands,
    mut progress: ResMut<Progress>,
    mut shelf: ResMut<Shelf>,
    viewport: Res<Viewport>,
) {
    match &*action {
        ShelfAction::ShowPage(page) => shelf.page = *page,
        ShelfAction::Delete(id) => {
            shelf.bin.extend(progress.delete_draft(id).map(|it| (id.clone(), Deleted::Level(it))));
        }
        ShelfAction::DeletePack(id) => {
            shelf.bin.extend(progress.pack(id).map(|it| (id.clone(), Deleted::Pack(it))));
            progress.set_pack(id, None);
        }
        ShelfAction::UndoDelete => match shelf.bin.pop() {
            Some((id, Deleted::Level(draft))) => progress.restore_draft(&id, draft),
            Some((id, Deleted::Pack(pack))) => progress.restore_pack(&id, pack),
            None => {}
        },
    }
    if let (ShelfAction::Delete(_) | ShelfAction::DeletePack(_), Some(deletion)) =
        (&*action, shelf.bin.last())
    {
        commands.write_message(Announcement(say!("shelf-deleted.spoken")));
        if !has_room_for_words(&viewport) {
            commands.write_message(Notice(describe_deletion(&progress, deletion)));
        }
    }
}

fn describe_my_levels(
    mut canvas: Canvas,
    (progress, platform, shelf): (Res<Progress>, Res<Capabilities>, Res<Shelf>),
) {
    let drafts = progress.drafts();
    let last_page = drafts.len().saturating_sub(1) / LEVELS_A_PAGE;
    let (page, viewport) = (shelf.page.min(last_page), *canvas.viewport);
    let undo_bar = |ui: &mut Widget| {
        if let Some(deletion) = shelf.bin.last() {
            add_undo(ui, describe_deletion(&progress, deletion), viewport);
        }
    };
    canvas.page_with_bar(
        Page {
            title: say!("shelf-title"),
            width: 640.0,
            back: Button::back(Go::To(Screen::Title)),
        },
        "my levels",
        undo_bar,
        |ui| {
            ui.equal_row(4, 6.0, |ui| {
                ui.button(
                    Button::new("new level", say!("shelf-new"), OpenEditor::New)
                        .tool(Icon::Plus)
                        .primary()
                        .tall(true),
                )
                .first_focus(true);
                ui.button(
                    Button::new("new pack", say!("pack-own-new"), EditPack(None))
                        .tool(Icon::Levels)
                        .tall(true),
                );
                ui.button(
                    Button::new("paste", say!("shelf-paste"), Transfer::Paste)
                        .tool(Icon::Paste)
                        .tall(true),
                );
                if platform.has_files {
                    ui.button(
                        Button::new("open file", say!("shelf-open-file"), Transfer::OpenFile)
                            .tool(Icon::File)
                            .tall(true),
                    );
                }
            });
            for (id, pack) in progress.packs().into_iter().filter(|_| page == 0) {
                add_pack(ui, &progress, id, &pack, viewport);
            }
            if drafts.is_empty() {
                ui.text(Style::Muted, say!("shelf-empty")).centred(true);
            }
            // Over the list, where they stay put however long a page is.
            if last_page > 0 {
                ui.group(row(8.0), |ui| {
                    let newer = Button::new(
                        "newer",
                        say!("shelf-newer"),
                        ShelfAction::ShowPage(page.saturating_sub(1)),
                    );
                    ui.button(newer.icon_only(Icon::Back).enabled(page > 0));
                    ui.text(
                        Style::Muted,
                        say!("shelf-page", page = page + 1, pages = last_page + 1),
                    )
                    .centred(true)
                    .node = stretching(0.0, default());
                    let older =
                        Button::new("older", say!("shelf-older"), ShelfAction::ShowPage(page + 1));
                    ui.button(older.icon_only(Icon::Forward).enabled(page < last_page));
                });
            }
            for (id, level) in drafts.iter().skip(page * LEVELS_A_PAGE).take(LEVELS_A_PAGE) {
                add_level(ui, &progress, id, level, viewport);
            }
        },
    );
}

fn describe_deletion(progress: &Progress, (id, deleted): &(String, Deleted)) -> Phrase {
    let name = match deleted {
        Deleted::Level(draft) => &draft.level.name,
        Deleted::Pack(pack) => &pack.title,
    };
    let packs = progress.packs().iter().filter(|(_, pack)| pack.drafts.contains(id)).count();
    let out_of_packs = (packs > 0).then(|| say!("shelf-deleted.from-packs", count = packs));
    Phrase::sentences(
        [say!("shelf-deleted", name = shorten(name, 24))].into_iter().chain(out_of_packs),
    )
}

/// Large words that did not scroll would leave a small window no room for the list.
fn has_room_for_words(viewport: &Viewport) -> bool {
    !viewport.is_short() || viewport.text_scale == 1.0
}

/// It stands over the list and does not scroll, so it is in sight wherever the deletion was made.
fn add_undo(ui: &mut Widget, words: Phrase, viewport: Viewport) {
    let undo = Button::new("undo", say!("ui-undo"), ShelfAction::UndoDelete);
    let undo = undo.icon(Icon::Undo).shortcut(Shortcut::Undo);
    if !has_room_for_words(&viewport) {
        ui.button(undo.highlighted(true));
        return;
    }
    let card = ui.card(Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }, |ui| {
        ui.text(Style::Body, words).node = stretching(140.0 * viewport.text_scale, default());
        ui.button(undo);
    });
    card.border(palette::ACCENT);
}
