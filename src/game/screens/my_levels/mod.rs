//! "My levels": the player's drafts and packs, and those that others have shared.

mod rows;

use bevy::prelude::*;

use super::Screen;
use super::editor::OpenEditor;
use super::navigation::{AddScreen, Go};
use super::pack_editor::EditPack;
use super::transfer::Transfer;
use crate::game::art::Icon;
use crate::game::notice::Announcement;
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Page, Shortcut, Style, row, shorten, stretching};
use crate::progress::OwnPack;
use crate::puzzle::Level;
use crate::text::say;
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
    /// What was deleted since the game started, latest last.
    bin: Vec<(String, Deleted)>,
}

enum Deleted {
    Level(Level),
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
) {
    match &*action {
        ShelfAction::ShowPage(page) => shelf.page = *page,
        ShelfAction::Delete(id) => {
            shelf
                .bin
                .extend(progress.drafts.get(id).map(|it| (id.clone(), Deleted::Level(it.clone()))));
            progress.drafts.set(id, None);
            commands.write_message(Announcement(say!("shelf-deleted.spoken")));
        }
        ShelfAction::DeletePack(id) => {
            shelf.bin.extend(progress.pack(id).map(|it| (id.clone(), Deleted::Pack(it.clone()))));
            progress.set_pack(id, None);
            commands.write_message(Announcement(say!("shelf-deleted.spoken")));
        }
        ShelfAction::UndoDelete => match shelf.bin.pop() {
            Some((id, Deleted::Level(level))) => progress.drafts.set(&id, Some(level)),
            Some((id, Deleted::Pack(pack))) => progress.set_pack(&id, Some(pack)),
            None => {}
        },
    }
}

fn describe_my_levels(
    mut canvas: Canvas,
    (progress, platform, shelf): (Res<Progress>, Res<Capabilities>, Res<Shelf>),
) {
    let drafts = progress.drafts.latest_first();
    let last_page = drafts.len().saturating_sub(1) / LEVELS_A_PAGE;
    let (page, viewport) = (shelf.page.min(last_page), *canvas.viewport);
    canvas.page(
        Page {
            title: say!("shelf-title"),
            width: 640.0,
            back: Button::back(Go::To(Screen::Title)),
        },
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
            if let Some((_, deleted)) = shelf.bin.last() {
                let name = match deleted {
                    Deleted::Level(level) => level.title(),
                    Deleted::Pack(pack) => &pack.title,
                };
                ui.card(Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }, |ui| {
                    ui.text(Style::Muted, say!("shelf-deleted", name = shorten(name, 24))).node =
                        stretching(140.0 * viewport.text_scale, default());
                    ui.button(
                        Button::new("undo", say!("ui-undo"), ShelfAction::UndoDelete)
                            .icon(Icon::Undo)
                            .shortcut(Shortcut::Undo),
                    );
                });
            }
            for (id, pack) in progress.packs().into_iter().filter(|_| page == 0) {
                add_pack(ui, &progress, id, pack, viewport);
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
