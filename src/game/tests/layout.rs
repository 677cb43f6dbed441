//! Every screen fits every window.

use bevy::prelude::*;

use super::player::{LUMEN, Player};
use crate::game::action::{Action, TextField};
use crate::game::state::Screen;
use crate::game::ui::Spot;
use crate::puzzle::Level;
use crate::puzzle::testing::level;

const WINDOWS: [(u32, u32); 8] = [
    (320, 480),
    (480, 320),
    (390, 844),
    (844, 390),
    (700, 700),
    (768, 1024),
    (1280, 720),
    (3840, 2160),
];

#[track_caller]
fn assert_fits(player: &mut Player) {
    for (width, height) in WINDOWS {
        player.resize(width, height);
        player.frame();
        let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(0.5);
        let (screen, spots) = (player.screen(), player.spots());
        for (index, seen) in spots.iter().enumerate() {
            let place =
                format!("{:?} on {screen:?} at {width}x{height}: {:?}", seen.spot, seen.area);
            assert!(seen.area.size().min_element() >= 43.5, "too small: {place}");
            assert!(seen.area.max.x <= window.max.x && seen.area.min.x >= window.min.x, "{place}");
            if seen.visible.is_empty() {
                continue;
            }
            assert_eq!(seen.visible.union(window), window, "outside: {place}");
            for other in &spots[..index] {
                let shared = seen.visible.intersect(other.visible).size().min_element();
                assert!(shared <= 1.0, "over {:?}: {place}", other.spot);
            }
        }
    }
    player.resize(1280, 720);
}

#[test]
fn menus_fit() {
    let mut player = Player::new();
    assert_fits(&mut player);
    use Screen::*;
    for screen in [LevelSelect, Daily, Endless, MyLevels, Guide, Settings] {
        player.press(Action::Open(screen));
        assert_fits(&mut player);
        player.press(Action::Back);
    }
}

#[test]
fn play_and_the_win_panel_fit_beside_the_board() {
    let mut player = Player::new();
    player.open(LUMEN, 19);
    assert_fits(&mut player);
    player.win();
    assert_fits(&mut player);
    player.press(Action::Open(Screen::LevelMenu));
    assert_fits(&mut player);
}

#[test]
fn the_editor_fits_with_a_name_and_a_tip_of_any_length() {
    let mut player = Player::new();
    let (name, tip) = ("W".repeat(5000), Some("long ".repeat(5000)));
    player.open_file(&Level { name, tip, ..level("> # o \n . . . \n . . .", 99) });
    assert_fits(&mut player);
    let steps = [
        Action::Open(Screen::LevelMenu),
        Action::EditCopy,
        Action::Open(Screen::Details),
        Action::EditText(TextField::Tip),
    ];
    for action in steps {
        player.press(action);
        assert_fits(&mut player);
    }
}

#[test]
fn the_board_is_large_and_about_the_middle() {
    let mut player = Player::new();
    player.open(0, 0);
    for (width, height) in WINDOWS {
        player.resize(width, height);
        player.frame();
        let window = vec2(width as f32, height as f32);
        let area = player.spots().into_iter().find(|seen| seen.spot == Spot::Board).unwrap().area;
        assert!(area.size().min_element() >= 0.5 * window.min_element(), "{window}: {area:?}");
        assert!(area.center().distance(window / 2.0) <= 0.08 * window.y, "{window}: {area:?}");
    }
}
