//! A Daily's result as text and as a picture. Both show the streak and the effort, and nothing of
//! the board.

use accesskit::Role;
use bevy::prelude::*;
use chrono::{Days, NaiveDate};

use crate::game::art::{Icon, Postcard};
use crate::game::clock::Clock;
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::screens::Overlay;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::requests::ShareResult;
use crate::game::screens::transfer::Transfer;
use crate::game::ui::{Button, Canvas};
use crate::progress::LevelKey;
use crate::text::date::clock_time;
use crate::text::{Phrase, say};

const DIALOG_WIDTH: f32 = 520.0;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Share, describe_share)
        .add_observer(|share: On<ShareResult>, mut commands: Commands| {
            commands.insert_resource(SharedDay(share.0));
            commands.trigger(Go::Open(Overlay::Share));
        })
        .add_observer(|_: On<TimeSwitch>, mut progress: ResMut<Progress>| {
            progress.edit_settings(|settings| settings.shows_time = !settings.shows_time)
        });
}

#[derive(Event, Clone)]
pub struct TimeSwitch;

#[derive(Resource)]
struct SharedDay(NaiveDate);

/// Gives the lines of the text, and the picture.
fn result(
    date: NaiveDate,
    progress: &Progress,
    streak: usize,
    shows_time: bool,
) -> Option<(Vec<Phrase>, Postcard)> {
    let key = LevelKey::daily(date);
    let best = progress.best(&key)?;
    // A save of version 1 has no more than the moves.
    let effort = progress.effort(&key);
    let tries = effort.map_or(0, |effort| effort.tries).max(best.moves);
    let hints = effort.map(|effort| effort.hints).filter(|&hints| hints > 0);
    // The effort is that of the first win, and a replay may have been the flawless one.
    let is_flawless = progress.is_flawless(&key) && hints.is_none() && tries == best.moves;
    let time = effort.filter(|_| shows_time).map(|effort| clock_time(effort.seconds));
    let stars: String = (1..=3).map(|star| if star <= best.stars { '★' } else { '☆' }).collect();
    let week: [bool; 7] = std::array::from_fn(|index| {
        let day = date.checked_sub_days(Days::new(6 - index as u64));
        day.is_some_and(|day| progress.was_won_on_its_day(day))
    });
    let details = [
        is_flawless.then(|| say!("levels-flawless")),
        Some(say!("daily-result-tries", tries = tries)),
        hints.map(|hints| say!("daily-result-hints", hints = hints)),
        time.clone().map(Phrase::verbatim),
    ];
    let lines = [
        Some(say!("daily-result", date = date.to_string())),
        Some(say!(
            "daily-result-stars",
            stars = stars,
            details = Phrase::list(details.into_iter().flatten())
        )),
        (streak > 1).then(|| say!("daily-result-streak", days = streak)),
    ];
    let figures = [
        (streak > 0).then(|| (Icon::Flame, streak.to_string())),
        Some((Icon::Mirror, tries.to_string())),
        hints.map(|hints| (Icon::Hint, hints.to_string())),
        time.map(|time| (Icon::Clock, time)),
    ];
    let figures = figures.into_iter().flatten().collect();
    Some((
        lines.into_iter().flatten().collect(),
        Postcard { date, stars: best.stars, is_flawless, week, figures },
    ))
}

fn describe_share(
    mut canvas: Canvas,
    (day, progress): (Res<SharedDay>, Res<Progress>),
    (platform, clock): (Res<Capabilities>, Res<Clock>),
) {
    let width = (canvas.viewport.page_width(DIALOG_WIDTH) - 36.0).clamp(1.0, DIALOG_WIDTH);
    canvas.dialog(say!("daily-share"), DIALOG_WIDTH, Go::Back, |ui| {
        let streak = progress.streak_through(day.0, clock.now());
        let Some((lines, postcard)) =
            result(day.0, &progress, streak, progress.settings().shows_time)
        else {
            return;
        };
        ui.postcard(postcard.clone(), width)
            .role(Role::Image, Phrase::list(lines.clone()))
            .node
            .align_self = AlignSelf::Center;
        let lines = lines.into_iter().chain(platform.page_url.clone().map(Phrase::verbatim));
        let text =
            lines.reduce(|above, below| say!("daily-result-lines", above = above, below = below));
        let copy =
            Transfer::CopyText { text: Phrase::list(text), notice: say!("daily-result-copied") };
        ui.equal_row(2, 8.0, |ui| {
            ui.button(
                Button::new("copy result", say!("daily-copy-result"), copy)
                    .icon(Icon::Paste)
                    .primary(),
            )
            .first_focus(true);
            if platform.has_files {
                let save = Transfer::SavePostcard(postcard);
                ui.button(
                    Button::new("save picture", say!("daily-save-picture"), save).icon(Icon::File),
                );
            }
        });
        ui.switch("time", say!("daily-time"), progress.settings().shows_time, TimeSwitch);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::{Best, Moment};
    use crate::puzzle::testing::level;

    #[test]
    fn the_picture_leaves_a_late_win_out_of_the_streak() {
        let mut progress = Progress::default();
        let now: Moment = "2026-03-04T10:00:00Z".parse().unwrap();
        for date in [now.date_naive() - Days::new(1), now.date_naive()] {
            progress.open_daily(date, level("> / o", 0), now);
            progress.record_daily_win(date, now);
            progress.record_win(&LevelKey::daily(date), Best { stars: 3, moves: 1 });
        }
        let (_, picture) = result(now.date_naive(), &progress, 1, false).unwrap();
        assert_eq!(picture.week[5..], [false, true]);
    }
}
