//! What a player finds after two records have met.

use super::*;
use crate::puzzle::pack::SharedPack;

#[test]
fn a_merge_keeps_the_best_of_both() {
    let (mut here, mut there) = (Record::default(), Record::default());
    here.record_win(&key("a"), Best { stars: 2, moves: 3 });
    there.record_win(&key("a"), Best { stars: 1, moves: 9 });
    there.record_win(&key("b"), WIN);
    here.import(&there);
    assert_eq!(
        [here.best(&key("a")), here.best(&key("b"))],
        [Some(Best { stars: 2, moves: 3 }), Some(WIN)]
    );
}

#[test]
fn a_board_that_no_longer_fits_is_not_begun_and_its_stars_are_kept() {
    let (before, after) = (level("> / o", 0), level("> / # o", 0));
    let mut record = Record::default();
    record.keep_attempt(&key("a"), &tapped(&before, 1), None);
    record.record_win(&key("a"), WIN);
    assert_eq!([&before, &after].map(|it| record.resume(&key("a"), it).moves()), [1, 0]);
    assert_eq!([&before, &after].map(|it| record.is_begun(&key("a"), it)), [true, false]);
    assert_eq!(record.best(&key("a")), Some(WIN));
}

#[test]
fn a_deleted_draft_stays_deleted_after_exports_there_and_back() {
    let (mut here, mut there) = (Record::default(), Record::default());
    let id = here.keep_level(&named("Beta"));
    there.import(&here);
    here.delete_draft(&id);
    there.import(&here);
    here.import(&there);
    assert!(here.drafts().is_empty() && there.drafts().is_empty());
}

#[test]
fn an_older_export_of_ones_own_changes_nothing() {
    let (mut record, puzzle) = (Record::default(), endless(level("> / o", 0)));
    let id = record.keep_level(&named("Alpha"));
    record.keep_attempt(
        &puzzle.key(),
        &tapped(&puzzle.level, 1),
        Some(Source::Endless(puzzle.clone().into())),
    );
    let older = opened(&record.to_json());
    record.edit_draft(&id, named("Beta"));
    record.forget_attempt(&puzzle.key(), &puzzle.level);
    record.record_win(&puzzle.key(), WIN);
    record.import(&older);
    assert_eq!((draft_names(&record), record.endless_puzzles().len()), (vec!["Beta"], 0));
}

#[test]
fn an_import_keeps_every_begun_endless_puzzle_with_its_notes_and_adds_up_the_wins() {
    let puzzles = [1, 2].map(|stock| endless(level("> / . . o", stock)));
    let [mut here, there] = puzzles.clone().map(|puzzle| {
        let (mut record, mut attempt) = (Record::default(), tapped(&puzzle.level, 1));
        attempt.set_bookmark();
        attempt.remove_or_mark(Pos::new(2, 0)).unwrap();
        record.record_win(&LevelKey::endless(&level("> o", puzzle.level.stock)), WIN);
        record.keep_attempt(&puzzle.key(), &attempt, Some(Source::Endless(puzzle.into())));
        record
    });
    here.import(&there);
    assert_eq!((here.endless_wins(), here.endless_puzzles().len()), (2, 2));
    for puzzle in puzzles {
        let attempt = here.resume(&puzzle.key(), &puzzle.level);
        assert!(attempt.is_crossed(Pos::new(2, 0)) && attempt.bookmarked_board().is_some());
    }
}

#[test]
fn no_run_of_slips_onto_new_puzzle_loses_a_begun_one() {
    let mut record = Record::default();
    for stock in 1..=25 {
        let puzzle = endless(level("> / o", stock));
        record.open_endless(&puzzle);
        if stock <= 2 {
            record.keep_attempt(
                &puzzle.key(),
                &tapped(&puzzle.level, 1),
                Some(Source::Endless(puzzle.into())),
            );
        }
    }
    let stocks: Vec<u8> = record.endless_puzzles().iter().map(|it| it.level.stock).collect();
    assert!(stocks.iter().copied().eq((6..=25).rev().chain([2, 1])), "{stocks:?}");
}

#[test]
fn a_draft_edited_on_two_devices_is_kept_twice_and_each_can_be_edited_further() {
    let mut base = Record::default();
    let id = base.keep_level(&named("Alpha"));
    let [mut here, there] = ["Beta", "Gamma"].map(|name| {
        let mut record = base.clone();
        record.edit_draft(&id, named(name));
        record
    });
    here.import(&there);
    assert_eq!(draft_names(&here), ["Beta", "Gamma"]);
    let rows: Vec<_> = here.drafts().into_iter().map(|(id, it)| (id, it.name.repeat(2))).collect();
    for (id, name) in rows.into_iter().rev() {
        let id = here.settle_draft(&id);
        here.edit_draft(&id, named(&name));
    }
    here.import(&there);
    assert_eq!(draft_names(&here), ["BetaBeta", "GammaGamma"]);
}

#[test]
fn a_stale_undo_of_a_deletion_overwrites_no_newer_work() {
    let mut here = Record::default();
    let id = here.keep_level(&named("Alpha"));
    let pack = here.add_pack(OwnPack { title: "Old".into(), drafts: vec![] });
    let mut there = here.clone();
    let deleted = here.delete_draft(&id).unwrap();
    let old_pack = here.delete_pack(&pack).unwrap();
    there.edit_draft(&id, named("Beta"));
    there.set_pack(&pack, own_pack("New", "x"));
    here.import(&there);
    here.restore_draft(&id, deleted);
    here.restore_pack(&pack, old_pack);
    assert_eq!(
        (draft_names(&here), here.pack(&pack)),
        (vec!["Alpha", "Beta"], own_pack("New", "x"))
    );
}

