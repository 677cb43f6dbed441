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
fn a_shipped_day_is_read_from_its_month_and_the_next_month_is_fetched_two_weeks_ahead() {
    let clock = Clock("2027-03-20T12:00:00Z".parse().ok());
    let mut player = Player::prepared(|app| _ = app.insert_resource(clock));
    let (today, level) = play_today(&mut player);
    let file = crate::daily::built_in_file("2027-03.txt").unwrap();
    assert_eq!(level, crate::daily::Day::find(file, today).unwrap().level);
    assert_eq!(player.resource::<Progress>().daily_level(today), Some(&level));
    let fetches = player.requests.iter().filter(|it| matches!(it, Request::FetchDailies(_)));
    assert!(
        fetches
            .cloned()
            .eq(["2027-03.txt", "2027-04.txt"].map(|it| Request::FetchDailies(it.into())))
    );
    player.win();
    assert!(
        player.shows("DAILY 110, 20 MAR")
            && player.shows("Streak: 1 day. Daily 111 comes at midnight.")
    );
}

#[test]
fn a_link_opens_its_day_and_two_clean_solvers_tell_different_stories() {
    let [mut sender, mut friend] = [(); 2].map(|()| Player::new());
    set_clock(&mut sender, "2027-01-05T10:00:00Z");
    let (_, level) = play_today(&mut sender);
    sender.win();
    sender.press_all(&["back", "2027-01-05", "copy result"]);
    let sent = sender.clipboard();
    assert!(sent.starts_with("Light Box Daily 36\n★★★ flawless, "), "{sent}");

    set_clock(&mut friend, "2027-01-02T10:00:00Z");
    friend.receive(Incoming::Text(sent.clone()));
    assert!(friend.shows("opens on 5 January"));
    set_clock(&mut friend, "2027-01-06T10:00:00Z");
    friend.receive(Incoming::Text(sent.clone()));
    assert_eq!(wait_for_puzzle(&mut friend), level);
    assert!(!friend.shows("THE SENDER"));
    set_clock(&mut friend, "2027-01-06T10:00:30Z");
    friend.win();
    friend.find("text", "The sender: 3 stars");
    friend.press_all(&["onward", "copy result"]);
    let answer = friend.clipboard();
    assert_eq!(answer.lines().nth(1), sent.lines().nth(1));
    assert_eq!(answer.lines().nth(2).unwrap(), format!("💭{}", sent.lines().nth(2).unwrap()));

    sender.receive(Incoming::Text(answer));
    sender.frame();
    sender.find("text", "The sender: 3 stars");
}

#[test]
fn the_daily_follows_the_date_and_a_win_just_after_midnight_keeps_the_streak() {
    let mut player = Player::new();
    set_clock(&mut player, "2026-03-31T23:58:00+01:00");
    play_today(&mut player);
    player.press("back");
    assert!(player.shows("TUESDAY 31 MARCH") && player.shows("March 2026"));
    set_clock(&mut player, "2026-04-01T00:01:00+01:00");
    assert!(player.shows("WEDNESDAY 1 APRIL") && player.shows("April 2026"));

    player.press("previous month");
    player.press("2026-03-31");
    player.win();
    assert_eq!(player.resource::<Progress>().streak(player.resource::<Clock>().now()).days, 1);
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
        let text = player.clipboard();
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(lines[1], format!("★★★ {tries} moves tried, 1 hint{time}"));
        assert!(lines[2].contains("↩️💡💭") && lines[2].ends_with('🟨'), "{text}");
        assert_eq!(lines[3], "Streak: 2 days.");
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
    let middle_star = &pixels[(152 * 720 + 360) * 4..][..3];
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
    assert!(
        result.contains("1 hint") && !result.contains("flawless") && !result.contains("Streak"),
        "{result}"
    );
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
    player.press_all(&["endless"]);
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
    assert!(player.find("image", "Daily, ").name.contains("3 stars"));
}
