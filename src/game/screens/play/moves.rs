//! What the player does goes into the attempt, and the attempt onto the stage.

use bevy::prelude::*;

use super::hinting::{press_hint, with_hint};
use super::review::Review;
use super::shows_level;
use crate::game::board::{Aim, Cursor, Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::game::screens::sandbox::{aim_at, apply_to_cell};
use crate::game::screens::session::{Play, Reveal};
use crate::game::sound::Cue;
use crate::game::ui::CellAction;
use crate::puzzle::{Attempt, Piece, Trace};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let is_reviewing = resource_exists::<Review>;
    app.add_observer(make_move)
        .add_systems(Update, aim.in_set(Phase::Open).run_if(shows(Screen::Playing)))
        .add_systems(
            Update,
            stage_level.in_set(Phase::Stage).run_if(shows_level().and_then(not(is_reviewing))),
        );
}

#[derive(Event, Clone, Copy)]
pub enum PlayAction {
    Cell(CellAction),
    /// The kind of piece that a tap on floor places.
    Choose(Piece),
    Undo,
    Redo,
    Restart,
    /// Sets it, returns to it or, on the bookmarked board, clears it.
    Bookmark,
    Hint,
    /// Goes back one slide of the hint.
    HintBack,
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
    let before = play.attempt.clone();
    match *action {
        PlayAction::Cell(action) => apply_to_cell(&mut commands, &mut play.attempt, action),
        PlayAction::Choose(kind) => {
            play.attempt.choose(kind);
            commands.write_message(Announcement(say!("play-tray.chosen", piece = kind)));
        }
        PlayAction::Undo => play.attempt.undo(),
        PlayAction::Redo => play.attempt.redo(),
        PlayAction::Restart => play.attempt.restart(),
        PlayAction::Bookmark => use_bookmark(&mut commands, &mut play.attempt),
        PlayAction::Hint => press_hint(&mut commands, &mut play),
        PlayAction::HintBack => {
            if let Reveal::Slide(index) = &mut play.reveal {
                *index = index.saturating_sub(1);
            }
        }
    }
    let has_moved = play.attempt.board() != before.board();
    if has_moved {
        if matches!(*action, PlayAction::Undo | PlayAction::Restart | PlayAction::Bookmark) {
            commands.write_message(Cue::Undo);
        }
        if let Some(light) = describe_light(&play.attempt) {
            commands.write_message(Announcement(light));
        }
    }
    if has_moved || play.attempt.marks() != before.marks() || play.attempt.preview().is_some() {
        play.reveal = Reveal::Nothing;
    }
    if (play.attempt.history(), play.attempt.notes()) != (before.history(), before.notes()) {
        play.save(&mut progress);
    }
}

fn use_bookmark(commands: &mut Commands, attempt: &mut Attempt) {
    let said = match attempt.bookmarked_board() {
        None => {
            attempt.set_bookmark();
            say!("play-bookmark.set")
        }
        Some(board) if board == *attempt.board() => {
            attempt.clear_bookmark();
            say!("play-bookmark.cleared")
        }
        Some(_) => {
            attempt.return_to_bookmark();
            say!("play-bookmark.returned")
        }
    };
    commands.write_message(Announcement(said));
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

fn aim(play: Res<Play>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &play.attempt));
}

fn stage_level(play: Res<Play>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(Some(with_hint(Scene::of(&play.attempt, play.theme), &play))));
}
