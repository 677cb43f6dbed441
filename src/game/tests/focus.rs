//! The focus, the cursor and the scroll stay where the player left them, and go where keys send them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::{LUMEN, Player};
use crate::game::action::{Action, TextField};
use crate::game::board::Cursor;
use crate::game::platform::Traits;
use crate::game::saving::Progress;
use crate::game::state::Screen;
use crate::game::ui::{Scroll, Spot};
use crate::puzzle::Level;
use crate::puzzle::testing::level;

fn tab_to(player: &mut Player, action: Action) {
    let spot = Spot::Button(action);
    let found = (0..100).any(|_| {
        player.key(Key::Tab);
        player.focus() == spot
    });
    assert!(found, "{spot:?} cannot be reached");
}

#[test]
fn the_cursor_is_where_it_was_after_the_menu_and_the_guide() {
    let mut player = Player::new();
    player.open(LUMEN, 9);
    (0..3).for_each(|_| player.key(Key::ArrowLeft));
    let before = *player.resource::<Cursor>();
    for action in [Action::Open(Screen::LevelMenu), Action::Open(Screen::Guide)] {
        tab_to(&mut player, action);
        player.key(Key::Enter);
    }
    player.key(Key::Escape);
    player.frame();
    assert!(matches!(before, Cursor::Focused(_)) && *player.resource::<Cursor>() == before);
}

#[test]
fn the_focus_stays_on_older() {
    let mut player = Player::new();
    for number in 0..45 {
        let draft = Level { name: number.to_string(), ..level("> o", 0) };
        player.app.world_mut().resource_mut::<Progress>().keep_level(&draft);
    }
    player.press(Action::Open(Screen::MyLevels));
    tab_to(&mut player, Action::TurnPage(1));
    for page in ["Page 2 of 3", "Page 3 of 3", "Page 3 of 3"] {
        player.key(Key::Enter);
        assert!(player.shows(page));
        assert_eq!(player.focus(), Spot::Button(Action::TurnPage(1)));
    }
}

#[test]
fn the_focus_stays_on_its_key_when_shift_lets_go() {
    let mut player = Player::new();
    use Screen::*;
    for action in [
        Action::Open(MyLevels),
        Action::NewDraft,
        Action::Open(Details),
        Action::EditText(TextField::Name),
        Action::Shift,
    ] {
        player.press(action);
    }
    tab_to(&mut player, Action::TypeKey(1));
    player.key(Key::Enter);
    player.hasty_key(Key::Enter);
    assert!(player.shows("UntitledBb"));
}

#[test]
fn the_page_keys_go_through_the_guide() {
    let mut player = Player::new();
    player.resize(640, 480);
    player.press(Action::Open(Screen::Guide));
    for (key, words) in [(Key::PageDown, "right-angled"), (Key::End, "twin"), (Key::Home, "to win")]
    {
        player.key(key);
        assert!(player.shows(words));
    }
    player.press(Action::Tab(2));
    let [down, end, up, home] = [Key::PageDown, Key::End, Key::PageUp, Key::Home].map(|key| {
        player.key(key);
        player.resource::<Scroll>().offset
    });
    assert!(down > 200.0 && end > down && (end - up - down).abs() < 1.0 && home == 0.0);
}

#[test]
fn without_an_accessibility_tree_the_focused_control_is_spoken() {
    let mut player = Player::new();
    player.app.world_mut().resource_mut::<Traits>().has_accessibility_tree = false;
    tab_to(&mut player, Action::Open(Screen::Settings));
    assert_eq!(player.last_said(), "Settings, button.");
    player.key(Key::Enter);
    assert_eq!(player.last_said(), "Settings Sound: on, button.");
    player.key(Key::Enter);
    assert_eq!(player.last_said(), "Sound: off, button.");
}
