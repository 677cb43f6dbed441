//! How the game answers what happens in the session: with a sound, a sentence or a new state.

use bevy::prelude::*;

use super::{Coaching, Play, PlayEvents, PlayState};
use crate::game::board::{Scene, describe_cell};
use crate::game::notice::{Announcement, Notice};
use crate::game::platform::Request;
use crate::game::saving::Progress;
use crate::game::screens::navigation::Go;
use crate::game::screens::sandbox::refuse;
use crate::game::sound::Cue;
use crate::progress::Best;
use crate::puzzle::{Pos, Trace};
use crate::session::{Action, Bookmark, Event as Happened, Session};
use crate::text::{Phrase, say};

/// More would take too long to hear, and are only counted.
const MOST_CELLS_SPOKEN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_observer(answer);
}

fn answer(
    happened: On<PlayEvents>,
    mut commands: Commands,
    (play, coaching, mut progress): (Res<Play>, Res<Coaching>, ResMut<Progress>),
) {
    let goes_back =
        matches!(happened.action, Some(Action::Undo | Action::Restart | Action::Bookmark));
    for event in &happened.events {
        let mut announce = |phrase| _ = commands.write_message(Announcement(phrase));
        match *event {
            Happened::Refused(at, refusal) => refuse(&mut commands, play.attempt(), at, refusal),
            Happened::Chose(kind) => announce(say!("play-tray.chosen", piece = kind)),
            // A win speaks for itself.
            Happened::Changed { .. } if play.is_won() => {}
            Happened::Changed { ref cells, has_moved } => {
                // A screen reader says for itself what has become of the cell that has the focus.
                let is_by_hand = matches!(happened.action, Some(Action::Cell(_)));
                let cells = (!is_by_hand).then(|| describe_cells(&play, cells));
                let light = has_moved.then(|| describe_light(&play));
                cells.into_iter().chain(light).for_each(announce);
                if goes_back {
                    commands.write_message(Cue::Undo);
                }
            }
            Happened::Bookmark(Bookmark::Set) => announce(say!("play-bookmark.set")),
            Happened::Bookmark(Bookmark::Clear) => announce(say!("play-bookmark.cleared")),
            Happened::Bookmark(Bookmark::Return) => announce(say!("play-bookmark.returned")),
            Happened::HintOpened => _ = commands.write_message(Cue::Hint),

            Happened::Won => {
                announce(describe_win(&play));
                coaching.finish(&mut progress);
                commands.set_state(PlayState::Solved);
                commands.write_message(Request::KeepStorage);
            }
            Happened::Redrawn => _ = commands.write_message(Notice(say!("play-changed"))),
            Happened::PlayedElsewhere => _ = commands.write_message(Notice(say!("play-caught-up"))),
            Happened::FinishedElsewhere => {
                commands.write_message(Notice(say!("play-gone-elsewhere")));
                commands.trigger(Go::To(play.about.home.into()));
            }
        }
    }
}

fn describe_cells(play: &Session, cells: &[Pos]) -> Phrase {
    if cells.len() > MOST_CELLS_SPOKEN {
        return say!("play-cells-changed", count = cells.len());
    }
    let (scene, light) =
        (Scene::of(play.attempt(), play.about.theme), Trace::of(play.attempt().board()));
    let sentence = |&at: &Pos| say!("play-cell-changed", cell = describe_cell(&scene, &light, at));
    Phrase::sentences(cells.iter().map(sentence))
}

fn describe_light(play: &Session) -> Phrase {
    let (board, light) = (play.attempt().board(), Trace::of(play.attempt().board()));
    let lit = say!("play-light", lit = light.lit_targets().len(), targets = board.targets().len());
    let alarm = (!light.tripped_sensors().is_empty()).then(|| say!("play-sensor"));
    Phrase::sentences([lit].into_iter().chain(alarm))
}

fn describe_win(play: &Session) -> Phrase {
    let Best { stars, moves } = play.result();
    let flawless = play.is_flawless().then(|| say!("win-flawless.spoken"));
    Phrase::sentences(
        [say!("win-spoken", moves = moves, stars = stars)].into_iter().chain(flawless),
    )
}
