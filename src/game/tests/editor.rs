//! Making a level, keeping it and passing it on.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::Player;
use crate::game::board::Stage;
use crate::game::platform::Incoming;
use crate::game::saving::Progress;
use crate::game::screens::Editor;
use crate::game::screens::Screen;
use crate::puzzle::testing::{level, shipped};
use crate::puzzle::{Level, Piece, Pos, Trace};

const WALL: &str = "tool 4";
/// A new level has its one mirror here.
const MIRROR: Pos = Pos::new(3, 3);

fn new_draft(player: &mut Player) {
    player.press("my levels");
    player.press("new level");
}

fn draft(player: &Player) -> Level {
    player.resource::<Editor>().draft.level().clone()
}

#[test]
fn a_level_is_built_judged_named_shared_and_solved_by_someone_else() {
    let mut maker = Player::new();
    new_draft(&mut maker);
    maker.wait_until(|maker| maker.shows("Par 1, one solution"));
    maker.click(MIRROR);
    maker.wait_until(|maker| maker.shows("Solved from the start"));
    maker.click(MIRROR);
    maker.press(WALL);
    maker.click(Pos::new(0, 0));
    maker.wait_until(|maker| maker.shows("Par 1, one solution") && maker.shows("1 idle piece"));
    maker.press("details");
    maker.press("name");
    maker.type_keys("-Éx");
    maker.key(Key::Backspace);
    maker.key(Key::Enter);
    maker.press("maker");
    maker.type_keys("Ada");
    maker.press_all(&["back", "share"]);

    let mut friend = Player::new();
    friend.receive(Incoming::Text(format!(" {}.\n", maker.clipboard())));
    assert_eq!(friend.attempt().level().name, "-É");
    assert!(friend.shows("BY ADA"));
    friend.wait_for_solver();
    friend.win();
    assert_eq!(friend.last_said(), "Solved in 1 move, 3 stars. Flawless.");
    maker.press_all(&["back", "new level"]);
    assert_eq!(draft(&maker).maker, "Ada");
}

#[test]
fn the_verdict_gives_the_grade_or_says_where_a_guess_is_needed() {
    // No three clues settle Drip Tray, and thirty more targets make too many to weigh them all.
    let mut crowded = shipped("workbench").into_iter().find(|it| it.name == "Drip Tray").unwrap();
    let rows = format!("{}{}", crowded.board, "# # # # # #\n> o o o o o\n".repeat(6));
    crowded.board = rows.parse().unwrap();
    for (level, words, rings) in
        [(level("> . . \n . . o", 1), "No guess needed: grade 1", 0), (crowded, "Needs a guess", 3)]
    {
        let mut player = editing(&level);
        player.wait_until(|player| player.shows(words));
        assert_eq!(player.scene().clues.len(), rings);
    }
}

#[test]
fn two_solutions_are_shown_in_turn() {
    let mut player = Player::new();
    player.open_file(&level("> . . . \n . . . . \n . . . o", 3));
    player.press("menu");
    player.press("edit");
    player.press(WALL);
    player.click(Pos::new(3, 0));
    player.wait_until(|player| player.shows(" solutions"));
    let boards = [0, 1].map(|_| {
        player.press("solution");
        player.resource::<Stage>().0.clone().unwrap().board
    });
    assert_ne!(boards[0], boards[1]);
    assert!(boards.iter().all(|board| Trace::of(board).is_solved()));
}

#[test]
fn a_drag_paints_one_step_of_undo_and_test_play_returns_to_the_draft() {
    let mut player = Player::new();
    new_draft(&mut player);
    let blank = draft(&player);
    player.press(WALL);
    player.hover(player.point_of(Pos::new(1, 5)));
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.hover(player.point_of(Pos::new(4, 5)));
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.frame();
    assert!((1..=4).all(|x| draft(&player).board[Pos::new(x, 5)] == Piece::Wall));
    player.press("test");
    assert_eq!(player.attempt().board(), &draft(&player).board);
    player.press("back");
    player.press("undo");
    assert_eq!(draft(&player), blank);
    player.assert_entities_match_board();
}

