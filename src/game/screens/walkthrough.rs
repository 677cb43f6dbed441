//! A level's reasoning, a slide at a time: for its player after a win, and for its maker.

use super::play::spoken_with_cells;
use crate::game::art::Icon;
use crate::game::board::Scene;
use crate::game::ui::{Action, Button, Shortcut, Viewport, Widget};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Ending, Explanation, Level, Piece, Slide};
use crate::text::{Phrase, hint, say};

pub struct Walkthrough {
    level: Level,
    explanation: Explanation,
    /// After the last slide comes the board that they all lead to.
    index: usize,
}

impl Walkthrough {
    pub fn new(level: &Level, explanation: &Explanation) -> Self {
        Self { level: level.clone(), explanation: explanation.clone(), index: 0 }
    }

    /// Each slide comes with the number of steps before its own.
    fn slides(&self) -> impl Iterator<Item = (usize, Slide<'_>)> {
        let steps = self.explanation.steps.iter().enumerate();
        steps.flat_map(|(before, step)| step.slides().map(move |slide| (before, slide)))
    }

    pub fn step(&mut self, by: isize) {
        self.index = self.index.saturating_add_signed(by).min(self.slides().count());
    }

    pub fn words(&self) -> Phrase {
        match self.slides().nth(self.index) {
            Some((_, slide)) => {
                let sentence = hint::sentence(slide, &self.level, false);
                say!(
                    "hint-slide",
                    number = self.index + 1,
                    count = self.slides().count(),
                    sentence = sentence
                )
            }
            None if self.explanation.ending == Ending::Complete => say!("review-complete"),
            None => say!("review-stuck"),
        }
    }

    pub fn spoken(&self) -> Phrase {
        spoken_with_cells(self.words(), &self.scene(Theme::Spectrum))
    }

    pub fn scene(&self, theme: Theme) -> Scene {
        let (start, slide) = (&self.level.board, self.slides().nth(self.index));
        let taken = self.explanation.steps.iter().take(slide.map_or(usize::MAX, |it| it.0));
        let made: Vec<_> = taken.flat_map(|step| step.changes(start)).collect();
        let board = start.with_changes(&made);
        let placed = made.iter().map(|it| it.at).filter(|&at| start[at] == Piece::Floor).collect();
        let scene = Scene { placed, ..Scene::new(self.level.fingerprint(), board.clone(), theme) };
        match slide {
            Some((_, slide)) => scene.showing(slide, start, &board),
            None => scene,
        }
    }

    pub fn add_tools<A: Action>(
        &self,
        ui: &mut Widget,
        step: fn(isize) -> A,
        close: A,
        viewport: Viewport,
    ) {
        let tool = |key, label, icon, action: A| {
            Button::new(key, label, action).tool(icon).tall(!viewport.is_short())
        };
        ui.equal_row(3, 6.0, |ui| {
            let back = tool("earlier", say!("review-earlier"), Icon::Back, step(-1));
            ui.button(back.shortcut(Shortcut::Undo).enabled(self.index > 0));
            let on = tool("later", say!("review-later"), Icon::Forward, step(1));
            ui.button(
                on.shortcut(Shortcut::Redo).primary().enabled(self.index < self.slides().count()),
            )
            .takes_focus_on_appearing();
            ui.button(tool("done", say!("ui-done"), Icon::Check, close));
        });
    }
}
