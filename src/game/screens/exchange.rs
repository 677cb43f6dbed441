//! Asks whether something is to travel as a code or as a file, where the platform has both.

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use super::transfer::Transfer;
use crate::game::art::Icon;
use crate::game::notice::Notice;
use crate::game::platform::Capabilities;
use crate::game::ui::{Button, Canvas, Style, palette};
use crate::puzzle::Level;
use crate::puzzle::pack::SharedPack;
use crate::sharing::{export_level_code, export_pack_code};
use crate::text::{Phrase, say};

/// Many chats take no more characters than this in one message.
const LONGEST_MESSAGE: usize = 2000;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Exchange, describe_exchange).add_observer(open_exchange);
}

#[derive(Event, Clone)]
pub enum Exchange {
    Share(Level),
    SharePack(SharedPack),
    /// A level or a pack is to come in.
    Receive,
    Export,
    Import,
}

#[derive(Resource)]
struct Offer {
    title: Phrase,
    /// It says that the code is too long for a chat.
    warning: Option<Phrase>,
    code: (Phrase, Transfer),
    file: (Phrase, Transfer),
}

fn open_exchange(exchange: On<Exchange>, mut commands: Commands, platform: Res<Capabilities>) {
    let link = if platform.page_url.is_some() {
        say!("transfer-copy.link")
    } else {
        say!("transfer-copy")
    };
    let (title, code, file) = match exchange.clone() {
        Exchange::Share(level) => (
            say!("menu-share"),
            (link, Transfer::ShareLevel(level.clone())),
            (say!("transfer-save-level"), Transfer::SaveLevel(level)),
        ),
        Exchange::SharePack(pack) => (
            say!("editor-share"),
            (link, Transfer::SharePack(pack.clone())),
            (say!("transfer-save-level"), Transfer::SavePack(pack)),
        ),
        Exchange::Export => (
            say!("transfer-export"),
            (say!("transfer-copy"), Transfer::CopyProgress),
            (say!("transfer-save-level"), Transfer::SaveProgress),
        ),
        it @ (Exchange::Import | Exchange::Receive) => (
            if matches!(it, Exchange::Import) {
                say!("transfer-import")
            } else {
                say!("shelf-receive")
            },
            (say!("shelf-paste"), Transfer::Paste),
            (say!("shelf-open-file"), Transfer::OpenFile),
        ),
    };
    let length = match &*exchange {
        Exchange::SharePack(pack) => export_pack_code(pack).map_or(0, |code| code.len()),
        Exchange::Share(level) => export_level_code(level).map_or(0, |code| code.len()),
        _ => 0,
    } + platform.page_url.as_ref().map_or(0, String::len);
    let warning = (length > LONGEST_MESSAGE).then(|| say!("transfer-long", length = length));
    if platform.has_files {
        commands.insert_resource(Offer { title, warning, code, file });
        commands.trigger(Go::Open(Overlay::Exchange));
    } else {
        commands.trigger(code.1);
        warning.into_iter().for_each(|it| _ = commands.write_message(Notice(it)));
    }
}

fn describe_exchange(mut canvas: Canvas, offer: Res<Offer>) {
    let button = |key, (label, transfer): &(Phrase, Transfer)| {
        Button::new(key, label.clone(), transfer.clone())
    };
    canvas.dialog(offer.title.clone(), 420.0, Go::Back, |ui| {
        let mut ways = [
            button("as code", &offer.code).icon(Icon::Paste),
            button("as file", &offer.file).icon(Icon::File),
        ];
        if let Some(warning) = &offer.warning {
            ui.text(Style::Body, warning.clone()).color(palette::GOLD);
            ways.reverse();
        }
        let [first, second] = ways;
        ui.button(first.primary()).first_focus(true);
        ui.button(second);
    });
}
