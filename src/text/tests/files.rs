//! The Fluent files hold what the code and the levels need, and no more.

use std::collections::BTreeSet;
use std::fs;

use super::scan::{calls, messages, page_ids, references, variables};
use crate::puzzle::pack::{MANIFEST_FILE, Manifest, slug};
use crate::puzzle::{Level, NAME_WORDS, Piece, Technique};
use crate::text::language::ENGLISH;
use crate::text::phrase::Form;
use crate::text::{Catalogue, Phrase, level, pseudo};

/// The id and the stored text of all the words of the shipped packs and the generator.
fn stored_words() -> Vec<(String, String)> {
    let mut phrases: Vec<Phrase> = NAME_WORDS.concat().into_iter().map(level::name_word).collect();
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap() {
        let folder = folder.unwrap().path();
        let Ok(manifest) = fs::read(folder.join(MANIFEST_FILE)) else { continue };
        let manifest = Manifest::from_file(&manifest).unwrap();
        let pack = folder.file_name().unwrap().to_str().unwrap();
        // A pack needs no messages, but one that has any has them all.
        if !messages(ENGLISH).contains_key(&format!("pack-{pack}")) {
            continue;
        }
        phrases.extend([level::pack_title(pack, &manifest), level::pack_blurb(pack, &manifest)]);
        phrases.extend(manifest.bands.iter().map(|band| level::band_title(pack, band)));
        for stem in manifest.file_stems() {
            let file = fs::read(folder.join(format!("{stem}.ron"))).unwrap();
            let shipped = Level::from_file(&file).unwrap();
            phrases.push(level::name(pack, slug(stem), &shipped));
            phrases.extend(level::tip(pack, slug(stem), &shipped));
        }
    }
    let parts = |phrase: Phrase| match phrase.0 {
        Form::Optional { id, otherwise } => (id, otherwise),
        other => panic!("{other:?}"),
    };
    phrases.into_iter().map(parts).collect()
}

/// The message with 2 for each of its variables, or its id if that fails.
fn sample(catalogue: &Catalogue, id: &str, variables: &BTreeSet<&str>) -> String {
    let arguments = variables.iter().map(|name| (&*name.to_string().leak(), 2.into())).collect();
    catalogue.text(&Phrase::message(id.to_string().leak(), arguments))
}

#[test]
fn every_message_that_is_said_exists_and_gets_its_variables() {
    let (messages, mut faults) = (messages(ENGLISH), Vec::new());
    for call in calls() {
        if !messages.contains_key(&call.id) {
            faults.push(format!("{}: there is no {}", call.file, call.id));
        }
        for name in variables(&messages, &call.id) {
            if !call.arguments.contains(name) {
                faults.push(format!("{}: {} needs ${name}", call.file, call.id));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_english_message_is_used() {
    let messages = messages(ENGLISH);
    let mut used: BTreeSet<String> = calls().into_iter().map(|call| call.id).collect();
    used.extend(page_ids());
    used.extend(Piece::all().map(|piece| piece.message_id().into()));
    used.extend(technique_ids());
    used.extend(stored_words().into_iter().map(|(id, _)| id));
    used.extend(messages.values().flat_map(|text| references(text)).map(Into::into));
    let unused: Vec<_> = messages.keys().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

fn technique_ids() -> impl Iterator<Item = String> {
    Technique::ALL.iter().map(|it| format!("technique-{it}"))
}

#[test]
fn every_technique_has_a_name() {
    let messages = messages(ENGLISH);
    technique_ids().for_each(|id| assert!(messages.contains_key(&id), "{id}"));
}

#[test]
fn every_message_of_the_web_page_exists() {
    let (messages, ids) = (messages(ENGLISH), page_ids());
    assert!(!ids.is_empty() && ids.iter().all(|id| messages.contains_key(id)), "{ids:?}");
}

#[test]
fn every_english_message_formats() {
    let (messages, english) = (messages(ENGLISH), Catalogue::english());
    for id in messages.keys() {
        assert_ne!(&sample(&english, id, &variables(&messages, id)), id);
    }
}

#[test]
fn the_english_of_packs_and_generated_names_is_what_is_stored() {
    let english = Catalogue::english();
    for (id, stored) in stored_words() {
        assert_eq!(sample(&english, &id, &BTreeSet::new()), stored, "{id}");
    }
}

#[test]
fn the_pseudo_locale_makes_every_message_with_a_word_40_percent_longer() {
    let (english, pseudo) = (Catalogue::english(), Catalogue::new(pseudo::TAG, ""));
    let messages = messages(ENGLISH);
    for id in messages.keys() {
        let [short, long] = [&english, &pseudo].map(|it| sample(it, id, &variables(&messages, id)));
        if short.contains(char::is_alphabetic) {
            assert!(long.chars().count() * 10 >= short.chars().count() * 14, "{id}: {long}");
        }
        let is_in_font =
            |letter| short.contains(letter) || ('\u{a0}'..='\u{17f}').contains(&letter);
        assert!(long.chars().all(is_in_font), "{id}: {long}");
    }
}
