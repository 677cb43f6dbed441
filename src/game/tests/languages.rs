//! Following the system's language, choosing another, and having every letter of each.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use tempfile::TempDir;

use super::player::Player;
use super::text::speaking;
use crate::game::platform::Request;
use crate::game::platform::{Capabilities, Fetched, Incoming};
use crate::text::language;

/// Glyph 0 is the box that stands for a letter that no font has.
fn find_missing_glyphs(texts: Query<(&Text, &ComputedTextBlock)>) -> Vec<String> {
    let has_box = |block: &ComputedTextBlock| {
        let mut runs = block.buffer().lines().flat_map(|line| line.runs().collect::<Vec<_>>());
        runs.any(|run| run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0)))
    };
    let faulty = texts.iter().filter(|(_, block)| has_box(block));
    faulty.map(|(text, _)| format!("“{}” lacks a glyph", text.0)).collect()
}

#[test]
fn the_game_starts_in_the_systems_language() {
    let mut player = Player::prepared(|app| _ = app.insert_resource(speaking("de_AT.UTF-8")));
    assert!(player.shows("Optionen") && !player.shows("Settings"));
}

#[test]
fn a_chosen_language_is_shown_at_once_and_kept_until_the_systems_is_chosen() {
    let folder = TempDir::new().unwrap();
    let launch = || Player::launch(folder.path(), |app| _ = app.insert_resource(speaking("en")));
    let mut player = launch();
    player.press("settings");
    player.press("language");
    assert!(player.shows("machine-translated"));
    player.press("ru");
    player.wait_until(|player| player.shows("Язык"));
    assert_eq!(player.focus(), "ru");
    player.press("back");
    assert!(player.shows("Язык: Русский") && !player.shows("Settings") && !player.shows("Daily"));

    let mut player = launch();
    assert!(player.shows("Настройки"));
    player.press("settings");
    player.press("language");
    player.press("system");
    player.wait_until(|player| player.shows("Language"));
    player.frame();
    assert!(launch().shows("Settings"));
}

#[test]
fn the_list_of_languages_is_drawn_without_the_large_font() {
    let mut player = Player::new();
    player.press("settings");
    player.press("language");
    assert!(player.shows("简体中文") && !player.requests.contains(&Request::LargeFont));
    assert_eq!(player.app.world_mut().run_system_cached(find_missing_glyphs).unwrap(), [""; 0]);
}

#[test]
fn every_letter_of_every_language_has_a_glyph() {
    let mut player = Player::new();
    let mut missing_glyphs = |letters: &mut dyn Iterator<Item = char>| {
        for letter in letters.filter(|letter| !letter.is_control()) {
            player.app.world_mut().spawn(Text(letter.into()));
        }
        // The large font is asked for, sent and added.
        (0..4).for_each(|_| player.frame());
        player.app.world_mut().run_system_cached(find_missing_glyphs).unwrap()
    };
    let sources: String = language::all().map(|(tag, _)| language::source(tag)).collect();
    let letters: BTreeSet<char> = sources.chars().chain(sources.to_uppercase().chars()).collect();
    assert_eq!(missing_glyphs(&mut letters.into_iter()), [""; 0]);
    assert_eq!(missing_glyphs(&mut "ก".chars()), ["“ก” lacks a glyph"]);
}

#[test]
fn a_warning_at_the_start_is_in_the_players_language() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("progress.json"), r#"{"version": 999}"#).unwrap();
    let mut player = Player::launch(folder.path(), |app| _ = app.insert_resource(speaking("de")));
    assert!(player.shows("neueren Version"));
}

#[test]
fn a_language_that_is_slow_to_come_is_shown_as_loading_and_does_not_hold_up_the_start() {
    let fetching = Capabilities { language_source: |_| None, ..speaking("de") };
    let mut player = Player::prepared(|app| _ = app.insert_resource(fetching));
    assert!(player.shows("Loading Deutsch…") && player.shows("Settings"));
    player.press_all(&["settings", "language", "fr"]);
    player.find("button", "Loading Français…");
    player.receive(Incoming::Language("fr".into(), Fetched::Source(language::source("fr"))));
    assert!(player.shows("Langue"));
}
