//! Endless: generated puzzles of a chosen kind and difficulty.

use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::pending_puzzle::PendingPuzzle;
use super::session::{Begin, Origin, Play};
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Page, Style, Viewport, Widget, column, row, stretching};
use crate::progress::{Endless, EndlessPuzzle};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Kind, Recipe};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPuzzle>()
        .add_screen(Screen::Endless, describe_endless)
        .add_observer(choose)
        .add_systems(OnExit(Screen::Endless), stop_waiting)
        .add_systems(Update, prepare_next.in_set(Phase::FollowUp));
}

#[derive(Resource, Default)]
struct NextPuzzle {
    pending: Option<PendingPuzzle>,
    /// Goes into the seed, so that two in the same instant differ.
    count: u64,
}

#[derive(Event, Clone)]
pub enum EndlessAction {
    Kind(Kind),
    Difficulty(u8),
    Continue,
    NewPuzzle,
    PreviousPuzzle,
}

fn choose(
    action: On<EndlessAction>,
    mut commands: Commands,
    (mut progress, mut next, screen): (ResMut<Progress>, ResMut<NextPuzzle>, Res<State<Screen>>),
) {
    match *action {
        EndlessAction::Kind(kind) => progress.edit_endless(|endless| endless.kind = kind),
        EndlessAction::Difficulty(difficulty) => {
            progress.edit_endless(|endless| endless.difficulty = difficulty)
        }
        EndlessAction::Continue => play_current(&mut commands, &progress),
        EndlessAction::PreviousPuzzle => {
            progress.edit_endless(Endless::swap_with_previous);
            play_current(&mut commands, &progress);
        }
        EndlessAction::NewPuzzle => {
            next.pending.iter_mut().for_each(|pending| pending.is_awaited = true);
            // Where the wait is shown, if there is one.
            if *screen != Screen::Endless {
                commands.trigger(Go::To(Screen::Endless));
            }
        }
    }
}

fn play_current(commands: &mut Commands, progress: &Progress) {
    if let Some(puzzle) = progress.endless.get().current() {
        commands.trigger(Begin { origin: Origin::Endless, level: puzzle.level.clone() });
    }
}

fn prepare_next(
    mut commands: Commands,
    (mut next, mut progress): (ResMut<NextPuzzle>, ResMut<Progress>),
    (screen, play): (Res<State<Screen>>, Option<Res<Play>>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    if let Some((recipe, level)) = next
        .pending
        .as_ref()
        .and_then(|pending| Some((pending.recipe, pending.level_if_awaited()?)))
    {
        progress.begin_endless(recipe, level);
        play_current(&mut commands, &progress);
        next.pending = None;
    }
    let Endless { kind, difficulty, .. } = *progress.endless.get();
    let is_here =
        *screen == Screen::Endless || play.is_some_and(|play| play.origin == Origin::Endless);
    let is_right = |pending: &PendingPuzzle| {
        (pending.recipe.kind, pending.recipe.difficulty) == (kind, difficulty)
    };
    if is_here && !next.pending.as_ref().is_some_and(is_right) {
        next.count += 1;
        let seed = clock.now().timestamp_micros().unsigned_abs() + next.count;
        next.pending = Some(PendingPuzzle::new(Recipe { kind, difficulty, seed }, &waker));
    }
}

fn stop_waiting(mut next: ResMut<NextPuzzle>) {
    next.pending.iter_mut().for_each(|pending| pending.is_awaited = false);
}

fn describe_endless(mut canvas: Canvas, progress: Res<Progress>, next: Res<NextPuzzle>) {
    let (endless, viewport) = (progress.endless.get(), *canvas.viewport);
    canvas.page(
        Page {
            title: say!("endless-title"),
            width: 560.0,
            back: Button::back(Go::To(Screen::Title)),
        },
        |ui| {
            ui.section(say!("endless-kind"));
            ui.equal_row(3, 6.0, |ui| {
                for kind in Kind::ALL {
                    ui.button(
                        Button::new(format!("{kind:?}"), kind.into(), EndlessAction::Kind(kind))
                            .chosen(kind == endless.kind),
                    );
                }
            });
            ui.text(
                Style::Muted,
                match endless.kind {
                    Kind::Turn => say!("endless-kind.turn"),
                    Kind::Place => say!("endless-kind.place"),
                    Kind::Mixed => say!("endless-kind.mixed"),
                },
            );
            ui.section(say!("endless-difficulty"));
            ui.equal_row(5, 6.0, |ui| {
                for step in 1..=5 {
                    let button = Button::new(
                        format!("difficulty {step}"),
                        say!("endless-difficulty.spoken", step = step),
                        EndlessAction::Difficulty(step),
                    );
                    ui.button_around(button.chosen(step == endless.difficulty), row(0.0), |ui| {
                        ui.caption(Style::Strong, Phrase::verbatim(step.to_string()));
                    });
                }
            });
            ui.text(Style::Muted, say!("endless-difficulty.meaning", step = endless.difficulty));
            let is_waiting = next.pending.as_ref().is_some_and(|pending| pending.is_awaited);
            let new = Button::new(
                "new puzzle",
                if is_waiting { say!("endless-making") } else { say!("endless-new") },
                EndlessAction::NewPuzzle,
            );
            ui.button(new.icon(Icon::Play).primary().tall(true))
                .first_focus(endless.current().is_none());
            if let Some(puzzle) = endless.current() {
                add_puzzle(
                    ui,
                    puzzle,
                    viewport,
                    "continue",
                    say!("ui-continue"),
                    EndlessAction::Continue,
                )
                .first_focus(true);
            }
            if let Some(puzzle) = endless.previous() {
                add_puzzle(
                    ui,
                    puzzle,
                    viewport,
                    "previous puzzle",
                    say!("endless-back-to-previous"),
                    EndlessAction::PreviousPuzzle,
                );
            }
            ui.text(Style::Small, say!("endless-solved", count = endless.solved)).centred(true);
        },
    );
}

fn add_puzzle<'a>(
    ui: &'a mut Widget,
    puzzle: &EndlessPuzzle,
    viewport: Viewport,
    key: &str,
    label: Phrase,
    action: EndlessAction,
) -> &'a mut Widget {
    ui.button_around(
        Button::new(key, label.clone(), action),
        Node { padding: px(8).all(), ..row(14.0) },
        |ui| {
            ui.miniature(&puzzle.level.board, Theme::for_level(&puzzle.level), 72.0, viewport);
            ui.group(stretching(0.0, column(2.0)), |ui| {
                ui.caption(Style::Strong, label);
                ui.caption(
                    Style::Small,
                    say!("endless-recipe", kind = puzzle.kind, difficulty = puzzle.difficulty),
                );
            });
        },
    )
}
