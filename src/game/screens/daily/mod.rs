//! Daily: one puzzle a day, a calendar of the past ones, and the streak.

mod share;

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate, Weekday};

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::pending_puzzle::PendingPuzzle;
use super::session::{Begin, Origin, Play};
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::{Preferences, Progress};
use crate::game::ui::{
    Button, Canvas, Emphasis, Page, Style, Widget, column, grid, palette, row, square, stretching,
};
use crate::progress::{LevelKey, Moment, daily_recipe};
use crate::puzzle::Level;
use crate::puzzle::pack::Theme;
use crate::text::{Phrase, date, say};
use share::TimeSwitch;
pub use share::{ShareResult, clock_time};

const PAGE_WIDTH: f32 = 560.0;
/// With the month beside today.
const WIDE_PAGE: f32 = 960.0;
/// The side of the picture of today's board.
const PREVIEW: f32 = 256.0;
/// The lamp of a day that is won.
const LIT: Color = Color::srgb(0.2, 1.0, 0.6);

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Daily, describe_daily)
        .add_observer(use_calendar)
        .add_plugins(share::plugin)
        .add_systems(OnEnter(Screen::Daily), open_calendar)
        .add_systems(OnExit(Screen::Daily), |mut calendar: ResMut<Calendar>| {
            calendar.pending = None
        })
        .add_systems(
            Update,
            begin_when_made.in_set(Phase::FollowUp).run_if(in_state(Screen::Daily)),
        );
}

#[derive(Resource)]
struct Calendar {
    /// A day of the month on show, if that is not simply today's.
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
        month: play.and_then(|play| play.origin.date()).filter(|&date| date != today),
        pending: progress
            .dailies
            .level(today)
            .is_none()
            .then(|| (today, PendingPuzzle::new(daily_recipe(today), &waker))),
    });
}

fn use_calendar(
    action: On<DailyAction>,
    mut commands: Commands,
    (mut calendar, mut progress): (ResMut<Calendar>, ResMut<Progress>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    let month = calendar.month.unwrap_or(clock.today());
    match *action {
        DailyAction::PreviousMonth => calendar.month = month.checked_sub_months(Months::new(1)),
        DailyAction::NextMonth => calendar.month = month.checked_add_months(Months::new(1)),
        DailyAction::Play(date) => match progress.dailies.level(date).cloned() {
            Some(level) => commands.trigger(Begin {
                origin: Origin::Daily(date),
                level: progress.open_daily(date, level, clock.now()),
            }),
            None => {
                calendar.pending.take_if(|(other, _)| *other != date);
                let start = || (date, PendingPuzzle::new(daily_recipe(date), &waker));
                calendar.pending.get_or_insert_with(start).1.is_awaited = true;
            }
        },
    }
}

fn begin_when_made(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut progress: ResMut<Progress>,
    clock: Res<Clock>,
) {
    if let Some((date, pending)) = &calendar.pending
        && let Some(level) = pending.level_if_awaited()
    {
        commands.trigger(Begin {
            origin: Origin::Daily(*date),
            level: progress.open_daily(*date, level, clock.now()),
        });
    }
}

fn describe_daily(
    mut canvas: Canvas,
    calendar: Res<Calendar>,
    (progress, preferences): (Res<Progress>, Res<Preferences>),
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
        ui.switch("time", say!("daily-time"), preferences.shows_time, TimeSwitch);
    };
    let made = calendar.pending.as_ref().filter(|(date, _)| *date == today);
    let level = progress.dailies.level(today).or(made.and_then(|(_, pending)| pending.level()));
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
                        ui.miniature(board, Theme::Spectrum, PREVIEW, viewport);
                    }
                });
                add_today(ui);
                add_rules(ui);
            });
            ui.group(Node { width: px(PAGE_WIDTH), flex_shrink: 0.0, ..column(12.0) }, add_month);
        });
    });
}

/// `room` is its width, counted in pixels of text at the usual size.
fn add_month(ui: &mut Widget, progress: &Progress, month: NaiveDate, today: NaiveDate, room: f32) {
    let gap = if room < 352.0 { 0.0 } else { 4.0 };
    let weekday_name = if room / 7.0 < 50.0 { date::narrow_weekday } else { date::short_weekday };
    let first = month.with_day(1).unwrap_or(month);
    let days = || first.iter_days().take_while(|day| day.month() == first.month());
    ui.group(row(0.0), |ui| {
        ui.button(
            Button::new("previous month", say!("daily-previous-month"), DailyAction::PreviousMonth)
                .icon_only(Icon::Back)
                .quiet(),
        );
        let name = date::month_and_year(first);
        ui.caption(Style::Strong, name.clone()).heading(2, name).centred(true).node =
            stretching(0.0, default());
        let next = Button::new("next month", say!("daily-next-month"), DailyAction::NextMonth);
        ui.button(next.icon_only(Icon::Forward).quiet().enabled(days().all(|day| day < today)));
    });
    // Seven days of 44 pixels need the page's padding too, on the narrowest phone.
    ui.group(Node { margin: UiRect::horizontal(px(gap - 4.0)), ..grid(7, gap) }, |ui| {
        for weekday in std::iter::successors(Some(Weekday::Mon), |day| Some(day.succ())).take(7) {
            ui.caption(Style::Overline, weekday_name(weekday)).centred(true);
        }
        (0..first.weekday().num_days_from_monday()).for_each(|_| ui.spacer());
        days().for_each(|day| add_day(ui, progress, day, today));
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
    let keys: Vec<LevelKey> = progress.dailies.dates().map(LevelKey::daily).collect();
    let tally = progress.tally(&keys);
    ui.figures([
        (say!("figure-streak"), progress.streak(now).to_string()),
        (say!("figure-longest"), progress.dailies.longest_streak().to_string()),
        (say!("figure-solved"), tally.won.to_string()),
        (say!("figure-flawless"), tally.flawless.to_string()),
    ]);
    let is_won = progress.best(&key).is_some();
    let label = match () {
        () if is_waiting => say!("daily-making"),
        () if progress.is_begun(&key) => say!("ui-continue"),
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

fn add_day(ui: &mut Widget, progress: &Progress, day: NaiveDate, today: NaiveDate) {
    let stars = progress.best(&LevelKey::daily(day)).map(|best| best.stars);
    let label = match stars {
        Some(stars) => say!("daily-day-solved", date = date::day_month(day), stars = stars),
        None => say!("daily-day-unsolved", date = date::day_month(day)),
    };
    // A clock that was set back must not lock a day that was begun.
    let is_open = day <= today || progress.dailies.level(day).is_some();
    let button =
        Button::new(day.to_string(), label, DailyAction::Play(day)).quiet().enabled(is_open);
    ui.button_around(
        button,
        Node { min_height: px(50), align_items: AlignItems::Center, ..column(1.0) },
        |ui| {
            let color = match stars {
                Some(_) => palette::PANEL,
                None if is_open => palette::TEXT,
                None => palette::FAINT,
            };
            let lamp = Node {
                min_width: px(36),
                min_height: px(36),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                border: px(2).all(),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            let number = Phrase::verbatim(day.day().to_string());
            let lamp = ui
                .group(lamp, |ui| _ = ui.caption(Style::Strong, number).color(color).whole_words());
            match stars {
                Some(_) => lamp.fill(LIT).border(LIT),
                None if day == today => lamp.border(palette::ACCENT),
                None => lamp.border(if is_open { palette::LINE } else { Color::NONE }),
            };
            if let Some(stars) = stars {
                ui.stars(stars, 11.0);
            }
        },
    );
}
