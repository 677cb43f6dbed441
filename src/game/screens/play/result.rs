//! The panel that takes the place of the tools when a level is won.

use accesskit::Role;
use bevy::prelude::*;

use super::win::Replay;
use crate::game::art::Icon;
use crate::game::library::Library;
use crate::game::screens::Screen;
use crate::game::screens::daily::CopyResult;
use crate::game::screens::endless::EndlessAction;
use crate::game::screens::navigation::Go;
use crate::game::screens::session::{Origin, Play, PlayLevel};
use crate::game::ui::{Button, Shortcut, Style, Viewport, Widget, column, palette, row, wrapping};
use crate::text::{Phrase, say};

pub fn add_result(ui: &mut Widget, play: &Play, library: &Library, viewport: Viewport) {
    let (is_wide, is_short) = (viewport.is_wide(), viewport.is_short());
    let fill = |ui: &mut Widget| {
        let summary =
            if is_wide { column(8.0) } else { Node { column_gap: px(16), ..wrapping(4.0) } };
        ui.group(summary, |ui| {
            add_stars(ui, play.result().stars, if is_short { 30.0 } else { 44.0 });
            ui.group(Node { max_width: percent(100), ..column(0.0) }, |ui| {
                ui.caption(Style::Heading, say!("win-title"))
                    .heading(2, say!("win-title"))
                    .centred(is_wide);
                ui.text(Style::Small, verdict(play)).centred(is_wide);
            });
        });
        let replay = Button::new("replay", say!("win-replay"), Replay)
            .icon(Icon::Restart)
            .shortcut(Shortcut::Restart);
        let onward = |ui: &mut Widget| {
            _ = ui.button(onward(play, library).primary()).takes_focus_on_appearing()
        };
        if is_wide {
            ui.group(column(8.0), |ui| {
                onward(ui);
                ui.button(replay);
            });
        } else {
            ui.equal_row(2, 8.0, |ui| {
                ui.button(replay);
                onward(ui);
            });
        }
    };
    let panel = if is_short {
        ui.group(column(6.0), fill)
    } else {
        ui.card(Node { padding: px(14).all(), ..column(14.0) }, fill)
            .border(palette::ACCENT.with_alpha(0.5))
    };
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

fn onward(play: &Play, library: &Library) -> Button {
    match play.origin {
        Origin::Pack(at) => {
            match library.entries().map(|(other, _)| other).find(|&other| other > at) {
                Some(next) => {
                    let label =
                        if next.pack == at.pack { say!("win-next") } else { say!("win-next-pack") };
                    Button::new("onward", label, PlayLevel(next)).icon(Icon::Forward)
                }
                None => Button::new("onward", say!("levels-title"), Go::To(Screen::LevelSelect))
                    .icon(Icon::Levels),
            }
        }
        Origin::Daily(date) => {
            Button::new("onward", say!("daily-copy-result"), CopyResult(date)).icon(Icon::Share)
        }
        Origin::Endless => {
            Button::new("onward", say!("win-next"), EndlessAction::NewPuzzle).icon(Icon::Forward)
        }
        origin => Button::new("onward", say!("ui-done"), Go::To(origin.home())).icon(Icon::Check),
    }
}

fn verdict(play: &Play) -> Phrase {
    let moves = say!("ui-moves", moves = play.attempt.moves());
    match play.par() {
        None => moves,
        Some(_) if play.attempt.was_hinted() => say!("win-hinted", moves = moves),
        Some(par) if play.attempt.moves() <= par => say!("win-perfect", moves = moves),
        Some(par) => say!("win-over-par", moves = moves, par = par),
    }
}
