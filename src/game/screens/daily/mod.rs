//! Daily: one puzzle a day, a calendar of the past ones, and the streak.

mod fetching;
mod month;
mod outcome;
mod share;

use bevy::prelude::*;
use chrono::{Months, NaiveDate};

use super::Screen;
use super::map::Gallery;
use super::navigation::{AddScreen, Go};
use super::play::Play;
use super::requests::{PlayDaily, ShareResult};
use crate::daily;
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Emphasis, Page, Style, Widget, column, row, square};
use crate::progress::{LevelKey, Moment};
use crate::puzzle::pack::Theme;
use crate::session::daily_name;
use crate::text::{Phrase, date, say};
use fetching::Dailies;
use month::add_month;
pub use outcome::{add_comparison, add_streak};
use outcome::{describe_next, describe_rest};

const PAGE_WIDTH: f32 = 560.0;
/// The page is this wide when it has the month beside today.
const WIDE_PAGE: f32 = 1040.0;
/// The picture of today's board is this long on each side.
const PREVIEW: f32 = 460.0;
const GAP: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Daily, describe_daily)
        .add_observer(turn_page)
        .add_plugins((fetching::plugin, share::plugin))
        .add_systems(OnEnter(Screen::Daily), (open_calendar, solve_won_day));
}

/// It holds a day of the month on show, if that is not simply today's.
#[derive(Resource)]
struct Calendar(Option<NaiveDate>);

#[derive(Event, Clone)]
enum TurnPage {
    Back,
    On,
}

fn open_calendar(mut commands: Commands, clock: Res<Clock>, play: Option<Res<Play>>) {
    let played = play.and_then(|play| play.about.day);
    commands.insert_resource(Calendar(played.filter(|&date| date != clock.today())));
}

fn solve_won_day(
    mut gallery: ResMut<Gallery>,
    (progress, clock, waker): (Res<Progress>, Res<Clock>, Res<Waker>),
) {
    let today = clock.today();
    if let Some(level) = progress.best(&LevelKey::daily(today)).and(progress.daily_level(today)) {
        gallery.request(level, &waker);
    }
}

fn turn_page(turn: On<TurnPage>, mut calendar: ResMut<Calendar>, clock: Res<Clock>) {
    let month = calendar.0.unwrap_or(clock.today());
    calendar.0 = match *turn {
        TurnPage::Back => month.checked_sub_months(Months::new(1)),
        TurnPage::On => month.checked_add_months(Months::new(1)),
    };
}

fn describe_daily(
    mut canvas: Canvas,
    (calendar, dailies, gallery): (Res<Calendar>, Res<Dailies>, Res<Gallery>),
    (progress, clock): (Res<Progress>, Res<Clock>),
) {
    let (now, today) = (clock.now(), clock.today());
    let text_scale = canvas.viewport.text_scale;
    let is_wide = canvas.viewport.page_width(WIDE_PAGE) >= 0.9 * WIDE_PAGE * text_scale
        && !canvas.viewport.is_short();
    let width = canvas.viewport.page_width(PAGE_WIDTH);
    let is_waiting = dailies.is_awaited();
    let add_today = |ui: &mut Widget| {
        ui.group(column(10.0), |ui| add_today(ui, &progress, now, is_waiting));
    };
    let month = calendar.0.unwrap_or(today);
    let add_month = |ui: &mut Widget| add_month(ui, &progress, month, today, width / text_scale);
    let add_rules = |ui: &mut Widget| {
        ui.text(Style::Small, say!("daily-rules")).centred(true);
    };
    let level = dailies.level(today, &progress);
    let viewport = *canvas.viewport;
    let add_preview = |ui: &mut Widget, size: f32| {
        ui.group(Node { align_self: AlignSelf::Center, ..square(size) }, |ui| {
            let Some(level) = level else { return };
            let solved = progress.best(&LevelKey::daily(today)).and_then(|_| gallery.solved(level));
            ui.showpiece(solved.as_ref().unwrap_or(&level.board), Theme::Spectrum, size, viewport);
        });
    };
    let page = Page {
        title: say!("daily-title"),
        width: if is_wide { WIDE_PAGE } else { PAGE_WIDTH },
        back: Button::back(Go::To(Screen::Title)),
    };
    canvas.page(page, |ui| {
        if !is_wide {
            if !viewport.is_short() {
                add_preview(ui, 0.6 * width);
            }
            add_today(ui);
            add_month(ui);
            return add_rules(ui);
        }
        ui.group(Node { align_items: AlignItems::Center, ..row(GAP) }, |ui| {
            add_preview(ui, PREVIEW);
            let rest = viewport.page_width(WIDE_PAGE) - PREVIEW - GAP;
            ui.group(Node { width: px(rest), ..column(8.0) }, |ui| {
                add_today(ui);
                add_month(ui);
            });
        });
        add_rules(ui);
    });
}

fn add_today(ui: &mut Widget, progress: &Progress, now: Moment, is_waiting: bool) {
    let today = now.date_naive();
    let (recipe, key) = (daily::recipe(today), LevelKey::daily(today));
    ui.group(column(2.0), |ui| {
        ui.text(Style::Overline, date::weekday_day_month(today)).centred(true);
        ui.text(Style::Heading, daily_name(today)).centred(true);
        let recipe = say!("daily-recipe", kind = recipe.kind, difficulty = recipe.difficulty);
        ui.text(Style::Small, recipe).centred(true);
    });
    let keys: Vec<LevelKey> = progress.daily_dates().map(LevelKey::daily).collect();
    let (tally, streak) = (progress.tally(&keys), progress.streak(now));
    ui.figures([
        (say!("figure-streak"), streak.days.to_string()),
        (say!("figure-longest"), progress.longest_streak().to_string()),
        (say!("figure-solved"), tally.won.to_string()),
        (say!("figure-flawless"), tally.flawless.to_string()),
    ]);
    let is_won = progress.best(&key).is_some();
    let next = is_won.then(|| describe_next(progress, now));
    ui.text(Style::Small, Phrase::sentences([describe_rest(streak.rest)].into_iter().chain(next)))
        .centred(true);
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
        ui.button(Button::new("today", label, PlayDaily::from(today)).emphasis(emphasis))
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
