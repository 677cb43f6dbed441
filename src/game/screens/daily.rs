//! Daily: one puzzle a day, a calendar of the past ones, and the streak.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use super::order::Order;
use super::parcels::copy;
use super::play::{Begin, Origin, Play};
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::platform::{Traits, Waker};
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, count, grid, palette, row,
};
use crate::progress::{LevelKey, Moment, daily_recipe};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Daily), open_calendar)
        .add_systems(OnExit(Screen::Daily), |mut calendar: ResMut<Calendar>| calendar.order = None)
        .add_systems(
            Update,
            (use_calendar.run_if(in_state(Screen::Daily)), copy_result).in_set(Phase::Act),
        )
        .add_systems(Update, draw_daily.in_set(Phase::Draw).run_if(in_state(Screen::Daily)));
}

#[derive(Resource)]
struct Calendar {
    /// A day of the month on show, if that is not simply today's.
    month: Option<NaiveDate>,
    order: Option<(NaiveDate, Order)>,
}

fn open_calendar(
    mut commands: Commands,
    (progress, waker, clock): (Res<Progress>, Res<Waker>, Res<Clock>),
    play: Option<Res<Play>>,
) {
    let today = clock.today();
    let order = progress
        .dailies
        .level(today)
        .is_none()
        .then(|| (today, Order::new(daily_recipe(today), &waker)));
    commands.insert_resource(Calendar {
        month: play.and_then(|play| play.origin.date()).filter(|&date| date != today),
        order,
    });
}

fn use_calendar(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (mut calendar, mut progress, waker): (ResMut<Calendar>, ResMut<Progress>, Res<Waker>),
    clock: Res<Clock>,
) {
    let mut chosen = None;
    for action in actions.read() {
        match *action {
            Action::TurnMonth(way) => {
                let turn = if way < 0 {
                    NaiveDate::checked_sub_months
                } else {
                    NaiveDate::checked_add_months
                };
                calendar.month = turn(calendar.month.unwrap_or(clock.today()), Months::new(1));
            }
            Action::PlayDaily(date) | Action::PlayToday(date)
                if progress.dailies.level(date).is_some() =>
            {
                chosen = Some(date)
            }
            Action::PlayDaily(date) | Action::PlayToday(date) => {
                calendar.order.take_if(|(ordered, _)| *ordered != date);
                calendar
                    .order
                    .get_or_insert_with(|| (date, Order::new(daily_recipe(date), &waker)))
                    .1
                    .is_awaited = true;
            }
            _ => {}
        }
    }
    let stored = chosen.and_then(|date| Some((date, progress.dailies.level(date)?.clone())));
    let made = calendar.order.as_ref().and_then(|(date, order)| Some((*date, order.delivery()?)));
    if let Some((date, level)) = stored.or(made) {
        let level = progress.open_daily(date, level, clock.now());
        commands.trigger(Begin { origin: Origin::Daily(date), level });
    }
}

/// Says how well the day went, and nothing about its board.
fn copy_result(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (progress, traits, clock): (Res<Progress>, Res<Traits>, Res<Clock>),
) {
    for action in actions.read() {
        let Action::CopyResult(date) = *action else { continue };
        let Some(best) = progress.best(&LevelKey::daily(date)) else { continue };
        let stars: String =
            (1..=3).map(|star| if star <= best.stars { '★' } else { '☆' }).collect();
        let mut lines = vec![
            format!("Light Box Daily {date}"),
            format!("{stars} in {}", count(best.moves, "move")),
        ];
        let streak = progress.streak(clock.now());
        lines.extend((streak > 1).then(|| format!("{streak} days in a row")));
        lines.extend(traits.page_url.clone());
        copy(&mut commands, lines.join("\n"), "Result copied. It gives nothing away.");
    }
}

