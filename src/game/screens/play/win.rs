//! A win: what it records, and its panel.

use bevy::prelude::*;
use bevy_tweening::lens::UiTransformScaleLens;

use super::{Begin, Origin, Play};
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::board::{Aim, LevelSolved};
use crate::game::clock::Clock;
use crate::game::library::Library;
use crate::game::platform::Request;
use crate::game::rest::Motion;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, FirstFocus, Style, Tone, Ui, Viewport, Widgets, column, count, palette, row,
};
use crate::progress::Best;
use crate::puzzle::{Attempt, Trace};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, replay.in_set(Phase::Act).run_if(in_state(Screen::Solved)))
        .add_systems(
            Update,
            (notice_win, record_win).chain().in_set(Phase::React).run_if(super::shows_level),
        );
}

fn notice_win(
    mut commands: Commands,
    mut solved: MessageReader<LevelSolved>,
    mut play: ResMut<Play>,
    mut aim: ResMut<Aim>,
) {
    // The message may be left over from the board before this one.
    if solved.read().count() > 0 && !play.is_won && Trace::of(play.attempt.board()).is_solved() {
        (play.is_won, aim.0) = (true, None);
        commands.set_state(Screen::Solved);
    }
}

/// Runs again if par is proved only after the win.
fn record_win(
    (play, clock): (Res<Play>, Res<Clock>),
    mut progress: ResMut<Progress>,
    mut recorded: Local<Option<Best>>,
    mut requests: MessageWriter<Request>,
) {
    let result = play.is_won.then(|| result_of(&play));
    let is_news = std::mem::replace(&mut *recorded, result) != result;
    let (Some(result), Some(key), true) = (result, &play.key, is_news) else { return };
    progress.forget_attempt(key);
    progress.lessons.extend(play.lesson.map(|lesson| lesson.title.to_string()));
    match play.origin {
        Origin::Endless => {
            progress.edit_endless(|endless| endless.record_win(play.attempt.level()))
        }
        _ => progress.record_win(key, result),
    }
    if let Some(date) = play.origin.date() {
        progress.record_daily_win(date, clock.now());
    }
    requests.write(Request::KeepStorage);
}

fn result_of(play: &Play) -> Best {
    Best { stars: play.par().map_or(0, |par| play.attempt.stars(par)), moves: play.attempt.moves() }
}

fn replay(mut commands: Commands, mut actions: MessageReader<Action>, mut play: ResMut<Play>) {
    if !actions.read().any(|action| matches!(action, Action::Replay | Action::Restart)) {
        return;
    }
    let level = play.attempt.level().clone();
    if play.origin == Origin::Endless {
        // The record has let this puzzle go, so there is nowhere to save it.
        (play.attempt, play.key, play.is_won) = (Attempt::new(level), None, false);
        commands.set_state(Screen::Playing);
    } else {
        commands.trigger(Begin { origin: play.origin, level });
    }
}

/// "Solved in 3 moves, 2 stars."
pub fn spoken(play: &Play) -> String {
    let Best { stars, moves } = result_of(play);
    let stars = if stars == 0 { String::new() } else { format!(", {}", count(stars, "star")) };
    format!("Solved in {}{stars}.", count(moves, "move"))
}

pub struct Panel<'a> {
    pub play: &'a Play,
    pub library: &'a Library,
    pub viewport: Viewport,
    /// Only in the frame of the win, so that the stars pop once.
    pub motion: Option<Motion>,
}

impl Panel<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let Self { play, viewport, .. } = *self;

        let fill = |ui: &mut Ui| {
            let centred = |node| Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..node
            };
            ui.group(centred(if viewport.is_wide() { column(8.0) } else { row(16.0) }), |ui| {
                self.show_stars(ui, if viewport.is_short() { 30.0 } else { 44.0 });
                ui.group(
                    if viewport.is_wide() { centred(column(2.0)) } else { column(0.0) },
                    |ui| {
                        ui.text(
                            if viewport.is_short() { Style::Heading } else { Style::Title },
                            "Solved",
                        );
                        let line =
                            if viewport.is_wide() { Widgets::centred } else { Widgets::text };
                        line(ui, Style::Small, &verdict(play));
                    },
                );
            });
            ui.group(if viewport.is_wide() { column(8.0) } else { row(8.0) }, |ui| {
                let fit = |button: Button| if viewport.is_wide() { button } else { button.grow() };
                let mut buttons = [
                    (self.onward().tone(Tone::Primary), true),
                    (Button::labelled(Icon::Restart, "Replay", Action::Replay), false),
                ];
                if !viewport.is_wide() {
                    buttons.reverse();
                }
                for (button, is_first) in buttons {
                    fit(button).show(ui).insert_if(FirstFocus, || is_first);
                }
            });
        };
        if viewport.is_short() {
            ui.group(column(6.0), fill);
        } else {
            ui.card(Node { padding: px(14).all(), ..column(14.0) }, fill)
                .insert(BorderColor::all(palette::ACCENT.with_alpha(0.5)));
        }
    }

    fn show_stars(&self, ui: &mut Ui, size: f32) {
        let earned = result_of(self.play).stars;
        ui.group(Node { flex_shrink: 0.0, ..row(4.0) }, |ui| {
            for star in (1..=3).filter(|_| earned > 0) {
                let mut icon = ui.icon(
                    Icon::Star,
                    size,
                    if star <= earned { palette::GOLD } else { palette::FAINT },
                );
                if let Some(motion) =
                    self.motion.as_ref().filter(|motion| star <= earned && !motion.is_reduced)
                {
                    let lens = UiTransformScaleLens { start: Vec2::ZERO, end: Vec2::ONE };
                    icon.insert((
                        UiTransform::from_scale(lens.start),
                        motion.tween(EaseFunction::BackOut, 150 + 180 * u64::from(star), lens),
                    ));
                }
            }
        });
    }

    fn onward(&self) -> Button {
        match self.play.origin {
            Origin::Pack(at) => {
                match self.library.entries().map(|(other, _)| other).find(|&other| other > at) {
                    Some(next) => Button::labelled(
                        Icon::Forward,
                        if next.pack == at.pack { "Next" } else { "Next pack" },
                        Action::PlayLevel(next),
                    ),
                    None => {
                        Button::labelled(Icon::Levels, "Levels", Action::Open(Screen::LevelSelect))
                    }
                }
            }
            Origin::Daily(date) => {
                Button::labelled(Icon::Share, "Copy result", Action::CopyResult(date))
            }
            Origin::Endless => Button::labelled(Icon::Forward, "Next", Action::NewPuzzle),
            origin => Button::labelled(Icon::Check, "Done", Action::Open(origin.home())),
        }
    }
}

fn verdict(play: &Play) -> String {
    let moves = count(play.attempt.moves(), "move");
    match play.par() {
        None => moves,
        Some(_) if play.attempt.was_hinted() => format!("{moves}, with a hint"),
        Some(par) if play.attempt.moves() <= par => format!("{moves}: perfect"),
        Some(par) => format!("{moves}; {par} will do it"),
    }
}
