//! What is said of a Daily that is won: the streak, the next one, and the result of whoever sent it.

use accesskit::Role;
use bevy::prelude::*;
use chrono::NaiveDate;

use crate::game::art::beat_sign;
use crate::game::saving::Progress;
use crate::game::ui::{Style, Widget, column, palette, wrapping};
use crate::progress::{DailyResult, Moment, Rest, Streak};
use crate::puzzle::{Beat, Effort};
use crate::session::daily_name;
use crate::text::{Phrase, say};

pub fn beat_name(beat: Beat) -> Option<Phrase> {
    Some(match beat {
        Beat::Move => say!("daily-beat"),
        Beat::Light => say!("daily-beat.light"),
        Beat::TakeBack => say!("daily-beat.take-back"),
        Beat::Hint => say!("daily-beat.hint"),
        Beat::Pause => say!("daily-beat.pause"),
        Beat::Gap => return None,
    })
}

pub fn describe_effort(Effort { tries, hints, .. }: Effort) -> Phrase {
    let hints = (hints > 0).then(|| say!("daily-result-hints", hints = hints));
    Phrase::list([say!("daily-result-tries", tries = tries)].into_iter().chain(hints))
}

pub fn describe_rest(rest: Rest) -> Phrase {
    match rest {
        Rest::After(days) => say!("daily-rest", days = days),
        Rest::Earned => say!("daily-rest.earned"),
        Rest::Spent => say!("daily-rest.spent"),
    }
}

/// It names no count of hours, which a game at rest would not keep true.
pub fn describe_next(progress: &Progress, now: Moment) -> Phrase {
    let today = now.date_naive();
    match today.succ_opt().filter(|_| progress.daily_result(today).is_some()) {
        Some(tomorrow) => say!("daily-next", name = daily_name(tomorrow)),
        None => say!("daily-next.waiting"),
    }
}

pub fn add_streak(ui: &mut Widget, progress: &Progress, now: Moment) {
    let Streak { days, .. } = progress.streak(now);
    let streak = (days > 0).then(|| say!("daily-streak", days = days));
    let words = Phrase::sentences(streak.into_iter().chain([describe_next(progress, now)]));
    ui.text(Style::Small, words).color(palette::GOLD).centred(true);
}

/// Adds the player's result over the sender's, if the day came by a link.
pub fn add_comparison(ui: &mut Widget, progress: &Progress, date: NaiveDate, has_stories: bool) {
    let Some((own, sent)) = progress.daily_result(date).zip(progress.senders_result(date)) else {
        return;
    };
    ui.card(column(6.0), |ui| {
        add_result(ui, say!("daily-you"), own, has_stories);
        add_result(ui, say!("daily-sender"), sent, has_stories);
    });
}

fn add_result(
    ui: &mut Widget,
    whose: Phrase,
    DailyResult { stars, effort }: DailyResult,
    has_story: bool,
) {
    let line = Node { justify_content: JustifyContent::Start, row_gap: px(0), ..wrapping(8.0) };
    let result = ui.group(line, |ui| {
        ui.caption(Style::Overline, whose.clone()).node.flex_grow = 1.0;
        ui.stars(stars, 14.0);
        ui.caption(Style::Small, describe_effort(effort)).color(palette::TEXT).node.min_width =
            px(170);
        if has_story {
            ui.group(
                Node { width: percent(100), justify_content: JustifyContent::End, ..wrapping(1.0) },
                |ui| {
                    effort
                        .story
                        .beats()
                        .map(beat_sign)
                        .for_each(|(icon, color)| _ = ui.icon(icon, 14.0, color));
                },
            );
        }
    });
    let spoken = Phrase::list([say!("ui-stars", stars = stars), describe_effort(effort)]);
    result.role(Role::Label, say!("ui-figure", name = whose, value = spoken));
}
