//! A level or a pack in the gallery: a lit board that plays it, and buttons under that.

use bevy::prelude::*;

use super::bin::ShelfAction;
use crate::game::art::Icon;
use crate::game::saving::Progress;
use crate::game::screens::exchange::Exchange;
use crate::game::screens::map::OpenPack;
use crate::game::screens::pack_editor::EditPack;
use crate::game::screens::requests::{Begin, OpenEditor};
use crate::game::ui::{Button, Style, Viewport, Widget, column, palette, placed, row, square};
use crate::progress::{LevelKey, OwnPack};
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::session::Mode;
use crate::text::level::players_name;
use crate::text::{Phrase, say, shorten};

/// Every card has one size, so that those out of sight need not be described.
pub struct Cards<'a> {
    pub progress: &'a Progress,
    pub viewport: Viewport,
    pub width: f32,
}

impl Cards<'_> {
    fn picture(&self) -> f32 {
        (self.width - 24.0).clamp(1.0, 190.0).floor()
    }

    pub fn height(&self) -> f32 {
        self.picture() + 78.0 + 56.0 * self.viewport.text_scale
    }

    pub fn add_level(&self, ui: &mut Widget, id: &str, level: &Level) {
        let (name, edit) = (players_name(&level.name), OpenEditor::Draft(id.into()));
        let (key, label) = (format!("play {id}"), say!("shelf-play", name = &name));
        let play = match level.is_playable() {
            true => Button::new(key, label, Begin { mode: Mode::MyLevels, level: level.clone() }),
            false => Button::new(key, say!("shelf-finish", name = &name), edit.clone()),
        };
        let edit = Button::new(format!("edit {id}"), say!("shelf-edit", name = &name), edit)
            .icon_only(Icon::Pencil);
        let delete = Button::new(
            format!("delete {id}"),
            say!("shelf-delete", name = &name),
            ShelfAction::Delete(id.into()),
        );
        self.add_card(ui, id, [play, edit, delete], |ui| {
            ui.miniature(&level.board, Theme::Spectrum, self.picture(), self.viewport);
            self.add_name(ui, &level.name);
            match self.progress.best(&LevelKey::custom(level)) {
                _ if !level.is_playable() => ui.caption(Style::Small, say!("verdict-unfinished")),
                Some(best) if best.stars == 0 => ui.caption(Style::Small, say!("win-title")),
                best => ui.stars(best.map_or(0, |best| best.stars), 14.0),
            };
        });
    }

    /// A pack is a pile of its first boards.
    pub fn add_pack(&self, ui: &mut Widget, id: &str, pack: &OwnPack) {
        let (shared, name) = (self.progress.shared_pack(id), players_name(&pack.title));
        let levels = shared.as_ref().map_or(&[][..], |it| &it.levels);
        let tally = self.progress.tally(&levels.iter().map(LevelKey::custom).collect::<Vec<_>>());
        let size = say!("pack-own-size", count = tally.levels);
        let stars = say!("title-stars", earned = tally.stars, all = tally.most_stars());
        let label = Phrase::list([say!("shelf-play", name = &name), size.clone(), stars]);
        let play = Button::new(format!("play {id}"), label, OpenPack::Saved(id.into()))
            .enabled(!levels.is_empty());
        let second = match shared.clone().filter(|_| self.progress.is_received_pack(id)) {
            Some(pack) => Button::new(
                format!("share {id}"),
                say!("shelf-share", name = &name),
                Exchange::SharePack(pack),
            )
            .icon_only(Icon::Share),
            None => Button::new(
                format!("edit {id}"),
                say!("shelf-edit", name = &name),
                EditPack(Some(id.into())),
            )
            .icon_only(Icon::Pencil),
        };
        let delete = Button::new(
            format!("delete {id}"),
            say!("shelf-delete", name = &name),
            ShelfAction::DeletePack(id.into()),
        );
        self.add_card(ui, id, [play, second, delete], |ui| {
            let (whole, each) = (self.picture(), (self.picture() * 0.8).floor());
            ui.group(square(whole), |ui| {
                for (depth, level) in levels.iter().take(3).enumerate().rev() {
                    let corner = vec2(depth as f32, 2.0 - depth as f32) * (whole - each) / 2.0;
                    let frame = Node {
                        border: px(2).all(),
                        border_radius: BorderRadius::all(px(9)),
                        ..placed(Rect::from_corners(corner, corner + each))
                    };
                    ui.group(frame, |ui| {
                        _ = ui.miniature(
                            &level.board,
                            Theme::Spectrum,
                            (each - 4.0).max(1.0),
                            self.viewport,
                        )
                    })
                    .border(palette::BRASS);
                }
            });
            self.add_name(ui, &pack.title);
            ui.caption(Style::Small, size).color(palette::GOLD);
        });
    }

    /// It is cut to what two lines hold.
    fn add_name(&self, ui: &mut Widget, name: &str) {
        let letters = if name.is_ascii() { 6.0 } else { 8.0 };
        let most = (self.width / letters / self.viewport.text_scale) as usize;
        ui.caption(Style::Small, players_name(&shorten(name, most.max(4))))
            .color(palette::TEXT)
            .centred(true)
            .node
            .width = px((self.width - 16.0).max(1.0));
    }

    fn add_card(
        &self,
        ui: &mut Widget,
        id: &str,
        [play, second, delete]: [Button; 3],
        fill: impl FnOnce(&mut Widget),
    ) {
        let card = Node { width: px(self.width), align_items: AlignItems::Center, ..column(0.0) };
        let card = ui.group(card, |ui| {
            let node = Node {
                width: px((self.width - 4.0).max(44.0)),
                padding: px(5).all(),
                align_items: AlignItems::Center,
                ..column(3.0)
            };
            ui.button_around(play.quiet(), node, fill);
            ui.group(row(4.0), |ui| {
                ui.button(second.quiet().icon_color(palette::MUTED));
                ui.button(delete.icon_only(Icon::Bin).quiet().icon_color(palette::MUTED));
            });
        });
        card.key(format!("card {id}"));
    }
}
