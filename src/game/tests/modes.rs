//! Endless and the guide.

use super::player::{Player, SCHOOL};
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::puzzle::testing::explain;
use crate::puzzle::{Level, Technique};

pub fn wait_for_puzzle(player: &mut Player) -> Level {
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    player.attempt().level().clone()
}

fn new_puzzle(player: &mut Player, keys: &[&str]) -> Level {
    player.press_all(keys);
    (0..2).for_each(|_| player.frame());
    wait_for_puzzle(player)
}

#[test]
fn endless_opens_on_a_board_and_no_slip_loses_one_of_the_last_20() {
    let mut player = Player::new();
    let first = new_puzzle(&mut player, &["endless"]);
    player.make(&player.solution()[..1], Player::click);
    player.press_all(&["back", "Place", "difficulty 1", "back", "endless"]);
    assert_eq!((player.attempt().level(), player.attempt().moves()), (&first, 1));

    let second = new_puzzle(&mut player, &["menu", "new puzzle"]);
    assert_eq!(second.supply().total(), 2);
    player.win();
    new_puzzle(&mut player, &["onward"]);
    (0..18).for_each(|_| _ = new_puzzle(&mut player, &["menu", "new puzzle"]));
    player.press_all(&["back", "puzzle 19"]);
    assert_eq!(player.attempt().level(), &second);
    player.press_all(&["back", "puzzle 20"]);
    assert_eq!((player.attempt().level(), player.attempt().moves()), (&first, 1));
    assert_eq!(player.resource::<Progress>().endless_wins(), 1);
}

#[test]
fn a_win_raises_the_rating_and_a_hint_or_giving_up_lowers_it_and_offers_practice() {
    let mut player = Player::new();
    let mut ratings = vec![player.progress().rating()];
    new_puzzle(&mut player, &["endless"]);
    player.win();
    ratings.push(player.progress().rating());
    new_puzzle(&mut player, &["onward"]);
    player.wait_for_solver();
    player.press("hint");
    player.win();
    ratings.push(player.progress().rating());
    new_puzzle(&mut player, &["onward"]);
    player.make(&player.solution()[..1], Player::click);
    new_puzzle(&mut player, &["menu", "new puzzle"]);
    ratings.push(player.progress().rating());
    assert!(ratings[0] < ratings[1] && ratings[1..].is_sorted_by(|a, b| a > b), "{ratings:?}");

    let [(technique, 1)] = player.progress().hinted_techniques()[..] else { panic!("one hint") };
    let practice = new_puzzle(&mut player, &["back", &format!("practise {technique}")]);
    assert!(explain(&practice).1.steps.iter().any(|it| it.technique == technique));
}

#[test]
fn a_level_of_school_offers_practice_in_its_technique() {
    let mut player = Player::new();
    player.open(SCHOOL, 8);
    player.win();
    for key in ["practise", "onward"] {
        let level = new_puzzle(&mut player, &[key]);
        assert!(explain(&level).1.steps.iter().any(|it| it.technique == Technique::Price));
        player.win();
    }
}

#[test]
fn the_guide_shows_light_through_every_piece_and_lists_the_keys() {
    let mut player = Player::new();
    player.press("guide");
    for seen in player.controls() {
        if seen.key.starts_with("lesson") {
            player.press(&seen.key);
            player.assert_entities_match_board();
            assert!(player.count::<bevy::prelude::With<crate::game::board::BeamSegment>>() > 0);
        }
    }
    player.press("Keys");
    assert!(player.shows("Escape"));
    player.assert_entities_match_board();
}
