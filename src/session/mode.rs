//! The ways in which a level can come to be played, and all that differs between them.

use chrono::NaiveDate;

use super::{PackId, PackLevel, Packs};
use crate::daily;
use crate::progress::{EndlessPuzzle, LevelKey, Source};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Kind, Level, Technique};
use crate::sharing::MAX_TIP_LENGTH;
use crate::text::{self, Phrase, say, shorten};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Pack(PackLevel),
    Daily(NaiveDate),
    Endless {
        kind: Kind,
        difficulty: u8,
        practice: Option<Technique>,
    },
    MyLevels,
    /// Someone has sent a link, a code or a file.
    Shared,
    /// The file was named on the command line, and is reloaded whenever it is saved.
    File,
    /// The editor's draft is being tried out.
    Test,
}

/// Says where Back leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Map,
    Daily,
    Endless,
    MyLevels,
    Title,
    Editor,
}

/// Says what a win leads on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A win leads to whatever follows this level in its pack.
    After(PackLevel),
    ShareResult(NaiveDate),
    /// A win leads to another puzzle of Endless, perhaps to practise a technique.
    NewPuzzle(Option<Technique>),
    /// A win offers the game's own levels, which the player may not know of.
    OfferPacks,
    Home,
}

/// Spells out a level's mode. Nothing else asks which mode a level is in.
#[derive(Clone, Debug)]
pub struct Description {
    /// It is kept only to begin the level again.
    pub mode: Mode,
    /// Without a key, nothing is saved.
    pub key: Option<LevelKey>,
    pub(super) source: Option<Source>,
    /// This line stands over the name, such as "Lumen 7" or "Test play".
    pub place: Phrase,
    pub name: Phrase,
    /// The first is short enough to stand beside the board, and the second is whole.
    pub(super) tip: Option<[Phrase; 2]>,
    /// The tip gives the level's idea away.
    pub is_spoiler: bool,
    /// The tip teaches a technique.
    pub is_lesson: bool,
    /// The level offers more puzzles on this technique.
    pub practice: Option<Technique>,
    pub theme: Theme,
    pub home: Home,
    pub next: Next,
    /// A win counts for this day's streak, and its time is taken.
    pub day: Option<NaiveDate>,
    /// The game has made the level, so the par that it states is right.
    pub(super) has_proved_par: bool,
    /// The player may have come by a link, and never have seen the game.
    pub may_be_first_sight: bool,
}

impl Mode {
    pub fn describe(self, level: &Level, packs: &Packs) -> Description {
        let maker = (!level.maker.trim().is_empty())
            .then(|| say!("play-maker", maker = shorten(&level.maker, 40)));
        let tip =
            |tip: &String| [120, MAX_TIP_LENGTH].map(|most| Phrase::verbatim(shorten(tip, most)));
        // The maker's name says more than where a player's level came from.
        let players = |place: Phrase, home: Home| Description {
            mode: self,
            key: Some(LevelKey::custom(level)),
            source: None,
            place: maker.clone().unwrap_or(place),
            name: text::level::players_name(&level.name),
            tip: level.tip.as_ref().map(tip),
            is_spoiler: false,
            is_lesson: false,
            practice: None,
            theme: Theme::Spectrum,
            home,
            next: Next::Home,
            day: None,
            has_proved_par: false,
            may_be_first_sight: false,
        };
        let generated = |place: Phrase, home: Home| Description {
            name: text::level::generated_name(&shorten(&level.name, 40)),
            has_proved_par: true,
            ..players(place, home)
        };
        match self {
            Self::Pack(at) => {
                let (pack, listing) = (packs.pack(at.pack), packs.listing(at));
                let is_own = at.pack == PackId::Own;
                Description {
                    key: Some(listing.key.clone()),
                    source: (is_own && !pack.id.is_empty())
                        .then(|| Source::OwnPack(pack.id.clone())),
                    place: Phrase::list([packs.place_of(at)].into_iter().chain(maker.clone())),
                    name: listing.name.clone(),
                    tip: listing
                        .tip
                        .clone()
                        .map(|it| [it.clone(), it])
                        .or(level.tip.as_ref().map(tip)),
                    is_spoiler: listing.is_spoiler,
                    is_lesson: listing.teaches.is_some(),
                    practice: pack.levels[..=at.index].iter().rev().find_map(|it| it.teaches),
                    theme: pack.theme,
                    next: Next::After(at),
                    has_proved_par: !is_own,
                    may_be_first_sight: is_own && at.index == 0,
                    ..players(packs.place_of(at), Home::Map)
                }
            }
            Self::Daily(date) => Description {
                key: Some(LevelKey::daily(date)),
                next: Next::ShareResult(date),
                day: Some(date),
                ..generated(
                    Phrase::list([daily_name(date), text::date::day_short_month(date)]),
                    Home::Daily,
                )
            },
            Self::Endless { kind, difficulty, practice } => Description {
                key: Some(LevelKey::endless(level)),
                source: Some(Source::Endless(
                    EndlessPuzzle { kind, difficulty, practice, level: level.clone() }.into(),
                )),
                next: Next::NewPuzzle(practice),
                ..generated(
                    match practice {
                        Some(technique) => say!("endless-practice", technique = technique),
                        None => say!("endless-recipe", kind = kind, difficulty = difficulty),
                    },
                    Home::Endless,
                )
            },
            Self::MyLevels => players(say!("shelf-title"), Home::MyLevels),
            Self::Shared => Description {
                next: Next::OfferPacks,
                may_be_first_sight: true,
                ..players(say!("play-shared"), Home::MyLevels)
            },
            Self::File => players(say!("play-file"), Home::Title),
            Self::Test => Description {
                key: None,
                place: say!("play-test"),
                ..players(say!("play-test"), Home::Editor)
            },
        }
    }
}

impl From<&EndlessPuzzle> for Mode {
    fn from(&EndlessPuzzle { kind, difficulty, practice, .. }: &EndlessPuzzle) -> Self {
        Self::Endless { kind, difficulty, practice }
    }
}

/// Names a day's puzzle, as in "Daily 34".
pub fn daily_name(date: NaiveDate) -> Phrase {
    daily::number(date).map_or(say!("daily-title"), |number| say!("daily-name", number = number))
}
