//! The record, its merge and its store, through what the game calls.

mod browser;
mod dailies;
mod damage;
mod devices;
mod merging;
mod older_saves;
mod saving;

use std::fs;
use std::path::Path;

use super::*;
use crate::puzzle::testing::level;
use crate::puzzle::{Attempt, Kind, Level, Pos};

const WIN: Best = Best { stars: 3, moves: 1 };

fn key(slug: &str) -> LevelKey {
    LevelKey::in_pack("lightbox", slug)
}

/// An export that must be whole.
fn opened(json: &str) -> Record {
    let Opened { record, is_damaged } = Record::from_json(json.as_bytes()).unwrap();
    assert!(!is_damaged);
    record
}

fn endless(level: Level) -> EndlessPuzzle {
    EndlessPuzzle { kind: Kind::Turn, difficulty: 1, practice: None, level }
}

fn named(name: &str) -> Level {
    Level { name: name.into(), ..level("> . o", 1) }
}

fn draft_names(record: &Record) -> Vec<&str> {
    let mut names: Vec<&str> = record.drafts().iter().map(|(_, it)| it.name.as_str()).collect();
    names.sort();
    names
}

fn tapped(level: &Level, x: u8) -> Attempt {
    let mut attempt = Attempt::new(level.clone());
    attempt.tap(Pos::new(x, 0)).unwrap();
    attempt
}

/// A running game, as far as saving goes.
struct Window {
    saver: Saver,
    record: Record,
}

impl Window {
    fn on(store: impl Store + 'static) -> Self {
        let (saver, record) = Saver::open(Box::new(store));
        Self { saver, record }
    }

    fn in_folder(folder: &Path) -> Self {
        Self::on(FileStore(folder.into()))
    }

    fn change(&mut self, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.saver.save(&self.record.take_changes());
    }

    fn win(&mut self, slug: &str) {
        self.change(|record| record.record_win(&key(slug), WIN));
    }

    fn has_won(&self, slug: &str) -> bool {
        self.record.best(&key(slug)).is_some()
    }

    fn catch_up(&mut self) {
        self.saver.catch_up();
        self.saver.take_news().iter().for_each(|news| self.record.catch_up(news));
    }
}

fn file_names(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}
