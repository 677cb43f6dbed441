//! A press does not act on what has only just appeared under it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::platform::Incoming;
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::game::screens::Screen;
use crate::puzzle::Level;
use crate::puzzle::testing::level;

const SIZES: [(u32, u32); 3] = [(1280, 720), (640, 480), (390, 844)];

/// The second click comes 300 ms after the first.
fn double_click(player: &mut Player, key: &str) {
    let point = player.scroll_to(key);
    for _ in 0..2 {
        player.queue_click(MouseButton::Left, point);
        (0..6).for_each(|_| player.frame());
    }
}

#[test]
fn a_double_tap_on_next_or_on_a_card_leaves_the_level_untouched() {
    for (width, height) in SIZES {
        let mut player = Player::new();
        player.resize(width, height);
        player.open(LUMEN, 0);
        player.win();
        double_click(&mut player, "onward");
        assert!(
            player.play_state() == Some(PlayState::Thinking)
                && player.attempt().history().is_empty()
        );
        for index in 1..3 {
            player.press("back");
            double_click(&mut player, &format!("level {LUMEN} {index}"));
            assert!(
                player.play_state() == Some(PlayState::Thinking)
                    && player.attempt().history().is_empty()
            );
        }
    }
}

#[test]
fn one_press_too_many_after_the_winning_move_leaves_the_result_on_show() {
    for (width, height) in SIZES {
        let mut player = Player::new();
        player.resize(width, height);
        player.open(LIGHT_BOX, 0);
        player.wait_for_solver();
        player.type_keys("hh");
        double_click(&mut player, "hint");
        assert_eq!(player.play_state(), Some(PlayState::Solved));

        player.open(LIGHT_BOX, 0);
        player.win();
        player.hasty_key(Key::Enter);
        assert_eq!(player.play_state(), Some(PlayState::Solved));
        player.key(Key::Enter);
        assert_eq!(player.play_state(), Some(PlayState::Thinking));
    }
}

#[test]
fn a_double_press_on_delete_takes_one_level_and_does_nothing_else() {
    for by_key in [false, true] {
        let mut player = Player::new();
        for name in ["A", "B", "C", "D"] {
            let file = Level { name: name.into(), ..level("> # o", 0) }.to_file();
            player.receive(Incoming::Text(file));
        }
        player.press("back");
        let ids = |player: &Player| -> Vec<String> {
            let drafts = player.resource::<Progress>().drafts();
            drafts.into_iter().map(|(id, _)| id).collect()
        };
        player.press(&format!("delete {}", ids(&player)[0]));
        let delete = format!("delete {}", ids(&player)[0]);
        if by_key {
            while player.focus() != delete {
                player.key(Key::Tab);
            }
            player.key(Key::Enter);
            player.hasty_key(Key::Enter);
        } else {
            double_click(&mut player, &delete);
        }
        assert_eq!((player.screen(), ids(&player).len()), (Screen::MyLevels, 2));
    }
}

#[test]
fn a_button_that_stays_takes_both_presses() {
    let mut player = Player::new();
    player.open(LUMEN, 9);
    player.make(&player.solution()[..2], Player::click);
    double_click(&mut player, "undo");
    assert_eq!(player.attempt().moves(), 0);
}

#[test]
fn a_double_tap_leaves_a_dialog_open_and_a_later_tap_beside_it_closes_it() {
    let mut player = Player::new();
    player.open(LUMEN, 9);
    double_click(&mut player, "menu");
    assert!(player.overlay().is_some());
    player.look();
    player.queue_click(MouseButton::Left, vec2(10.0, 10.0));
    player.frame();
    assert_eq!((player.screen(), player.overlay()), (Screen::Playing, None));
}

/// After a rest, both clicks may arrive in one frame.
fn both_double_clicks() -> [fn(&mut Player, &str); 2] {
    [double_click, |player, key| {
        let point = player.scroll_to(key);
        (0..2).for_each(|_| player.queue_click(MouseButton::Left, point));
        (0..3).for_each(|_| player.frame());
    }]
}

#[test]
fn a_double_tap_on_hint_costs_no_star_and_one_on_the_bookmark_keeps_it() {
    for double_click in both_double_clicks() {
        let mut player = Player::new();
        player.open(LUMEN, 9);
        player.wait_for_solver();
        double_click(&mut player, "hint");
        assert!(player.attempt().notes().effort.hints == 1 && player.shows("Show me"));
        player.type_keys("n");
        double_click(&mut player, "bookmark");
        player.press("notes done");
        player.make(&player.solution()[..1], Player::click);
        player.press("notes");
        player.look();
        double_click(&mut player, "bookmark");
        assert!(player.attempt().moves() == 0 && player.attempt().bookmarked_board().is_some());
    }
}

#[test]
fn a_stepper_takes_both_presses() {
    for double_click in both_double_clicks() {
        let mut player = Player::new();
        player.press("settings");
        double_click(&mut player, "volume less");
        assert_eq!(player.resource::<Progress>().settings().volume, 5);
    }
}
