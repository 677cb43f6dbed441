//! Taps, undo and hints go into the attempt, and the attempt onto the stage.

use bevy::prelude::*;

use super::shows_level;
use crate::game::board::{Aim, Cursor, Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::game::screens::sandbox::{aim_at, apply_to_cell};
use crate::game::screens::session::{Play, Reveal};
use crate::game::sound::Cue;
use crate::game::ui::CellAction;
use crate::puzzle::{Attempt, Trace};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(make_move)
        .add_systems(Update, (follow_hint, aim).in_set(Phase::Open).run_if(shows(Screen::Playing)))
        .add_systems(Update, stage_level.in_set(Phase::Stage).run_if(shows_level()));
}

#[derive(Event, Clone, Copy)]
pub enum PlayAction {
    Cell(CellAction),
    Undo,
    Redo,
    Restart,
    Hint,
}

fn make_move(
    action: On<PlayAction>,
    mut commands: Commands,
    mut play: ResMut<Play>,
    mut progress: ResMut<Progress>,
) {
    // A second tap within the frame of the win must not undo it.
    if play.is_won || Trace::of(play.attempt.board()).is_solved() {
        return;
    }
    let (board, history) = (play.attempt.board().clone(), play.attempt.history().clone());
    match *action {
        PlayAction::Cell(action) => apply_to_cell(&mut commands, &mut play.attempt, action),
        PlayAction::Undo => play.attempt.undo(),
        PlayAction::Redo => play.attempt.redo(),
        PlayAction::Restart => play.attempt.restart(),
        PlayAction::Hint => match (play.reveal, play.hint().map(|hint| hint.change)) {
            (Reveal::Cell, Ok(change)) => play.attempt.follow_hint(change),
            (Reveal::Fact, Ok(_)) => play.reveal = Reveal::Cell,
            _ => play.reveal = Reveal::Fact,
        },
    }
    if *play.attempt.board() != board {
        play.reveal = Reveal::Nothing;
        if matches!(*action, PlayAction::Undo | PlayAction::Restart) {
            commands.write_message(Cue::Undo);
        }
        if let Some(light) = describe_light(&play.attempt) {
            commands.write_message(Announcement(light));
        }
    }
    if let Some(key) = play.key.as_ref().filter(|_| *play.attempt.history() != history) {
        progress.keep_attempt(key, &play.attempt);
    }
}

/// A win speaks for itself.
fn describe_light(attempt: &Attempt) -> Option<Phrase> {
    let light = Trace::of(attempt.board());
    let lit = say!(
        "play-light",
        lit = light.lit_targets().len(),
        targets = attempt.board().targets().len()
    );
    let alarm = (!light.tripped_sensors().is_empty()).then(|| say!("play-sensor"));
    (!light.is_solved()).then(|| Phrase::sentences([lit].into_iter().chain(alarm)))
}

/// A hint is spoken, and costs its star, once it is there to be shown.
fn follow_hint(
    (mut play, mut progress, waker): (ResMut<Play>, ResMut<Progress>, Res<Waker>),
    mut said: Local<Option<Phrase>>,
    mut announcements: MessageWriter<Announcement>,
) {
    play.prepare_hint(&waker);
    let words = play.hint_words();
    if *said != words {
        announcements.write_batch(words.clone().map(Announcement));
        *said = words;
    }
    if play.reveal != Reveal::Nothing && !play.attempt.was_hinted() && play.hint().is_ok() {
        play.attempt.note_hint();
        if let Some(key) = &play.key {
            progress.keep_attempt(key, &play.attempt);
        }
    }
}

fn aim(play: Res<Play>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &play.attempt));
}

fn stage_level(play: Res<Play>, mut stage: ResMut<Stage>) {
    let mut scene = Scene::of(&play.attempt, play.theme);
    if let Ok(hint) = play.hint() {
        let is_pointing = play.is_guided && play.attempt.moves() == 0;
        scene.pointer = (is_pointing || play.reveal == Reveal::Cell).then_some(hint.change.at);
        scene.marked = match play.reveal {
            Reveal::Nothing => vec![],
            Reveal::Fact => hint.marked.clone(),
            Reveal::Cell => vec![hint.change.at],
        };
    }
    stage.set_if_neq(Stage(Some(scene)));
}
