//! Taps, undo and hints go into the attempt, and the attempt onto the stage.

use bevy::prelude::*;

use super::session::{Play, Reveal};
use crate::game::action::Action;
use crate::game::art::Theme;
use crate::game::board::{Aim, Cursor, Refused, Scene, Stage};
use crate::game::notice::{Announcement, Notice};
use crate::game::saving::Progress;
use crate::game::sound::Cue;
use crate::game::state::{Phase, Screen};
use crate::game::ui::count;
use crate::puzzle::{Attempt, Piece, Pos, Refusal, Trace};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (make_moves, aim_at_cursor).chain().in_set(Phase::Act).run_if(in_state(Screen::Playing)),
    )
    .add_systems(Update, stage_level.in_set(Phase::Stage).run_if(super::shows_level));
}

/// Applies an action that is aimed at a cell, and answers one that changes nothing.
pub fn touch_board(commands: &mut Commands, attempt: &mut Attempt, action: &Action) {
    let (at, outcome) = match *action {
        Action::Tap(at) => (at, attempt.tap(at)),
        Action::Remove(at) => (at, attempt.remove_or_pin(at)),
        _ => return,
    };
    let reason = match outcome {
        Ok(()) => return,
        Err(Refusal::StockEmpty) => "No mirrors left.",
        Err(Refusal::Pinned) => "This mirror is pinned.",
        // On a board without a stock, bare floor invites no tap.
        Err(Refusal::Fixed)
            if attempt.board().get(at).is_none_or(|piece| piece == Piece::Floor) =>
        {
            return;
        }
        Err(Refusal::Fixed) => "This cannot be changed.",
    };
    commands.write_message(Refused(at));
    commands.write_message(Notice(reason.into()));
}

pub fn scene_of(attempt: &Attempt, theme: Theme) -> Scene {
    let cells = |is_wanted: fn(&Attempt, Pos) -> bool| {
        attempt.board().cells().map(|(at, _)| at).filter(|&at| is_wanted(attempt, at)).collect()
    };
    Scene {
        placed: cells(Attempt::is_placed),
        pinned: cells(Attempt::is_pinned),
        ..Scene::new(attempt.level().fingerprint(), attempt.board().clone(), theme)
    }
}

fn make_moves(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut play: ResMut<Play>,
    mut progress: ResMut<Progress>,
) {
    let history = play.attempt.history().clone();
    for action in actions.read() {
        let board = play.attempt.board().clone();
        match action {
            Action::Undo => play.attempt.undo(),
            Action::Redo => play.attempt.redo(),
            Action::Restart => play.attempt.restart(),
            Action::Hint => reveal_more(&mut commands, &mut play),
            _ => touch_board(&mut commands, &mut play.attempt, action),
        }
        if *play.attempt.board() == board {
            continue;
        }
        play.reveal = Reveal::Nothing;
        if matches!(action, Action::Undo | Action::Restart) {
            commands.write_message(Cue::Undo);
        }
        let light = Trace::of(play.attempt.board());
        // A second tap within the frame must not undo the win.
        if light.is_solved() {
            break;
        }
        commands.write_message(Announcement(describe_light(&play.attempt, &light)));
    }
    // Not when it is asked for: a hint that the solver does not have yet costs nothing.
    if play.reveal != Reveal::Nothing && !play.attempt.was_hinted() && play.hint().is_ok() {
        play.attempt.note_hint();
    }
    if let Some(key) = play.key.as_ref().filter(|_| *play.attempt.history() != history) {
        progress.keep_attempt(key, &play.attempt);
    }
}

fn reveal_more(commands: &mut Commands, play: &mut Play) {
    match (play.reveal, play.hint()) {
        (Reveal::Cell, Ok(hint)) => return play.attempt.follow_hint(hint.change),
        (Reveal::Fact, Ok(_)) => play.reveal = Reveal::Cell,
        _ => play.reveal = Reveal::Fact,
    }
    commands.write_message(Announcement(play.hint_text().unwrap_or_default()));
}

fn describe_light(attempt: &Attempt, light: &Trace) -> String {
    let alarm = if light.tripped_sensors().is_empty() { "" } else { " Light touches a sensor." };
    format!(
        "{} of {} lit.{alarm}",
        light.lit_targets().len(),
        count(attempt.board().targets().len(), "target")
    )
}

fn aim_at_cursor(play: Res<Play>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(Aim(cursor.cell().and_then(|at| play.attempt.after_tap(at).ok())));
}

fn stage_level(play: Res<Play>, mut stage: ResMut<Stage>) {
    let mut scene = scene_of(&play.attempt, play.theme);
    let is_pointing = play.is_guided && play.attempt.moves() == 0;
    if let Some(hint) =
        (is_pointing || play.reveal != Reveal::Nothing).then(|| play.hint().ok()).flatten()
    {
        scene.pointer = (is_pointing || play.reveal == Reveal::Cell).then_some(hint.change.at);
        scene.marked = match play.reveal {
            Reveal::Nothing => vec![],
            Reveal::Fact => hint.marked,
            Reveal::Cell => vec![hint.change.at],
        };
    }
    stage.set_if_neq(Stage(Some(scene)));
}
