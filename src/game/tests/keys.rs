//! Keys on other layouts, and typing in a field.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::inputs::{CONTROL, SHIFT};
use super::player::{LUMEN, Player};
use crate::game::platform::Request;
use crate::game::screens::{Editor, Overlay};
use crate::game::ui::Focus;
use crate::puzzle::testing::level;
use crate::puzzle::{Level, Pos};

fn letter(letter: char) -> Key {
    Key::Character(letter.to_string().into())
}

#[test]
fn movement_goes_by_place_and_shortcuts_work_on_every_layout() {
    use KeyCode::*;
    // What the keys at W, A, S, D, Z, Y and V type, and where Z is.
    for (typed, z_place) in
        [("wasdzyv", KeyZ), ("цфывянм", KeyZ), ("ςασδζυω", KeyZ), ("zqsdwyv", KeyW)]
    {
        let keys: Vec<Key> = typed.chars().map(letter).collect();
        let mut player = Player::new();
        player.open(LUMEN, 9);
        player.make(&player.solution()[..1], Player::click);
        player.key(Key::Tab);
        player.app.world_mut().resource_mut::<Focus>().cell = Pos::new(2, 2);
        let mut press = |index: usize, place| {
            player.queue_key(keys[index].clone(), place);
            player.frame();
            (player.resource::<Focus>().cell, player.attempt().moves())
        };
        for (index, place, x, y) in
            [(0, KeyW, 2, 1), (1, KeyA, 1, 1), (2, KeyS, 1, 2), (3, KeyD, 2, 2)]
        {
            assert_eq!(press(index, place), (Pos::new(x, y), 1), "{typed}");
        }
        assert_eq!((press(4, KeyZ).1, press(5, KeyY).1), (0, 1), "{typed}");
        player.chord(CONTROL, keys[if z_place == KeyZ { 4 } else { 0 }].clone(), z_place);
        assert_eq!(player.attempt().moves(), 0, "{typed}");
        player.chord(CONTROL, keys[6].clone(), KeyV);
        assert!(player.requests.contains(&Request::Paste), "{typed}");
    }
}

fn editing_name() -> Player {
    let mut player = Player::new();
    player.press_all(&["my levels", "new level", "details", "name"]);
    player
}

fn name(player: &Player) -> &str {
    &player.resource::<Editor>().draft.level().name
}

#[test]
fn a_field_has_a_caret_and_a_selection_and_takes_letters_that_are_shortcuts() {
    let mut player = editing_name();
    player.type_keys("Untitle");
    player.key(Key::Home);
    player.type_keys("mz");
    player.chord(SHIFT, Key::ArrowRight, KeyCode::ArrowRight);
    player.key(Key::Space);
    assert_eq!(name(&player), "mz ntitle");
    player.chord(CONTROL, letter('ф'), KeyCode::KeyA);
    player.type_keys("é");
    assert_eq!(name(&player), "é");
}

#[test]
fn what_is_typed_in_the_frame_of_escape_is_kept_and_is_one_step_of_undo() {
    let mut player = editing_name();
    for key in [letter('a'), letter('b'), Key::Escape] {
        player.queue_key(key, KeyCode::F24);
    }
    player.frame();
    assert_eq!((name(&player), player.overlay()), ("ab", None));
    player.press("undo");
    assert_eq!(name(&player), "Untitled");
}

#[test]
fn an_input_method_composes_and_commits() {
    let mut player = editing_name();
    let window = player.window;
    assert!(player.app.world().get::<Window>(window).unwrap().ime_enabled);
    player.app.world_mut().write_message(Ime::Preedit {
        window,
        value: "hikari".into(),
        cursor: None,
    });
    player.frame();
    player.key(Key::Escape);
    assert_eq!((name(&player), player.overlay()), ("Untitled", Some(Overlay::Details)));
    player.app.world_mut().write_message(Ime::Commit { window, value: "光".into() });
    player.frame();
    assert_eq!(name(&player), "光");
}

#[test]
fn a_full_field_refuses_more_and_a_longer_name_from_a_file_is_not_cut() {
    let mut player = Player::new();
    player.open_file(&Level { name: "n".repeat(100), ..level("> # o", 0) });
    player.press_all(&["menu", "edit", "details", "name"]);
    let whole = name(&player).to_string();
    player.key(Key::End);
    player.key(Key::ArrowLeft);
    player.type_keys("x");
    assert!(name(&player) == whole && player.shows("too long"));
    player.key(Key::Backspace);
    assert_eq!(name(&player), whole.replace("y)", ")"));
}

#[test]
fn return_as_an_iphone_sends_it_leaves_a_field_as_enter_does() {
    let [enter, character] = [Key::Enter, letter('\n')].map(|key| {
        let mut player = editing_name();
        player.type_keys("a");
        player.key(key);
        player.type_keys("b");
        (name(&player).to_owned(), player.focus().to_owned())
    });
    assert_eq!((&*enter.0, &enter), ("a", &character));
}
