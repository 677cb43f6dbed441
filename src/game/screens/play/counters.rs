//! The figures beside the board: moves, lit targets and the stock.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::art::Icon;
use crate::game::screens::session::Play;
use crate::game::ui::{Style, Viewport, Widget, column, palette, row, wrapping};
use crate::puzzle::{Attempt, Trace};
use crate::text::{Phrase, say};

const MOST_MIRRORS_DRAWN: u8 = 7;

pub fn add_counters(ui: &mut Widget, play: &Play, light: &Trace, viewport: Viewport) {
    let attempt = &play.attempt;
    let par = match (play.par(), play.findings()) {
        (Some(par), _) => say!("play-par", par = par),
        (None, None) => say!("play-par.pending"),
        (None, Some(_)) => say!("play-par.unknown"),
    };
    let (lit, targets, is_tripped) = (
        light.lit_targets().len(),
        attempt.board().targets().len(),
        !light.tripped_sensors().is_empty(),
    );
    let fill = |ui: &mut Widget| {
        let spoken = Phrase::list([say!("ui-moves", moves = attempt.moves()), par.clone()]);
        add_counter(ui, viewport, [say!("play-moves"), spoken], attempt.moves() as usize, |ui| {
            _ = ui.caption(Style::Small, par)
        });
        let spoken = [say!("play-light", lit = lit, targets = targets)]
            .into_iter()
            .chain(is_tripped.then(|| say!("play-sensor")));
        add_counter(ui, viewport, [say!("play-lit"), Phrase::sentences(spoken)], lit, |ui| {
            ui.caption(Style::Small, say!("play-lit.of", targets = targets));
            if is_tripped {
                ui.icon(Icon::Alert, 14.0, palette::GOLD);
            }
        });
        if attempt.level().stock > 0 {
            let name =
                if viewport.is_short() { say!("play-stock.short") } else { say!("play-stock") };
            let spoken = say!("play-stock.spoken", left = attempt.stock_left());
            add_counter(ui, viewport, [name, spoken], attempt.stock_left().into(), |ui| {
                add_stock(ui, attempt, viewport)
            });
        }
    };
    match (viewport.is_wide(), viewport.is_short()) {
        (true, is_short) => ui.group(column(if is_short { 4.0 } else { 10.0 }), fill),
        (false, true) => ui.group(
            Node { justify_content: JustifyContent::SpaceAround, row_gap: px(0), ..wrapping(6.0) },
            fill,
        ),
        (false, false) => ui.equal_row(3, 6.0, fill),
    };
}

fn add_counter(
    ui: &mut Widget,
    viewport: Viewport,
    [name, spoken]: [Phrase; 2],
    value: usize,
    detail: impl FnOnce(&mut Widget),
) {
    let fill = |ui: &mut Widget| {
        ui.caption(Style::Overline, name).whole_words();
        ui.group(row(4.0), |ui| {
            ui.caption(Style::Heading, Phrase::verbatim(value.to_string())).whole_words();
            detail(ui);
        });
    };
    let counter = if viewport.is_short() {
        ui.group(
            Node { justify_content: JustifyContent::SpaceBetween, row_gap: px(0), ..wrapping(4.0) },
            fill,
        )
    } else {
        ui.card(
            Node {
                padding: UiRect::axes(px(12), px(if viewport.is_wide() { 10 } else { 7 })),
                ..column(0.0)
            },
            fill,
        )
    };
    counter.role(Role::Label, spoken);
}

/// One bar a mirror, bright while it is in stock.
fn add_stock(ui: &mut Widget, attempt: &Attempt, viewport: Viewport) {
    let is_roomy = viewport.is_wide() && !viewport.is_short() && viewport.side_width() > 230.0;
    let (size, overlap) = if is_roomy { (26.0, -5.0) } else { (17.0, -8.0) };
    let most = if viewport.is_short() { 1 } else { MOST_MIRRORS_DRAWN };
    ui.group(row(0.0), |ui| {
        for index in 0..attempt.level().stock.min(most) {
            let color = if index < attempt.stock_left() { palette::ACCENT } else { palette::FAINT };
            ui.icon(Icon::Mirror, size, color).node.margin.left =
                px(if index == 0 { 0.0 } else { overlap });
        }
    });
}
