//! Endless and the guide.

use super::player::Player;
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::puzzle::Level;

pub fn wait_for_puzzle(player: &mut Player) -> Level {
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    player.attempt().level().clone()
}

#[test]
fn endless_keeps_its_puzzle_and_takes_back_a_slip_onto_new_puzzle() {
    let mut player = Player::new();
    player.press("endless");
    player.press("Place");
    player.press("difficulty 2");
    player.press("new puzzle");
    let first = wait_for_puzzle(&mut player);
    assert!(first.stock >= 2);
    player.make(&player.solution()[..1], Player::click);
    player.press("back");
    player.press("continue");
    assert_eq!((player.attempt().level(), player.attempt().moves()), (&first, 1));

    player.press("back");
    player.press("new puzzle");
    assert_ne!(wait_for_puzzle(&mut player), first);
    player.press("menu");
    player.press("previous puzzle");
    assert_eq!((player.attempt().level(), player.attempt().moves()), (&first, 1));

    player.win();
    player.press("onward");
    assert_ne!(wait_for_puzzle(&mut player), first);
    assert_eq!(player.resource::<Progress>().endless_wins(), 1);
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
