//! The packs, band by band, with a miniature and the stars of each level.

use bevy::prelude::*;

use super::play::Begin;
use super::play::Origin;
use super::title::next_unsolved;
use crate::game::action::Action;
use crate::game::art::{Icon, Theme};
use crate::game::library::{Entry, Library, PackLevel};
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Scroll, Style, Tone, Ui, Widgets, column, count, miniature,
    palette, row,
};

const PAGE_WIDTH: f32 = 1120.0;
const GAP: f32 = 8.0;
const CARD_PADDING: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_observer(remember_level)
        .add_systems(Update, switch_pack.in_set(Phase::Act).run_if(in_state(Screen::LevelSelect)))
        .add_systems(Update, draw_levels.in_set(Phase::Draw).run_if(in_state(Screen::LevelSelect)));
}

/// Until the player has chosen, the screen opens on the next unsolved level.
#[derive(Resource, Default)]
struct Selection {
    pack: Option<usize>,
    last_played: Option<PackLevel>,
}

fn remember_level(begin: On<Begin>, mut selection: ResMut<Selection>) {
    if let Origin::Pack(at) = begin.origin {
        *selection = Selection { pack: Some(at.pack), last_played: Some(at) };
    }
}

fn switch_pack(
    mut actions: MessageReader<Action>,
    mut selection: ResMut<Selection>,
    mut scroll: ResMut<Scroll>,
) {
    for action in actions.read() {
        if let Action::Tab(pack) = *action {
            selection.pack = Some(pack);
            scroll.go_to_top();
        }
    }
}

fn draw_levels(
    mut canvas: Canvas,
    (library, progress, selection): (Res<Library>, Res<Progress>, Res<Selection>),
) {
    let next = next_unsolved(&library, &progress);
    let focused = selection.last_played.or(next).unwrap_or_default();
    let shown = selection.pack.unwrap_or(focused.pack);
    let width = canvas.viewport.page_width(PAGE_WIDTH);
    let tabs = |ui: &mut Ui| {
        ui.choices(
            &mut library
                .packs
                .iter()
                .enumerate()
                .map(|(index, pack)| (pack.title.clone(), Action::Tab(index), index == shown)),
        );
    };
    canvas.page_with_tabs("Levels", PAGE_WIDTH, Some(tabs), |ui| {
        let Some(pack) = library.packs.get(shown) else { return };
        let stars: usize = pack
            .levels
            .iter()
            .filter_map(|entry| progress.best(&entry.key))
            .map(|best| usize::from(best.stars))
            .sum();
        ui.group(row(6.0), |ui| {
            ui.text(Style::Muted, &pack.blurb);
            ui.spacer();
            ui.icon(Icon::Star, 16.0, palette::GOLD);
            ui.text(Style::Strong, &format!("{stars} / {}", 3 * pack.levels.len()))
                .insert((TextLayout::no_wrap(), Node { flex_shrink: 0.0, ..default() }));
        });
        let columns = columns_for(width, &pack.bands);
        let card_width = ((width + GAP) / columns as f32 - GAP).floor().max(1.0);
        let lines =
            Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Stretch, ..row(GAP) };
        let mut levels = pack.levels.iter().enumerate();
        // Short bands share a line.
        ui.group(Node { row_gap: px(18), ..lines.clone() }, |ui| {
            for (title, length) in &pack.bands {
                let span = columns.min(*length) as f32;
                ui.group(
                    Node { width: px((card_width + GAP) * span - GAP), ..column(6.0) },
                    |ui| {
                        ui.text(Style::Overline, title)
                            .insert((TextColor(palette::ACCENT), TextLayout::no_wrap()));
                        ui.group(Node { flex_grow: 1.0, ..lines.clone() }, |ui| {
                            for (index, entry) in levels.by_ref().take(*length) {
                                let at = PackLevel { pack: shown, index };
                                let stars = progress.best(&entry.key).map_or(0, |best| best.stars);
                                let is_next = Some(at) == next;
                                let card = Card { at, entry, stars, theme: pack.theme, is_next };
                                card.show(ui, card_width).insert_if(FirstFocus, || at == focused);
                            }
                        });
                    },
                );
            }
        });
    });
}

/// Of the counts that give cards of a good size, the one that the bands fill best.
fn columns_for(width: f32, bands: &[(String, usize)]) -> usize {
    let [fewest, most] = [150.0, 104.0].map(|card| ((width + GAP) / card).max(1.0));
    let slots = |&columns: &usize| {
        let (mut lines, mut free) = (0, 0);
        for &(_, length) in bands {
            if length <= free {
                free -= length;
            } else {
                (lines, free) = (lines + length.div_ceil(columns), columns.saturating_sub(length));
            }
        }
        lines * columns
    };
    (fewest.ceil() as usize..=most as usize).min_by_key(slots).unwrap_or(1)
}

struct Card<'a> {
    at: PackLevel,
    entry: &'a Entry,
    stars: u8,
    theme: Theme,
    is_next: bool,
}

impl Card<'_> {
    fn show<'a>(&self, ui: &'a mut Ui, width: f32) -> EntityCommands<'a> {
        let picture = (width - 2.0 * (CARD_PADDING + 1.0)).max(1.0);
        let name = self.entry.level.as_ref().map_or("Broken", |level| &level.name);
        let label = format!("Level {}, {name}, {}", self.at.index + 1, count(self.stars, "star"));
        let button =
            Button::new(&label, Action::PlayLevel(self.at)).tone(Tone::chosen(self.is_next));
        let mut card = button.show_empty(
            ui,
            Node { width: px(width), padding: px(CARD_PADDING).all(), ..column(3.0) },
        );
        card.with_children(|ui| {
            match &self.entry.level {
                Ok(level) => miniature(ui, &level.board, self.theme, picture),
                Err(_) => _ = ui.icon(Icon::Alert, picture, palette::FAINT),
            }
            ui.group(row(0.0), |ui| {
                ui.caption(Style::Strong, &(self.at.index + 1).to_string())
                    .insert(TextLayout::no_wrap());
                ui.spacer();
                ui.stars(self.stars, 14.0);
            });
            // Left to itself, the layout makes room for a name that breaks after every letter.
            let lines = if name.len() as f32 * 6.8 > picture { 2.0 } else { 1.0 };
            ui.caption(Style::Small, name).insert(Node { height: px(18.0 * lines), ..default() });
            ui.spacer();
        });
        card
    }
}
