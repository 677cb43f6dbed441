//! The packs, band by band, with a miniature and the stars of each level.

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::session::{Begin, Origin, PlayLevel};
use crate::game::art::Icon;
use crate::game::library::{Library, Pack, PackLevel};
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Page, Style, Widget, column, palette, row, stretching};
use crate::text::{Phrase, say};

const PAGE_WIDTH: f32 = 1120.0;
const GAP: f32 = 8.0;
const CARD_PADDING: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_screen(Screen::LevelSelect, describe_levels)
        .add_observer(remember_level)
        .add_observer(|show: On<ShowPack>, mut selection: ResMut<Selection>| {
            selection.pack = Some(show.0)
        });
}

/// Until the player has chosen, the screen opens on the next unsolved level.
#[derive(Resource, Default)]
struct Selection {
    pack: Option<usize>,
    last_played: Option<PackLevel>,
}

#[derive(Event, Clone)]
struct ShowPack(usize);

fn remember_level(begin: On<Begin>, mut selection: ResMut<Selection>) {
    if let Origin::Pack(at) = begin.origin {
        *selection = Selection { pack: Some(at.pack), last_played: Some(at) };
    }
}

fn describe_levels(
    mut canvas: Canvas,
    (library, progress, selection): (Res<Library>, Res<Progress>, Res<Selection>),
) {
    let next = library.next_unsolved(&progress);
    let focused = selection.last_played.or(next).unwrap_or_default();
    let shown = selection.pack.unwrap_or(focused.pack);
    let (width, text_scale) = (canvas.viewport.page_width(PAGE_WIDTH), canvas.viewport.text_scale);
    let tabs = |ui: &mut Widget| {
        ui.equal_row(library.packs.len().min(4) as u8, 6.0, |ui| {
            for (index, pack) in library.packs.iter().enumerate() {
                ui.button(
                    Button::new(format!("pack {index}"), pack.title.clone(), ShowPack(index))
                        .chosen(index == shown),
                );
            }
        });
    };
    let page = Page {
        title: say!("levels-title"),
        width: PAGE_WIDTH,
        back: Button::back(Go::To(Screen::Title)),
    };
    canvas.page_with_tabs(page, shown, tabs, |ui| {
        let Some(pack) = library.packs.get(shown) else { return };
        let stars: Vec<u8> = pack
            .levels
            .iter()
            .map(|entry| progress.best(&entry.key).map_or(0, |best| best.stars))
            .collect();
        add_summary(ui, pack, stars.iter().copied().map(usize::from).sum(), text_scale);
        let columns = columns_for(width, text_scale, &pack.bands);
        let card_width = ((width + GAP) / columns as f32 - GAP).floor().max(1.0);
        let lines =
            Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Stretch, ..row(GAP) };
        let mut levels = (0..pack.levels.len()).map(|index| PackLevel { pack: shown, index });
        // Short bands share a line.
        ui.group(Node { row_gap: px(10), ..lines.clone() }, |ui| {
            for (title, length) in &pack.bands {
                let span = columns.min(*length) as f32;
                ui.group(
                    Node { width: px((card_width + GAP) * span - GAP), ..column(6.0) },
                    |ui| {
                        ui.section(title.clone());
                        ui.group(Node { flex_grow: 1.0, ..lines.clone() }, |ui| {
                            for at in levels.by_ref().take(*length) {
                                add_card(
                                    ui,
                                    pack,
                                    at,
                                    stars[at.index],
                                    Some(at) == next,
                                    card_width,
                                )
                                .first_focus(at == focused);
                            }
                        });
                    },
                );
            }
        });
    });
}

fn add_summary(ui: &mut Widget, pack: &Pack, earned: usize, text_scale: f32) {
    let all = 3 * pack.levels.len();
    ui.group(Node { flex_wrap: FlexWrap::Wrap, ..row(6.0) }, |ui| {
        ui.text(Style::Muted, pack.blurb.clone()).node = stretching(180.0 * text_scale, default());
        let stars = ui.group(row(6.0), |ui| {
            ui.icon(Icon::Star, 16.0, palette::GOLD);
            ui.caption(Style::Strong, Phrase::verbatim(format!("{earned} / {all}")));
        });
        stars.role(Role::Label, say!("title-stars", earned = earned, all = all));
    });
}

/// Of the counts that give cards of a good size, the one that the bands fill best.
fn columns_for(width: f32, text_scale: f32, bands: &[(Phrase, usize)]) -> usize {
    let [fewest, most] =
        [150.0, 104.0].map(|card| ((width + GAP) / (card * text_scale.powf(0.7))).max(1.0));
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
    (fewest.ceil() as usize..=most as usize).min_by_key(slots).unwrap_or(most as usize)
}

fn add_card<'a>(
    ui: &'a mut Widget,
    pack: &Pack,
    at: PackLevel,
    stars: u8,
    is_next: bool,
    width: f32,
) -> &'a mut Widget {
    let (entry, number) = (&pack.levels[at.index], at.index + 1);
    let picture = (width - 2.0 * (CARD_PADDING + 1.0)).max(1.0);
    let label = say!("levels-card", number = number, name = &entry.name, stars = stars);
    let button = Button::new(format!("level {} {}", at.pack, at.index), label, PlayLevel(at))
        .highlighted(is_next);
    let node = Node {
        width: px(width),
        padding: px(CARD_PADDING).all(),
        justify_content: JustifyContent::Start,
        ..column(3.0)
    };
    ui.button_around(button, node, |ui| {
        match &entry.level {
            Ok(level) => ui.miniature(&level.board, pack.theme, picture),
            Err(_) => _ = ui.icon(Icon::Alert, picture, palette::FAINT),
        }
        ui.group(Node { justify_content: JustifyContent::SpaceBetween, ..row(0.0) }, |ui| {
            ui.caption(Style::Strong, Phrase::verbatim(number.to_string())).whole_words();
            ui.stars(stars, 14.0);
        });
        ui.caption(Style::Small, entry.name.clone()).node.width = px(picture);
    })
}
