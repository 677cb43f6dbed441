//! The editor as a co-author: proved edits towards an aim, each taken with one tap.

use bevy::prelude::*;

use super::Editor;
use crate::game::art::Sign;
use crate::game::job::Job;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::screens::navigation::{AddScreen, Go, Overlays};
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{Button, Canvas, Style, Viewport, Widget, column, palette, row, square};
use crate::puzzle::Level;
use crate::puzzle::advice::{Aim, Suggestion};
use crate::puzzle::pack::Theme;
use crate::questions::FindEdits;
use crate::text::{Phrase, advice, say};

const WIDTH: f32 = 600.0;
const AIMS: [Aim; 5] = [Aim::Unique, Aim::NoGuess, Aim::Harder, Aim::Easier, Aim::Tidy];

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Suggestions, describe_suggestions)
        .add_observer(use_suggestions)
        .add_systems(
            Phase::FollowUp,
            search.after(super::save_and_solve).run_if(in_state(Screen::Editor)),
        );
}

/// Holds what has been asked of the level as it now stands.
pub struct Advice {
    aim: Aim,
    search: Option<Job<Vec<Suggestion>>>,
    /// The best suggestion is taken as soon as it is found.
    is_wanted_at_once: bool,
}

#[derive(Event, Clone)]
pub enum Suggest {
    For(Aim),
    /// Makes a puzzle of a lit board, in the best way that is found.
    AtOnce,
    Take(usize),
}

impl Advice {
    fn found(&self) -> Option<&[Suggestion]> {
        self.search.as_ref()?.result().map(Vec::as_slice)
    }
}

fn use_suggestions(
    action: On<Suggest>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    overlays: Res<Overlays>,
) {
    let is_open = overlays.contains(&Overlay::Suggestions);
    match *action {
        Suggest::For(aim) => {
            editor.advice = Some(Advice { aim, search: None, is_wanted_at_once: false });
            if !is_open {
                commands.trigger(Go::Open(Overlay::Suggestions));
            }
        }
        Suggest::AtOnce => {
            editor.advice = Some(Advice { aim: Aim::Puzzle, search: None, is_wanted_at_once: true })
        }
        Suggest::Take(index) => {
            let Some(taken) = editor.advice.take().and_then(|it| it.found()?.get(index).cloned())
            else {
                return;
            };
            commands.write_message(Notice(advice::edit(taken.edit, &editor.draft.level().board)));
            editor.draft.replace(Level { par: None, ..taken.level });
            editor.own_solution = Some(taken.solved);
            if is_open {
                commands.trigger(Go::Back);
            }
        }
    }
}

fn search(mut commands: Commands, mut editor: ResMut<Editor>, waker: Res<Waker>) {
    let own = editor.own_changes().to_vec();
    let Editor { advice: Some(advice), verdict, draft, .. } = &mut *editor else { return };
    let Some(findings) = verdict.last_findings() else { return };
    let job = advice.search.get_or_insert_with(|| {
        Job::start(FindEdits(draft.level().clone(), findings.clone(), own, advice.aim), &waker)
    });
    match job.result().filter(|_| std::mem::take(&mut advice.is_wanted_at_once)) {
        Some(found) if found.is_empty() => commands.trigger(Go::Open(Overlay::Suggestions)),
        Some(_) => commands.trigger(Suggest::Take(0)),
        None => {}
    }
}

fn describe_suggestions(mut canvas: Canvas, editor: Res<Editor>) {
    let viewport = *canvas.viewport;
    canvas.dialog(say!("suggest-title"), WIDTH, Go::Back, |ui| {
        let aim = editor.advice.as_ref().map(|it| it.aim);
        if aim != Some(Aim::Puzzle) {
            ui.equal_row(if viewport.content_width() < 600.0 { 3 } else { 5 }, 2.0, |ui| {
                for other in AIMS {
                    let button =
                        Button::new(format!("{other:?}"), advice::aim(other), Suggest::For(other));
                    ui.button(button.quiet().chosen(Some(other) == aim))
                        .first_focus(Some(other) == aim);
                }
            });
        }
        let Some(asked) = &editor.advice else { return };
        let is_met = match asked.aim {
            Aim::Unique => editor.verdict.solutions().len() == 1,
            Aim::NoGuess => editor.verdict.explanation().is_some_and(|it| it.grade().is_some()),
            _ => false,
        };
        let words = match asked.found() {
            None => say!("suggest-looking"),
            Some([]) if is_met => say!("suggest-none.met"),
            Some([]) if asked.aim == Aim::Harder => say!("suggest-none.harder"),
            Some([]) => say!("suggest-none"),
            Some(_) => say!("suggest-kept"),
        };
        // The aims must not move from under the pointer when the answers come.
        ui.group(
            Node {
                min_height: px(0.7 * viewport.content_height().min(780.0)),
                flex_shrink: 0.0,
                ..column(10.0)
            },
            |ui| {
                ui.text(Style::Small, words);
                if asked.found().is_none_or(<[_]>::is_empty) {
                    let size =
                        viewport.page_width(380.0).min(viewport.content_height() / 2.0) - 32.0;
                    ui.showpiece(
                        &editor.draft.level().board,
                        Theme::Spectrum,
                        size.max(1.0),
                        viewport,
                    );
                }
                for (index, suggestion) in asked.found().unwrap_or_default().iter().enumerate() {
                    add_suggestion(ui, index, suggestion, editor.draft.level(), viewport);
                }
            },
        );
    });
}

/// The picture shows the solution on the edited board, with the edit framed.
fn add_suggestion(
    ui: &mut Widget,
    index: usize,
    it: &Suggestion,
    level: &Level,
    viewport: Viewport,
) {
    let (edit, outcome) = (advice::edit(it.edit, &level.board), advice::outcome(it));
    let size = if viewport.content_width() < 360.0 || viewport.is_short() { 88.0 } else { 140.0 };
    let button = Button::new(
        format!("suggestion {index}"),
        Phrase::sentences([edit.clone(), outcome.clone()]),
        Suggest::Take(index),
    );
    // Long words at a large size need the whole width, and then go under the picture.
    let room = viewport.page_width(WIDTH) - 48.0;
    let beside = room - size - 12.0;
    let (words, both) = if beside > 150.0 * viewport.text_scale {
        (beside, row(12.0))
    } else {
        (room.max(1.0), column(8.0))
    };
    ui.button_around(button, Node { padding: px(8).all(), ..both }, |ui| {
        ui.group(square(size), |ui| {
            ui.miniature(&it.solved, Theme::Spectrum, size, viewport);
            let cells = vec2(level.board.width().into(), level.board.height().into());
            let side = ((size - 4.0) / cells.max_element()).floor();
            for change in level.board.changes_to(&it.level.board) {
                let corner = (size - cells * side) / 2.0
                    + vec2(change.at.x.into(), change.at.y.into()) * side;
                ui.shape(
                    Sign::Frame,
                    palette::GOLD,
                    Rect::from_corners(corner, corner + side).inflate(3.0),
                );
            }
        });
        ui.group(Node { width: px(words), ..column(4.0) }, |ui| {
            ui.caption(Style::Prose, edit);
            ui.caption(Style::Small, outcome).color(palette::GOLD);
        });
    });
}
