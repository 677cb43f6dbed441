//! "My levels": a gallery of the player's own levels and packs, and another of those received.

mod bin;
mod cards;
mod replacing;

use bevy::prelude::*;

pub use replacing::OfferReplacement;

use super::Screen;
use super::exchange::Exchange;
use super::keyboard::add_field;
use super::navigation::{AddScreen, Go};
use super::pack_editor::EditPack;
use super::requests::OpenEditor;
use super::title::EMBLEM;
use crate::game::art::Icon;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Field, Handler, Page, Style, Viewport, Widget, column, row};
use crate::progress::OwnPack;
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::text::say;
use bin::{Bin, add_undo};
use cards::Cards;

const PAGE_WIDTH: f32 = 1080.0;
/// A gallery with more than this has a field to search it.
const MOST_WITHOUT_SEARCH: usize = 6;
const SEARCH_LIMIT: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_plugins((bin::plugin, replacing::plugin))
        .add_screen(Screen::MyLevels, describe_my_levels)
        .add_observer(browse);
}

#[derive(Resource, Default)]
struct Shelf {
    is_received: bool,
    search: String,
}

#[derive(Event, Clone)]
pub enum Browse {
    Received(bool),
    Search(String),
}

fn browse(browse: On<Browse>, mut shelf: ResMut<Shelf>) {
    match &*browse {
        &Browse::Received(is_received) => *shelf = Shelf { is_received, ..default() },
        Browse::Search(text) => shelf.search = text.chars().take(SEARCH_LIMIT).collect(),
    }
}

enum Item<'a> {
    Pack(&'a str, OwnPack),
    Level(String, &'a Level),
}

impl Item<'_> {
    /// A pack is also found by the names of its levels.
    fn has(&self, lowercase: &str, progress: &Progress) -> bool {
        let has = |name: &str| lowercase.is_empty() || name.to_lowercase().contains(lowercase);
        match self {
            Self::Level(_, level) => has(&level.name),
            Self::Pack(_, pack) => {
                has(&pack.title)
                    || pack
                        .drafts
                        .iter()
                        .filter_map(|id| progress.draft(id))
                        .any(|it| has(&it.level.name))
            }
        }
    }
}

fn describe_my_levels(
    mut canvas: Canvas,
    (progress, shelf, bin): (Res<Progress>, Res<Shelf>, Res<Bin>),
) {
    let packs = progress
        .packs()
        .into_iter()
        .filter(|(id, _)| progress.is_received_pack(id) == shelf.is_received);
    let levels =
        progress.loose_drafts().into_iter().filter(|(_, it)| it.is_received == shelf.is_received);
    let mut items: Vec<Item> = packs
        .map(|(id, pack)| Item::Pack(id, pack))
        .chain(levels.map(|(id, it)| Item::Level(id, &it.level)))
        .collect();
    let (count, search) = (items.len(), shelf.search.trim().to_lowercase());
    items.retain(|item| item.has(&search, &progress));

    let viewport = *canvas.viewport;
    let width = viewport.page_width(PAGE_WIDTH);
    let columns = (width / (150.0 * viewport.text_scale.sqrt())).clamp(1.0, 5.0) as usize;
    let cards = Cards { progress: &progress, viewport, width: (width / columns as f32).floor() };

    // Only the rows in sight and those beside them are described, so that any number scroll alike.
    let scrolled =
        canvas.height_and_offset("page my levels").1 - canvas.height_and_offset("shelf top").0;
    let rows = items.len().div_ceil(columns);
    let first = (((scrolled / cards.height()) - 1.5).max(0.0) as usize).min(rows);
    let last = rows.min(first + 4 + (viewport.size.y / cards.height()) as usize);

    let page = Page {
        title: say!("shelf-title"),
        width: PAGE_WIDTH,
        back: Button::back(Go::To(Screen::Title)),
    };
    canvas.page_with_bar(
        page,
        "my levels",
        |ui| add_undo(ui, &bin, &progress, viewport),
        |ui| {
            ui.group(column(10.0), |ui| add_top(ui, &shelf, count, viewport)).key("shelf top");
            if count == 0 {
                add_invitation(ui, shelf.is_received, viewport);
            } else if items.is_empty() {
                ui.text(Style::Muted, say!("shelf-search.none")).centred(true);
            }
            let padding = UiRect::top(px(first as f32 * cards.height()))
                .with_bottom(px((rows - last) as f32 * cards.height()));
            let gallery = ui.group(Node { padding, ..column(0.0) }, |ui| {
                for (index, items) in items.chunks(columns).enumerate().take(last).skip(first) {
                    let line = ui.group(
                        Node {
                            height: px(cards.height()),
                            align_items: AlignItems::Start,
                            ..row(0.0)
                        },
                        |ui| {
                            for item in items {
                                match item {
                                    Item::Pack(id, pack) => cards.add_pack(ui, id, pack),
                                    Item::Level(id, level) => cards.add_level(ui, id, level),
                                }
                            }
                        },
                    );
                    line.key(format!("shelf row {index}"));
                }
            });
            gallery.key("gallery");
        },
    );
}

fn add_top(ui: &mut Widget, shelf: &Shelf, count: usize, viewport: Viewport) {
    ui.equal_row(if viewport.content_width() < 700.0 { 2 } else { 4 }, 6.0, |ui| {
        for (key, label, is_received) in
            [("yours", say!("shelf-yours"), false), ("received", say!("shelf-received"), true)]
        {
            ui.button(
                Button::new(key, label, Browse::Received(is_received))
                    .quiet()
                    .chosen(is_received == shelf.is_received),
            );
        }
        if shelf.is_received {
            ui.button(
                Button::new("receive", say!("shelf-receive"), Exchange::Receive)
                    .icon(Icon::Paste)
                    .primary(),
            )
            .first_focus(true);
        } else {
            ui.button(
                Button::new("new level", say!("shelf-new"), OpenEditor::New)
                    .icon(Icon::Plus)
                    .primary(),
            )
            .first_focus(true);
            ui.button(
                Button::new("new pack", say!("pack-own-new"), EditPack(None)).icon(Icon::Levels),
            );
        }
    });
    if count > MOST_WITHOUT_SEARCH || !shelf.search.is_empty() {
        let (name, handler) = (say!("shelf-search"), Handler::from_fn(Browse::Search));
        add_field(
            ui,
            Field {
                key: "search",
                name,
                text: &shelf.search,
                lines: 1,
                limit: SEARCH_LIMIT,
                handler,
            },
            viewport,
        );
    }
}

fn add_invitation(ui: &mut Widget, is_received: bool, viewport: Viewport) {
    let size = viewport.page_width(340.0).min(viewport.content_height() * 0.5).max(1.0);
    ui.group(
        Node { align_items: AlignItems::Center, margin: UiRect::top(px(20)), ..column(14.0) },
        |ui| {
            EMBLEM
                .parse()
                .iter()
                .for_each(|board| _ = ui.miniature(board, Theme::Spectrum, size, viewport));
            let words =
                if is_received { say!("shelf-empty.received") } else { say!("shelf-empty") };
            ui.text(Style::Body, words).centred(true).node.width = px(viewport.page_width(460.0));
        },
    );
}
