//! Choosing a language, and putting phrases into it.

use crate::puzzle::Piece;
use crate::text::{Catalogue, Phrase, english, language, say};

fn tags(list: &str) -> Vec<String> {
    list.split(' ').map(Into::into).collect()
}

fn pseudo(phrase: &Phrase) -> String {
    Catalogue::new("en-XA", "").text(phrase)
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
        let available = ["en", "de", "pt", "pt-BR", "sr-Latn", "en-XA"];
        let best = language::best(&tags(preferred), &available);
        assert_eq!(best.unwrap_or("en"), chosen, "{preferred}");
    }
}

#[test]
fn systems_find_the_games_languages() {
    for (preferred, chosen) in [
        ("zh_CN.UTF-8", "zh-Hans"),
        ("zh-Hans-SG", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-TW", "en"),
        ("zh_HK.UTF-8 ja", "ja"),
        ("zh-Hant-TW", "en"),
        ("zh-Hans-TW", "zh-Hans"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("fi fr-CA", "fr"),
        ("fi", "en"),
    ] {
        assert_eq!(language::choose(&tags(preferred)), chosen, "{preferred}");
    }
}

#[test]
fn an_argument_brings_its_attributes() {
    let source = "
piece-prism = призма
    .gender = f
    .genitive = призмы
cell-supposed = { $piece }
    .genitive = { $piece-gender ->
            [f] отмеченной
           *[m] отмеченного
        } { $piece-genitive }
reason-aim = до { $targets-genitive }
";
    let aim = say!("reason-aim", targets = say!("cell-supposed", piece = Piece::Prism));
    assert_eq!(Catalogue::new("ru", source).text(&aim), "до отмеченной призмы");
}

#[test]
fn a_missing_or_faulty_message_falls_back_on_english_and_then_on_its_id() {
    let source = "\u{feff}hue-red = rot\r\n}}\r\nhue-blue = { $missing }\r\n";
    let german = Catalogue::new("de", source);
    let ids = ["hue-red", "hue-green", "hue-blue", "d", "hue-red.e"];
    let texts = ids.map(|id| german.text(&Phrase::message(id, Vec::new())));
    assert_eq!(texts, ["rot", "green", "blue", "d", "hue-red.e"]);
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
