//! "My levels": the player's drafts, and levels that others have shared.

use bevy::prelude::*;

use super::Screen;
use super::editor::OpenEditor;
use super::navigation::{AddScreen, Go};
use super::session::{Begin, Origin};
use super::transfer::Transfer;
use crate::game::art::Icon;
use crate::game::notice::Announcement;
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::ui::{
    Button, Canvas, Page, Shortcut, Style, Viewport, Widget, column, row, shorten, stretching,
};
use crate::progress::LevelKey;
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::text::{Phrase, say};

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
    bin: Vec<(String, Level)>,
}

#[derive(Event, Clone)]
enum ShelfAction {
    ShowPage(usize),
    Delete(String),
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
            shelf.bin.extend(progress.drafts.get(id).map(|level| (id.clone(), level.clone())));
            progress.drafts.set(id, None);
            commands.write_message(Announcement(say!("shelf-deleted.spoken")));
        }
        ShelfAction::UndoDelete => {
            if let Some((id, level)) = shelf.bin.pop() {
                progress.drafts.set(&id, Some(level));
            }
        }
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
            ui.equal_row(3, 8.0, |ui| {
                ui.button(
                    Button::new("new level", say!("shelf-new"), OpenEditor::New)
                        .tool(Icon::Plus)
                        .primary()
                        .tall(true),
                )
                .first_focus(true);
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
            if let Some((_, level)) = shelf.bin.last() {
                ui.card(Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }, |ui| {
                    ui.text(
                        Style::Muted,
                        say!("shelf-deleted", name = shorten(level.title(), 24)),
                    )
                    .node = stretching(140.0 * viewport.text_scale, default());
                    ui.button(
                        Button::new("undo", say!("ui-undo"), ShelfAction::UndoDelete)
                            .icon(Icon::Undo)
                            .shortcut(Shortcut::Undo),
                    );
                });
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

fn add_level(ui: &mut Widget, progress: &Progress, id: &str, level: &Level, viewport: Viewport) {
    let (name, is_playable) = (shorten(level.title(), 40), level.board.check_playable().is_ok());
    let lines = Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::End,
        flex_wrap: FlexWrap::Wrap,
        ..row(6.0)
    };
    let card = ui.group(lines, |ui| {
        let begin = Begin { origin: Origin::MyLevels, level: level.clone() };
        let play = Button::new(format!("play {id}"), say!("shelf-play", name = &name), begin)
            .enabled(is_playable);
        let node = Node {
            padding: px(8).all(),
            max_width: percent(100),
            ..stretching(90.0 + 100.0 * viewport.text_scale, row(12.0))
        };
        ui.button_around(play, node, |ui| {
            ui.miniature(&level.board, Theme::for_level(level), 64.0, viewport);
            ui.group(stretching(0.0, column(3.0)), |ui| {
                ui.caption(Style::Strong, Phrase::verbatim(&name));
                if !level.maker().is_empty() {
                    ui.caption(
                        Style::Small,
                        say!("play-maker", maker = shorten(level.maker(), 40)),
                    );
                }
                match progress.best(&LevelKey::custom(level)) {
                    _ if !is_playable => ui.caption(Style::Small, say!("verdict-unfinished")),
                    Some(best) if best.stars == 0 => ui.caption(Style::Small, say!("win-title")),
                    best => ui.stars(best.map_or(0, |best| best.stars), 14.0),
                };
            });
        });
        ui.group(Node { align_items: AlignItems::Stretch, ..row(6.0) }, |ui| {
            ui.button(
                Button::new(
                    format!("edit {id}"),
                    say!("shelf-edit", name = &name),
                    OpenEditor::Draft(id.into()),
                )
                .icon_only(Icon::Pencil),
            );
            ui.button(
                Button::new(
                    format!("delete {id}"),
                    say!("shelf-delete", name = &name),
                    ShelfAction::Delete(id.into()),
                )
                .icon_only(Icon::Bin),
            );
        });
    });
    card.key(format!("draft {id}"));
}
