//! The puzzle in the map: the pieces that rooms have yielded, the places for them, and the dark room.

use accesskit::Role;
use bevy::prelude::*;

use super::plan::Plan;
use crate::game::art::Object;
use crate::game::board::look_of;
use crate::game::library::Library;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::sandbox::describe_refusal;
use crate::game::screens::tray::add_tray;
use crate::game::sound::Cue;
use crate::game::ui::{Button, Style, Viewport, Widget, palette, placed};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Heading, Hue, Piece, Pos, Trace};
use crate::session::House;
use crate::text::{Phrase, say};

const SOCKET: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenGift>()
        .add_observer(|choose: On<ChooseGift>, mut chosen: ResMut<ChosenGift>| {
            chosen.0 = Some(choose.0)
        })
        .add_observer(knock)
        .add_observer(set_piece)
        .add_systems(Phase::FollowUp, open_dark_room.run_if(in_state(Screen::LevelSelect)));
}

#[derive(Resource, Default)]
pub struct ChosenGift(pub Option<Piece>);

#[derive(Event, Clone)]
struct ChooseGift(Piece);

#[derive(Event, Clone)]
struct TapSocket(Pos);

#[derive(Event, Clone)]
pub struct Knock;

fn knock(_: On<Knock>, mut commands: Commands) {
    commands.write_message(Cue::Refuse);
    commands.write_message(Notice(say!("house-dark-room.knock")));
}

fn set_piece(
    tap: On<TapSocket>,
    mut commands: Commands,
    (library, mut progress, chosen): (Res<Library>, ResMut<Progress>, Res<ChosenGift>),
) {
    let mut house = House::of(&library, &progress);
    chosen.0.into_iter().for_each(|kind| house.attempt.choose(kind));
    if let Err(refusal) = house.tap(tap.0, &mut progress) {
        commands.write_message(Notice(describe_refusal(&house.attempt, refusal)));
        return;
    }
    let House { board, rooms, .. } = House::of(&library, &progress);
    let light = Trace::of(&board);
    let hues = rooms.last().map(|it| light.hues_at(it.1)).unwrap_or_default();
    let colours = Phrase::list(hues.iter().map(Phrase::from));
    let dark_room = (!hues.is_empty()).then(|| say!("house-dark-room.reached", colours = colours));
    let lit = say!("play-light", lit = light.lit_targets().len(), targets = rooms.len());
    commands.write_message(Announcement(Phrase::sentences([lit].into_iter().chain(dark_room))));
    commands.write_message(Cue::Place);
}

fn open_dark_room(mut commands: Commands, library: Res<Library>, mut progress: ResMut<Progress>) {
    let Some(shut) = library.ids().find(|&pack| !library.is_open(pack, &progress)) else { return };
    House::open_if_solved(&library, &mut progress);
    if library.is_open(shut, &progress) {
        commands.write_message(Cue::Finale);
        commands
            .write_message(Notice(say!("house-dark-room.opens", pack = &library.pack(shut).title)));
    }
}

pub fn add_gifts(ui: &mut Widget, attempt: &Attempt, viewport: Viewport) {
    if attempt.level().supply().total() > 0 {
        ui.caption(Style::Overline, say!("house-gifts")).centred(true);
        add_tray(ui, attempt, Theme::Night, viewport, ChooseGift);
    }
}

/// They appear with the first piece that can be set.
pub fn add_sockets(ui: &mut Widget, attempt: &Attempt, light: &Trace, plan: &Plan) {
    if attempt.level().supply().total() == 0 {
        return;
    }
    let sockets = ui.group(placed(Rect::from_corners(Vec2::ZERO, plan.size)), |ui| {
        for at in House::sockets() {
            let piece = attempt.board()[at];
            let rays = itertools::iproduct!(Hue::ALL, Heading::ALL)
                .filter(|&(hue, way)| light.enters(at, way, hue));
            let rays = rays.map(|(hue, way)| say!("cell-light", colour = hue, way = way));
            let contents =
                Phrase::list([piece.into()].into_iter().chain(look_of(piece).spoken()).chain(rays));
            let label = say!("cell-name", column = at.x + 1, row = at.y + 1, contents = contents);
            let button = Button::new(format!("socket {} {}", at.x, at.y), label, TapSocket(at));
            let area = Rect::from_center_size(plan.point(at), Vec2::splat(SOCKET));
            let node = Node { align_items: AlignItems::Center, ..placed(area) };
            ui.button_around(button.quiet().repeatable(), node, |ui| match piece {
                Piece::Floor => {
                    _ = ui.shape(
                        Object::Dial,
                        palette::BRASS.with_alpha(0.55),
                        Rect::new(6.0, 6.0, 36.0, 36.0),
                    )
                }
                piece => ui.piece(piece, Theme::Night, SOCKET - 2.0),
            });
        }
    });
    sockets.role(Role::Group, say!("house-sockets"));
}
