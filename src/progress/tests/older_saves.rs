//! What each release has stored opens whole. The `release-` folders are as those releases left them
//! after play.

use super::*;
use crate::puzzle::Effort;
use crate::puzzle::testing::{shipped, with_tray};
use crate::sharing::Import;

/// A folder with these fixtures in it, each under the name that goes with it.
fn folder_with<'a>(files: impl IntoIterator<Item = (String, &'a str)>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (fixture, name) in files {
        fs::copy(format!("tests/fixtures/{fixture}"), folder.path().join(name)).ok();
    }
    folder
}

pub fn folder_of(release: &str) -> tempfile::TempDir {
    let names = ["progress.json", "extras.json", "preferences.json"];
    folder_with(names.map(|name| (format!("{release}/{name}"), name)))
}

/// The record after it has been migrated, written and read again.
fn migrated(folder: &Path) -> Record {
    let mut first = Window::in_folder(folder);
    assert_eq!((first.saver.fault().cloned(), first.saver.take_repairs()), (None, vec![]));
    let later = Window::in_folder(folder).record;
    assert_eq!(later, first.record);
    later
}

fn assert_back_door_is_as_it_was_left(record: &Record) {
    let mut attempt = record.resume(&key("back-door"), &shipped("lightbox")[9]);
    assert!(attempt.moves() == 1 && attempt.is_pinned(Pos::new(7, 2)));
    attempt.redo();
    assert_eq!(attempt.board()[Pos::new(4, 7)].token(), "\\");
}

#[test]
fn release_1_opens_whole() {
    let record = migrated(folder_of("release-1").path());
    let wins = ["first-turn", "from-above", "light-box"].map(|slug| record.best(&key(slug)));
    assert_eq!(wins, [Some(WIN), Some(WIN), Some(Best { stars: 3, moves: 2 })]);
    assert_back_door_is_as_it_was_left(&record);
    assert!(record.is_outdated(&key("spiral"), &shipped("lightbox")[13]));
    let day = "2027-01-02T20:00:00Z".parse::<Moment>().unwrap();
    assert_eq!(record.daily_level(day.date_naive()).unwrap().name, "Velvet Ripple");
    assert_eq!((record.streak(day).days, record.endless_wins()), (1, 1));
    let [puzzle] = record.endless_puzzles()[..] else { panic!("one puzzle is in hand") };
    assert_eq!(
        (&*puzzle.level.name, record.resume(&puzzle.key(), &puzzle.level).moves()),
        ("Paper Harbour", 1)
    );
    assert_eq!(draft_names(&record), ["Untitled-É"]);
    assert_eq!(
        record.settings(),
        &Settings {
            volume: 6,
            endless_kind: Some(Kind::Place),
            endless_difficulty: Some(2),
            ..Settings::default()
        }
    );
    assert!(record.has_learned("Half mirror"));
}

fn assert_is_the_play_of_release_2(record: &Record) {
    assert!(record.is_flawless(&key("first-turn")) && !record.is_flawless(&key("shine-through")));
    assert_eq!(record.best(&key("shine-through")), Some(Best { stars: 2, moves: 1 }));
    assert_back_door_is_as_it_was_left(record);
    let mut attempt = record.resume(&key("back-door"), &shipped("lightbox")[9]);
    (0..3).for_each(|_| attempt.undo());
    assert!(attempt.moves() == 1 && attempt.is_pinned(Pos::new(7, 2)), "before the restart");

    let [puzzle] = record.endless_puzzles()[..] else { panic!("one puzzle is in hand") };
    let lumen = (LevelKey::in_pack("lumen", "prism-power"), &shipped("lumen")[9], 2);
    for (key, level, moves) in [lumen, (puzzle.key(), &puzzle.level, 1)] {
        let attempt = record.resume(&key, level);
        assert!(attempt.is_crossed(Pos::new(0, 0)) && attempt.bookmarked_board().is_some());
        assert_eq!(attempt.moves(), moves);
    }
    assert_eq!(record.endless_wins(), 1);

    // The third day was opened on its day, so it can still be won after midnight.
    let night = "2026-12-31T01:00:00+01:00".parse::<Moment>().unwrap();
    let [first, _, third] = record.daily_dates().collect::<Vec<_>>()[..] else {
        panic!("three days")
    };
    assert_eq!(record.streak(night).days, 2);
    assert_eq!(
        record.effort(&LevelKey::daily(first)),
        Some(Effort { tries: 2, hints: 0, seconds: 75, ..Effort::default() })
    );
    assert!(record.is_begun(&LevelKey::daily(third), record.daily_level(third).unwrap()));

    assert_eq!(draft_names(record), ["Split", "Turn", "Untitled Beta"]);
    let own = record.drafts().pop().unwrap().1;
    assert_eq!((&*own.maker, own.tip.as_deref()), ("Ada", Some("Turn it.")));
    let pack = record.shared_pack(record.packs()[0].0).unwrap();
    assert!(
        pack.title == "Gift" && pack.levels.iter().map(|it| &it.name).eq(["Turn", "Split", "Turn"])
    );
    assert_eq!(record.best(&LevelKey::custom(&pack.levels[0])), Some(WIN));
}

