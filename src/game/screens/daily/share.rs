//! A Daily's result as text and as a picture. Both tell how the solve went, and nothing of the board.

use std::sync::Arc;

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use itertools::Itertools;

use super::outcome::{add_comparison, beat_name, describe_effort};
use crate::game::art::{Icon, LargeFont, Postcard};
use crate::game::language::Language;
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::requests::{PlayDaily, ShareResult};
use crate::game::screens::transfer::{ResultCard, Transfer};
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{Button, Canvas};
use crate::progress::{DailyResult, LevelKey};
use crate::puzzle::Beat;
use crate::session::daily_name;
use crate::sharing::DailyLink;
use crate::text::date::{clock_time, weekday_day_month};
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
struct TimeSwitch;

#[derive(Resource)]
struct SharedDay(NaiveDate);

#[derive(SystemParam)]
struct Writer<'w> {
    progress: Res<'w, Progress>,
    platform: Res<'w, Capabilities>,
    language: Res<'w, Language>,
    large_font: Res<'w, LargeFont>,
}

fn emoji(beat: Beat) -> &'static str {
    match beat {
        Beat::Move => "⬜",
        Beat::Light => "🟨",
        Beat::TakeBack => "↩️",
        Beat::Hint => "💡",
        Beat::Pause => "💭",
        Beat::Gap => "…",
    }
}

impl Writer<'_> {
    /// Gives the result to pass on, and what a screen reader says of it.
    fn card(&self, date: NaiveDate) -> Option<(ResultCard, Phrase)> {
        let (progress, key) = (&self.progress, LevelKey::daily(date));
        let text = |phrase: Phrase| self.language.text(&phrase);
        let result @ DailyResult { stars, effort } = progress.daily_result(date)?;
        // The effort is that of the first win, and a replay may have been the flawless one.
        let is_flawless = progress.is_flawless(&key)
            && (effort.hints, effort.tries) == (0, progress.best(&key)?.moves);
        let is_timed = progress.settings().shows_time && effort.seconds > 0;
        let (time, streak) =
            (is_timed.then(|| clock_time(effort.seconds)), progress.streak_on(date));

        let details = [
            is_flawless.then(|| say!("levels-flawless")),
            Some(describe_effort(effort)),
            time.clone().map(Phrase::verbatim),
        ];
        let (name, details) = (daily_name(date), Phrase::list(details.into_iter().flatten()));
        let signs: String = (1..=3).map(|star| if star <= stars { '★' } else { '☆' }).collect();
        let page = self.platform.page_url.as_deref().unwrap_or_default();
        let lines = [
            Some(text(say!("daily-result", name = &name))),
            Some(text(say!("daily-result-stars", stars = signs, details = &details))),
            (!effort.story.is_empty()).then(|| effort.story.beats().map(emoji).collect()),
            (streak > 1).then(|| text(say!("daily-streak", days = streak))),
            Some(format!("{page}{}", DailyLink { date, result: Some(result) })),
        ];

        let figures = [
            (Some(effort.tries.to_string()), say!("figure-tries")),
            (Some(effort.hints.to_string()), say!("figure-hints")),
            ((streak > 0).then(|| streak.to_string()), say!("figure-streak")),
            (time, say!("figure-time")),
        ];
        let beats = effort.story.beats().sorted().dedup();
        let picture = Postcard {
            caption: text(Phrase::list([name.clone(), weekday_day_month(date)])),
            stars,
            story: effort.story,
            legend: beats.filter_map(|beat| Some((beat, text(beat_name(beat)?)))).collect(),
            figures: figures
                .into_iter()
                .filter_map(|(it, label)| Some([it?, text(label)]))
                .collect(),
            large_font: self.large_font.clone(),
        };
        let (text, file_name) =
            (lines.iter().flatten().join("\n"), format!("lightbox-daily-{date}.png"));
        let spoken = Phrase::list([name, say!("ui-stars", stars = stars), details]);
        Some((ResultCard { text, picture, file_name }, spoken))
    }
}

fn describe_share(
    mut canvas: Canvas,
    day: Res<SharedDay>,
    writer: Writer,
    screen: Res<State<Screen>>,
) {
    let (progress, platform) = (&writer.progress, &writer.platform);
    let width = (canvas.viewport.page_width(DIALOG_WIDTH) - 36.0).clamp(1.0, DIALOG_WIDTH);
    canvas.dialog(daily_name(day.0), DIALOG_WIDTH, Go::Back, |ui| {
        let Some((card, spoken)) = writer.card(day.0) else { return };
        let card = Arc::new(card);
        ui.postcard(card.picture.clone(), width).role(Role::Image, spoken).node.align_self =
            AlignSelf::Center;
        add_comparison(ui, progress, day.0, true);
        let share =
            Button::new("share result", say!("daily-share"), Transfer::ShareResult(card.clone()));
        let copy = Button::new(
            "copy result",
            say!("daily-copy-result"),
            Transfer::CopyResult(card.clone()),
        );
        let save =
            Button::new("save picture", say!("daily-save-picture"), Transfer::SavePicture(card));
        let again = Button::new("again", say!("daily-play-again"), PlayDaily::from(day.0));
        let buttons = [
            platform.has_share_sheet.then(|| share.icon(Icon::Share)),
            Some(copy.icon(Icon::Paste)),
            platform.has_files.then(|| save.icon(Icon::File)),
            (*screen == Screen::Daily).then(|| again.icon(Icon::Restart)),
        ];
        ui.equal_row(2, 8.0, |ui| {
            for (index, button) in buttons.into_iter().flatten().enumerate() {
                ui.button(if index == 0 { button.primary() } else { button })
                    .first_focus(index == 0);
            }
        });
        ui.switch("time", say!("daily-time"), progress.settings().shows_time, TimeSwitch);
    });
}
