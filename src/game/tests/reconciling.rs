//! Widgets keep their entities, and so their scroll and their animations, when the screen changes.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::platform::Incoming;

fn widgets(player: &mut Player) -> Vec<Entity> {
    let world = player.app.world_mut();
    let mut all: Vec<Entity> = world.query_filtered::<Entity, With<Node>>().iter(world).collect();
    all.sort();
    all
}

#[test]
fn a_move_and_its_undo_spawn_no_widget() {
    let mut player = Player::new();
    player.open(LIGHT_BOX, 12);
    let before = widgets(&mut player);
    player.make(&player.solution()[..1], Player::click);
    player.press("undo");
    assert_eq!(widgets(&mut player), before);
}

#[test]
fn controls_outlive_a_turn_of_the_window() {
    let mut player = Player::new();
    player.open(LUMEN, 9);
    player.press("hint");
    let hint = player.control("hint").entity;
    player.resize(390, 844);
    assert_eq!((player.control("hint").entity, player.focus()), (hint, "hint"));
}

#[test]
fn the_stars_of_a_win_go_on_growing_through_a_change() {
    let mut player = Player::new();
    player.open(LIGHT_BOX, 0);
    player.win();
    player.receive(Incoming::NewDay);
    assert_eq!(player.count::<(With<ImageNode>, With<TweenAnim>)>(), 3);
    player.rest();
    player.receive(Incoming::NewDay);
    assert_eq!(player.count::<With<TweenAnim>>(), 0);
}

#[test]
fn a_dialog_is_scrolled_as_it_was_after_another_over_it_closes() {
    let mut player = Player::new();
    player.resize(390, 500);
    player.press("settings");
    let place = player.scroll_to("reset");
    player.press_all(&["reset", "keep"]);
    assert!(player.scroll_offset("dialog") > 0.0);
    assert_eq!((player.control("reset").area.center(), player.focus()), (place, "reset"));
}
