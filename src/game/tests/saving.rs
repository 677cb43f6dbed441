//! Progress outlives the game, and a store's faults reach the player.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use tempfile::tempdir;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::puzzle::testing::level;
use crate::session::PackLevel;

#[test]
fn stars_settings_and_an_unfinished_board_with_its_undo_survive_a_restart() {
    let folder = tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    player.press("settings");
    player.press("bloom");
    let won = player.open(LIGHT_BOX, 0);
    player.win();
    player.open(LUMEN, 9);
    player.make(&player.solution()[..1], Player::click);
    let board = player.attempt().board().clone();

    let mut player = Player::with_data(folder.path());
    assert!(player.shows("Continue") && player.best(won).is_some());
    assert_eq!(player.resource::<Progress>().settings().bloom, Some(false));
    player.open(LUMEN, 9);
    assert_eq!((player.attempt().board(), player.attempt().moves()), (&board, 1));
    player.press("undo");
    assert_eq!(player.attempt().board(), &player.attempt().level().board);
}

#[test]
fn two_open_copies_keep_each_others_stars() {
    let folder = tempdir().unwrap();
    let mut copies = [0, 1].map(|_| Player::with_data(folder.path()));
    for (index, player) in copies.iter_mut().enumerate() {
        player.open(LIGHT_BOX, index);
        player.win();
    }
    let player = Player::with_data(folder.path());
    assert!((0..2).all(|index| player.best(PackLevel { pack: LIGHT_BOX, index }).is_some()));
}

#[test]
fn the_player_is_told_of_a_damaged_or_newer_file_and_it_is_kept() {
    for (text, notice) in [("{ not json", "set aside"), (r#"{"version": 999}"#, "newer")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("progress.json"), text).unwrap();
        let mut player = Player::with_data(folder.path());
        assert!(player.shows(notice));
        player.open(LIGHT_BOX, 0);
        player.win();
        let mut files = fs::read_dir(folder.path()).unwrap();
        assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == text.as_bytes()));
    }
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::with_data(not_a_folder.path());
    let at = player.open(LIGHT_BOX, 0);
    player.win();
    assert!(player.shows("cannot be saved") && player.best(at).is_some());
}

#[test]
fn progress_moves_house_as_a_code_or_a_file_and_lowers_nothing() {
    let mut old = Player::new();
    let first = old.open(LIGHT_BOX, 0);
    old.wait_for_solver();
    old.type_keys("hhh");
    let second = old.open(LIGHT_BOX, 1);
    old.win();
    old.press_all(&["menu", "settings", "export", "as code", "as file"]);
    let file = old.requests.iter().find_map(|request| match request {
        Request::SaveFile { contents, .. } => Some(Incoming::File(contents.clone())),
        _ => None,
    });
    for export in [Incoming::Text(old.clipboard()), file.unwrap()] {
        let mut new = Player::new();
        new.open(LIGHT_BOX, 0);
        new.win();
        new.receive(export);
        let stars = |player: &Player| [first, second].map(|at| player.best(at).unwrap().stars);
        assert_eq!((stars(&old), stars(&new)), ([2, 3], [3, 3]));
    }
}

#[test]
fn continue_opens_the_board_that_was_left_half_done() {
    let folder = tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    let continued = || {
        let mut player = Player::with_data(folder.path());
        player.key(Key::Enter);
        (player.attempt().level().clone(), player.attempt().moves())
    };
    for index in [11, 9] {
        player.open(LUMEN, index);
        player.make(&player.solution()[..1], Player::click);
        assert_eq!(continued(), (player.attempt().level().clone(), 1));
    }
    let half_done = continued();
    player.receive(Incoming::Text(level(". \\ o \n > \\ .", 0).to_file()));
    player.make(&player.solution()[..1], Player::click);
    assert_eq!(continued(), (player.attempt().level().clone(), 1));
    player.win();
    assert_eq!(continued(), half_done);
}

#[test]
fn a_move_in_the_last_frame_is_saved_before_the_game_ends() {
    let folder = tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    let at = player.open(LIGHT_BOX, 0);
    player.queue_click(MouseButton::Left, player.point_of(player.solution()[0].at));
    player.app.world_mut().write_message(AppExit::Success);
    player.app.update();
    assert!(fs::read_to_string(folder.path().join("progress.json")).unwrap().contains("stars"));
    assert!(Player::with_data(folder.path()).best(at).is_some());
}

#[test]
fn play_goes_on_while_a_save_waits_and_loses_nothing_of_another_window() {
    let folder = tempdir().unwrap();
    let [mut player, mut other] = [0, 1].map(|_| Player::with_data(folder.path()));
    let ours = player.open(LUMEN, 9);
    let theirs = other.open(LIGHT_BOX, 0);
    other.win();
    let lock = fs::File::create(folder.path().join("progress.lock")).unwrap();
    lock.lock().unwrap();
    player.make(&player.solution(), |player, at| {
        player.queue_click(MouseButton::Left, player.point_of(at));
        player.app.update();
    });
    assert_eq!(player.play_state(), Some(PlayState::Solved));
    drop(lock);
    player.receive(Incoming::StoreChanged);
    (0..3).for_each(|_| player.frame());
    let later = Player::with_data(folder.path());
    assert!([ours, theirs].iter().all(|&at| player.best(at).is_some() && later.best(at).is_some()));
}

#[test]
fn the_profiles_of_releases_1_and_2_open_and_continue_their_boards() {
    for (release, words, moves) in
        [("release-1", "Continue Endless", 1), ("release-2", "Weiter", 2)]
    {
        let folder = tempdir().unwrap();
        for file in fs::read_dir(format!("tests/fixtures/{release}")).unwrap().flatten() {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let mut player = Player::with_data(folder.path());
        assert!(
            player.shows(words) && player.best(PackLevel { pack: LIGHT_BOX, index: 0 }).is_some()
        );
        player.key(Key::Enter);
        assert_eq!(player.attempt().moves(), moves);
    }
}

#[test]
fn a_sign_stays_over_every_screen_for_as_long_as_play_is_not_saved() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let mut player = Player::with_data(&folder);
    player.open(LUMEN, 9);
    player.rest();
    let sign = player.find("text", "Progress is not being saved").area.unwrap();
    assert!(player.controls().iter().all(|seen| seen.area.min.y >= (sign[1] + sign[3]) as f32));
    fs::remove_file(&folder).unwrap();
    player.make(&player.solution()[..1], Player::click);
    player.frame();
    assert!(!player.shows("not being saved"));
}

#[test]
fn a_link_with_a_megabyte_of_tip_is_cut_and_the_player_is_told() {
    let mut player = Player::new();
    player
        .receive(Incoming::Text(include_str!("../../../tests/fixtures/long-tip-code.txt").into()));
    assert!(player.shows("has been cut") && player.attempt().level().name == "Long");
    assert_eq!(player.resource::<Progress>().drafts()[0].1.tip.as_ref().unwrap().len(), 1000);
}
