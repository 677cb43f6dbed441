//! Damage costs only what is damaged.

use super::*;

/// A folder whose save has 100 wins, a draft and two settings, and the record in it.
fn played() -> (tempfile::TempDir, Record) {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.change(|record| {
        (0..100).for_each(|number| record.record_win(&key(&number.to_string()), WIN));
        record.keep_level(&named("Alpha"));
        record.edit_settings(|it| (it.text_size, it.volume) = (150, 3));
    });
    window.saver.fold();
    (folder, window.record)
}

fn wins(record: &Record) -> usize {
    (0..100).filter(|number| record.best(&key(&number.to_string())).is_some()).count()
}

type Harm = fn(String) -> String;

/// Each kind of damage, with the wins and the text size that it leaves where there is no copy.
const DAMAGE: [(Harm, usize, u16); 7] = [
    (|text| text.replacen("\"stars\":3", "\"stars\":7", 1), 99, 150),
    (|text| text.replace("\"value\":150", "\"value\":\"big\""), 100, 100),
    (|text| text.replacen("\"moves\":1}", "\"mo\0\0\0", 1), 99, 150),
    (|text| text.replacen("version", "\0\0\0", 1), 100, 150),
    (|text| text[..text.len() - 20].into(), 100, 150),
    (|_| String::new(), 0, 100),
    (|_| "[1, 2]".into(), 0, 100),
];

#[test]
fn the_last_good_copy_makes_up_for_any_damage_and_the_damaged_file_is_kept() {
    for (damage, ..) in DAMAGE {
        let (folder, record) = played();
        let path = folder.path().join("progress.json");
        let damaged = damage(fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        let mut window = Window::in_folder(folder.path());
        assert_eq!(window.record, record);
        let [Repair::FromCopy, Repair::SetAside(name)] = &window.saver.take_repairs()[..] else {
            panic!("the player was not told");
        };
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), damaged);
        assert_eq!(Window::in_folder(folder.path()).saver.take_repairs(), []);
    }
}

#[test]
fn without_a_copy_a_bad_entry_costs_that_entry() {
    for (damage, wins_left, text_size) in DAMAGE {
        let (folder, _) = played();
        let path = folder.path().join("progress.json");
        fs::write(&path, damage(fs::read_to_string(&path).unwrap())).unwrap();
        fs::remove_file(folder.path().join("progress-copy.json")).unwrap();
        let mut window = Window::in_folder(folder.path());
        assert_eq!(
            (wins(&window.record), window.record.settings().text_size),
            (wins_left, text_size)
        );
        assert!(matches!(window.saver.take_repairs()[..], [Repair::SetAside(_)]));
    }
}

#[test]
fn a_save_of_any_version_that_is_cut_off_anywhere_keeps_the_results_before_the_cut() {
    let older = fs::read_to_string("tests/fixtures/release-2/progress.json").unwrap();
    for text in [opened(&older).to_json(), older] {
        let result = text.find("lightbox/from-above\":{\"stars").unwrap();
        for end in (result..text.len() - 2).step_by(7).filter(|&end| text.is_char_boundary(end)) {
            let cut = Record::from_json(&text.as_bytes()[..end]).unwrap();
            assert!(cut.is_damaged && cut.record.best(&key("first-turn")) == Some(WIN), "{end}");
        }
    }
}

#[test]
fn a_save_that_an_editor_has_reformatted_is_not_damaged() {
    let (_folder, record) = played();
    let json: serde_json::Value = serde_json::from_str(&record.to_json()).unwrap();
    for text in [json.to_string(), format!("\u{feff}{json:#}").replace('\n', "\r\n")] {
        assert_eq!(opened(&text), opened(&record.to_json()));
    }
}

#[test]
fn a_bad_entry_or_preference_of_release_2_costs_only_itself() {
    let folder = super::older_saves::folder_of("release-2");
    for (name, good, bad) in
        [("progress.json", "\"stars\":2", "\"stars\":7"), ("preferences.json", "125", "\"big\"")]
    {
        let path = folder.path().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(good, bad)).unwrap();
    }
    let mut window = Window::in_folder(folder.path());
    assert!(window.has_won("first-turn") && !window.has_won("shine-through"));
    let settings = window.record.settings();
    assert_eq!((settings.text_size, settings.language.as_deref()), (100, Some("de")));
    assert!(matches!(window.saver.take_repairs()[..], [Repair::SetAside(_)]));
}

#[test]
fn a_main_part_that_the_system_cannot_read_gives_way_to_the_copy_and_is_left_alone() {
    let (folder, record) = played();
    let path = folder.path().join("progress.json");
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    let mut window = Window::in_folder(folder.path());
    assert!(window.record == record && window.saver.fault().is_some());
    window.win("a");
    window.saver.fold();
    assert_eq!((window.saver.take_repairs(), window.saver.fault()), (vec![Repair::FromCopy], None));
    assert!(Window::in_folder(folder.path()).has_won("a"), "its own part has taken the win");
}

#[test]
fn the_packs_and_preferences_of_release_2_outlast_a_missing_or_ruined_progress_part() {
    for progress in [None, Some("?")] {
        let folder = super::older_saves::folder_of("release-2");
        let path = folder.path().join("progress.json");
        progress.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        Window::in_folder(folder.path());
        let record = Window::in_folder(folder.path()).record;
        assert_eq!((record.settings().text_size, record.packs().len()), (125, 1));
        let names = FileStore(folder.path().into()).names().unwrap();
        assert_eq!(names.iter().filter(|name| name.starts_with("older-")).count(), 2);
    }
}
