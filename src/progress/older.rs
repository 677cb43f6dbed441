//! Reads the saves and exports of versions 1 and 2, as entries of the present version.
//!
//! Those have up to three parts: the progress, its extras, and the preferences.

use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::merge::{Latest, Millis, Register, as_text};
use super::record::boards::SavedBoard;
use super::record::daily::Daily;
use super::record::endless::UNNAMED_WINS;
use super::record::own_packs::SavedPack;
use super::record::results::LevelResult;
use super::record::{EARLIER_ENDING, Entry};
use super::{Draft, EndlessPuzzle, Moment, Source};
use crate::puzzle::Level;

/// Gives the entries, and whether everything could be read.
pub fn read(save: &str, extras: Option<&str>, preferences: Option<&str>) -> (Vec<Entry>, bool) {
    let parse = |json: &str| serde_json::from_str::<Json>(json).unwrap_or_default();
    let (save, extras) = (parse(save), extras.map(parse));
    let progress = &save["progress"];
    // An export holds its extras.
    let extras = extras.as_ref().unwrap_or(&progress["extras"]);
    let mut reader =
        Reader { progress, extras, entries: Vec::new(), is_whole: progress.is_object() };
    reader.read_results();
    reader.read_boards();
    reader.read_endless();
    reader.read_dailies();
    reader.read_drafts();
    reader.read_packs();
    reader.read_settings(&preferences.map(parse).unwrap_or_default());
    for lesson in progress["lessons"].as_array().into_iter().flatten() {
        reader.add(
            "lesson",
            lesson.as_str().unwrap_or_default(),
            lesson.is_string().then_some(true),
        );
    }
    (reader.entries, reader.is_whole)
}

struct Reader<'a> {
    progress: &'a Json,
    extras: &'a Json,
    entries: Vec<Entry>,
    is_whole: bool,
}

fn typed<T: DeserializeOwned>(json: &Json) -> Option<T> {
    T::deserialize(json).ok()
}

/// Says when a dated value was last set or deleted.
fn time(dated: &Json) -> Millis {
    dated["at"].as_i64().unwrap_or(0)
}

/// Reads a dated value. A `null` was a deletion, which does not tell what it saw and so removes nothing.
fn register<T: serde::Serialize>(
    dated: &Json,
    convert: impl FnOnce(&Json) -> Option<T>,
) -> Option<Register<T>> {
    Some(match dated.get("value")? {
        Json::Null => Register::default(),
        value => Register::from_unknown_writer(time(dated), Some(convert(value)?)),
    })
}

impl<'a> Reader<'a> {
    /// `None` stands for an entry that could not be read.
    fn add(&mut self, table: &str, key: &str, value: Option<impl serde::Serialize>) {
        self.is_whole &= value.is_some();
        let key = format!("{table}/{key}");
        self.entries.extend(value.map(|value| Entry { key, json: as_text(&value) }));
    }

