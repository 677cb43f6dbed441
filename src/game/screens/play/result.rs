//! What takes the place of the tools when a level is won: a beam that lights its stars, and the way on.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::PlayView;
use super::onward::{Destination, Onward};
use super::review::ReviewAction;
use crate::game::art::{Glow, Icon, Sign};
use crate::game::clock::Clock;
use crate::game::saving::Progress;
use crate::game::screens::daily::{add_comparison, add_streak};
use crate::game::screens::requests::{Begin, NewPuzzle};
use crate::game::ui::{
    Button, Emphasis, Shortcut, Style, Viewport, Widget, column, palette, placed, row, square,
    stretching, wrapping,
};
use crate::text::date::clock_time;
use crate::text::{Phrase, say};

/// Holds what a result is told from, beside the level in play.
#[derive(SystemParam)]
pub struct Journey<'w> {
    progress: Res<'w, Progress>,
    clock: Res<'w, Clock>,
}

pub fn add_result(ui: &mut Widget, play: &PlayView, journey: &Journey, viewport: Viewport) {
    let (is_wide, is_short, progress) =
        (viewport.is_wide(), viewport.is_short(), &journey.progress);
    let title = if play.is_flawless() { say!("win-flawless") } else { say!("win-title") };
    let is_timed = play.about.day.is_some() && progress.settings().shows_time;
    let time =
        is_timed.then(|| Phrase::verbatim(clock_time(play.attempt().notes().effort.seconds)));
    let rating = play
        .is_endless()
        .then(|| say!("endless-rating", rating = format!("{:.0}", progress.rating())));
    let add_tools = |ui: &mut Widget| {
        for (button, icon) in tools(play).into_iter().flatten() {
            let is_bare = viewport.has_narrow_sides() || !is_wide && !is_short;
            ui.button(if is_bare { button.icon_only(icon) } else { button.tool(icon) }.quiet());
        }
    };
    let onward = Onward::of(play, progress);
    let panel = ui.group(column(if is_short { 4.0 } else { 10.0 }), |ui| {
        let summary =
            if is_wide { column(6.0) } else { Node { column_gap: px(12), ..wrapping(4.0) } };
        ui.group(summary, |ui| {
            // A harder level has larger stars.
            let par = play.par().unwrap_or(1).min(6) as f32;
            add_stars(
                ui,
                play.result().stars,
                if is_short { 26.0 } else { 28.0 + par * if is_wide { 4.0 } else { 2.0 } },
                viewport,
            );
            ui.group(Node { max_width: percent(100), ..column(0.0) }, |ui| {
                ui.caption(Style::Heading, title.clone()).heading(2, title).centred(is_wide);
                ui.text(Style::Small, Phrase::list(verdict(play).chain(time))).centred(is_wide);
                rating.into_iter().for_each(|it| _ = ui.text(Style::Small, it).centred(is_wide));
            });
        });
        if let Some(date) = play.about.day {
            add_comparison(ui, progress, date, false);
            add_streak(ui, progress, journey.clock.now());
        }
        if is_wide {
            add_onward(ui, play, onward, viewport);
            ui.equal_row(3, 0.0, add_tools);
        } else {
            ui.group(wrapping(2.0), |ui| {
                add_tools(ui);
                let node = add_onward(ui, play, onward, viewport);
                (node.flex_grow, node.flex_basis) = (1.0, px(100.0 * viewport.text_scale));
            });
        }
    });
    panel.key("result");
}

fn tools(play: &PlayView) -> [Option<(Button, Icon)>; 3] {
    let replay = Begin { mode: play.about.mode, level: play.attempt().level().clone() };
    let review = Button::new("review", say!("review-reasoning"), ReviewAction::Open);
    let practise = |it| Button::new("practise", say!("win-practise"), NewPuzzle(Some(it)));
    [
        Some((
            Button::new("replay", say!("win-replay"), replay).shortcut(Shortcut::Restart),
            Icon::Restart,
        )),
        (play.par() != Some(1))
            .then(|| (review.enabled(play.tutor.explanation().is_some()), Icon::Hint)),
        play.about.practice.map(|it| (practise(it), Icon::Infinity)),
    ]
}

