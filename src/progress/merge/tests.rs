use super::*;
use crate::progress::Best;
use crate::puzzle::testing::level;
use crate::puzzle::{Attempt, Kind, Pos, Recipe};

fn key() -> LevelKey {
    LevelKey::in_pack("lightbox", "one")
}

fn tapped(level: &Level, x: u8) -> Attempt {
    let mut attempt = Attempt::new(level.clone());
    attempt.tap(Pos::new(x, 0)).unwrap();
    attempt
}

/// Makes one move on each board, as a new Endless puzzle.
fn with_endless(solved: u32, boards: &[&str]) -> Record {
    let mut record = Record::default();
    record.edit_endless(|endless| endless.solved = solved);
    for board in boards {
        let puzzle = level(board, 0);
        record.begin_endless(Recipe { kind: Kind::Turn, difficulty: 1, seed: 0 }, puzzle.clone());
        record.keep_attempt(&record.endless.get().key(), &tapped(&puzzle, 1));
    }
    record
}

/// The moves on a board, wherever the player would find it.
fn moves_on(record: &Record, board: &str) -> Option<u32> {
    let puzzle = level(board, 0);
    let is_draft = record.drafts.latest_first().iter().any(|(_, draft)| **draft == puzzle);
    let key = record.endless.get().key_of(&puzzle).or(is_draft.then(|| LevelKey::custom(&puzzle)));
    Some(record.resume(&key?, &puzzle).moves())
}

#[test]
fn an_import_keeps_the_endless_count_and_every_begun_puzzle_and_can_be_repeated() {
    let boards = ["> / o", "> / . o", "> / . . o", "> / . . . o"];
    for (ours, theirs) in [(0..1, 1..1), (0..1, 1..2), (0..2, 2..4), (0..2, 1..3)] {
        let records = [with_endless(40, &boards[ours]), with_endless(3, &boards[theirs.clone()])];
        for [mut here, there] in [records.clone(), [records[1].clone(), records[0].clone()]] {
            here.import(there.clone());
            assert_eq!(here.endless.get().solved, 40);
            for board in &boards[..theirs.end] {
                assert_eq!(moves_on(&here, board), Some(1), "{board}");
            }
            let drafts = here.drafts.clone();
            here.import(there);
            assert_eq!(here.drafts, drafts);
            assert!(boards[..theirs.end].iter().all(|board| moves_on(&here, board) == Some(1)));
        }
    }
}

#[test]
fn an_endless_puzzle_won_in_another_copy_is_gone_and_both_wins_count() {
    let base = with_endless(5, &["> / o", "> / . o"]);
    let [mut here, there] = ["> / o", "> / . o"].map(|board| {
        let (mut record, puzzle) = (base.clone(), level(board, 0));
        record.forget_attempt(&record.endless.get().key_of(&puzzle).unwrap());
        record.edit_endless(|endless| endless.record_win(&puzzle));
        record
    });
    let mut idle = base.clone();
    idle.catch_up(&there, base.clone());
    assert_eq!(idle, there);
    here.catch_up(&there, base);
    assert_eq!(here.endless.get().solved, 7);
}

#[test]
fn a_draft_edited_in_two_copies_is_kept_twice_and_one_edited_in_one_copy_once() {
    let mut base = Record::default();
    let id = base.keep_level(&level("> . o", 0));
    let [mut here, there] = ["> # o", "> / o"].map(|board| {
        let mut record = base.clone();
        record.drafts.set(&id, Some(level(board, 0)));
        record
    });
    let mut idle = base.clone();
    idle.catch_up(&there, base.clone());
    assert_eq!(idle, there);
    here.catch_up(&there, base);
    let drafts = here.drafts.latest_first();
    let mut boards: Vec<String> = drafts.iter().map(|(_, draft)| draft.board.to_string()).collect();
    boards.sort();
    assert_eq!(boards, [">  #  o\n", ">  /  o\n"]);
}

#[test]
fn an_import_deletes_no_draft() {
    let mut here = Record::default();
    let id = here.keep_level(&level("> . o", 0));
    let mut there = here.clone();
    there.drafts.set(&id, None);
    here.import(there);
    assert!(here.drafts.get(&id).is_some());
}

#[test]
fn a_board_played_in_two_copies_keeps_both_lines_within_reach_of_undo() {
    let puzzle = level("> / / # o", 0);
    let attempts = [1, 2].map(|x| tapped(&puzzle, x));
    let [mut here, there] = attempts.clone().map(|attempt| {
        let mut record = Record::default();
        record.keep_attempt(&key(), &attempt);
        record
    });
    here.import(there.clone());
    let once = here.clone();
    here.import(there);
    assert_eq!(here, once);
    let mut joined = here.resume(&key(), &puzzle);
    let mut boards = vec![joined.board().clone()];
    assert_eq!(joined.moves(), 1);
    while joined.can_undo() {
        joined.undo();
        boards.push(joined.board().clone());
    }
    assert!(attempts.iter().all(|attempt| boards.contains(attempt.board())));
}

#[test]
fn a_reset_reaches_an_open_copy_but_not_through_an_import_and_an_export_undoes_it() {
    let mut before = with_endless(4, &["> / o"]);
    before.record_win(&key(), Best { stars: 3, moves: 1 });
    before.keep_level(&level("> . o", 0));
    let mut after = before.clone();
    after.reset();
    assert_eq!((after.best(&key()), &after.drafts), (None, &before.drafts));

    let mut open = before.clone();
    open.catch_up(&after, before.clone());
    assert_eq!(open, after);

    let mut other_device = before.clone();
    other_device.import(after.clone());
    assert_eq!(other_device, before);

    after.import(before.clone());
    assert_eq!(Record { reset_at: None, ..after }, before);
}

#[test]
fn a_record_that_release_1_has_rewritten_is_not_written_back_at_it() {
    let mut here = with_endless(4, &["> / o"]);
    here.reset();
    let mut rewritten = Record { reset_at: None, ..here.clone() };
    rewritten.record_win(&key(), Best { stars: 3, moves: 1 });
    here.catch_up(&rewritten, here.clone());
    assert_eq!(here.to_json(), rewritten.to_json());
}
