//! Asks whether something is to travel as a code or as a file, where the platform has both.

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use super::transfer::Transfer;
use crate::game::art::Icon;
use crate::game::platform::Capabilities;
use crate::game::ui::{Button, Canvas};
use crate::puzzle::Level;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Exchange, describe_exchange).add_observer(open_exchange);
}

#[derive(Event, Clone)]
pub enum Exchange {
    Share(Level),
    Export,
    Import,
}

#[derive(Resource)]
struct Offer {
    title: Phrase,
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
        Exchange::Export => (
            say!("transfer-export"),
            (say!("transfer-copy"), Transfer::CopyProgress),
            (say!("transfer-save-level"), Transfer::SaveProgress),
        ),
        Exchange::Import => (
            say!("transfer-import"),
            (say!("shelf-paste"), Transfer::Paste),
            (say!("shelf-open-file"), Transfer::OpenFile),
        ),
    };
    if platform.has_files {
        commands.insert_resource(Offer { title, code, file });
        commands.trigger(Go::Open(Overlay::Exchange));
    } else {
        commands.trigger(code.1);
    }
}

fn describe_exchange(mut canvas: Canvas, offer: Res<Offer>) {
    let button = |key, (label, transfer): &(Phrase, Transfer)| {
        Button::new(key, label.clone(), transfer.clone())
    };
    canvas.dialog(offer.title.clone(), 420.0, Go::Back, |ui| {
        ui.button(button("as code", &offer.code).icon(Icon::Paste).primary()).first_focus(true);
        ui.button(button("as file", &offer.file).icon(Icon::File));
    });
}
