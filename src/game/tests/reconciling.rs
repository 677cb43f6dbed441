//! Widgets keep their entities, and so their scroll and their animations, when the screen changes.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::board::{Cell, GateMoved, LaserTurned, MirrorRotated, TargetLit};
use crate::game::platform::Capabilities;
use crate::puzzle::testing::level;
use crate::puzzle::{Heading, Pos};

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
    player.frame();
    assert_eq!(player.count::<(With<Node>, With<Name>, With<TweenAnim>)>(), 3);
    player.rest();
    player.frame();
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

#[test]
fn a_screen_follows_whatever_changes_what_it_shows_and_then_rests() {
    let mut player = Player::new();
    player.press("settings");
    player.app.world_mut().resource_mut::<Capabilities>().has_quit = false;
    player.frame();
    assert!(!player.shows("Quit") && player.wants_frame);
    player.rest();
}

#[test]
fn a_move_says_which_entities_have_changed_and_how() {
    fn sent<M: Message>(player: &mut Player) -> Vec<M> {
        player.app.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }
    let mut player = Player::playing(&level("> / # . \n . s1 . . \n . o . . \n (v) g1 ! o", 0));
    let world = player.app.world_mut();
    let pieces: Vec<_> =
        world.query::<(&Cell, &Children)>().iter(world).map(|(it, on)| (it.at, on[0])).collect();
    let on = |x, y| pieces.iter().find(|(at, _)| *at == Pos::new(x, y)).unwrap().1;
    player.click(Pos::new(1, 0));
    let (from, to) = (FRAC_PI_4, -FRAC_PI_4);
    assert_eq!(sent::<MirrorRotated>(&mut player), [MirrorRotated { entity: on(1, 0), from, to }]);
    assert_eq!(sent::<GateMoved>(&mut player), [GateMoved { entity: on(1, 3), is_open: true }]);
    assert_eq!(sent::<TargetLit>(&mut player), [TargetLit { entity: on(1, 2) }]);
    player.click(Pos::new(0, 3));
    let (from, to) = (Heading::Down, Heading::Left);
    assert_eq!(sent::<LaserTurned>(&mut player), [LaserTurned { entity: on(0, 3), from, to }]);
    assert_eq!(sent::<MirrorRotated>(&mut player), []);
}