#[test]
fn release_2_opens_whole_and_a_copy_of_each_part_is_kept() {
    let folder = folder_of("release-2");
    let record = migrated(folder.path());
    assert_is_the_play_of_release_2(&record);
    let settings = Settings {
        volume: 8,
        music_volume: 6,
        bloom: Some(false),
        text_size: 125,
        language: Some("de".into()),
        shows_time: true,
        maker: "Ada".into(),
        endless_kind: Some(Kind::Place),
        endless_difficulty: Some(2),
        ..Settings::default()
    };
    assert_eq!(record.settings(), &settings);
    let names = file_names(folder.path());
    assert_eq!(names[3..], ["progress-copy.json", "progress.json", "progress.lock"]);
    for (copy, part) in names.iter().zip(["extras", "preferences", "progress"]) {
        let original = fs::read(format!("tests/fixtures/release-2/{part}.json")).unwrap();
        assert!(fs::read(folder.path().join(copy)).unwrap() == original, "{copy}");
    }
}

#[test]
fn the_export_of_release_2_opens_whole_and_adds_nothing_to_its_own_save() {
    let Ok(Import::Progress(export)) =
        Import::open(&fs::read("tests/fixtures/release-2/export.txt").unwrap())
    else {
        panic!("it is not progress");
    };
    assert!(!export.is_damaged);
    assert_is_the_play_of_release_2(&export.record);
    let mut record = migrated(folder_of("release-2").path());
    record.import(&export.record);
    assert!(record.take_changes().is_empty());
}

#[test]
fn an_older_save_that_is_written_over_the_main_part_costs_no_win() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.win("a");
    window.saver.fold();
    fs::copy("tests/fixtures/release-1/progress.json", folder.path().join("progress.json"))
        .unwrap();
    let record = migrated(folder.path());
    assert!(record.best(&key("a")).is_some() && record.best(&key("first-turn")).is_some());
}

#[test]
fn version_3_opens_whole() {
    let record = migrated(folder_with([("progress-v3.json".into(), "progress.json")]).path());
    assert_is_the_play_of_release_2(&record);
    assert_eq!(record.settings().language.as_deref(), Some("de"));
}

#[test]
fn the_rarer_fields_of_versions_1_and_2_open_whole() {
    let with = |progress: &str, extras: &str| {
        let files = [
            (progress, "progress.json"),
            (extras, "extras.json"),
            ("preferences-v1.json", "preferences.json"),
        ];
        migrated(folder_with(files.map(|(fixture, name)| (fixture.into(), name))).path())
    };
    let record = with("progress-v1.json", "extras-v1.json");
    let attempt = record.resume(&key("one"), &level("> / . o", 1));
    assert_eq!(attempt.board().to_string(), ">  \\  .  o\n");
    assert!(attempt.can_redo() && attempt.is_capped() && attempt.is_pinned(Pos::new(1, 0)));
    assert_eq!(
        attempt.notes().effort,
        Effort { tries: 3, hints: 0, seconds: 20, ..Effort::default() }
    );
    assert_eq!((record.endless_wins(), draft_names(&record)), (7, vec!["Café draft"]));
    let settings = record.settings();
    assert!(settings.muted && settings.reduced_motion == Some(true) && settings.is_on_short_route);

    let record = with("progress-v2.json", "extras-v1-pack.json");
    let draft = with_tray("(v) s1 g1 /# \n . . . o", 1, "+ h/");
    assert_eq!(record.draft("first").unwrap().level, draft);
    assert_eq!(
        record.resume(&LevelKey::custom(&draft), &draft).board()[Pos::new(0, 0)].token(),
        "(>)"
    );
    let drafts = vec!["second".into(), "first".into()];
    assert_eq!(record.packs(), [("mine", OwnPack { title: "Two Corners".into(), drafts })]);
}

#[test]
fn what_is_won_or_deleted_after_the_upgrade_does_not_return_with_an_older_export() {
    let text = fs::read_to_string("tests/fixtures/release-1/progress.json").unwrap();
    let older = opened(&text.replace("Untitled-É", "Earlier").replace("[4,2]", "[4,3]"));
    let mut record = opened(&text);
    let (id, puzzle) = (record.drafts().remove(0).0, record.endless_puzzles()[0].clone());
    record.delete_draft(&id);
    record.forget_attempt(&puzzle.key(), &puzzle.level);
    record.import(&opened(&text));
    assert!(record.drafts().is_empty() && record.endless_puzzles().is_empty());
    record.import(&older);
    assert!(record.endless_puzzles().is_empty());
    assert_eq!(draft_names(&record), ["Earlier"], "the deletion never saw it");
}

#[test]
fn a_deletion_under_an_older_release_removes_no_draft_elsewhere() {
    let text = fs::read_to_string("tests/fixtures/release-1/progress.json").unwrap();
    let (mut record, mut json) = (opened(&text), text.parse::<serde_json::Value>().unwrap());
    for draft in json["progress"]["drafts"].as_object_mut().unwrap().values_mut() {
        *draft = serde_json::json!({ "at": i64::MAX / 2, "value": null });
    }
    record.import(&opened(&json.to_string()));
    assert_eq!(draft_names(&record), ["Untitled-É"]);
}
