//! The Daily, and its result.

use chrono::NaiveDate;

use super::modes::wait_for_puzzle;
use super::player::Player;
use crate::game::clock::Clock;
use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::screens::Play;
use crate::puzzle::Level;

fn set_clock(player: &mut Player, moment: &str) {
    player.app.insert_resource(Clock(moment.parse().ok()));
    player.frame();
}

fn play_today(player: &mut Player) -> (NaiveDate, Level) {
    player.press("daily");
    player.press("today");
    let level = wait_for_puzzle(player);
    (player.resource::<Play>().about.day.unwrap(), level)
}

#[test]
fn the_daily_is_saved_as_its_board_and_its_result_gives_nothing_away() {
    let mut player = Player::new();
    let (today, level) = play_today(&mut player);
    assert_eq!(player.resource::<Progress>().daily_level(today), Some(&level));
    player.win();
    player.press_all(&["onward", "copy result"]);
    let result =
        format!("Light Box Daily {today}\n★★★ flawless, {} moves tried", level.par.unwrap());
    assert_eq!(player.clipboard(), result);
}

#[test]
fn the_daily_follows_the_date_and_a_win_just_after_midnight_keeps_the_streak() {
    let mut player = Player::new();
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
fn the_result_shows_streak_and_effort_and_the_time_only_if_it_is_wanted() {
    let mut player = Player::new();
    set_clock(&mut player, "2026-03-02T10:00:00Z");
    play_today(&mut player);
    player.win();
    player.press_all(&["back", "back"]);

    set_clock(&mut player, "2026-03-03T10:00:00Z");
    let (_, level) = play_today(&mut player);
    player.make(&player.solution()[..1], Player::click);
    player.press_all(&["undo", "hint"]);
    set_clock(&mut player, "2026-03-03T10:01:00Z");
    // Time away from the board does not count.
    player.press("back");
    set_clock(&mut player, "2026-03-03T10:30:00Z");
    player.press("today");
    set_clock(&mut player, "2026-03-03T10:31:05Z");
    player.win();
    let tries = level.par.unwrap() + 1;
    for time in ["", ", 2:05"] {
        player.press_all(&["onward", "copy result"]);
        assert_eq!(
            player.clipboard(),
            format!(
                "Light Box Daily 2026-03-03\n★★★ {tries} moves tried, 1 hint{time}\n2 days in a row"
            )
        );
        player.press_all(&["time", "back"]);
    }
    player.press("back");
    for figure in ["Streak: 2", "Longest: 2", "Solved: 2", "Flawless: 1"] {
        player.find("text", figure);
    }
}

#[test]
fn the_picture_is_saved_as_a_png_with_the_stars_that_were_won() {
    let mut player = Player::new();
    set_clock(&mut player, "2026-03-02T10:00:00Z");
    play_today(&mut player);
    player.win();
    player.press_all(&["onward", "save picture"]);
    let saved = player.requests.iter().find_map(|request| match request {
        Request::SaveFile { name, contents } => Some((name.as_str(), contents)),
        _ => None,
    });
    let (name, contents) = saved.unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(contents)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((name, frame.width, frame.height), ("lightbox-daily-2026-03-02.png", 720, 480));
    let middle_star = &pixels[(222 * 720 + 360) * 4..][..3];
    assert!(middle_star[0] > 240 && middle_star[2] < 100, "{middle_star:?}");
}

#[test]
fn a_daily_explains_a_new_piece_when_it_is_first_met() {
    for (day, words) in [
        ("03-17", "A gate stops light"),
        ("03-08", "A laser in a ring"),
        ("05-21", "from the tray"),
    ] {
        let mut player = Player::new();
        set_clock(&mut player, &format!("2026-{day}T12:00:00Z"));
        play_today(&mut player);
        assert!(player.shows(words), "{day}");
    }
}

#[test]
fn a_day_that_is_made_up_for_shares_no_streak_and_a_replay_is_not_its_flawless_win() {
    let mut player = Player::new();
    for day in ["2026-03-03T10:00:00Z", "2026-03-04T10:00:00Z"] {
        set_clock(&mut player, day);
        play_today(&mut player);
        player.win();
        player.press_all(&["back", "back"]);
    }
    player.press_all(&["daily", "2026-03-02"]);
    wait_for_puzzle(&mut player);
    player.press("hint");
    player.win();
    player.press("replay");
    player.win();
    player.press_all(&["onward", "copy result"]);
    let result = player.clipboard();
    assert!(result.ends_with("1 hint") && !result.contains("flawless"), "{result}");
}

#[test]
fn time_spent_on_a_daily_is_kept_when_the_game_is_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    set_clock(&mut player, "2026-03-03T10:00:00Z");
    play_today(&mut player);
    player.frame();
    set_clock(&mut player, "2026-03-03T10:09:00Z");
    player.receive(Incoming::Hidden);

    let mut player = Player::with_data(folder.path());
    set_clock(&mut player, "2026-03-03T11:00:00Z");
    play_today(&mut player);
    assert_eq!(player.attempt().notes().effort.seconds, 9 * 60);
}

#[test]
fn a_look_at_the_daily_leaves_continue_on_the_board_that_was_begun() {
    let mut player = Player::new();
    player.press_all(&["endless", "new puzzle"]);
    wait_for_puzzle(&mut player);
    player.make(&player.solution()[..1], Player::click);
    player.press_all(&["back", "back"]);
    play_today(&mut player);
    player.press_all(&["back", "back"]);
    assert!(player.shows("Continue Endless"));
}

#[test]
fn time_in_a_hidden_tab_or_under_the_guide_does_not_count() {
    let mut player = Player::new();
    set_clock(&mut player, "2026-03-03T10:00:00Z");
    play_today(&mut player);
    set_clock(&mut player, "2026-03-03T10:00:05Z");
    player.receive(Incoming::Hidden);
    set_clock(&mut player, "2026-03-03T10:00:50Z");
    player.receive(Incoming::Shown);
    set_clock(&mut player, "2026-03-03T10:00:53Z");
    player.press_all(&["menu", "guide"]);
    set_clock(&mut player, "2026-03-03T10:05:00Z");
    player.press_all(&["back", "back"]);
    set_clock(&mut player, "2026-03-03T10:05:04Z");
    player.win();
    assert_eq!(player.attempt().notes().effort.seconds, 5 + 3 + 4);
    player.press("onward");
    assert!(player.find("image", "Light Box Daily 2026-03-03").name.contains("★★★"));
}
