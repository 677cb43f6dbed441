//! Each language says all that English does, nothing else, and in its own grammar.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use chrono::NaiveDate;
use fluent_bundle::FluentResource;

use super::scan::{messages, references, variables};
use crate::puzzle::{Hue, NAME_WORDS, Piece};
use crate::text::language::{self, ENGLISH};
use crate::text::{Argument, Catalogue, Phrase, date, level, say};

fn translations() -> impl Iterator<Item = &'static str> {
    language::all().map(|(tag, _)| tag).filter(|&tag| tag != ENGLISH)
}

/// The tool always speaks English.
fn english_of_the_game() -> BTreeMap<String, String> {
    messages(ENGLISH).into_iter().filter(|(id, _)| !id.starts_with("cli-")).collect()
}

#[test]
fn every_language_is_listed_and_parses() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    let folders = entries.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let folders: BTreeSet<_> = folders.map(|it| it.file_name().into_string().unwrap()).collect();
    assert_eq!(folders, language::all().map(|(tag, _)| tag.into()).collect());
    for tag in folders {
        assert_eq!(language::choose(std::slice::from_ref(&tag)), tag);
        if let Err((resource, errors)) = FluentResource::try_new(language::source(&tag)) {
            panic!("{tag}: {errors:?} at: {:.80}", &resource.source()[errors[0].pos.start..]);
        }
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let english = english_of_the_game();
    for tag in translations() {
        let translated = messages(tag);
        let missing: Vec<_> = english.keys().filter(|&id| !translated.contains_key(id)).collect();
        assert!(missing.is_empty(), "{tag} lacks {missing:#?}");

        let said: BTreeSet<&str> =
            translated.keys().flat_map(|id| variables(&translated, id)).collect();
        let is_form_in_use = |id: &str| {
            id.split_once('.').is_some_and(|(message, form)| {
                english.contains_key(message)
                    && said.iter().any(|variable| variable.ends_with(&format!("-{form}")))
            })
        };
        let referred: BTreeSet<&str> = translated.values().flat_map(|it| references(it)).collect();
        let unused = translated.keys().filter(|&id| {
            !english.contains_key(id) && !is_form_in_use(id) && !referred.contains(id.as_str())
        });
        assert_eq!(unused.collect::<Vec<_>>(), [""; 0], "{tag}");
    }
}

/// The messages that the game gives a variable, whose attributes a translation may read, or
/// numbers.
fn values(id: &str, variable: &str) -> Vec<Argument> {
    let pieces = || Piece::all().map(Phrase::from);
    let on_route = |piece| say!("route-piece", piece = piece, column = 1, row = 2);
    let words = |list: &[&str]| list.iter().map(|word| level::name_word(word)).collect();
    let phrases: Vec<Phrase> = match (id.split('-').next().unwrap(), variable) {
        ("route", "piece") if id == "route-piece" => pieces().collect(),
        ("route", "piece" | "target" | "switch" | "gate") => pieces().map(on_route).collect(),
        ("reason" | "idea", "targets") if id != "reason-aim.both" => {
            [1, 2, 3, 5].map(|count| say!("reason-targets", count = count)).into()
        }
        ("reason" | "idea", "sensors") if id != "reason-aim.both" => {
            [1, 2].map(|count| say!("reason-sensors", count = count)).into()
        }
        ("reason" | "idea", "budget" | "price") => vec![
            say!("reason-budget", count = 1),
            say!("reason-budget-mirrors", count = 2),
            say!("reason-budget-pieces", count = 5),
        ],
        ("reason", "colour") => Hue::PRIMARIES.map(Phrase::from).into(),
        ("reason", "piece") if id.starts_with("reason-so.") => {
            vec![say!("reason-noun"), say!("reason-noun-mirror"), say!("reason-noun-laser")]
        }
        (_, "aim") => vec![
            say!("reason-aim", targets = say!("reason-targets", count = 2)),
            say!("reason-aim.sensors", sensors = say!("reason-sensors", count = 1)),
            say!("reason-aim.both", targets = 2, sensors = 1),
        ],
        (_, "moves") if !["ui-moves", "win-spoken"].contains(&id) => {
            [1, 2, 5].map(|moves| say!("ui-moves", moves = moves)).into()
        }
        (_, "piece") => pieces().collect(),
        ("name", "first") => words(&NAME_WORDS[0]),
        ("name", "second") => words(&NAME_WORDS[1]),
        _ => return [0, 1, 2, 5, 21].map(Argument::from).into(),
    };
    phrases.into_iter().map(Argument::from).collect()
}

#[test]
fn every_message_formats_with_all_that_it_can_be_given() {
    let english = english_of_the_game();
    let mut faults = BTreeSet::new();
    for tag in translations() {
        let catalogue = Catalogue::alone(tag);
        for id in english.keys() {
            let id: &str = id.clone().leak();
            let choices: Vec<(&str, _)> = (variables(&english, id).into_iter())
                .map(|name| (&*name.to_owned().leak(), values(id, name)))
                .collect();
            for turn in 0..choices.iter().map(|(_, it)| it.len()).max().unwrap_or(1) {
                let given = choices.iter().map(|(name, it)| (*name, it[turn % it.len()].clone()));
                if catalogue.text(&Phrase::message(id, given.collect())) == id {
                    faults.insert((tag, id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn russian_has_three_plurals() {
    let russian = Catalogue::alone("ru");
    let moves = [1, 2, 5, 11, 21].map(|moves| russian.text(&say!("ui-moves", moves = moves)));
    assert_eq!(moves, ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
}

#[test]
fn dates_are_written_the_local_way() {
    let day = NaiveDate::from_ymd_opt(2026, 3, 31).unwrap();
    for (tag, written) in [
        ("de", "31. März"),
        ("es", "31 de marzo"),
        ("fr", "31 mars"),
        ("pt-BR", "31 de março"),
        ("ru", "31 марта"),
        ("ja", "3月31日"),
        ("zh-Hans", "3月31日"),
    ] {
        assert_eq!(Catalogue::alone(tag).text(&date::day_month(day)), written);
    }
}
