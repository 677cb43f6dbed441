//! Daily, Endless and the guide.

use chrono::NaiveDate;

use super::player::Player;
use crate::game::clock::Clock;
use crate::game::platform::Incoming;
use crate::game::saving::Progress;
use crate::game::screens::{Play, Screen};
use crate::puzzle::Level;

fn wait_for_puzzle(player: &mut Player) -> Level {
    player.wait_until(|player| player.screen() == Screen::Playing);
    player.attempt().level().clone()
}

fn play_today(player: &mut Player) -> (NaiveDate, Level) {
    player.press("daily");
    player.press("today");
    let level = wait_for_puzzle(player);
    (player.resource::<Play>().origin.date().unwrap(), level)
}

#[test]
fn the_daily_is_saved_as_its_board_and_its_result_gives_nothing_away() {
    let mut player = Player::new();
    let (today, level) = play_today(&mut player);
    assert_eq!(player.resource::<Progress>().dailies.level(today), Some(&level));
    player.win();
    player.press("onward");
    let result = format!("Light Box Daily {today}\n★★★ in {} move", level.par.unwrap());
    assert_eq!(player.clipboard().trim_end_matches('s'), result);
}

#[test]
fn the_daily_follows_the_date_and_a_win_just_after_midnight_keeps_the_streak() {
    let mut player = Player::new();
    let set_clock = |player: &mut Player, moment: &str| {
        player.app.insert_resource(Clock(moment.parse().ok()));
        player.receive(Incoming::NewDay);
    };
    set_clock(&mut player, "2026-03-31T23:58:00+01:00");
    play_today(&mut player);
    player.press("back");
    assert!(player.shows("Tuesday 31 March") && player.shows("March 2026"));
    set_clock(&mut player, "2026-04-01T00:01:00+01:00");
    assert!(player.shows("Wednesday 1 April") && player.shows("April 2026"));

    player.press("previous month");
    player.press("2026-03-31");
    player.win();
    assert_eq!(player.resource::<Progress>().streak(player.resource::<Clock>().now()), 1);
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
    assert_eq!(player.resource::<Progress>().endless.get().solved, 1);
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
