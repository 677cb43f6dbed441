//! The tray, dragging, and the pieces that came with them.

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::player::Player;
use crate::game::board::Carried;
use crate::game::board::Lit;
use crate::game::screens::Editor;
use crate::game::screens::PlayState;
use crate::game::sound::{Cue, Voice};
use crate::puzzle::testing::{level, with_tray};
use crate::puzzle::{Level, Piece, Pos};

const SPLIT: Pos = Pos::new(2, 1);

/// A prism at `SPLIT` wins.
fn with_a_prism() -> Level {
    with_tray(". . o . \n > . . . \n . . o .", 1, "+ fr")
}

/// Brings the piece there with the mouse, or with a finger below it, and does not let go.
fn drag(player: &mut Player, from: Vec2, to: Vec2, is_touch: bool) {
    player.look();
    if is_touch {
        player.finger(0, TouchPhase::Started, from);
        player.finger(0, TouchPhase::Moved, to + Vec2::Y * crate::game::input::LIFT);
    } else {
        player.hover(from);
        player.mouse(MouseButton::Left, ButtonState::Pressed);
        player.hover(to);
        player.frame();
    }
    player.assert_entities_match_board();
}

fn let_go(player: &mut Player, at: Vec2, is_touch: bool) {
    if is_touch {
        player.finger(0, TouchPhase::Ended, at);
    } else {
        player.mouse(MouseButton::Left, ButtonState::Released);
        player.frame();
    }
    player.assert_entities_match_board();
}

#[test]
fn a_dragged_piece_shows_its_light_and_wins_only_when_it_is_let_go() {
    for is_touch in [false, true] {
        let mut player = Player::playing(&with_a_prism());
        let (tray, cell) = (player.scroll_to("tray +"), player.point_of(SPLIT));
        drag(&mut player, tray, cell, is_touch);
        assert_eq!((player.count::<With<Lit>>(), player.attempt().moves()), (2, 0));
        assert_eq!(player.play_state(), Some(PlayState::Thinking));
        let_go(&mut player, cell, is_touch);
        assert_eq!(player.last_said(), "Solved in 1 move, 3 stars. Flawless.");
    }
}

#[test]
fn a_placed_piece_is_moved_in_one_move_and_returned_by_dragging_it_off() {
    for is_touch in [false, true] {
        let mut player = Player::playing(&level(". . . . \n > . . . \n # # # o", 1));
        player.click(Pos::new(1, 1));
        let [first, second, wall] = [(1, 1), (2, 1), (1, 2)].map(|at| player.point_of(at.into()));
        for (from, to, moves, left) in
            [(first, second, 2, 0), (second, wall, 2, 0), (second, Vec2::ONE, 3, 1)]
        {
            drag(&mut player, from, to, is_touch);
            assert_eq!(player.resource::<Carried>().0.is_some(), to != second);
            let_go(&mut player, to, is_touch);
            assert_eq!(
                (player.attempt().moves(), player.attempt().supply_left().total()),
                (moves, left)
            );
            assert!(player.resource::<Carried>().0.is_none());
        }
    }
}

#[test]
fn a_drag_that_is_broken_off_changes_nothing_and_a_slip_is_a_tap() {
    let mut player = Player::playing(&with_a_prism());
    let (tray, cell) = (player.scroll_to("tray +"), player.point_of(SPLIT));
    drag(&mut player, tray, cell, true);
    player.finger(0, TouchPhase::Canceled, cell);
    assert_eq!((player.count::<With<Lit>>(), player.attempt().moves()), (0, 0));
    player.click(SPLIT);
    drag(&mut player, cell, cell + 20.0, false);
    let_go(&mut player, cell + 20.0, false);
    assert_eq!(player.attempt().board()[SPLIT].token(), "\\");
}

#[test]
fn keys_choose_in_the_tray_and_a_screen_reader_hears_what_is_left() {
    let mut player = Player::playing(&with_a_prism());
    player.type_keys("q");
    assert_eq!(player.last_said(), "A tap on floor now places a red filter.");
    player.click(Pos::new(1, 1));
    assert!(player.find("button", "red filter, 0 left").is_disabled);
    player.type_keys("e");
    assert_eq!(player.find("button", "prism, 1 left").is_on, Some(true));
    player.click(SPLIT);
    assert_eq!(player.play_state(), Some(PlayState::Solved));
}

#[test]
fn a_gate_is_heard_and_spoken_as_it_opens() {
    let mut player = Player::playing(&level("> g1 . o \n (^) s1 /# o", 0));
    player.find("cell", "Column 2, row 1: gate 1, shut");
    player.find("cell", "Column 3, row 2: one-sided mirror, facing up and left");
    player.click(Pos::new(0, 1));
    player.assert_entities_match_board();
    let world = player.app.world_mut();
    assert!(world.query::<&Voice>().iter(world).any(|voice| voice.cue == Cue::Gate));
    player.find("cell", "Column 2, row 1: gate 1, open");
    player.type_keys("b");
    assert!(player.last_said().contains("turns on the switch 1"), "{}", player.last_said());
}

#[test]
fn the_editor_fills_a_tray_and_its_verdict_follows() {
    let mut player = Player::playing(&level(". . o . \n > . . . \n . . o .", 0));
    player.press_all(&["menu", "edit"]);
    player.wait_until(|player| player.shows("Unsolvable"));
    let prism = crate::game::board::tools().iter().position(|&it| it == Piece::Prism).unwrap();
    player.press_all(&[&format!("tool {prism}"), "stock tool", "stock tool", "unstock +"]);
    player.wait_until(|player| player.shows("Par 1, one solution"));
    let tray = player.resource::<Editor>().draft.level().tray;
    assert_eq!(tray.pieces().collect::<Vec<_>>(), [Piece::Prism]);
    player.press("share");
    assert!(player.clipboard().starts_with("LB2-"));
}
