//! The tools for thinking, and looking back on a win.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::board::{BeamSegment, Ghost};
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::puzzle::Pos;
use crate::puzzle::testing::{explain, level};

const TWO_LASERS: &str = "> . . . \n > . . . \n . . o . \n . . . .";

fn wait(player: &mut Player, frames: usize) {
    (0..frames).for_each(|_| player.frame());
}

/// The rows on which the beams that are not dimmed start.
fn bright_rows(player: &mut Player) -> Vec<u8> {
    let world = player.app.world_mut();
    let mut beams = world.query::<(&BeamSegment, &Sprite)>();
    let bright = beams.iter(world).filter(|(_, sprite)| sprite.color.alpha() == 1.0);
    let mut rows: Vec<u8> = bright.map(|(beam, _)| beam.0.start.at.y).collect();
    rows.sort_unstable();
    rows
}

#[test]
fn resting_on_a_beam_follows_it_alone_and_on_a_target_shows_its_ways_in() {
    let mut player = Player::playing(&level(TWO_LASERS, 1));
    player.hover(player.point_of(Pos::new(2, 1)));
    wait(&mut player, 2);
    assert_eq!(bright_rows(&mut player), [0, 1]);
    wait(&mut player, 10);
    assert_eq!((bright_rows(&mut player), player.count::<With<Ghost>>()), (vec![1], 0));
    player.hover(player.point_of(Pos::new(2, 2)));
    wait(&mut player, 12);
    assert!(player.count::<With<Ghost>>() > 4);
    player.hover(Vec2::ZERO);
    player.frame();
    assert_eq!((bright_rows(&mut player), player.count::<With<Ghost>>()), (vec![0, 1], 0));
    assert_eq!(*player.attempt().notes(), default());
}

#[test]
fn a_long_press_only_follows_the_beam_however_long_it_is() {
    let mut player = Player::playing(&level(TWO_LASERS, 1));
    for (at, frames) in [(Pos::new(1, 1), 12), (Pos::new(3, 1), 40)] {
        player.finger(0, TouchPhase::Started, player.point_of(at));
        wait(&mut player, frames);
        assert_eq!(bright_rows(&mut player), [1]);
        player.finger(0, TouchPhase::Ended, player.point_of(at));
        assert!(player.attempt().history().is_empty());
    }
}

#[test]
fn notes_cross_out_pin_and_chalk_are_saved_and_come_back_after_clearing() {
    let (folder, level) =
        (tempfile::tempdir().unwrap(), level(">r . . . \n . . . / \n . . or . \n . . . .", 1));
    let mut player = Player::with_data(folder.path());
    player.open_file(&level);
    let stroke = |player: &mut Player, cells: &[(u8, u8)]| {
        let points: Vec<Vec2> =
            cells.iter().map(|&(x, y)| player.point_of(Pos::new(x, y))).collect();
        player.look();
        player.finger(0, TouchPhase::Started, points[0]);
        points[1..].iter().for_each(|&point| player.finger(0, TouchPhase::Moved, point));
        player.finger(0, TouchPhase::Ended, points[points.len() - 1]);
        player.scene().chalk.len()
    };
    player.press("notes");
    [Pos::new(1, 1), Pos::new(3, 1)].into_iter().for_each(|at| player.touch(at));
    assert_eq!(stroke(&mut player, &[(0, 0), (2, 0), (2, 3)]), 5);
    assert_eq!(stroke(&mut player, &[(2, 3), (2, 2)]), 4);
    player.press("chalk");
    assert_eq!(stroke(&mut player, &[(0, 0), (2, 0)]), 6);
    player.press("undo");
    let noted = player.scene().clone();
    assert_eq!((noted.chalk.len(), noted.crossed.len(), noted.pinned.len()), (4, 1, 1));
    player.press("clear notes");
    assert!(!player.attempt().has_notes() && player.attempt().moves() == 0);
    player.press("undo");

    let mut player = Player::with_data(folder.path());
    player.open_file(&level);
    assert_eq!((&player.scene().chalk, &player.scene().pinned), (&noted.chalk, &noted.pinned));
    player.click(Pos::new(1, 1));
    assert_eq!(player.last_said(), "This cell is crossed out.");
}

#[test]
fn crosses_and_a_bookmark_outlast_a_restart_of_the_game_and_cost_no_star() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    let at = player.open(LUMEN, 9);
    let solution = player.solution();
    let is_spare = |at: Pos| solution.iter().all(|change| change.at != at);
    let board = player.attempt().board().clone();
    let mut spare = board.cells().filter(|&(at, piece)| piece == default() && is_spare(at));
    let [crossed, tried] = [(); 2].map(|()| spare.next().unwrap().0);
    player.right_click(crossed);
    player.make(&solution[..1], Player::click);
    player.press_all(&["notes", "bookmark", "notes done"]);
    player.click(tried);
    player.frame();

    let mut player = Player::with_data(folder.path());
    player.open(LUMEN, 9);
    assert_eq!(
        (&player.scene().crossed[..], &player.scene().tried[..]),
        (&[crossed][..], &[tried][..])
    );
    player.type_keys("k");
    assert_eq!(player.attempt().board(), &board.with_changes(&solution[..1]));
    player.win();
    assert_eq!(player.best(at).unwrap().stars, 3);
}

#[test]
fn every_tool_is_introduced_once_in_the_first_two_packs() {
    let mut player = Player::new();
    let sentences = ["a dark target", "pins it", "follow it alone", "crosses out", "try your idea"];
    let mut times = [0; 5];
    for (pack, index) in
        [LIGHT_BOX, LUMEN].into_iter().flat_map(|pack| (0..20).map(move |it| (pack, it)))
    {
        player.open(pack, index);
        for (sentence, times) in sentences.iter().zip(&mut times) {
            *times += usize::from(player.shows(sentence));
        }
        player.win();
    }
    assert_eq!(times, [1; 5]);
}

#[test]
fn after_a_win_the_reasoning_can_be_stepped_through_unless_it_is_one_move() {
    let mut player = Player::new();
    player.open(LIGHT_BOX, 0);
    player.win();
    assert!(player.controls().iter().all(|it| it.key != "review"));
    player.open(LUMEN, 9);
    player.wait_for_solver();
    player.win();
    let (level, solved) = (player.attempt().level().clone(), player.attempt().board().clone());
    let slides = explain(&level).1.steps.iter().flat_map(|it| it.slides()).count();
    let record = player.resource::<Progress>().to_json();
    player.press("review");
    assert!(player.scene().board == level.board && player.scene().reason.is_some());
    for number in 1..=slides {
        assert!(player.shows(&format!("{number} of {slides}.")));
        player.press("later");
        player.assert_entities_match_board();
    }
    assert!(player.scene().board == solved && player.shows("without a guess"));
    player.press_all(&["earlier", "back"]);
    assert_eq!((player.play_state(), &player.scene().board), (Some(PlayState::Solved), &solved));
    assert_eq!(player.resource::<Progress>().to_json(), record);
}
