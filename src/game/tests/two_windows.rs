//! Two copies of the game on one store.

use tempfile::{TempDir, tempdir};

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::platform::Incoming;
use crate::game::saving::Progress;
use crate::game::screens::Editor;
use crate::game::screens::PlayState;
use crate::game::screens::Screen;
use crate::game::ui::Viewport;
use crate::puzzle::{Piece, Pos};

fn two_copies() -> (TempDir, [Player; 2]) {
    let folder = tempdir().unwrap();
    let copies = [0, 1].map(|_| Player::with_data(folder.path()));
    (folder, copies)
}

/// Both open the one draft, with the wall in hand.
fn edit_one_draft(first: &mut Player, second: &mut Player) {
    for player in [first, second] {
        player.receive(Incoming::StoreChanged);
        player.press_all(&["my levels", "new level", "tool 4"]);
        assert_eq!(player.resource::<Progress>().drafts().len(), 1);
    }
}

#[test]
fn a_win_shows_in_the_other_window_without_an_action_there() {
    let (_folder, [mut first, mut second]) = two_copies();
    first.open(LIGHT_BOX, 0);
    first.win();
    second.receive(Incoming::StoreChanged);
    assert!(second.shows("3 of 630 stars"));
}

#[test]
fn one_board_is_played_from_both_in_turn() {
    let (_folder, mut copies) = two_copies();
    let at = copies.each_mut().map(|player| player.open(LUMEN, 9))[0];
    let solution = copies[0].solution();
    for (index, change) in solution.iter().enumerate() {
        let player = &mut copies[index % 2];
        player.receive(Incoming::StoreChanged);
        assert_eq!(player.attempt().moves() as usize, index);
        player.make(&[*change], Player::click);
    }
    assert!(copies.iter().any(|player| player.best(at).is_some_and(|best| best.stars == 3)));
}

#[test]
fn one_draft_is_edited_from_both_in_turn() {
    let (_folder, [mut first, mut second]) = two_copies();
    edit_one_draft(&mut first, &mut second);
    let cells = [Pos::new(1, 1), Pos::new(2, 2)];
    first.click(cells[0]);
    second.receive(Incoming::StoreChanged);
    second.click(cells[1]);
    first.receive(Incoming::StoreChanged);
    let board = &first.resource::<Editor>().draft.level().board;
    assert_eq!(cells.map(|at| board[at]), [Piece::Wall; 2]);
    assert_eq!(first.resource::<Progress>().drafts().len(), 1);
}

#[test]
fn edits_that_cross_before_either_window_is_told_are_both_kept() {
    let (folder, [mut first, mut second]) = two_copies();
    edit_one_draft(&mut first, &mut second);
    let cells = [Pos::new(1, 1), Pos::new(2, 2)];
    first.click(cells[0]);
    second.click(cells[1]);
    let later = Player::with_data(folder.path());
    let drafts = later.resource::<Progress>().drafts();
    assert!(cells.iter().all(|&at| drafts.iter().any(|(_, draft)| draft.board[at] == Piece::Wall)));
}

#[test]
fn an_endless_puzzle_that_is_won_in_one_closes_in_the_other() {
    let (_folder, [mut first, mut second]) = two_copies();
    first.press("endless");
    first.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    second.receive(Incoming::StoreChanged);
    second.press("endless");
    first.win();
    second.receive(Incoming::StoreChanged);
    assert!(second.screen() == Screen::Endless);
    second.find("text", "Solved: 1");
}

#[test]
fn a_reset_asks_first_offers_an_export_and_is_not_undone_by_the_other_window() {
    let (folder, [mut first, mut second]) = two_copies();
    let at = first.open(LIGHT_BOX, 0);
    first.win();
    second.receive(Incoming::StoreChanged);
    second.press_all(&["settings", "reset", "export", "as code", "back"]);
    assert!(second.best(at).is_some());
    second.press("erase");
    assert!(second.shows("erased") && second.best(at).is_none());

    first.receive(Incoming::StoreChanged);
    let mut later = Player::with_data(folder.path());
    assert_eq!((first.best(at), later.best(at)), (None, None));
    later.receive(Incoming::Text(second.clipboard()));
    assert!(later.best(at).is_some());
}

#[test]
fn a_setting_in_one_window_does_not_undo_a_setting_in_the_other() {
    let (folder, [mut first, mut second]) = two_copies();
    first.press_all(&["settings", "text size more"]);
    second.press_all(&["settings", "music less"]);
    let player = Player::with_data(folder.path());
    let settings = player.resource::<Progress>().settings();
    assert_eq!((settings.text_size, settings.music_volume), (125, 6));
}

#[test]
fn language_and_text_size_reach_the_other_window() {
    let (_folder, [mut first, mut second]) = two_copies();
    first.press_all(&["settings", "text size more", "language", "de"]);
    first.frame();
    second.receive(Incoming::StoreChanged);
    second.frame();
    assert!(second.shows("Optionen") && second.resource::<Viewport>().text_scale == 1.25);
}

#[test]
fn a_stale_undo_of_a_deletion_keeps_the_newer_work_of_the_other_window() {
    let (_folder, [mut first, mut second]) = two_copies();
    edit_one_draft(&mut first, &mut second);
    let id = first.resource::<Progress>().drafts().remove(0).0;
    first.press_all(&["back", &format!("delete {id}")]);
    second.receive(Incoming::StoreChanged);
    second.click(Pos::new(1, 1));
    first.receive(Incoming::StoreChanged);
    first.press("undo");
    let drafts = first.resource::<Progress>().drafts();
    assert!(drafts.iter().map(|(_, it)| it.board[Pos::new(1, 1)]).eq([Piece::Floor, Piece::Wall]));
}
