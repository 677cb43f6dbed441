//! Three devices that play, edit, delete, export and import at random.

use std::collections::BTreeSet;

use oorandom::Rand32;

use super::*;
use crate::puzzle::testing::{pick, seeded};

/// What was made anywhere, and has not been done away with by someone who had seen it.
#[derive(Default)]
struct Owed {
    wins: BTreeSet<String>,
    endless_wins: BTreeSet<u32>,
    drafts: BTreeSet<String>,
    crosses: BTreeSet<u8>,
    count: u8,
}

/// Each cross goes on a cell of its own.
fn long_level() -> Level {
    level(&format!("> {} o", ". ".repeat(62)), 1)
}

/// The crosses on the board, and those that undo brings back.
fn crosses_in_reach(record: &Record) -> BTreeSet<u8> {
    let mut attempt = record.resume(&key("long"), &long_level());
    let mut crosses = BTreeSet::new();
    loop {
        crosses.extend(attempt.marks().iter().map(|at| at.x));
        if !attempt.can_undo() {
            return crosses;
        }
        attempt.undo();
    }
}

fn act(record: &mut Record, owed: &mut Owed, rng: &mut Rand32) {
    owed.count += 1;
    let name = owed.count.to_string();
    let drafts: Vec<_> =
        record.drafts().into_iter().map(|(id, it)| (id, it.name.clone())).collect();
    let draft = drafts.get(rng.rand_range(0..drafts.len().max(1) as u32) as usize);
    let puzzle = record.endless_puzzles().first().map(|&puzzle| puzzle.clone());
    match (rng.rand_range(0..10), draft, puzzle) {
        (0, ..) => {
            record.record_win(&key(&name), WIN);
            owed.wins.insert(name);
        }
        (1 | 2, Some((id, old)), _) => {
            let id = record.settle_draft(id);
            record.edit_draft(&id, named(&name));
            owed.drafts.remove(old);
            owed.drafts.insert(name);
        }
        (3, Some((id, old)), _) => {
            record.delete_draft(id);
            owed.drafts.remove(old);
        }
        (4, Some((id, _)), _) => {
            let mut pack = record.pack("pack").unwrap_or_default();
            pack.drafts.insert(0, id.clone());
            record.set_pack("pack", (rng.rand_range(0..4) > 0).then_some(pack));
        }
        (1..=4, ..) => {
            record.keep_level(&named(&name));
            owed.drafts.insert(name);
        }
        (5 | 6, ..) => {
            let mut attempt = record.resume(&key("long"), &long_level());
            attempt.remove_or_mark(Pos::new(owed.count, 0)).unwrap();
            record.keep_attempt(&key("long"), &attempt, None);
            owed.crosses.insert(owed.count);
        }
        (7, _, Some(puzzle)) => {
            record.forget_attempt(&puzzle.key(), &puzzle.level);
            record.record_win(&puzzle.key(), WIN);
            owed.endless_wins.insert(puzzle.level.fingerprint());
        }
        (7 | 8, ..) => record.open_endless(&endless(level("> . o", owed.count))),
        _ => record.edit_settings(|settings| settings.maker = name),
    }
}

fn merged<'a>(records: impl IntoIterator<Item = &'a Record>) -> Record {
    let mut all = Record::default();
    records.into_iter().for_each(|record| all.import(record));
    all
}

#[test]
fn the_order_of_merges_never_matters_a_repeat_changes_nothing_and_nothing_is_lost() {
    let older = ["release-1/progress.json", "release-2/progress.json", "progress-v2.json"]
        .map(|name| opened(&fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()));
    for mut rng in seeded(60) {
        let mut devices = [(); 3].map(|()| Record::default());
        let (mut owed, mut exports) = (Owed::default(), older.to_vec());
        owed.drafts.extend(older.iter().flat_map(draft_names).map(String::from));
        while owed.count < 40 {
            let device = &mut devices[rng.rand_range(0..3) as usize];
            match rng.rand_range(0..5) {
                0 => exports.push(opened(&device.to_json())),
                1 => device.import(pick(&mut rng, &Vec::from_iter(&exports))),
                _ => act(device, &mut owed, &mut rng),
            }
        }
        exports.extend(devices.iter().map(|device| opened(&device.to_json())));
        let all = merged(&exports);

        let mut shuffled: Vec<&Record> = exports.iter().collect();
        shuffled.sort_by_cached_key(|_| rng.rand_u32());
        let (some, others) = shuffled.split_at(shuffled.len() / 2);
        assert_eq!(merged(&[merged(others.to_vec()), merged(some.to_vec())]), all);
        for device in &mut devices {
            shuffled.iter().for_each(|export| device.import(export));
            assert_eq!(*device, all);
            device.take_changes();
            exports.iter().for_each(|export| device.import(export));
            assert!(device.take_changes().is_empty());
        }

        assert!(owed.wins.iter().all(|slug| all.best(&key(slug)).is_some()));
        assert_eq!(all.endless_wins(), owed.endless_wins.len() + 1);
        assert_eq!(
            BTreeSet::from_iter(draft_names(&all)),
            owed.drafts.iter().map(|it| &**it).collect()
        );
        assert_eq!(crosses_in_reach(&all), owed.crosses);
    }
}
