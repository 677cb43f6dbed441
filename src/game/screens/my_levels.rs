//! "My levels": the player's drafts, and levels that others have shared.

use bevy::prelude::*;

use super::play::{Begin, Origin};
use crate::game::action::Action;
use crate::game::art::{Icon, Theme};
use crate::game::notice::Announcement;
use crate::game::platform::Traits;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, miniature, row, shorten,
};
use crate::progress::LevelKey;
use crate::puzzle::Level;

const LEVELS_A_PAGE: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, manage_levels.in_set(Phase::Act).run_if(in_state(Screen::MyLevels)))
        .add_systems(Update, draw_my_levels.in_set(Phase::Draw).run_if(in_state(Screen::MyLevels)));
}

#[derive(Resource, Default)]
struct Shelf {
    page: usize,
    /// What was deleted since the game started, latest last.
    bin: Vec<(String, Level)>,
}

fn manage_levels(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut progress: ResMut<Progress>,
    mut shelf: ResMut<Shelf>,
) {
    for action in actions.read() {
        match action {
            Action::TurnPage(pages) => {
                let shown = shelf.page.min(last_page(&progress));
                shelf.page = shown.saturating_add_signed((*pages).into());
            }
            Action::PlayDraft(id) => {
                if let Some(level) = progress.drafts.get(id).cloned() {
                    commands.trigger(Begin { origin: Origin::MyLevels, level });
                }
            }
            Action::DeleteDraft(id) => {
                shelf.bin.extend(progress.drafts.get(id).map(|level| (id.clone(), level.clone())));
                progress.drafts.set(id, None);
                commands.write_message(Announcement("Deleted. Undo brings it back.".into()));
            }
            Action::Undo => {
                if let Some((id, level)) = shelf.bin.pop() {
                    progress.drafts.set(&id, Some(level));
                }
            }
            _ => {}
        }
    }
}

fn draw_my_levels(
    mut canvas: Canvas,
    (progress, traits, shelf): (Res<Progress>, Res<Traits>, Res<Shelf>),
) {
    let drafts = progress.drafts.latest_first();
    let last_page = last_page(&progress);
    let page = shelf.page.min(last_page);
    canvas.page("My levels", 640.0, |ui| {
        ui.group(row(8.0), |ui| {
            Button::tool(Icon::Plus, "New level", Action::NewDraft)
                .tone(Tone::Primary)
                .tall(true)
                .show(ui)
                .insert(FirstFocus);
            Button::tool(Icon::Paste, "Paste a level", Action::Paste).tall(true).show(ui);
            if traits.has_files {
                Button::tool(Icon::File, "Open a file", Action::OpenFile).tall(true).show(ui);
            }
        });
        if let Some((_, level)) = shelf.bin.last() {
            ui.card(row(8.0), |ui| {
                ui.text(Style::Muted, &format!("“{}” was deleted.", shorten(&level.name, 24)));
                ui.spacer();
                Button::labelled(Icon::Undo, "Undo", Action::Undo).show(ui);
            });
        }
        if drafts.is_empty() {
            ui.centred(
                Style::Muted,
                "Levels that you make, or that others share with you, are kept here.",
            );
        }
        // Over the list, where they stay put however long a page is.
        if last_page > 0 {
            ui.group(row(8.0), |ui| {
                Button::new("Newer", Action::TurnPage(-1)).enabled(page > 0).grow().show(ui);
                ui.text(Style::Muted, &format!("Page {} of {}", page + 1, last_page + 1));
                Button::new("Older", Action::TurnPage(1)).enabled(page < last_page).grow().show(ui);
            });
        }
        for (id, level) in drafts.iter().skip(page * LEVELS_A_PAGE).take(LEVELS_A_PAGE) {
            show_level(ui, &progress, id, level);
        }
    });
}

fn last_page(progress: &Progress) -> usize {
    progress.drafts.latest_first().len().saturating_sub(1) / LEVELS_A_PAGE
}

fn show_level(ui: &mut Ui, progress: &Progress, id: &str, level: &Level) {
    let (name, is_playable) = (shorten(&level.name, 40), level.board.check_playable().is_ok());
    let (play, edit) = (Action::PlayDraft(id.into()), Action::EditDraft(id.into()));
    ui.group(Node { align_items: AlignItems::Stretch, ..row(6.0) }, |ui| {
        let button = Button::new(&format!("Play {name}"), play).enabled(is_playable).grow();
        button.show_empty(ui, Node { padding: px(8).all(), ..row(12.0) }).with_children(|ui| {
            miniature(ui, &level.board, Theme::for_board(&level.board), 64.0);
            ui.group(Node { flex_grow: 1.0, flex_basis: px(0), ..column(3.0) }, |ui| {
                ui.caption(Style::Strong, &name);
                match progress.best(&LevelKey::custom(level)) {
                    _ if !is_playable => _ = ui.caption(Style::Small, "Unfinished"),
                    Some(best) if best.stars == 0 => _ = ui.caption(Style::Small, "Solved"),
                    best => ui.stars(best.map_or(0, |best| best.stars), 14.0),
                }
            });
        });
        Button::icon(Icon::Pencil, &format!("Edit {name}"), edit).show(ui);
        Button::icon(Icon::Bin, &format!("Delete {name}"), Action::DeleteDraft(id.into())).show(ui);
    });
}
