//! A received pack that is a changed version of another may take its place.

use bevy::prelude::*;

use super::bin::ShelfAction;
use crate::game::saving::Progress;
use crate::game::screens::Overlay;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::ui::{Button, Canvas, Style};
use crate::text::level::players_name;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::ReplacePack, describe_offer).add_observer(replace).add_observer(
        |offer: On<OfferReplacement>, mut commands: Commands| {
            commands.insert_resource(Versions(offer.clone()));
            commands.trigger(Go::Open(Overlay::ReplacePack));
        },
    );
}

/// Both packs are kept until the player has answered.
#[derive(Event, Clone)]
pub struct OfferReplacement {
    pub older: String,
    pub newer: String,
}

#[derive(Resource, Deref)]
struct Versions(OfferReplacement);

#[derive(Event, Clone)]
struct Replace;

fn replace(
    _: On<Replace>,
    mut commands: Commands,
    versions: Res<Versions>,
    mut progress: ResMut<Progress>,
) {
    progress.carry_stars(&versions.older, &versions.newer);
    commands.trigger(ShelfAction::DeletePack(versions.older.clone()));
    commands.trigger(Go::Back);
}

fn describe_offer(mut canvas: Canvas, versions: Res<Versions>, progress: Res<Progress>) {
    let name = players_name(&progress.pack(&versions.older).unwrap_or_default().title);
    canvas.dialog(say!("replace-title"), 480.0, Go::Back, |ui| {
        ui.text(Style::Body, say!("replace-question", name = name));
        ui.button(Button::new("replace", say!("replace-yes"), Replace).primary()).first_focus(true);
        ui.button(Button::new("keep both", say!("replace-no"), Go::Back));
    });
}