fn draw_daily(
    mut canvas: Canvas,
    calendar: Res<Calendar>,
    progress: Res<Progress>,
    clock: Res<Clock>,
) {
    let (now, today) = (clock.now(), clock.today());
    let gap = if canvas.viewport.content_width() < 360.0 { 0.0 } else { 4.0 };
    canvas.page("Daily", 560.0, |ui| {
        let is_waiting = calendar.order.as_ref().is_some_and(|(_, order)| order.is_awaited);
        ui.card(column(10.0), |ui| show_today(ui, &progress, now, is_waiting));
        let month = calendar.month.unwrap_or(today);
        let first = month.with_day(1).unwrap_or(month);
        let days = || first.iter_days().take_while(|day| day.month() == first.month());
        ui.group(row(0.0), |ui| {
            Button::icon(Icon::Back, "Previous month", Action::TurnMonth(-1)).show(ui);
            ui.centred(Style::Strong, &first.format("%B %Y").to_string()).insert(Node { flex_grow: 1.0, ..default() });
            Button::icon(Icon::Forward, "Next month", Action::TurnMonth(1)).enabled(days().all(|day| day < today)).show(ui);
        });
        // Seven days of 44 pixels need the page's padding too, on the narrowest phone.
        ui.group(Node { margin: UiRect::horizontal(px(gap - 4.0)), ..grid(7, gap) }, |ui| {
            for name in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] {
                ui.centred(Style::Overline, name);
            }
            for _ in 0..first.weekday().num_days_from_monday() {
                ui.spawn(Node::default());
            }
            days().for_each(|day| show_day(ui, &progress, day, today));
        });
        ui.centred(Style::Small, "Easiest on Monday, hardest on Sunday. For the streak, begin a puzzle on its day and win it by 6 the next morning.");
    });
}

fn show_today(ui: &mut Ui, progress: &Progress, now: Moment, is_waiting: bool) {
    let today = now.date_naive();
    let (recipe, key) = (daily_recipe(today), LevelKey::daily(today));
    ui.group(row(8.0), |ui| {
        ui.group(Node { flex_grow: 1.0, ..column(2.0) }, |ui| {
            ui.text(Style::Heading, &today.format("%A %-d %B").to_string());
            ui.text(
                Style::Small,
                &format!("{}, difficulty {} of 5", recipe.kind.name(), recipe.difficulty),
            );
        });
        ui.group(Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..column(0.0) }, |ui| {
            ui.text(Style::Title, &progress.streak(now).to_string())
                .insert(TextColor(palette::GOLD));
            ui.text(Style::Overline, "Streak");
        });
    });
    let is_won = progress.best(&key).is_some();
    let label = match () {
        () if is_waiting => "Making the puzzle…",
        () if progress.is_begun(&key) => "Continue",
        () if is_won => "Play again",
        () => "Play today's puzzle",
    };
    ui.group(row(8.0), |ui| {
        Button::new(label, Action::PlayToday(today))
            .tone(if is_won { Tone::Plain } else { Tone::Primary })
            .grow()
            .show(ui)
            .insert(FirstFocus);
        if is_won {
            Button::new("Copy result", Action::CopyResult(today))
                .tone(Tone::Primary)
                .grow()
                .show(ui);
        }
    });
}

fn show_day(ui: &mut Ui, progress: &Progress, day: NaiveDate, today: NaiveDate) {
    let stars = progress.best(&LevelKey::daily(day)).map(|best| best.stars);
    let label = format!(
        "{}, {}",
        day.format("%-d %B"),
        stars.map_or("not solved".into(), |stars| count(stars, "star"))
    );
    // A clock that was set back must not lock a day that was begun.
    let is_open = day <= today || progress.dailies.level(day).is_some();
    let button = Button::new(&label, Action::PlayDaily(day))
        .tone(Tone::chosen(day == today))
        .enabled(is_open);
    button
        .show_empty(ui, Node { height: px(50), align_items: AlignItems::Center, ..column(1.0) })
        .with_children(|ui| {
            ui.caption(Style::Strong, &day.day().to_string())
                .insert_if(TextColor(palette::FAINT), || !is_open);
            if let Some(stars) = stars {
                ui.stars(stars, 11.0);
            }
        });
}