/// The beam comes in from the board's side and goes on through each star that it has earned.
/// There are no stars while par is not known.
fn add_stars(ui: &mut Widget, earned: u8, size: f32, viewport: Viewport) {
    if earned == 0 {
        return;
    }
    let pitch = size * if viewport.is_wide() && !viewport.is_short() { 1.3 } else { 1.1 };
    let middle = |star: u8| vec2(pitch * (f32::from(star) - 0.3), size / 2.0);
    let end = vec2(3.4 * pitch, size / 2.0);
    let stars =
        ui.group(Node { width: px(end.x), align_self: AlignSelf::Center, ..square(size) }, |ui| {
            ui.shape(Sign::Fill, palette::LINE, Rect::new(0.0, end.y - 0.5, end.x, end.y + 0.5));
            ui.beam(end.with_x(0.0), if earned == 3 { end } else { middle(earned) }, palette::GOLD);
            for star in 1..=3 {
                let area = Rect::from_center_size(middle(star), Vec2::splat(size));
                if star > earned {
                    ui.shape(Icon::Star, palette::FAINT, area.inflate(-size / 5.0));
                    continue;
                }
                let lit = ui.group(placed(area), |ui| {
                    let own = Rect::new(0.0, 0.0, size, size);
                    ui.shape(Glow::Rays, palette::GOLD, own.inflate(size * 0.3));
                    ui.shape(Icon::Star, palette::GOLD, own);
                    ui.shape(Glow::Glint, Color::WHITE, own);
                });
                lit.key(format!("star {star}")).pop_in(150 + 180 * u64::from(star));
            }
        });
    stars.role(Role::Image, say!("ui-stars", stars = earned));
}

/// The button shows what the light goes on to.
fn add_onward<'a>(
    ui: &'a mut Widget,
    play: &PlayView,
    onward: Onward,
    viewport: Viewport,
) -> &'a mut Node {
    let Onward { button, label, sign } = onward;
    let is_roomy = !viewport.is_short() && !viewport.has_narrow_sides();
    let node = Node { padding: px(if is_roomy { 7 } else { 4 }).all(), ..row(10.0) };
    let widget = ui.button_around(button.emphasis(Emphasis::Glowing), node, |ui| {
        let detail = match sign {
            Destination::Level(at) if is_roomy => {
                let (listing, theme) = (play.library.listing(at), play.library.pack(at.pack).theme);
                let size = if viewport.is_wide() { 84.0 } else { 56.0 };
                listing
                    .level
                    .iter()
                    .for_each(|it| _ = ui.miniature(&it.board, theme, size, viewport));
                Some(listing.name.clone())
            }
            Destination::Gift(piece) => {
                ui.piece(piece, play.about.theme, if is_roomy { 56.0 } else { 28.0 });
                is_roomy.then(|| say!("win-gift"))
            }
            Destination::Icon(icon) => {
                ui.icon(icon, 22.0, palette::GOLD);
                None
            }
            Destination::Level(_) => None,
        };
        ui.group(if detail.is_some() { stretching(0.0, column(0.0)) } else { column(0.0) }, |ui| {
            ui.caption(Style::Strong, label).color(palette::GOLD);
            detail.into_iter().for_each(|it| _ = ui.caption(Style::Small, it).color(palette::TEXT));
        });
    });
    &mut widget.takes_focus_on_appearing().node
}

/// It names what the stars were given for.
fn verdict(play: &PlayView) -> impl Iterator<Item = Phrase> {
    let changes = say!("ui-changes", changes = play.attempt().lit_changes());
    let par = play.par().map(|par| say!("play-par", par = par));
    [Some(changes), par, play.attempt().is_capped().then(|| say!("win-hinted"))]
        .into_iter()
        .flatten()
}
