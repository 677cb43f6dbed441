//! A store with as little room as a browser's.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use chrono::Days;
use oorandom::Rand32;

use super::*;
use crate::progress::record::rating::Outcome;
use crate::puzzle::Story;
use crate::puzzle::pack::SharedPack;
use crate::puzzle::testing::{seeded, shipped};
use crate::puzzle::{Effort, Piece};

/// Chromium, Firefox and WebKit give a site this many characters.
const QUOTA: usize = 5 << 20;

/// What it holds, and how many characters have been written to it and read from it.
#[derive(Clone, Default)]
struct Storage(Arc<Mutex<(BTreeMap<String, String>, usize)>>);

impl Storage {
    fn used(&self) -> usize {
        self.0.lock().unwrap().0.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn take_traffic(&self) -> usize {
        std::mem::take(&mut self.0.lock().unwrap().1)
    }

    fn window(&self) -> Window {
        Window::on(Packed(self.clone()))
    }

    fn fill_up(&self) {
        self.set("other", Some(&"x".repeat(QUOTA - self.used() - "other".len()))).unwrap();
    }
}

impl TextStore for Storage {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.lock().unwrap().0.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        let (texts, traffic) = &mut *self.0.lock().unwrap();
        *traffic += texts.get(key).map_or(0, String::len);
        Ok(texts.get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        let used = self.used();
        let (texts, traffic) = &mut *self.0.lock().unwrap();
        let Some(text) = text else {
            texts.remove(key);
            return Ok(());
        };
        if used + key.len() + text.len() - texts.get(key).map_or(0, |old| key.len() + old.len())
            > QUOTA
        {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        *traffic += text.len();
        texts.insert(key.into(), text.into());
        Ok(())
    }
}

/// The level with its pieces strewn anew, which packs no better than a generated one.
fn strewn(level: &Level, rng: &mut Rand32) -> Level {
    let (mut level, mut pieces): (Level, Vec<Piece>) =
        (level.clone(), level.board.cells().map(|it| it.1).collect());
    pieces.sort_by_cached_key(|_| rng.rand_u32());
    level.board.clone().cells().zip(pieces).for_each(|((at, _), piece)| level.board.set(at, piece));
    Level { tip: None, ..level }
}

/// A Daily and an Endless puzzle every day, and a level of the player's own every week.
fn play_for(days: u64, record: &mut Record) {
    let (levels, mut rng) = (shipped("afterglow"), Rand32::new(days));
    for day in 0..days {
        let mut level = || strewn(&levels[day as usize % levels.len()], &mut rng);
        let now = "2026-01-01T09:00:00+01:00".parse::<Moment>().unwrap() + Days::new(day);
        let (date, puzzle) = (now.date_naive(), endless(level()));
        record.record_round(&puzzle, Outcome::Unaided, [].into(), now);
        let endless = puzzle.key();
        let board = record.open_daily(date, level(), now);
        record.record_daily_win(date, now);
        if day % 7 == 0 {
            record.keep_level(&level());
        }
        let effort = Effort {
            tries: rng.rand_range(3..60),
            hints: 0,
            seconds: rng.rand_range(30..900),
            story: Story::from_letters("pmlmtmll").unwrap(),
        };
        record.record_timed_win(&LevelKey::daily(date), WIN, effort);
        record.record_win(&endless, WIN);
        record.writer = record.writer.clone();
        [LevelKey::daily(date), endless].iter().for_each(|key| record.forget_attempt(key, &board));
    }
}

#[test]
fn thirty_years_of_play_fit_and_a_tap_costs_no_more_than_on_the_first_day() {
    let traffic = [0, 30 * 365].map(|days| {
        let storage = Storage::default();
        let mut window = storage.window();
        window.change(|record| play_for(days, record));
        assert!(window.saver.has_room_for(&window.record));
        assert!(storage.get("lightbox.progress-copy").unwrap().is_some());
        let mut window = storage.window();
        assert_eq!(window.record.longest_streak() as u64, days);
        storage.take_traffic();
        window
            .change(|record| record.keep_attempt(&key("a"), &tapped(&level("> / o", 0), 1), None));
        assert_eq!(window.saver.fault(), None);
        storage.take_traffic()
    });
    assert!(traffic[0] == traffic[1] && traffic[0] < 500, "{traffic:?}");
}

#[test]
fn received_levels_are_refused_long_before_they_could_stop_a_win_from_being_saved() {
    let storage = Storage::default();
    let mut window = storage.window();
    let kept = seeded(1000).take_while(|rng| {
        let mut rng = *rng;
        let tip =
            (0..1000).filter_map(|_| char::from_u32(rng.rand_range(0x2_0000..0x2_a000))).collect();
        window.record.receive_level(&Level { tip: Some(tip), ..named("Gift") }).is_some()
    });
    assert!((400..600).contains(&kept.count()));
    window.change(|record| _ = record.keep_level(&named("Mine")));
    window.win("a");
    assert_eq!(storage.window().record, window.record);
}

#[test]
fn the_same_levels_under_ever_new_titles_cannot_fill_the_storage() {
    let (mut record, levels) = (Record::default(), vec![named("Gift"); 100]);
    let pack =
        |number: u32| SharedPack { id: None, title: number.to_string(), levels: levels.clone() };
    let kept = (0..100).filter(|&number| record.receive_pack(&pack(number)).is_some()).count();
    assert!((1..=50).contains(&kept) && record.receive_pack(&pack(0)).is_some());
}

#[test]
fn a_packed_save_that_is_cut_off_loses_only_its_end() {
    let storage = Storage::default();
    let mut window = storage.window();
    window.change(|record| play_for(400, record));
    window.saver.fold();
    let text = storage.get("lightbox.progress").unwrap().unwrap();
    assert!(text.starts_with("deflate:"));
    for cut in 100..104 {
        let storage = Storage::default();
        storage.set("lightbox.progress", Some(&text[..text.len() - cut])).unwrap();
        let mut window = storage.window();
        assert_eq!(window.record.longest_streak(), 400);
        assert!(matches!(window.saver.take_repairs()[..], [Repair::SetAside(_)]));
    }
}

#[test]
fn an_import_that_would_fill_the_storage_has_no_room() {
    let (window, mut rng) = (Storage::default().window(), Rand32::new(0));
    let name = (0..3_000_000).map(|_| char::from(rng.rand_range(35..91) as u8)).collect::<String>();
    let mut record = window.record.clone();
    record.keep_level(&named(&name));
    assert!(!window.saver.has_room_for(&record));

    let (storage, mut record) = (Storage::default(), Record::default());
    let window = storage.window();
    record.keep_level(&named(&name[..300_000]));
    assert!(window.saver.has_room_for(&record));
    storage.fill_up();
    assert!(!window.saver.has_room_for(&record));
}

#[test]
fn in_a_storage_that_others_have_filled_the_copy_gives_way_to_a_win() {
    let storage = Storage::default();
    let mut window = storage.window();
    window.change(|record| play_for(10, record));
    window.saver.fold();
    storage.fill_up();
    window.win("a");
    assert!(window.saver.fault().is_none() && storage.window().has_won("a"));
}

#[test]
fn a_storage_that_a_long_tip_has_filled_under_release_2_opens_whole_and_has_room_again() {
    let storage = Storage::default();
    let text = fs::read_to_string("tests/fixtures/release-2/progress.json").unwrap();
    storage
        .set("lightbox.progress", Some(&text.replace("Turn it.", &"a".repeat(4 << 20))))
        .unwrap();
    storage.fill_up();
    storage.window().win("a");
    let later = storage.window();
    assert!(later.has_won("a") && later.has_won("first-turn"));
    assert!(
        later
            .record
            .drafts()
            .iter()
            .any(|(_, it)| it.tip.as_ref().is_some_and(|tip| tip.len() == 4 << 20))
    );
    assert!(storage.keys().unwrap().iter().any(|key| key.starts_with("lightbox.older-progress")));
}