    fn fields(&mut self, map: &'a Json) -> impl Iterator<Item = (&'a String, &'a Json)> + use<'a> {
        self.is_whole &= map.is_object() || map.is_null();
        map.as_object().into_iter().flatten()
    }

    fn read_results(&mut self) {
        const LEVELS_OF_RELEASE_2: usize = 200;
        let is_shipped =
            |key: &&String| !["daily/", "endless/", "custom/"].iter().any(|it| key.starts_with(it));
        if self.fields(&self.progress["results"]).map(|it| it.0).filter(is_shipped).count()
            >= LEVELS_OF_RELEASE_2
        {
            self.add("lesson", EARLIER_ENDING, Some(true));
        }
        let flawless = self.extras["flawless"].as_array().map_or(&[][..], Vec::as_slice);
        for (key, best) in self.fields(&self.progress["results"]) {
            let is_flawless = flawless.iter().any(|other| other == key);
            let effort = typed(&self.extras["efforts"][key]);
            self.add(
                "result",
                key,
                typed(best).map(|best| LevelResult {
                    best,
                    is_flawless,
                    effort,
                    first_stars: None,
                }),
            );
        }
    }

    fn read_boards(&mut self) {
        let attempts = self.fields(&self.progress["attempts"]);
        let only_notes = self.fields(&self.extras["notes"]);
        let only_notes = only_notes.filter(|(key, _)| self.progress["attempts"].get(key).is_none());
        let keys: Vec<&String> = attempts.chain(only_notes).map(|(key, _)| key).collect();
        for key in keys {
            if !key.starts_with("endless/") && !key.ends_with("/opened") {
                let board =
                    self.board(key, None).map(|(at, it)| Register::from_unknown_writer(at, it));
                self.add("board", key, board);
            }
        }
    }

    /// Reads the attempt and the notes under a key as one board, if there is one, with its time.
    fn board(
        &self,
        key: &str,
        puzzle: Option<EndlessPuzzle>,
    ) -> Option<(Millis, Option<SavedBoard>)> {
        let parts = [&self.progress["attempts"][key], &self.extras["notes"][key]];
        let at = time(parts[0]).max(time(parts[1]));
        let saved = parts.iter().find(|part| !part["value"].is_null());
        let fingerprint = match (&puzzle, saved) {
            (Some(puzzle), _) => puzzle.level.fingerprint(),
            (None, Some(part)) => typed(&part["value"]["fingerprint"])?,
            (None, None) => return Some((at, None)),
        };
        let [attempt, notes] = parts.map(|part| match &part["value"] {
            value if value["fingerprint"] == fingerprint => value,
            _ => &Json::Null,
        });
        let mut notes = notes.get("notes").cloned().unwrap_or(json!({}));
        let crosses = notes.as_object_mut()?.remove("crosses").unwrap_or_default();
        let history = typed(&history(&attempt["history"], &crosses))?;
        let source = puzzle.map(Box::new).map(Source::Endless);
        Some((at, Some(SavedBoard { fingerprint, history, notes: typed(&notes)?, source })))
    }

    fn read_endless(&mut self) {
        let dated = &self.progress["endless"];
        let Some(endless) = dated.get("value") else { return };
        if endless["solved"] != 0 {
            self.add("count", UNNAMED_WINS, typed::<u32>(&endless["solved"]));
        }
        for name in ["kind", "difficulty"].into_iter().filter(|_| time(dated) > 0) {
            let choice = Latest { at: time(dated), value: &endless[name] };
            self.add("setting", &format!("endless_{name}"), Some(choice));
        }
        // The puzzle in hand must come out as the later of the two.
        let (in_hand, mut latest) = (usize::from(endless["on_second"] == true), Millis::MAX);
        for slot in
            [in_hand, 1 - in_hand].into_iter().filter(|&it| !endless["puzzles"][it].is_null())
        {
            let puzzle: Option<EndlessPuzzle> = typed(&endless["puzzles"][slot]);
            let key = puzzle.as_ref().map(|puzzle| puzzle.key().0).unwrap_or_default();
            let board = puzzle.and_then(|it| self.board(&format!("endless/{slot}"), Some(it)));
            let board = board.map(|(at, board)| {
                latest = at.max(time(dated)).min(latest.saturating_sub(1));
                Register::from_unknown_writer(latest, board)
            });
            self.add("board", &key, board);
        }
    }

    fn read_dailies(&mut self) {
        for (key, old) in self.fields(&self.progress["dailies"]) {
            let daily = || {
                let (date, won): (NaiveDate, Option<Moment>) =
                    (key.parse().ok()?, typed(&old["won_on_the_day"])?);
                Some(Daily {
                    generator: typed(&old["generator"])?,
                    level: typed(&old["level"])?,
                    other_levels: Vec::new(),
                    senders_result: None,
                    was_opened_on_the_day: !self.progress["attempts"]
                        [format!("daily/{key}/opened")]
                    .is_null(),
                    won_on_the_day: won.filter(|&won| Daily::is_near(date, won)),
                })
            };
            self.add("daily", key, daily());
        }
    }

    fn read_drafts(&mut self) {
        for (id, dated) in self.fields(&self.progress["drafts"]) {
            let draft =
                |level: Level| Draft { level: level.with_maker_apart(), is_received: false };
            self.add("draft", id, register(dated, |level| typed(level).map(draft)));
        }
    }

    fn read_packs(&mut self) {
        for (id, old) in self.fields(&self.extras["packs"]) {
            let pack = || {
                let order = register(&old["pack"], |pack| typed(&pack["drafts"]))?;
                Some(SavedPack {
                    title: typed(&old["title"])?,
                    order,
                    members: typed(&old["members"])?,
                    origin: None,
                })
            };
            self.add("pack", id, pack());
        }
    }

    /// Preferences have no time, so any choice made since wins over them.
    fn read_settings(&mut self, preferences: &Json) {
        let dated = &self.progress["settings"];
        for (at, fields) in [(time(dated), &dated["value"]), (0, preferences)] {
            for (name, value) in fields.as_object().into_iter().flatten() {
                self.add("setting", name, Some(Latest { at, value }));
            }
        }
    }
}

/// Pins and crosses stood beside the moves, and a restart held the pins on its other side.
fn history(old: &Json, crosses: &Json) -> Json {
    let list = |json: &Json| json.as_array().cloned().unwrap_or_default();
    let marks = |cells: Vec<Json>| (!cells.is_empty()).then(|| json!({ "marks": cells }));
    let [mut done, undone] = ["done", "undone"].map(|name| {
        let deeds = list(&old[name]).into_iter().flat_map(|deed| match deed.get("restart") {
            Some(pins) => [marks(list(pins)), Some(json!("restart"))],
            None => [None, Some(deed)],
        });
        deeds.flatten().collect::<Vec<Json>>()
    });
    done.extend(marks([list(&old["pins"]), list(crosses)].concat()));
    json!({ "done": done, "undone": undone, "hinted": old["hinted"] == true })
}
