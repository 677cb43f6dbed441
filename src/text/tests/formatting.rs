//! Choosing a language, and putting phrases into it.

use include_dir::{Dir, DirEntry, File};

use crate::text::{Catalogue, Phrase, english, say};

macro_rules! folder {
    ($tag:literal, $source:literal) => {
        DirEntry::Dir(Dir::new(
            $tag,
            &const { [DirEntry::File(File::new(concat!($tag, "/a.ftl"), $source.as_bytes()))] },
        ))
    };
}

static FOLDERS: Dir = Dir::new(
    "",
    &[
        folder!("en", "a = one\nb = two\nc = three\n"),
        folder!("de", "\u{feff}a = eins\r\n}}\r\nc = { $missing }\r\n"),
        folder!("pt", ""),
        folder!("pt-BR", ""),
        folder!("sr-Latn", ""),
    ],
);

fn catalogue(preferred: &str) -> Catalogue {
    Catalogue::from_folders(&FOLDERS, &preferred.split(' ').map(Into::into).collect::<Vec<_>>())
}

fn pseudo(phrase: &Phrase) -> String {
    Catalogue::new(&["en-XA".into()]).text(phrase)
}

#[test]
fn the_first_preferred_language_that_has_a_folder_is_chosen() {
    for (preferred, chosen) in [
        ("", "en"),
        ("C POSIX ?? fr", "en"),
        ("fr de-AT en", "de"),
        ("en_GB.UTF-8 de", "en"),
        ("de_DE@euro", "de"),
        ("PT-br", "pt-BR"),
        ("pt-PT", "pt"),
        ("sr", "sr-Latn"),
        ("sr-Cyrl de", "de"),
        ("en-XA", "en-XA"),
    ] {
        assert_eq!(catalogue(preferred).language(), chosen, "{preferred}");
    }
}

#[test]
fn a_missing_or_faulty_message_falls_back_on_english_and_then_on_its_id() {
    let german = catalogue("de");
    let texts = ["a", "b", "c", "d", "a.e"].map(|id| german.text(&Phrase::message(id, Vec::new())));
    assert_eq!(texts, ["eins", "two", "three", "d", "a.e"]);
}

#[test]
fn a_users_text_stays_text() {
    for text in ["{ $x }", "{ separator-list }", "\"\\u0041\"", " a\n*[b] ", "שלום", "007"] {
        let phrase = say!("play-maker", maker = text);
        assert_eq!(english(&phrase), format!("By {text}"));
        assert!(
            pseudo(&phrase).ends_with(&format!(" {text}")) && !pseudo(&phrase).starts_with("By")
        );
        assert_eq!(pseudo(&Phrase::verbatim(text)), text);
    }
}

#[test]
fn numbers_choose_plurals_and_are_not_grouped() {
    assert_eq!(english(say!("cli-solved-in", changes = 1_u8)), "Solved in 1 change");
    assert_eq!(english(say!("cli-solved-in", changes = 12345)), "Solved in 12345 changes");
}

#[test]
fn lists_and_sentences_are_joined() {
    let parts = || ["a", "b", "c"].map(Phrase::verbatim);
    assert_eq!(english(Phrase::list(parts())), "a, b, c");
    assert_eq!(english(Phrase::sentences(parts())), "a b c");
    assert_eq!(english(Phrase::list([])), "");
}

#[test]
fn each_word_of_the_pseudo_locale_grows() {
    assert_eq!(pseudo(&say!("error-no-laser")), "ťĥĥéé böååřřďď ĥååšš ññöö ĺåšééřř");
}

#[test]
fn a_catalogue_and_its_phrases_can_cross_threads() {
    let (catalogue, phrase) = (Catalogue::english(), say!("hue-red"));
    let text = std::thread::scope(|scope| scope.spawn(|| catalogue.text(&phrase)).join());
    assert_eq!(text.unwrap(), "red");
}
