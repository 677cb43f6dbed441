//! What the beam on the map stops at: a level, or the lamp at the end of a pack.

use bevy::prelude::*;

use super::gallery::Gallery;
use crate::game::art::Icon;
use crate::game::library::Library;
use crate::game::saving::Progress;
use crate::game::screens::requests::{Finished, PlayLevel, ShowEnding};
use crate::game::ui::{Button, Style, Viewport, Widget, column, palette, wrapping};
use crate::puzzle::{Hues, Piece};
use crate::session::{PackId, PackLevel};
use crate::text::{Phrase, say};

const BORDER: f32 = 3.0;
/// A picture's top is this far below its stop's.
pub const PICTURE_TOP: f32 = 7.0;

/// Holds all that a stop is drawn from.
pub struct Stops<'a> {
    pub library: &'a Library,
    pub progress: &'a Progress,
    pub gallery: &'a Gallery,
    pub viewport: Viewport,
    /// This is the first level of this map that is not won.
    pub next: Option<PackLevel>,
    /// A stop is this wide.
    pub pitch: f32,
    pub picture: f32,
}

impl Stops<'_> {
    /// A won level shows its solved board, and any other how it stands.
    pub fn add_level<'a>(&self, ui: &'a mut Widget, at: PackLevel) -> &'a mut Widget {
        let (listing, theme) = (self.library.listing(at), self.library.pack(at.pack).theme);
        let (best, is_begun) = (
            self.progress.best(&listing.key),
            listing.level.as_ref().is_ok_and(|it| self.progress.is_begun(&listing.key, it)),
        );
        let (stars, is_flawless) =
            (best.map_or(0, |it| it.stars), self.progress.is_flawless(&listing.key));
        let label = [
            Some(say!("levels-card", number = at.index + 1, name = &listing.name, stars = stars)),
            is_flawless.then(|| say!("levels-flawless")),
            is_begun.then(|| say!("levels-begun")),
        ];
        let label = Phrase::list(label.into_iter().flatten());
        let button = Button::new(format!("level {} {}", at.pack, at.index), label, PlayLevel(at));
        let (is_next, picture) = (self.next == Some(at), self.picture);
        let border = match best {
            _ if is_next => palette::GOLD,
            Some(_) => theme.frame().lighter(0.1),
            None => theme.frame().darker(0.03),
        };
        let frame = Node {
            width: px(picture),
            height: px(picture),
            border: px(BORDER).all(),
            border_radius: BorderRadius::all(px(9)),
            ..default()
        };
        let inner = (picture - 2.0 * BORDER).max(1.0);
        ui.button_around(button.quiet(), self.node(), |ui| {
            let framed = ui.group(frame, |ui| {
                let Ok(level) = &listing.level else {
                    ui.icon(Icon::Alert, inner, palette::FAINT);
                    return;
                };
                let board = match best {
                    Some(_) => self.gallery.solved(level),
                    None => Some(self.progress.resume(&listing.key, level).board().clone()),
                };
                if let Some(board) = board {
                    ui.miniature(&board, theme, inner, self.viewport);
                }
                if is_begun {
                    add_badge(ui, Icon::Pencil);
                }
            });
            framed.fill(theme.cell()).border(border);
            let name = say!("levels-name", number = at.index + 1, name = &listing.name);
            let ink = if is_next { palette::GOLD } else { palette::TEXT };
            ui.caption(Style::Small, name).color(ink).centred(true).node.width =
                px((self.pitch - 12.0).max(1.0));
            if best.is_some() {
                ui.group(wrapping(3.0), |ui| {
                    ui.stars(stars, 13.0);
                    if is_flawless {
                        ui.icon(Icon::Gem, 13.0, palette::ACCENT);
                    }
                });
            }
        })
    }

    /// It lights when every level of the pack is won, and then opens the finale.
    pub fn add_lamp(&self, ui: &mut Widget, pack: PackId) {
        let tally = self.library.tally(self.progress, Some(pack));
        let is_lit = tally.is_complete();
        let label = match is_lit {
            true => say!("win-finale"),
            false => say!("levels-to-go", count = tally.levels - tally.won),
        };
        let (lamp, theme) = (Piece::Target(Hues::NONE), self.library.pack(pack).theme);
        let button =
            Button::new("finale", label.clone(), ShowEnding(Finished::pack(self.library, pack)))
                .enabled(is_lit);
        ui.button_around(button.quiet(), self.node(), |ui| {
            let add = if is_lit { Widget::lit_piece } else { Widget::piece };
            add(ui, lamp, theme, self.picture.min(96.0));
            ui.caption(Style::Small, label).centred(true).node.width =
                px((self.pitch - 12.0).max(1.0));
        });
    }

    fn node(&self) -> Node {
        Node {
            width: px(self.pitch),
            // The button's border takes a pixel.
            padding: UiRect::vertical(px(PICTURE_TOP - 1.0)),
            justify_content: JustifyContent::Start,
            align_items: AlignItems::Center,
            ..column(4.0)
        }
    }
}

fn add_badge(ui: &mut Widget, icon: Icon) {
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(-7),
        top: px(-7),
        padding: px(5).all(),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.group(corner, |ui| _ = ui.icon(icon, 14.0, palette::PANEL)).fill(palette::GOLD);
}
