//! Daily: one puzzle a day, a calendar of the past ones, and the streak.

mod month;
mod share;

use bevy::prelude::*;
use chrono::{Months, NaiveDate};

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::pending_puzzle::PendingPuzzle;
use super::play::Play;
use super::requests::{Begin, ShareResult};
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::{
    Button, Canvas, Emphasis, Page, Style, Widget, column, row, square, stretching,
};
use crate::progress::{LevelKey, Moment, daily_recipe};
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::session::Mode;
use crate::text::{date, say};
use month::add_month;
use share::TimeSwitch;

const PAGE_WIDTH: f32 = 560.0;
/// The page is this wide when it has the month beside today.
const WIDE_PAGE: f32 = 960.0;
/// The picture of today's board is this long on each side.
const PREVIEW: f32 = 256.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Daily, describe_daily)
        .add_observer(use_calendar)
        .add_plugins(share::plugin)
        .add_systems(OnEnter(Screen::Daily), open_calendar)
        .add_systems(OnExit(Screen::Daily), |mut calendar: ResMut<Calendar>| {
            calendar.pending = None
        })
        .add_systems(Phase::FollowUp, begin_when_made.run_if(in_state(Screen::Daily)));
}

#[derive(Resource)]
struct Calendar {
    /// It is a day of the month on show, if that is not simply today's.
    month: Option<NaiveDate>,
    pending: Option<(NaiveDate, PendingPuzzle)>,
}

#[derive(Event, Clone)]
enum DailyAction {
    PreviousMonth,
    NextMonth,
    Play(NaiveDate),
}

fn open_calendar(
    mut commands: Commands,
    (progress, waker, clock): (Res<Progress>, Res<Waker>, Res<Clock>),
    play: Option<Res<Play>>,
) {
    let today = clock.today();
    commands.insert_resource(Calendar {
        month: play.and_then(|play| play.about.day).filter(|&date| date != today),
        pending: progress
            .daily_level(today)
            .is_none()
            .then(|| (today, PendingPuzzle::new(daily_recipe(today), &waker))),
    });
}

fn use_calendar(
    action: On<DailyAction>,
    mut commands: Commands,
    (mut calendar, progress): (ResMut<Calendar>, Res<Progress>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    let month = calendar.month.unwrap_or(clock.today());
    match *action {
        DailyAction::PreviousMonth => calendar.month = month.checked_sub_months(Months::new(1)),
        DailyAction::NextMonth => calendar.month = month.checked_add_months(Months::new(1)),
        DailyAction::Play(date) => match progress.daily_level(date).cloned() {
            Some(level) => commands.trigger(Begin { mode: Mode::Daily(date), level }),
            None => {
                calendar.pending.take_if(|(other, _)| *other != date);
                let start = || (date, PendingPuzzle::new(daily_recipe(date), &waker));
                calendar.pending.get_or_insert_with(start).1.is_awaited = true;
            }
        },
    }
}

fn begin_when_made(mut commands: Commands, calendar: Res<Calendar>) {
    if let Some((date, pending)) = &calendar.pending
        && let Some(level) = pending.level_if_awaited()
    {
        commands.trigger(Begin { mode: Mode::Daily(*date), level });
    }
}

fn describe_daily(
    mut canvas: Canvas,
    calendar: Res<Calendar>,
    progress: Res<Progress>,
    clock: Res<Clock>,
) {
    let (now, today) = (clock.now(), clock.today());
    let text_scale = canvas.viewport.text_scale;
    let is_wide = canvas.viewport.page_width(WIDE_PAGE) >= 0.9 * WIDE_PAGE * text_scale;
    let width = canvas.viewport.page_width(PAGE_WIDTH);
    let is_waiting = calendar.pending.as_ref().is_some_and(|(_, pending)| pending.is_awaited);
    let add_today = |ui: &mut Widget| {
        ui.group(column(14.0), |ui| add_today(ui, &progress, now, is_waiting));
    };
    let month = calendar.month.unwrap_or(today);
    let add_month = |ui: &mut Widget| add_month(ui, &progress, month, today, width / text_scale);
    let add_rules = |ui: &mut Widget| {
        ui.text(Style::Small, say!("daily-rules")).centred(true);
        ui.switch("time", say!("daily-time"), progress.settings().shows_time, TimeSwitch);
    };
    let made = calendar.pending.as_ref().filter(|(date, _)| *date == today);
    let level = progress.daily_level(today).or(made.and_then(|(_, pending)| pending.level()));
    let viewport = *canvas.viewport;
    let page = Page {
        title: say!("daily-title"),
        width: if is_wide { WIDE_PAGE } else { PAGE_WIDTH },
        back: Button::back(Go::To(Screen::Title)),
    };
    canvas.page(page, |ui| {
        if !is_wide {
            add_today(ui);
            add_month(ui);
            return add_rules(ui);
        }
        ui.group(Node { align_items: AlignItems::Center, ..row(56.0) }, |ui| {
            ui.group(stretching(0.0, column(16.0)), |ui| {
                let frame = Node { align_self: AlignSelf::Center, ..square(PREVIEW) };
                ui.group(frame, |ui| {
                    if let Some(Level { board, .. }) = level {
                        ui.miniature(board, Theme::Spectrum, true, PREVIEW, viewport);
                    }
                });
                add_today(ui);
                add_rules(ui);
            });
            ui.group(Node { width: px(PAGE_WIDTH), flex_shrink: 0.0, ..column(12.0) }, add_month);
        });
    });
}

fn add_today(ui: &mut Widget, progress: &Progress, now: Moment, is_waiting: bool) {
    let today = now.date_naive();
    let (recipe, key) = (daily_recipe(today), LevelKey::daily(today));
    ui.group(column(2.0), |ui| {
        ui.text(Style::Heading, date::weekday_day_month(today)).centred(true);
        let recipe = say!("daily-recipe", kind = recipe.kind, difficulty = recipe.difficulty);
        ui.text(Style::Small, recipe).centred(true);
    });
    let keys: Vec<LevelKey> = progress.daily_dates().map(LevelKey::daily).collect();
    let tally = progress.tally(&keys);
    ui.figures([
        (say!("figure-streak"), progress.streak(now).to_string()),
        (say!("figure-longest"), progress.longest_streak().to_string()),
        (say!("figure-solved"), tally.won.to_string()),
        (say!("figure-flawless"), tally.flawless.to_string()),
    ]);
    let is_won = progress.best(&key).is_some();
    let label = match () {
        () if is_waiting => say!("daily-making"),
        () if progress.daily_level(today).is_some_and(|it| progress.is_begun(&key, it)) => {
            say!("ui-continue")
        }
        () if is_won => say!("daily-play-again"),
        () => say!("daily-play"),
    };
    ui.equal_row(2, 8.0, |ui| {
        let emphasis = if is_won { Emphasis::Plain } else { Emphasis::Primary };
        ui.button(Button::new("today", label, DailyAction::Play(today)).emphasis(emphasis))
            .first_focus(true);
        if is_won {
            ui.button(
                Button::new("share", say!("daily-share"), ShareResult(today))
                    .icon(Icon::Share)
                    .primary(),
            );
        }
    });
}
