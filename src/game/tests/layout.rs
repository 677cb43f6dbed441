//! Every screen fits every window.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use super::player::{LUMEN, Player};
use crate::game::clock::Clock;
use crate::game::library::Library;
use crate::game::screens::PlayState;
use crate::puzzle::testing::level;
use crate::puzzle::{Level, Pos};
use crate::session::PackLevel;

const WINDOWS: [(u32, u32); 14] = [
    (320, 480),
    (480, 320),
    (360, 664),
    (390, 700),
    (390, 844),
    (640, 480),
    (800, 500),
    (800, 570),
    (1024, 600),
    (844, 390),
    (700, 700),
    (768, 1024),
    (1280, 720),
    (3840, 2160),
];

/// Each text, where its letters are, and what clips it.
fn texts(
    texts: Query<(Entity, &Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>,
    clips: Query<&CalculatedClip>,
) -> Vec<(String, Rect, Option<Rect>)> {
    let placed = texts.iter().map(|(entity, text, layout, node, transform)| {
        let corner = transform.translation - node.size / 2.0;
        let area = Rect::from_corners(corner, corner + layout.size * layout.scale_factor);
        (text.0.clone(), area, clips.get(entity).ok().map(|clip| clip.clip))
    });
    placed.filter(|(text, ..)| !text.is_empty()).collect()
}

/// Beside a board, every word can be read without scrolling, and none lies on the board.
#[track_caller]
fn assert_words_fit(player: &mut Player, (width, height): (u32, u32)) {
    player.resize(width, height);
    player.frame();
    let window = Rect::new(0.0, 0.0, width as f32, height as f32);
    let board = player.control("board").area;
    for (text, area, clip) in player.app.world_mut().run_system_cached(texts).unwrap() {
        let room = clip.unwrap_or(window).intersect(window).inflate(1.5);
        assert_eq!(area.union(room), room, "“{text}” is cut off at {width}x{height}: {area:?}");
        let shared = area.intersect(board).size().min_element();
        assert!(shared <= 1.5, "“{text}” is on the board at {width}x{height}");
    }
}

#[track_caller]
fn assert_fits(player: &mut Player) {
    for (width, height) in WINDOWS {
        player.resize(width, height);
        player.frame();
        let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(0.5);
        let (screen, controls) = ((player.screen(), player.overlay()), player.controls());
        for (index, seen) in controls.iter().enumerate() {
            let place =
                format!("{:?} on {screen:?} at {width}x{height}: {:?}", seen.key, seen.area);
            assert!(seen.area.size().min_element() >= 43.5, "too small: {place}");
            assert!(seen.area.max.x <= window.max.x && seen.area.min.x >= window.min.x, "{place}");
            if seen.visible.is_empty() {
                continue;
            }
            assert_eq!(seen.visible.union(window), window, "outside: {place}");
            for other in &controls[..index] {
                let shared = seen.visible.intersect(other.visible).size().min_element();
                assert!(shared <= 1.0, "over {:?}: {place}", other.key);
            }
        }
    }
    player.resize(1280, 720);
}

#[test]
fn menus_fit() {
    let mut player = Player::new();
    assert_fits(&mut player);
    for menu in ["levels", "daily", "my levels", "guide", "settings"] {
        player.press(menu);
        assert_fits(&mut player);
        player.press("back");
    }
    player.press("endless");
    super::modes::wait_for_puzzle(&mut player);
    player.press("back");
    assert_fits(&mut player);
    player.press_all(&["back", "settings", "reset"]);
    assert_fits(&mut player);
}

#[test]
fn play_and_the_win_panel_fit_beside_the_board() {
    let mut player = Player::new();
    player.open(LUMEN, 19);
    assert_fits(&mut player);
    player.press("notes");
    assert_fits(&mut player);
    player.press("notes done");
    player.win();
    assert_fits(&mut player);
    for keys in [&["menu"][..], &["back", "back"], &["back"]] {
        player.press_all(keys);
        assert_fits(&mut player);
    }
}

#[test]
fn the_editor_fits_with_a_name_and_a_tip_of_any_length() {
    let mut player = Player::new();
    let (name, tip) = ("W".repeat(5000), Some("long ".repeat(5000)));
    player.open_file(&Level { name, tip, ..level("> # o \n . . . \n . . .", 99) });
    assert_fits(&mut player);
    let steps = ["menu", "edit", "details", "tip keys"];
    for key in steps {
        player.press(key);
        assert_fits(&mut player);
    }
}

#[test]
fn the_board_is_large_and_about_the_middle() {
    let mut player = Player::new();
    player.open(super::player::LIGHT_BOX, 0);
    for (width, height) in WINDOWS {
        player.resize(width, height);
        player.frame();
        let window = vec2(width as f32, height as f32);
        let area = player.control("board").area;
        assert!(area.size().min_element() >= 0.5 * window.min_element(), "{window}: {area:?}");
        assert!(area.center().distance(window / 2.0) <= 0.08 * window.y, "{window}: {area:?}");
    }
}

#[test]
fn the_tip_and_the_lesson_of_every_level_can_be_read_in_every_window() {
    let mut player = Player::new();
    let levels: Vec<PackLevel> =
        player.resource::<Library>().listings().map(|(at, _)| at).collect();
    for PackLevel { pack, index } in levels {
        player.open(pack, index);
        WINDOWS.into_iter().for_each(|window| assert_words_fit(&mut player, window));
    }
}

#[test]
fn a_hint_and_the_result_of_a_daily_can_be_read_in_every_window() {
    let mut player = Player::new();
    // A day on which there is a stock, and so a third counter.
    player.app.insert_resource(Clock("2026-03-09T12:00:00Z".parse().ok()));
    player.press("daily");
    player.press("today");
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    assert!(player.attempt().level().stock > 0);
    player.wait_for_solver();
    player.press("hint");
    for is_won in [false, true] {
        if is_won {
            player.win();
        }
        WINDOWS.into_iter().for_each(|window| assert_words_fit(&mut player, window));
        assert_fits(&mut player);
    }
}

#[test]
fn the_board_stays_put_through_a_hint_and_the_win() {
    let mut player = Player::new();
    player.resize(390, 700);
    player.open(LUMEN, 4);
    player.wait_for_solver();
    let corner = player.point_of(Pos::new(0, 0));
    player.press("hint");
    assert_eq!(player.point_of(Pos::new(0, 0)), corner);
    player.win();
    assert_eq!(player.point_of(Pos::new(0, 0)), corner);
}

#[test]
fn a_narrow_column_gives_its_words_the_whole_width() {
    let width_of = |player: &mut Player, start: &str| {
        let texts = player.app.world_mut().run_system_cached(texts).unwrap();
        texts.into_iter().find(|(text, ..)| text.starts_with(start)).unwrap().1.width()
    };
    let mut player = Player::new();
    player.resize(800, 600);
    player.open(super::player::LIGHT_BOX, 1);
    assert!(width_of(&mut player, "A bolted mirror") > 110.0);
}

#[test]
fn a_level_on_the_map_is_as_high_as_its_name_needs() {
    let mut player = Player::new();
    player.resize(320, 480);
    player.press_all(&["levels", "pack 0"]);
    let card = player.control("level 0 0").area;
    let texts = player.app.world_mut().run_system_cached(texts).unwrap();
    let (_, name, _) = texts.into_iter().find(|(text, ..)| text == "1. First Turn").unwrap();
    assert!((0.0..14.0).contains(&(card.max.y - name.max.y)), "{card:?} {name:?}");
}
