//! The English of the core's values. The tests of each error's cause read its sentence.

use std::io;

use chrono::{Datelike, NaiveDate};

use crate::progress::SaveFault;
use crate::puzzle::testing::level as test_level;
use crate::puzzle::{Heading, Hue, Kind, Piece};
use crate::text::{Phrase, date, english, level, say};

#[test]
fn every_piece_has_a_name() {
    for piece in Piece::all() {
        assert_ne!(english(piece), piece.message_id());
    }
    let names = ["x", "<", "vg", "o", "om", "[h/]", "*", "fb", "@7"].map(Piece::from_token);
    assert_eq!(
        english(Phrase::list(names.into_iter().flatten().map(Phrase::from))),
        "no-place floor, laser, green laser, target, magenta target, fixed half mirror, \
         rainbow prism, blue filter, portal 7"
    );
}

#[test]
fn colours_directions_and_kinds_have_names() {
    assert_eq!(Hue::ALL.map(english), ["white", "red", "green", "blue"]);
    assert_eq!(Heading::ALL.map(english), ["up", "right", "down", "left"]);
    assert_eq!(Kind::ALL.map(english), ["Turn", "Place", "Mixed"]);
}

#[test]
fn the_ending_of_a_pack_of_one_level_is_in_the_singular() {
    let [one, two] = [1, 2].map(|lamps| english(say!("ending-dark", lamps = lamps)));
    assert!(one.starts_with("Here is a lamp for the level that"), "{one}");
    assert!(two.starts_with("Here is a lamp for each of the 2 levels that"), "{two}");
}

#[test]
fn a_store_that_refuses_is_explained() {
    for (error, cause) in [
        (io::ErrorKind::Unsupported.into(), "the browser's storage is blocked"),
        (io::ErrorKind::QuotaExceeded.into(), "the storage is full"),
        (io::Error::other("no { disk }"), "no { disk }"),
    ] {
        assert_eq!(
            english(SaveFault::from(error)),
            format!(
                "Progress cannot be saved: {cause}. You can play on, and export it from Settings."
            )
        );
    }
}

#[test]
fn dates_read_as_they_do_in_chrono() {
    for day in NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days().take(365) {
        for (phrase, format) in [
            (date::month_and_year(day), "%B %Y"),
            (date::weekday_day_month(day), "%A %-d %B"),
            (date::day_month(day), "%-d %B"),
            (date::day_short_month(day), "%-d %b"),
            (date::short_weekday(day.weekday()), "%a"),
        ] {
            assert_eq!(english(phrase), day.format(format).to_string());
        }
        assert_eq!(english(date::narrow_weekday(day.weekday())), day.weekday().to_string()[..1]);
    }
}

#[test]
fn words_without_a_message_are_shown_as_given() {
    let new = test_level("> o", 0);
    assert_eq!(english(level::name("new.pack", "été", &new)), "Test");
    assert_eq!(level::tip("lightbox", "first-turn", &new), None);
    assert_eq!(english(level::generated_name("Amber Arcade")), "Amber Arcade");
    assert_eq!(level::generated_name("Arcade Amber"), Phrase::verbatim("Arcade Amber"));
}
