//! The house, and the puzzle in it.

use super::journey::mark_won;
use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::library::Library;
use crate::game::platform::dom::ElementRole;
use crate::game::platform::{Capabilities, Incoming};
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::puzzle::{Solver, Supply, Work};
use crate::session::{House, PackId};

pub const OBSERVATORY: PackId = PackId::Shipped(7);

fn house(player: &Player) -> House {
    House::of(player.resource::<Library>(), player.resource::<Progress>())
}

/// Sets the pieces that have been earned as the solver says.
pub fn light_the_dark_room(player: &mut Player) {
    let level = house(player).attempt.level().clone();
    let found = Solver::new(&level).finish();
    assert_eq!((found.par, level.par), (Some(5), Some(5)));
    for change in &found.solutions[0] {
        player.find("button", "A dark room");
        player.press(&format!("tray {}", Supply::KINDS[Supply::kind_of(change.piece).unwrap()]));
        while house(player).attempt.board()[change.at] != change.piece {
            player.press(&format!("socket {} {}", change.at.x, change.at.y));
        }
    }
    player.find("button", "8. Observatory");
}

#[test]
fn the_rooms_are_a_list_in_order_and_none_but_the_dark_one_is_shut() {
    let mut player = Player::new();
    player.press("levels");
    assert_eq!(player.focus(), "pack 0");
    let rooms = player.elements().into_iter().skip_while(|it| it.name != "Rooms").skip(1);
    let rooms: Vec<_> = rooms.take(16).collect();
    assert!(rooms.iter().step_by(2).all(|it| it.role == ElementRole::Item));
    let names: Vec<&str> = rooms.iter().skip(1).step_by(2).map(|it| &it.name[..]).collect();
    assert_eq!(names[0], "1. Light Box, difficulty 1 of 5, 0 of 20 solved, next");
    assert_eq!(names[6..], ["7. Circuit, difficulty 3 of 5, 0 of 30 solved", "A dark room"]);
    player.press("pack 7");
    assert!(player.screen() == Screen::LevelSelect && player.shows("red and blue"));
    player.press_all(&["pack 6", "level 6 29"]);
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn a_band_yields_a_piece_that_stays_where_it_is_set_and_a_room_passes_the_beam_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    mark_won(&mut player, LIGHT_BOX, 0..2);
    player.open(LIGHT_BOX, 2);
    player.win();
    assert!(player.shows("You have found a piece"));
    player.press_all(&["onward", "socket 2 7"]);
    let reached = |player: &Player| {
        let house = house(player);
        let light = crate::puzzle::Trace::of(&house.board);
        house.rooms.iter().filter(|it| !light.hues_at(it.1).is_empty()).count()
    };
    assert_eq!(reached(&player), 1);
    mark_won(&mut player, LIGHT_BOX, 0..20);
    mark_won(&mut player, LUMEN, 0..20);
    player.press("socket 2 7");

    let mut player = Player::with_data(folder.path());
    player.press("levels");
    player.find("button", "Column 3, row 8: mirror, falling");
    player.press("socket 2 7");
    assert_eq!(reached(&player), 3);
}

#[test]
fn whoever_finished_release_2_keeps_its_ending() {
    for (wins, has_ending) in [(199, false), (200, true)] {
        let mut player = Player::new();
        let results = (0..wins).map(|it| format!(r#""lumen/{it}":{{"stars":3,"moves":1}}"#));
        let results = results.collect::<Vec<_>>().join(",");
        player.receive(Incoming::Text(format!(
            r#"{{"version":2,"progress":{{"results":{{{results}}}}}}}"#
        )));
        player.press("levels");
        assert_eq!(player.controls().iter().any(|it| it.key == "ending"), has_ending);
    }
}

#[test]
fn the_guide_lists_keys_only_once_there_are_any() {
    let phone = Capabilities { has_keys: false, ..Capabilities::default() };
    let mut player = Player::prepared(|app| _ = app.insert_resource(phone));
    player.press("guide");
    assert!(!player.shows("Keys"));
    player.key(bevy::input::keyboard::Key::Tab);
    assert!(player.shows("Keys"));
}
