//! Endless: generated puzzles of a chosen kind and difficulty.

use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::pending_puzzle::PendingPuzzle;
use super::play::Play;
use super::requests::{Begin, NewPuzzle};
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Page, Style, Viewport, Widget, column, row, stretching};
use crate::progress::{EndlessPuzzle, Settings};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Kind, Recipe};
use crate::session::Mode;
use crate::session::Next;
use crate::text::{self, Phrase, say};

/// Earlier ones are kept too, and come up as these are finished.
const MOST_PUZZLES_LISTED: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPuzzle>()
        .add_screen(Screen::Endless, describe_endless)
        .add_observer(choose)
        .add_observer(await_puzzle)
        .add_systems(OnExit(Screen::Endless), stop_waiting)
        .add_systems(Phase::FollowUp, prepare_next);
}

#[derive(Resource, Default)]
struct NextPuzzle {
    pending: Option<PendingPuzzle>,
    /// Goes into the seed, so that two in the same instant differ.
    count: u64,
}

#[derive(Event, Clone)]
enum Choice {
    Kind(Kind),
    Difficulty(u8),
}

fn choose(choice: On<Choice>, mut progress: ResMut<Progress>) {
    progress.edit_settings(|settings| match *choice {
        Choice::Kind(kind) => settings.endless_kind = kind,
        Choice::Difficulty(step) => settings.endless_difficulty = step,
    });
}

fn await_puzzle(
    _: On<NewPuzzle>,
    mut commands: Commands,
    (mut next, screen): (ResMut<NextPuzzle>, Res<State<Screen>>),
) {
    next.pending.iter_mut().for_each(|pending| pending.is_awaited = true);
    // That is where the wait is shown, if there is one.
    if *screen != Screen::Endless {
        commands.trigger(Go::To(Screen::Endless));
    }
}

fn prepare_next(
    mut commands: Commands,
    (mut next, progress): (ResMut<NextPuzzle>, Res<Progress>),
    (screen, play): (Res<State<Screen>>, Option<Res<Play>>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    if let Some(pending) = &next.pending
        && let Some(level) = pending.level_if_awaited()
    {
        let Recipe { kind, difficulty, .. } = pending.recipe;
        commands.trigger(Begin { mode: Mode::Endless { kind, difficulty }, level });
        next.pending = None;
    }
    let Settings { endless_kind: kind, endless_difficulty: difficulty, .. } = *progress.settings();
    let is_here =
        *screen == Screen::Endless || play.is_some_and(|it| it.about.next == Next::NewPuzzle);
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
    let (settings, puzzles, viewport) =
        (progress.settings(), progress.endless_puzzles(), *canvas.viewport);
    let page = Page {
        title: say!("endless-title"),
        width: 560.0,
        back: Button::back(Go::To(Screen::Title)),
    };
    canvas.page(page, |ui| {
        ui.section(say!("endless-kind"));
        ui.equal_row(3, 6.0, |ui| {
            for kind in Kind::ALL {
                ui.button(
                    Button::new(format!("{kind:?}"), kind.into(), Choice::Kind(kind))
                        .chosen(kind == settings.endless_kind),
                );
            }
        });
        ui.text(
            Style::Muted,
            match settings.endless_kind {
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
                    Choice::Difficulty(step),
                );
                ui.button_around(
                    button.chosen(step == settings.endless_difficulty),
                    row(0.0),
                    |ui| {
                        ui.caption(Style::Strong, Phrase::verbatim(step.to_string()));
                    },
                );
            }
        });
        ui.text(
            Style::Muted,
            say!("endless-difficulty.meaning", step = settings.endless_difficulty),
        );
        let is_waiting = next.pending.as_ref().is_some_and(|pending| pending.is_awaited);
        let new = Button::new(
            "new puzzle",
            if is_waiting { say!("endless-making") } else { say!("endless-new") },
            NewPuzzle,
        );
        ui.button(new.icon(Icon::Play).primary().tall(true)).first_focus(puzzles.is_empty());
        for (index, puzzle) in puzzles.iter().enumerate().take(MOST_PUZZLES_LISTED) {
            let (key, label) = match index {
                0 => ("continue".into(), say!("ui-continue")),
                1 => ("previous puzzle".into(), say!("endless-back-to-previous")),
                _ => (
                    format!("puzzle {index}"),
                    text::level::generated_name(&text::shorten(&puzzle.level.name, 40)),
                ),
            };
            add_puzzle(ui, puzzle, viewport, key, label).first_focus(index == 0);
        }
        ui.text(Style::Small, say!("endless-solved", count = progress.endless_wins()))
            .centred(true);
    });
}

fn add_puzzle<'a>(
    ui: &'a mut Widget,
    puzzle: &EndlessPuzzle,
    viewport: Viewport,
    key: String,
    label: Phrase,
) -> &'a mut Widget {
    ui.button_around(
        Button::new(key, label.clone(), Begin::from(puzzle)),
        Node { padding: px(8).all(), ..row(14.0) },
        |ui| {
            ui.miniature(
                &puzzle.level.board,
                Theme::for_level(&puzzle.level),
                true,
                72.0,
                viewport,
            );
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
