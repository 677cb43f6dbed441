//! The panel that takes the place of the tools when a level is won.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::PlayView;
use super::review::ReviewAction;
use crate::game::art::Icon;
use crate::game::clock::Clock;
use crate::game::library::Library;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::daily::{add_comparison, add_streak};
use crate::game::screens::navigation::Go;
use crate::game::screens::requests::{Begin, NewPuzzle, PlayLevel, ShareResult, ShowEnding};
use crate::game::ui::{Button, Shortcut, Style, Viewport, Widget, column, palette, row, wrapping};
use crate::session::Next;
use crate::session::PackId;
use crate::session::PackLevel;
use crate::text::date::clock_time;
use crate::text::{Phrase, say};

/// Holds what decides where a win leads.
#[derive(SystemParam)]
pub struct Journey<'w> {
    library: Res<'w, Library>,
    progress: Res<'w, Progress>,
    clock: Res<'w, Clock>,
}

pub fn add_result(ui: &mut Widget, play: &PlayView, journey: &Journey, viewport: Viewport) {
    let (is_wide, is_short) = (viewport.is_wide(), viewport.is_short());
    let title = if play.is_flawless() { say!("win-flawless") } else { say!("win-title") };
    let effort = play.attempt().notes().effort;
    let is_timed = play.about.day.is_some() && journey.progress.settings().shows_time;
    let time = is_timed.then(|| Phrase::verbatim(clock_time(effort.seconds)));
    let is_narrow = viewport.has_narrow_sides();
    let replay = Begin { mode: play.about.mode, level: play.attempt().level().clone() };
    let tools = [
        (
            Button::new("replay", say!("win-replay"), replay).shortcut(Shortcut::Restart),
            Icon::Restart,
        ),
        (Button::new("my moves", say!("review-moves"), ReviewAction::Moves), Icon::Undo),
        (
            Button::new("reasoning", say!("review-reasoning"), ReviewAction::Reasoning)
                .enabled(play.tutor.explanation().is_some()),
            Icon::Hint,
        ),
    ]
    .map(|(button, icon)| {
        if is_narrow { button.icon_only(icon) } else { button.tool(icon) }.quiet()
    });
    let add_tools = |ui: &mut Widget| tools.into_iter().for_each(|button| _ = ui.button(button));
    let (onward, icon) = onward(play, journey);
    let panel = ui.group(column(if is_short { 4.0 } else { 12.0 }), |ui| {
        let summary =
            if is_wide { column(6.0) } else { Node { column_gap: px(16), ..wrapping(4.0) } };
        ui.group(summary, |ui| {
            add_stars(ui, play.result().stars, if is_short { 28.0 } else { 44.0 });
            ui.group(Node { max_width: percent(100), ..column(0.0) }, |ui| {
                ui.caption(Style::Heading, title.clone()).heading(2, title).centred(is_wide);
                let details = Phrase::list([verdict(play)].into_iter().chain(time));
                ui.text(Style::Small, details).centred(is_wide);
            });
        });
        if let Some(date) = play.about.day {
            add_comparison(ui, &journey.progress, date);
            add_streak(ui, &journey.progress, journey.clock.now());
        }
        if play.is_endless() {
            ui.text(
                Style::Small,
                say!("endless-rating", rating = format!("{:.0}", journey.progress.rating())),
            )
            .centred(true);
        }
        if let Some(technique) = play.about.practice.filter(|_| !is_short) {
            let label = say!("endless-practice", technique = technique);
            ui.button(Button::new("practise", label, NewPuzzle(Some(technique))).quiet());
        }
        if is_short && !is_wide {
            ui.equal_row(4, 2.0, |ui| {
                add_tools(ui);
                ui.button(onward.tool(icon).primary()).takes_focus_on_appearing();
            });
        } else {
            ui.button(onward.icon(icon).primary()).takes_focus_on_appearing();
            ui.equal_row(3, 0.0, add_tools);
        }
    });
    panel.key("result");
}

/// There are none while par is not known.
fn add_stars(ui: &mut Widget, earned: u8, size: f32) {
    if earned == 0 {
        return;
    }
    let stars = ui.group(Node { justify_content: JustifyContent::Center, ..row(4.0) }, |ui| {
        for star in 1..=3 {
            let icon = ui.icon(
                Icon::Star,
                size,
                if star <= earned { palette::GOLD } else { palette::FAINT },
            );
            if star <= earned {
                icon.key(format!("star {star}")).pop_in(150 + 180 * u64::from(star));
            }
        }
    });
    stars.role(Role::Image, say!("ui-stars", stars = earned));
}

fn onward(play: &PlayView, journey: &Journey) -> (Button, Icon) {
    let Journey { library, progress, .. } = journey;
    let done =
        (Button::new("onward", say!("ui-done"), Go::To(play.about.home.into())), Icon::Check);
    match play.about.next {
        Next::After(at) => onward_in_packs(play, at, journey),
        Next::ShareResult(date) => {
            (Button::new("onward", say!("daily-share"), ShareResult(date)), Icon::Share)
        }
        Next::NewPuzzle(practice) => {
            (Button::new("onward", say!("win-next"), NewPuzzle(practice)), Icon::Forward)
        }
        Next::OfferPacks => library.next_unsolved(progress, false).map_or(done, |next| {
            (Button::new("onward", say!("win-offer"), PlayLevel(next)), Icon::Play)
        }),
        Next::Home => done,
    }
}

fn onward_in_packs(play: &PlayView, at: PackLevel, journey: &Journey) -> (Button, Icon) {
    let Journey { library, progress, .. } = journey;
    let is_short = progress.settings().is_on_short_route && library.listing(at).is_highlight;
    let next = match at.pack {
        PackId::Own => library.levels_of(at.pack).nth(at.index + 1),
        PackId::Shipped(_) => {
            library.in_order(is_short).map(|(it, _)| it).find(|&other| other > at)
        }
    };
    let is_last = next.is_none_or(|next| next.pack != at.pack) && !is_short;
    if (play.is_first_try() || is_last) && library.tally(progress, Some(at.pack)).is_complete() {
        return (Button::new("onward", say!("win-finale"), ShowEnding(Some(at.pack))), Icon::Star);
    }
    match next {
        Some(next) if is_last => {
            (Button::new("onward", say!("win-next-pack"), PlayLevel(next)), Icon::Forward)
        }
        Some(next) => (Button::new("onward", say!("win-next"), PlayLevel(next)), Icon::Forward),
        None => {
            (Button::new("onward", say!("levels-title"), Go::To(Screen::LevelSelect)), Icon::Levels)
        }
    }
}

fn verdict(play: &PlayView) -> Phrase {
    let (moves, changes) =
        (say!("ui-moves", moves = play.attempt().moves()), play.attempt().lit_changes());
    match play.par() {
        None => moves,
        Some(par) if changes > par => say!("win-over-par", changes = changes, par = par),
        Some(_) if play.attempt().is_capped() => say!("win-hinted", moves = moves),
        Some(_) if play.is_flawless() => moves,
        Some(_) => say!("win-at-par", moves = moves),
    }
}