#[test]
fn an_unfinished_draft_is_kept_and_deleting_it_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    new_draft(&mut player);
    player.right_click(Pos::new(0, 3));
    player.press("details");
    player.press("add Right");
    let unfinished = draft(&player);

    let mut player = Player::with_data(folder.path());
    let drafts = |player: &Player| -> Vec<(String, Level)> {
        let kept = player.resource::<Progress>().drafts();
        kept.into_iter().map(|(id, level)| (id, level.clone())).collect()
    };
    let kept = drafts(&player);
    assert_eq!(kept[0].1, unfinished);
    player.press("my levels");
    player.press(&format!("delete {}", kept[0].0));
    assert_eq!(drafts(&player), []);
    player.press("undo");
    assert_eq!(drafts(&player), kept);
}

#[test]
fn a_cut_off_code_gets_a_message_and_changes_nothing() {
    let mut player = Player::new();
    let code = crate::sharing::encode_level(&level("> . . o \n . / . .", 0));
    player.receive(Incoming::Text(code[..code.len() - 3].into()));
    assert!(player.screen() == Screen::Title && player.shows("cannot be opened"));
}

#[test]
fn the_verdict_follows_an_undo_in_the_middle_of_a_drag() {
    let mut player = Player::new();
    new_draft(&mut player);
    player.click(MIRROR);
    player.press(WALL);
    player.hover(player.point_of(Pos::new(1, 3)));
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.hover(player.point_of(Pos::new(2, 3)));
    player.wait_until(|player| player.shows("Unsolvable"));
    player.type_keys("z");
    assert!(!player.shows("Unsolvable"));
    player.wait_until(|player| player.shows("Solved from the start"));
}

#[test]
fn a_board_grows_at_its_top_and_left_and_its_pieces_slide() {
    let mut player = Player::new();
    new_draft(&mut player);
    player.press("details");
    player.press_all(&["add Up", "add Left"]);
    player.press("slide Right");
    let board = draft(&player).board;
    assert_eq!((board.width(), board.height()), (7, 7));
    assert_eq!(board.targets().collect::<Vec<_>>(), [Pos::new(5, 2)]);
}

#[test]
fn a_copy_is_reported_only_as_the_platform_reports_it() {
    for (is_copied, words) in [(true, "Code copied"), (false, "nothing was copied")] {
        let mut player = Player::new();
        player.open(super::player::LIGHT_BOX, 0);
        player.press("menu");
        player.press_all(&["share", "as code"]);
        assert!(!player.shows("copied") && !player.last_said().contains("copied"));
        player.receive(Incoming::Copied(is_copied));
        assert!(player.shows(words));
    }
}

#[test]
fn undo_takes_back_a_tap_and_leaves_the_name_and_the_tip() {
    let mut player = Player::new();
    new_draft(&mut player);
    player.press_all(&["details", "name"]);
    player.type_keys("!");
    player.press("tip");
    player.type_keys("Up");
    player.press("back");
    let typed = draft(&player);
    player.click(Pos::new(1, 1));
    player.press("undo");
    assert_eq!((draft(&player), typed.tip.as_deref()), (typed.clone(), Some("Up")));
    player.press("undo");
    assert_eq!(draft(&player), Level { tip: None, ..typed });
}

#[test]
fn a_copy_is_the_players_own_and_another_makers_name_never_becomes_the_default() {
    let mut player = Player::new();
    player.progress().edit_settings(|settings| settings.maker = "Me".into());
    player.receive(Incoming::Text(Level { maker: "Ada".into(), ..level("> / o", 0) }.to_file()));
    let id = player.resource::<Progress>().drafts().remove(0).0;
    player.press_all(&["menu", "edit"]);
    assert_eq!(draft(&player).maker, "Me");
    player.press_all(&["back", "received", &format!("edit {id}"), "details", "maker"]);
    player.type_keys("m");
    assert_eq!(
        (&*draft(&player).maker, &*player.resource::<Progress>().settings().maker),
        ("Adam", "Me")
    );
}

