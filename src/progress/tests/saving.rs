//! Windows that share a folder, and folders that fail.

use std::io;

use super::*;

/// A folder in which writing a part whose name begins in this way fails.
struct Failing(FileStore, &'static str, io::ErrorKind);

impl Store for Failing {
    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.starts_with(self.1) { Err(self.2.into()) } else { self.0.write(name, bytes) }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn full_name(&self, name: &str) -> String {
        self.0.full_name(name)
    }
}

#[test]
fn two_windows_keep_each_others_results_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::in_folder(folder.path()));
    first.win("a");
    first.change(|record| record.edit_settings(|it| it.language = Some("de".into())));
    second.win("b");
    second.change(|record| record.edit_settings(|it| it.text_size = 150));
    second.saver.fold();
    first.catch_up();
    second.catch_up();
    let settings = first.record.settings();
    assert!(first.has_won("b") && settings.text_size == 150 && settings.language.is_some());
    assert_eq!([&second.record, &Window::in_folder(folder.path()).record], [&first.record; 2]);
}

#[test]
fn windows_that_save_at_the_same_moment_lose_nothing_and_no_reader_sees_half_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let slugs = |window| (0..10).map(move |level| format!("{window}{level}"));
    std::thread::scope(|scope| {
        let windows = ["a", "b"].map(|name| {
            let mut window = Window::in_folder(folder.path());
            scope.spawn(move || {
                for slug in slugs(name) {
                    window.win(&slug);
                    window.saver.fold();
                    assert_eq!(
                        (window.saver.fault().cloned(), window.saver.take_repairs()),
                        (None, vec![])
                    );
                }
            })
        });
        while !windows.iter().all(|window| window.is_finished()) {
            opened(&fs::read_to_string(folder.path().join("progress.json")).unwrap());
        }
    });
    assert_eq!(file_names(folder.path()), ["progress-copy.json", "progress.json", "progress.lock"]);
    let later = Window::in_folder(folder.path());
    assert!(slugs("a").chain(slugs("b")).all(|slug| later.has_won(&slug)));
}

#[test]
fn a_kill_loses_no_move_and_leaves_no_file_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (level, mut killed) = (level("> / . o", 1), Window::in_folder(folder.path()));
    let mut attempt = tapped(&level, 1);
    attempt.tap(Pos::new(2, 0)).unwrap();
    killed.change(|record| record.keep_attempt(&key("a"), &attempt, None));
    for name in [".progress.json.x7Qa2b", ".progress-recent-1.json.x7Qa2b", ".extras.json.x7Qa2b"] {
        fs::write(folder.path().join(name), "{\"vers").unwrap();
    }
    let mut resumed = Window::in_folder(folder.path()).record.resume(&key("a"), &level);
    assert_eq!(resumed.board(), attempt.board());
    resumed.undo();
    assert_eq!(resumed.board().to_string(), ">  \\  .  o\n");
    assert_eq!(file_names(folder.path()), ["progress-copy.json", "progress.json", "progress.lock"]);
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, "{\"vers").unwrap();
    let store = Failing(FileStore(folder.path().into()), "damaged", io::ErrorKind::StorageFull);
    let mut window = Window::on(store);
    assert_eq!(window.saver.fault(), Some(&SaveFault::Full));
    window.win("a");
    assert_eq!(window.saver.fault(), None, "its own part has taken the win");
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"vers");
}

#[test]
fn a_newer_file_is_never_overwritten() {
    for newer in [r#"{"version":4,"other":[1]}"#, r#"{"version":4,"entries":{"a":[1,"#] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.json");
        fs::write(&path, newer).unwrap();
        let mut window = Window::in_folder(folder.path());
        window.win("a");
        window.saver.fold();
        assert_eq!(window.saver.fault(), Some(&SaveFault::Newer));
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }
}

#[test]
fn a_full_or_read_only_disk_still_loads_and_refuses_a_reset() {
    for (kind, fault) in [
        (io::ErrorKind::StorageFull, SaveFault::Full),
        (io::ErrorKind::ReadOnlyFilesystem, SaveFault::ReadOnly),
    ] {
        let folder = tempfile::tempdir().unwrap();
        Window::in_folder(folder.path()).win("a");
        let mut window = Window::on(Failing(FileStore(folder.path().into()), "", kind));
        window.win("b");
        assert_eq!(window.saver.fault(), Some(&fault));
        assert_eq!(window.saver.reset(), Err(fault));
        window.catch_up();
        let later = Window::in_folder(folder.path());
        assert!(
            window.has_won("a") && window.has_won("b") && later.has_won("a") && !later.has_won("b")
        );
    }
}

#[test]
fn saving_resumes_when_the_folder_can_be_made_and_catches_up_on_what_it_missed() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let mut window = Window::in_folder(&folder);
    window.win("a");
    assert!(window.saver.fault().is_some());
    fs::remove_file(&folder).unwrap();
    window.win("b");
    assert_eq!(window.saver.fault(), None);
    assert_eq!(Window::in_folder(&folder).record, window.record);
}

#[test]
fn a_reset_reaches_another_window_but_no_other_device_and_an_export_undoes_it() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::in_folder(folder.path()));
    second.win("a");
    second.change(|record| {
        let drafts = vec![record.keep_level(&named("Alpha"))];
        record.add_pack(OwnPack { title: "Mine".into(), drafts });
    });
    let before = opened(&second.record.to_json());
    first.saver.reset().unwrap();
    // It has not been told yet, and writes its recent part again.
    second.change(|record| record.learn("Wall"));
    for window in [&mut first, &mut second, &mut Window::in_folder(folder.path())] {
        window.catch_up();
        assert!(!window.has_won("a") && window.record.packs().len() == 1);
        assert_eq!(draft_names(&window.record), ["Alpha"]);
    }
    let mut other_device = before.clone();
    other_device.import(&first.record);
    assert_eq!(other_device, before);
    first.change(|record| record.import(&before));
    assert_eq!(Window::in_folder(folder.path()).record, before);
}

#[test]
fn a_board_from_before_a_reset_comes_back_with_its_export_though_the_level_was_played_since() {
    let (folder, level) = (tempfile::tempdir().unwrap(), level("> / / o", 0));
    let mut window = Window::in_folder(folder.path());
    window.change(|record| record.keep_attempt(&key("a"), &tapped(&level, 2), None));
    let before = opened(&window.record.to_json());
    window.saver.reset().unwrap();
    window.catch_up();
    for _ in 0..2 {
        window.change(|record| record.keep_attempt(&key("a"), &tapped(&level, 1), None));
    }
    window.record.import(&before);
    let mut attempt = window.record.resume(&key("a"), &level);
    (0..2).for_each(|_| attempt.undo());
    assert_eq!(attempt.board(), tapped(&level, 2).board());
}

#[test]
fn a_finish_under_a_clock_that_was_ahead_outdates_no_later_board() {
    let save = r#"{"version":3,"entries":{"board/a":{"replaced":{"x":99999999999999}}}}"#;
    let mut record = opened(save);
    record.keep_attempt(&key("b"), &tapped(&level("> / o", 0), 1), None);
    assert!(record.begun()[0].is_fresh);
}
