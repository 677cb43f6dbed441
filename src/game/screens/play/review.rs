//! After a win: stepping through the level's reasoning.

use bevy::prelude::*;

use super::PlayState;
use super::PlayView;
use super::hinting::spoken_with_cells;
use crate::game::art::Icon;
use crate::game::board::{Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::game::ui::{Button, Shortcut, Viewport, Widget};
use crate::puzzle::{Change, Ending, Explanation, Piece, Step};
use crate::text::{Phrase, hint, say};

pub fn plugin(app: &mut App) {
    let is_shown = shows(Screen::Playing).and_then(in_state(PlayState::Reviewing));
    app.add_observer(review)
        .add_systems(OnExit(PlayState::Reviewing), |mut commands: Commands| {
            commands.remove_resource::<Review>()
        })
        .add_systems(Phase::Stage, stage_frame.run_if(is_shown));
}

#[derive(Resource)]
pub struct Review {
    /// Each but the last is a slide.
    frames: Vec<Frame>,
    index: usize,
    /// The frames make these changes to the level's start, in order.
    changes: Vec<Change>,
}

struct Frame {
    /// This many of the changes have been made.
    made: usize,
    /// It shows the slide with this index of this step.
    slide: Option<(Step, usize)>,
    words: Phrase,
}

#[derive(Event, Clone, Copy)]
pub enum ReviewAction {
    Open,
    Step(isize),
    Close,
}

impl Review {
    pub fn words(&self) -> Phrase {
        let Frame { words, slide, .. } = &self.frames[self.index];
        match slide {
            Some(_) => say!(
                "hint-slide",
                number = self.index + 1,
                count = self.frames.len() - 1,
                sentence = words
            ),
            None => words.clone(),
        }
    }

    fn new(play: &PlayView, explanation: &Explanation) -> Self {
        let (level, mut frames, mut changes) = (play.attempt().level(), Vec::new(), Vec::new());
        for step in &explanation.steps {
            for (index, slide) in step.slides().enumerate() {
                let words = hint::sentence(slide, level, false);
                frames.push(Frame {
                    made: changes.len(),
                    slide: Some((step.clone(), index)),
                    words,
                });
            }
            changes.extend(step.changes(&level.board));
        }
        let is_complete = explanation.ending == Ending::Complete;
        let words = if is_complete { say!("review-complete") } else { say!("review-stuck") };
        frames.push(Frame { made: changes.len(), slide: None, words });
        Self { frames, index: 0, changes }
    }

    fn scene(&self, play: &PlayView) -> Scene {
        let (level, frame) = (play.attempt().level(), &self.frames[self.index]);
        let made = &self.changes[..frame.made];
        let board = level.board.with_changes(made);
        let placed = made.iter().map(|it| it.at).filter(|&at| level.board[at] == Piece::Floor);
        let scene = Scene {
            placed: placed.filter(|&at| board[at] != Piece::Floor).collect(),
            ..Scene::new(level.fingerprint(), board.clone(), play.about.theme)
        };
        match frame.slide.as_ref().and_then(|(step, index)| step.slides().nth(*index)) {
            Some(slide) => scene.showing(slide, &level.board, &board),
            None => scene,
        }
    }
}

fn review(
    action: On<ReviewAction>,
    mut commands: Commands,
    (play, open): (PlayView, Option<ResMut<Review>>),
) {
    let spoken =
        |review: &Review| Announcement(spoken_with_cells(review.words(), &review.scene(&play)));
    let opened = match (*action, open) {
        (ReviewAction::Open, _) => play.tutor.explanation().map(|it| Review::new(&play, it)),
        (ReviewAction::Step(by), Some(mut review)) => {
            review.index = review.index.saturating_add_signed(by).min(review.frames.len() - 1);
            commands.write_message(spoken(&review));
            None
        }
        (ReviewAction::Step(_) | ReviewAction::Close, _) => {
            return commands.set_state(PlayState::Solved);
        }
    };
    if let Some(review) = opened {
        commands.write_message(spoken(&review));
        commands.insert_resource(review);
        commands.set_state_if_neq(PlayState::Reviewing);
    }
}

fn stage_frame(review: Res<Review>, play: PlayView, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(Some(review.scene(&play))));
}

pub fn add_review_tools(ui: &mut Widget, review: &Review, viewport: Viewport) {
    let tool = |key, label, icon, action: ReviewAction| {
        Button::new(key, label, action).tool(icon).tall(!viewport.is_short())
    };
    ui.equal_row(3, 6.0, |ui| {
        let back = tool("earlier", say!("review-earlier"), Icon::Back, ReviewAction::Step(-1));
        ui.button(back.shortcut(Shortcut::Undo).enabled(review.index > 0));
        let on = tool("later", say!("review-later"), Icon::Forward, ReviewAction::Step(1));
        ui.button(
            on.shortcut(Shortcut::Redo).primary().enabled(review.index + 1 < review.frames.len()),
        )
        .takes_focus_on_appearing();
        ui.button(tool("done", say!("ui-done"), Icon::Check, ReviewAction::Close));
    });
}
