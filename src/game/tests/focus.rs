//! The focus, the cursor and the scroll stay where the player left them, and go where keys send
//! them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::{LUMEN, Player};
use crate::game::board::Cursor;
use crate::puzzle::Level;
use crate::puzzle::testing::level;

fn tab_to(player: &mut Player, key: &str) {
    let found = (0..100).any(|_| {
        player.key(Key::Tab);
        player.focus() == key
    });
    assert!(found, "{key:?} cannot be reached");
}

#[test]
fn the_cursor_is_where_it_was_after_the_menu_and_the_guide() {
    let mut player = Player::new();
    player.open(LUMEN, 9);
    (0..3).for_each(|_| player.key(Key::ArrowLeft));
    let before = *player.resource::<Cursor>();
    for key in ["menu", "guide"] {
        tab_to(&mut player, key);
        player.key(Key::Enter);
    }
    for key in ["guide", "menu"] {
        player.key(Key::Escape);
        assert_eq!(player.focus(), key);
    }
    tab_to(&mut player, "board");
    assert!(matches!(before, Cursor::Focused(_)) && *player.resource::<Cursor>() == before);
}

#[test]
fn the_keys_walk_through_a_gallery_longer_than_what_is_described() {
    let mut player = Player::new();
    let ids: Vec<String> = (0..60)
        .map(|number| Level { name: number.to_string(), ..level("> o", 0) })
        .map(|draft| player.progress().keep_level(&draft))
        .collect();
    player.press("my levels");
    let mut visited = std::collections::BTreeSet::new();
    for _ in 0..200 {
        player.key(Key::Tab);
        visited.insert(player.focus().to_owned());
    }
    assert!(ids.iter().all(|id| visited.contains(&format!("play {id}"))));
}

#[test]
fn the_focus_stays_on_its_key_when_shift_lets_go() {
    let mut player = Player::new();
    player.press_all(&["my levels", "new level", "details", "name keys", "shift"]);
    tab_to(&mut player, "key 1");
    player.key(Key::Enter);
    player.hasty_key(Key::Enter);
    assert!(player.shows("Bb"));
}

#[test]
fn the_page_keys_go_through_the_guide() {
    let mut player = Player::new();
    player.resize(640, 480);
    player.press("guide");
    for (key, words) in
        [(Key::PageDown, "right-angled"), (Key::End, "White stays white"), (Key::Home, "to win")]
    {
        player.key(key);
        assert!(player.shows(words));
    }
    player.press("Keys");
    let [down, end, up, home] = [Key::PageDown, Key::End, Key::PageUp, Key::Home].map(|key| {
        player.key(key);
        player.scroll_offset("page keys")
    });
    assert!(down > 200.0 && end > down && (end - up - down).abs() < 1.0 && home == 0.0);
}
