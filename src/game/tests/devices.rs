//! Keyboard, gamepad and touch.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::board::{Cursor, Framing};
use crate::game::screens::PlayState;
use crate::game::screens::Screen;
use crate::puzzle::testing::level;
use crate::puzzle::{Board, Heading, Level, Pos};
use crate::session::PackLevel;

const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
const PAD: [GamepadButton; 4] = {
    use GamepadButton::*;
    [DPadUp, DPadRight, DPadDown, DPadLeft]
};

fn steer(player: &mut Player, goal: Pos, step: impl Fn(&mut Player, Heading)) {
    for _ in 0..40 {
        let Cursor::Focused(at) = *player.resource() else { panic!("the board has the focus") };
        let heading = match () {
            () if at.x < goal.x => Heading::Right,
            () if at.x > goal.x => Heading::Left,
            () if at.y < goal.y => Heading::Down,
            () if at.y > goal.y => Heading::Up,
            () => return,
        };
        step(player, heading);
    }
    panic!("{goal:?} cannot be reached");
}

#[test]
fn the_keyboard_alone_goes_from_the_title_through_three_levels() {
    let mut player = Player::new();
    for index in 0..3 {
        player.key(Key::Enter);
        player.frame();
        player.make(&player.solution(), |player, at| {
            steer(player, at, |player, heading| player.key(ARROWS[heading as usize].clone()));
            player.key(Key::Space);
        });
        assert!(player.best(PackLevel { pack: LIGHT_BOX, index }).is_some());
    }
    for screen in [Screen::Room, Screen::LevelSelect, Screen::Title, Screen::Title] {
        player.key(Key::Escape);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn a_gamepad_alone_wins_a_level_of_lumen() {
    let mut player = Player::new();
    player.open(LUMEN, 5);
    player.pad(GamepadButton::DPadUp);
    player.make(&player.solution(), |player, at| {
        steer(player, at, |player, heading| player.pad(PAD[heading as usize]));
        player.pad(GamepadButton::South);
    });
    assert_eq!(player.play_state(), Some(PlayState::Solved));
    player.pad(GamepadButton::East);
    assert_eq!(player.screen(), Screen::Room);
}

#[test]
fn tab_reaches_every_button_of_every_menu_and_shows_it() {
    let mut player = Player::new();
    player.resize(390, 844);
    for menu in ["levels", "daily", "my levels", "guide", "settings"] {
        player.press(menu);
        let mut unseen: Vec<String> = player.controls().into_iter().map(|seen| seen.key).collect();
        for _ in 0..=unseen.len() {
            player.key(Key::Tab);
            player.frame();
            let focused = player.focus().to_string();
            let seen = player.control(&focused);
            assert!(seen.visible.height() >= seen.area.height() - 1.0, "{focused:?} is hidden");
            unseen.retain(|key| *key != focused);
        }
        assert_eq!(unseen, [""; 0]);
        player.key(Key::Escape);
    }
}

#[test]
fn touch_wins_a_level_on_a_phone() {
    let mut player = Player::new();
    player.resize(390, 844);
    player.open(LUMEN, 6);
    player.make(&player.solution(), Player::touch);
    assert_eq!(player.play_state(), Some(PlayState::Solved));
}

#[test]
fn a_finger_moves_on_release_but_not_after_a_drag_or_a_long_press() {
    let mut player = Player::new();
    player.open_file(&level("> . . # o", 1));
    let point = player.point_of(Pos::new(1, 0));
    player.finger(0, Started, point);
    player.finger(0, Moved, point + 30.0);
    player.finger(0, Ended, point);
    player.finger(0, Started, point);
    assert_eq!(player.attempt().supply_left().total(), 1);
    player.finger(0, Ended, point);
    assert_eq!(player.attempt().supply_left().total(), 0);
    player.finger(0, Started, point);
    (0..12).for_each(|_| player.frame());
    player.finger(0, Ended, point);
    assert_eq!(player.attempt().board()[Pos::new(1, 0)].to_string(), "/");
}

#[test]
fn the_largest_board_is_pinched_and_panned_without_a_move() {
    let mut board = Board::new(64, 64);
    level("> # o", 0).board.cells().for_each(|(at, piece)| board.set(at, piece));
    let mut player = Player::new();
    player.resize(390, 844);
    player.open_file(&Level { stock: 1, ..Level::new("Large", board) });
    let cell = Pos::new(32, 32);
    let centre = player.point_of(cell);
    for (phase, spread) in [(Started, 10.0), (Moved, 150.0), (Ended, 150.0)] {
        player.finger(0, phase, centre - Vec2::X * spread);
        player.finger(1, phase, centre + Vec2::X * spread);
    }
    assert!(player.resource::<Framing>().is_zoomed());
    assert!(player.point_of(Pos::new(33, 32)).x - player.point_of(cell).x >= 40.0);
    let before = player.point_of(cell);
    for (phase, distance) in [(Started, 0.0), (Moved, 60.0), (Ended, 60.0)] {
        player.finger(0, phase, centre + Vec2::Y * distance);
    }
    assert!(player.point_of(cell).distance(before + Vec2::Y * 60.0) < 1.0);
    assert_eq!(player.attempt().moves(), 0);
    player.touch(cell);
    assert!(player.attempt().is_placed(cell));
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut player = Player::new();
    for (is_focused, screen) in [(false, Screen::Title), (true, Screen::Playing)] {
        player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = is_focused;
        player.pad(GamepadButton::South);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn the_screen_stays_on_over_a_board_and_not_after_its_win() {
    use crate::game::platform::Request;
    let asked = |player: &Player| {
        player.requests.iter().rev().find_map(|it| match it {
            &Request::StayAwake(seconds) => Some(seconds),
            _ => None,
        })
    };
    let mut player = Player::new();
    assert_eq!(asked(&player), None);
    player.open(super::player::LIGHT_BOX, 0);
    assert_eq!(asked(&player), Some(600.0));
    player.win();
    assert_eq!(asked(&player), Some(0.0));
}