#[test]
fn a_board_played_on_two_devices_keeps_both_lines_within_reach_of_undo() {
    let puzzle = level("> / / # o", 0);
    let attempts = [1, 2].map(|x| tapped(&puzzle, x));
    let [mut here, there] = attempts.clone().map(|attempt| {
        let mut record = Record::default();
        record.keep_attempt(&key("a"), &attempt, None);
        record
    });
    here.import(&there);
    let mut joined = here.resume(&key("a"), &puzzle);
    let mut boards = vec![joined.board().clone()];
    assert_eq!(joined.moves(), 1);
    while joined.can_undo() {
        joined.undo();
        boards.push(joined.board().clone());
    }
    assert!(attempts.iter().all(|attempt| boards.contains(attempt.board())));
}

#[test]
fn an_export_holds_the_players_settings_and_not_the_devices() {
    let mut record = Record::default();
    record.edit_settings(|it| (it.muted, it.text_size, it.maker) = (true, 200, "Ada".into()));
    let expected = Settings { maker: "Ada".into(), ..Settings::default() };
    assert_eq!(opened(&record.to_json()).settings(), &expected);
}

fn own_pack(title: &str, drafts: &str) -> Option<OwnPack> {
    Some(OwnPack { title: title.into(), drafts: drafts.chars().map(String::from).collect() })
}

/// What two devices come to hold, when each has made one edit to "Mine" with drafts a, b and c.
fn merged_pack(first: Option<OwnPack>, second: Option<OwnPack>) -> Option<OwnPack> {
    let mut base = Record::default();
    base.set_pack("id", own_pack("Mine", "abc"));
    let [mut here, there] = [first, second].map(|edit| {
        // Edits are dated in milliseconds.
        std::thread::sleep(std::time::Duration::from_millis(3));
        let mut record = base.clone();
        record.set_pack("id", edit);
        record
    });
    here.import(&there);
    here.import(&base);
    here.pack("id")
}

#[test]
fn a_pack_takes_the_changes_of_both_sides() {
    assert_eq!(
        merged_pack(own_pack("Mine", "abcx"), own_pack("Mine", "abcy")),
        own_pack("Mine", "abcyx")
    );
    assert_eq!(
        merged_pack(own_pack("Mine", "ac"), own_pack("Mine", "cbay")),
        own_pack("Mine", "cay")
    );
    assert_eq!(
        merged_pack(own_pack("Ours", "abc"), own_pack("Mine", "bc")),
        own_pack("Ours", "bc")
    );
}

#[test]
fn a_deleted_pack_stays_deleted_unless_the_other_side_changed_it() {
    assert_eq!(merged_pack(own_pack("Mine", "abc"), None), None);
    assert_eq!(merged_pack(own_pack("Mine", "abcx"), None), own_pack("Mine", "abcx"));
    assert_eq!(merged_pack(None, own_pack("Mine", "abcx")), own_pack("Mine", "abcx"));
}

fn two_levels() -> SharedPack {
    SharedPack {
        id: None,
        title: "Mine".into(),
        levels: vec![level("> . o", 1), level("> / o", 0)],
    }
}

#[test]
fn a_received_pack_is_kept_once_and_comes_back_whole() {
    let (mut record, mut pack) = (Record::default(), two_levels());
    pack.levels.push(level("> . o", 1));
    let id = record.receive_pack(&pack).unwrap();
    assert_eq!(record.shared_pack(&id).as_ref(), Some(&pack));
    pack.levels[0].par = Some(0);
    assert_eq!(record.receive_pack(&pack).unwrap(), id);
    pack.levels.swap(0, 1);
    assert_ne!(record.receive_pack(&pack).unwrap(), id);
    assert_eq!((record.packs().len(), record.drafts().len()), (2, 6));
}

#[test]
fn a_shared_pack_leaves_out_what_is_deleted_or_cannot_be_played() {
    let mut record = Record::default();
    let id = record.receive_pack(&two_levels()).unwrap();
    let drafts = record.pack(&id).unwrap().drafts;
    record.edit_draft(&drafts[0], level("> .", 0));
    assert_eq!(record.shared_pack(&id).unwrap().levels, two_levels().levels[1..]);
    record.delete_draft(&drafts[1]);
    assert_eq!(record.shared_pack(&id), None);
}

#[test]
fn packs_are_listed_latest_first() {
    let mut record = Record::default();
    let [first, second, third] = [(); 3].map(|()| record.add_pack(OwnPack::default()));
    record.set_pack(&first, own_pack("Same", "a"));
    record.set_pack(&third, None);
    assert!(record.packs().iter().map(|(id, _)| id).eq([&first, &second]));
}

#[test]
fn a_days_result_keeps_the_stars_of_the_win_that_it_tells_of() {
    let (mut record, day) = (Record::default(), "2027-01-03".parse().unwrap());
    let key = LevelKey::daily(day);
    let effort = crate::puzzle::Effort { tries: 9, hints: 2, ..Default::default() };
    record.record_timed_win(&key, Best { stars: 2, moves: 5 }, effort);
    record.record_timed_win(&key, Best { stars: 3, moves: 4 }, Default::default());
    let result = record.daily_result(day).unwrap();
    assert_eq!((result.stars, result.effort, record.best(&key).unwrap().stars), (2, effort, 3));
}