#[test]
fn a_level_that_is_unsolvable_or_solved_from_the_start_is_shared_with_a_warning() {
    for (board, warning) in [("> # o", "cannot be solved"), ("> . o", "solved from the start")] {
        let mut player = Player::playing(&level(board, 0));
        player.press_all(&["menu", "share", "as code"]);
        player.receive(Incoming::Copied(true));
        assert!(player.shows(warning) && player.shows("Code copied"), "{board}");
    }
}

fn editing(level: &Level) -> Player {
    let mut player = Player::playing(level);
    player.press_all(&["menu", "edit"]);
    player
}

fn drag(player: &mut Player, from: Vec2, to: Vec2) {
    player.look();
    player.hover(from);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.hover(to);
    player.frame();
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.frame();
}

#[test]
fn a_drag_moves_a_piece_on_the_board_off_it_into_the_stock_and_onto_it_from_the_palette() {
    let mut player = Player::new();
    new_draft(&mut player);
    let (first, to) = (draft(&player), Pos::new(5, 0));
    player.look();
    let [target, corner, mirror] = [Pos::new(3, 1), to, MIRROR].map(|at| player.point_of(at));
    drag(&mut player, target, corner);
    let moved = draft(&player).board;
    assert_eq!(
        (moved.targets().collect::<Vec<_>>(), first.board.changes_to(&moved).count()),
        (vec![to], 2)
    );
    player.press("undo");
    drag(&mut player, mirror, vec2(20.0, 400.0));
    assert_eq!((draft(&player).board[MIRROR], draft(&player).supply().total()), (Piece::Floor, 1));
    player.wait_until(|player| player.shows("Par 1, one solution"));
    let wall = player.control(WALL).area.center();
    drag(&mut player, wall, mirror);
    assert_eq!(draft(&player).board[MIRROR], Piece::Wall);
}

#[test]
fn one_press_makes_a_puzzle_of_a_lit_board_and_one_undo_takes_it_back() {
    let mut player = editing(&level(". / o \n > / #", 0));
    player.wait_until(|player| player.shows("Solved from the start"));
    let lit = draft(&player);
    player.press("make puzzle");
    player.wait_until(|player| player.shows("Par 2, one solution"));
    player.press("undo");
    assert_eq!(draft(&player), lit);
}

#[test]
fn a_suggestion_is_taken_with_one_tap_and_does_what_it_said() {
    let mut player = editing(&level("> . . # \n . . . o", 2));
    player.wait_until(|player| player.shows("Par 2, 2 solutions"));
    let before = draft(&player);
    player.press("suggest");
    player.wait_until(|player| player.shows("Each keeps the solution"));
    player.press("suggestion 0");
    player.wait_until(|player| player.shows("one solution"));
    assert_eq!(player.overlay(), None);
    player.press("undo");
    assert_eq!(draft(&player), before);
}

#[test]
fn only_the_target_that_cannot_be_lit_is_ringed() {
    let mut player = editing(&level("> o . \n # # # \n . o .", 1));
    player.wait_until(|player| player.shows("the ringed target"));
    assert_eq!(player.scene().clues, [Pos::new(1, 2)]);
}

#[test]
fn nothing_paints_while_a_solution_or_its_reasons_are_shown() {
    for shown in ["solution", "reasons"] {
        let mut player = Player::new();
        new_draft(&mut player);
        player.wait_until(|player| player.shows("grade 1 of 5"));
        let before = draft(&player);
        player.press(shown);
        player.click(Pos::new(1, 1));
        assert_eq!(draft(&player), before, "{shown}");
    }
}
