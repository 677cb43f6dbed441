//! Where a win leads.

use super::PlayView;
use crate::game::art::Icon;
use crate::game::screens::Screen;
use crate::game::screens::navigation::Go;
use crate::game::screens::requests::{Finished, NewPuzzle, PlayLevel, ShareResult, ShowEnding};
use crate::game::ui::{Action, Button};
use crate::progress::Record;
use crate::puzzle::Piece;
use crate::session::{House, Next, PackId, PackLevel};
use crate::text::{Phrase, say};

pub struct Onward {
    pub button: Button,
    pub label: Phrase,
    pub sign: Destination,
}

/// Says what stands for the place that the light goes on to.
pub enum Destination {
    Icon(Icon),
    Level(PackLevel),
    /// The win has yielded this piece for the house.
    Gift(Piece),
}

impl Onward {
    fn new(label: Phrase, action: impl Action, sign: Destination) -> Self {
        Self { button: Button::new("onward", label.clone(), action), label, sign }
    }

    pub fn of(play: &PlayView, record: &Record) -> Self {
        let with_icon = Destination::Icon;
        match play.about.next {
            Next::After(at) => Self::in_packs(play, at, record),
            Next::ShareResult(date) => {
                Self::new(say!("daily-share"), ShareResult(date), with_icon(Icon::Share))
            }
            Next::NewPuzzle(practice) => {
                Self::new(say!("win-next"), NewPuzzle(practice), with_icon(Icon::Forward))
            }
            Next::OfferPacks if let Some(next) = play.library.next_unsolved(record, false) => {
                Self::new(say!("win-offer"), PlayLevel(next), Destination::Level(next))
            }
            _ => Self::new(say!("ui-done"), Go::To(play.about.home.into()), with_icon(Icon::Check)),
        }
    }

    fn in_packs(play: &PlayView, at: PackLevel, record: &Record) -> Self {
        let library = &play.library;
        let is_won = |it| record.best(&library.listing(it).key).is_some();
        let is_short = record.settings().is_on_short_route && library.listing(at).is_highlight;
        let next = library.route_through(at.pack, is_short).find(|&other| other > at);
        let ending =
            |it| Self::new(say!("win-finale"), ShowEnding(it), Destination::Icon(Icon::Star));
        let may_end = play.is_first_try() || next.is_none();
        let house = |sign| Self::new(say!("win-house"), Go::To(Screen::LevelSelect), sign);
        let had_gift =
            House::gift(library, at.pack, |it| is_won(it) && !(it == at && play.is_first_try()));
        match (House::gift(library, at.pack, is_won), next) {
            _ if may_end && library.tally(record, Some(at.pack)).is_complete() => {
                ending(Finished::pack(library, at.pack))
            }
            _ if may_end
                && is_short
                && library.listings().all(|(it, level)| !level.is_highlight || is_won(it)) =>
            {
                ending(Finished::ShortRoute)
            }
            (Some(gift), _) if had_gift.is_none() => house(Destination::Gift(gift)),
            (_, Some(next)) => {
                Self::new(say!("win-next"), PlayLevel(next), Destination::Level(next))
            }
            _ if at.pack == PackId::Own => {
                Self::new(say!("ui-done"), Go::To(Screen::Room), Destination::Icon(Icon::Check))
            }
            _ => house(Destination::Icon(Icon::Levels)),
        }
    }
}
