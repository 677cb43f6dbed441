//! A month of the calendar, with a lamp for each day.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate, Weekday};

use super::TurnPage;
use crate::game::art::{Glow, Icon};
use crate::game::saving::Progress;
use crate::game::screens::requests::{PlayDaily, ShareResult};
use crate::game::ui::{Button, Style, Widget, column, grid, palette, row, stretching};
use crate::progress::LevelKey;
use crate::text::{Phrase, date, say};

/// `room` is its width, counted in pixels of text at the usual size.
pub fn add_month(
    ui: &mut Widget,
    progress: &Progress,
    month: NaiveDate,
    today: NaiveDate,
    room: f32,
) {
    let gap = if room < 352.0 { 0.0 } else { 4.0 };
    let weekday_name = if room / 7.0 < 50.0 { date::narrow_weekday } else { date::short_weekday };
    let first = month.with_day(1).unwrap_or(month);
    let days = || first.iter_days().take_while(|day| day.month() == first.month());
    ui.group(row(0.0), |ui| {
        ui.button(
            Button::new("previous month", say!("daily-previous-month"), TurnPage::Back)
                .icon_only(Icon::Back)
                .quiet(),
        );
        let name = date::month_and_year(first);
        ui.caption(Style::Strong, name.clone()).heading(2, name).centred(true).node =
            stretching(0.0, default());
        let next = Button::new("next month", say!("daily-next-month"), TurnPage::On);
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

fn add_day(ui: &mut Widget, progress: &Progress, day: NaiveDate, today: NaiveDate) {
    let stars = progress.best(&LevelKey::daily(day)).map(|best| best.stars);
    let label = match stars {
        Some(stars) => say!("daily-day-solved", date = date::day_month(day), stars = stars),
        None => say!("daily-day-unsolved", date = date::day_month(day)),
    };
    // A clock that was set back must not lock a day that was begun.
    let is_open = day <= today || progress.daily_level(day).is_some();
    let button = match stars {
        Some(_) => Button::new(day.to_string(), label, ShareResult(day)),
        None => Button::new(day.to_string(), label, PlayDaily::from(day)),
    };
    ui.button_around(
        button.quiet().enabled(is_open),
        Node { min_height: px(44), align_items: AlignItems::Center, ..column(1.0) },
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
            let lamp = ui.group(lamp, |ui| {
                if stars.is_some() {
                    ui.shape(Glow::Rays, palette::GOLD, Rect::new(-20.0, -20.0, 52.0, 52.0));
                }
                ui.caption(Style::Strong, number).color(color).whole_words();
            });
            match stars {
                Some(_) => lamp.fill(palette::GOLD).border(Color::WHITE),
                None if day == today => lamp.border(palette::ACCENT),
                None => lamp.fill(palette::PANEL).border(if is_open {
                    palette::LINE
                } else {
                    Color::NONE
                }),
            };
            if let Some(stars) = stars {
                ui.stars(stars, 11.0);
            }
        },
    );
}
