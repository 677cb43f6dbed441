//! Hints teach, and only their move costs a star.

use bevy::prelude::*;

use super::player::{AFTERGLOW, Player, SCHOOL};
use crate::game::board::{Framing, Ghost, InsightMark};
use crate::game::library::Library;
use crate::game::screens::PlayState;
use crate::progress::Best;
use crate::puzzle::testing::{level, shipped};
use crate::puzzle::{Board, Level, Piece, Pos};

const ONE_TURN: &str = "# o # \n > \\ #";

#[test]
fn the_presses_give_the_idea_then_the_reason_then_the_move() {
    let mut player = Player::playing(&level(ONE_TURN, 0));
    let (target, mirror) = (Pos::new(1, 0), Pos::new(1, 1));
    player.press("hint");
    assert_eq!(
        player.last_said(),
        "Follow the light: one setting ends it before it reaches the ringed target. \
         Ringed: the target at column 2, row 1."
    );
    assert_eq!((&player.scene().clues[..], &player.scene().marked[..]), (&[target][..], &[][..]));
    assert!(player.count::<With<Ghost>>() == 0 && !player.shows("stars"));
    player.press("hint");
    assert!(player.shows("the framed mirror must turn") && player.count::<With<Ghost>>() > 0);
    assert_eq!((&player.scene().marked[..], player.attempt().moves()), (&[mirror][..], 0));
    assert!(player.shows("Do it: max 2 stars"));
    player.press("hint");
    assert_eq!(player.last_said(), "Solved in 1 move, 2 stars.");
    assert_eq!(player.count::<With<Ghost>>(), 0);
}

#[test]
fn reading_a_hint_costs_no_star_but_the_win_is_not_flawless() {
    let mut player = Player::playing(&level(ONE_TURN, 0));
    player.press_all(&["hint", "hint"]);
    player.win();
    assert_eq!(player.last_said(), "Solved in 1 move, 3 stars.");
}

#[test]
fn the_cap_holds_through_a_reload_and_a_replay_starts_clean() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    let at = player.open(AFTERGLOW, 5);
    player.wait_for_solver();
    while player.attempt().moves() == 0 {
        player.press("hint");
    }
    player.press("undo");
    let mut player = Player::with_data(folder.path());
    player.open(AFTERGLOW, 5);
    player.win();
    let moves = player.attempt().level().par.unwrap();
    assert_eq!(player.best(at), Some(Best { stars: 2, moves }));
    player.press("replay");
    player.win();
    assert_eq!(player.best(at), Some(Best { stars: 3, moves }));
    assert!(player.shows("Flawless"));
}

#[test]
fn a_wrong_move_is_shown_to_be_wrong_and_taken_back() {
    let mut player = Player::playing(&level(">b . . \n . . . \n . . ob", 1));
    player.click(Pos::new(0, 1));
    player.press("hint");
    assert!(player.shows("This move is wrong") && player.shows("mirror at column 1, row 2"));
    assert_eq!(player.scene().flagged, [Pos::new(0, 1)]);
    player.press("hint");
    assert!(player.shows("With the flagged cell as it is, no light can reach the ringed target"));
    player.press("hint");
    assert_eq!(player.attempt().supply_left().total(), 1);
}

#[test]
fn a_hint_says_when_there_is_a_choice_and_when_a_level_is_unsolvable() {
    let two_ways = "> . . \n . o . \n . . <";
    for (level, words) in
        [(level(two_ways, 1), "you may choose"), (level("> # o", 0), "unsolvable")]
    {
        let mut player = Player::playing(&level);
        player.press("hint");
        assert!(player.shows(words));
    }
}

#[test]
fn facts_come_slide_by_slide_and_stay_on_the_board() {
    let mut player = Player::playing(&shipped("lumen")[15]);
    player.wait_for_solver();
    player.press("hint");
    assert!(player.shows("6 turns, 5 mirrors"));
    player.press_all(&["hint", "hint", "hint back"]);
    assert!(player.shows("1 of 6. The red light needs at least 3 mirrors"));
    player.press("hint");
    player.click(Pos::new(0, 0));
    player.press("undo");
    assert_eq!(player.scene().insights.len(), 2);
    assert!(player.count::<With<InsightMark>>() > 0 && player.scene().reason.is_none());
    player.press_all(&["hint", "hint"]);
    assert!(player.shows("1 of 4. The blue light needs at least 2 mirrors"));
}

#[test]
fn hints_alone_win_every_level_of_school_and_the_finale() {
    let mut player = Player::new();
    for (pack, index) in (0..30).map(|index| (SCHOOL, index)).chain([(AFTERGLOW, 39)]) {
        player.open(pack, index);
        player.wait_for_solver();
        for _ in 0..400 {
            if player.play_state() == Some(PlayState::Thinking) {
                player.type_keys("h");
                assert!(!player.shows("solver"));
            }
        }
        assert_eq!(Some(player.attempt().moves()), player.attempt().level().par);
        assert_eq!(player.play_state(), Some(PlayState::Solved));
    }
}

#[test]
fn a_hint_brings_its_cells_into_view() {
    let mut board = Board::new(50, 50);
    for (x, y, token) in [(40, 48, ">"), (47, 48, "\\"), (47, 41, "o")] {
        board.set(Pos::new(x, y), Piece::from_token(token).unwrap());
    }
    let mut player = Player::playing(&Level::new("Far", board));
    player.hover(player.point_of(Pos::new(0, 0)));
    player.wheel(2000.0);
    player.press_all(&["hint", "hint"]);
    let framing = player.resource::<Framing>();
    for at in [Pos::new(47, 48), Pos::new(47, 41)] {
        assert_eq!(framing.cell_at(framing.point_of(at)), Some(at));
    }
    assert!(framing.is_zoomed());
}

#[test]
fn a_tip_that_spoils_waits_in_the_menu_for_the_first_press() {
    let mut player = Player::new();
    for is_spoiler in [false, true] {
        let mut entries = player.resource::<Library>().listings();
        let (at, _) =
            entries.find(|(_, it)| it.tip.is_some() && it.is_spoiler == is_spoiler).unwrap();
        drop(entries);
        player.open(at.pack, at.index);
        let tip = player.attempt().level().tip.clone().unwrap();
        assert_eq!(player.shows(&tip), !is_spoiler);
        player.press("menu");
        assert_eq!(player.shows(&tip), !is_spoiler);
        player.press_all(&["back", "hint"]);
        assert!(!player.shows(&tip));
        player.press("menu");
        assert!(player.shows(&tip));
    }
}

#[test]
fn a_hint_links_to_the_level_of_school_that_teaches_its_technique() {
    let mut player = Player::playing(&level(ONE_TURN, 0));
    player.press("hint");
    assert!(player.shows("Lesson: Dead end"));
    player.press("lesson");
    assert_eq!(player.attempt().level().name, "Dead End");
    assert!(player.shows("If one setting ends the light"));
    player.press("hint");
    assert!(!player.shows("Lesson: Dead end"));
}
