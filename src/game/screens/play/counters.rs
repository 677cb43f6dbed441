//! The figures beside the board: changes against par, moves, lit targets and the stock.

use accesskit::Role;
use bevy::prelude::*;

use super::PlayView;
use crate::game::art::Icon;
use crate::game::ui::{Style, Viewport, Widget, column, palette, row, wrapping};
use crate::puzzle::Trace;
use crate::text::{Phrase, say};

pub fn add_counters(ui: &mut Widget, play: &PlayView, light: &Trace, viewport: Viewport) {
    let attempt = play.attempt();
    let par = match (play.par(), play.tutor.findings()) {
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
        let (changes, moves) = (attempt.lit_changes(), say!("ui-moves", moves = attempt.moves()));
        let spoken =
            Phrase::list([say!("ui-changes", changes = changes), par.clone(), moves.clone()]);
        add_counter(ui, [say!("play-changes"), spoken], changes as usize, |ui| {
            let is_over = play.par().is_some_and(|par| changes > par);
            ui.caption(Style::Strong, Phrase::verbatim("/")).color(palette::MUTED);
            ui.caption(Style::Strong, par)
                .color(if is_over { palette::GOLD } else { palette::TEXT })
                .whole_words();
        });
        ui.caption(Style::Small, moves).whole_words();
        let spoken = [say!("play-light", lit = lit, targets = targets)]
            .into_iter()
            .chain(is_tripped.then(|| say!("play-sensor")));
        add_counter(ui, [say!("play-lit"), Phrase::sentences(spoken)], lit, |ui| {
            ui.caption(Style::Small, say!("play-lit.of", targets = targets));
            if is_tripped {
                ui.icon(Icon::Alert, 14.0, palette::GOLD);
            }
        });
        if attempt.level().stock > 0 && !play.is_won() && !shows_tray(play, viewport) {
            let left = attempt.supply_left().total();
            let names = [say!("play-stock"), say!("play-stock.spoken", left = left)];
            add_counter(ui, names, left as usize, |_| {});
        }
    };
    if viewport.is_wide() {
        let top = px(if viewport.is_short() { 0 } else { 10 });
        let lines = column(if viewport.is_short() { 0.0 } else { 6.0 });
        ui.group(Node { margin: UiRect::top(top), align_items: AlignItems::End, ..lines }, fill);
    } else {
        ui.group(
            Node { justify_content: JustifyContent::SpaceEvenly, row_gap: px(0), ..wrapping(8.0) },
            fill,
        );
    }
}

fn add_counter(
    ui: &mut Widget,
    [name, spoken]: [Phrase; 2],
    value: usize,
    detail: impl FnOnce(&mut Widget),
) {
    let line = Node { row_gap: px(0), max_width: percent(100), ..wrapping(6.0) };
    let counter = ui.group(line, |ui| {
        ui.caption(Style::Overline, name).whole_words();
        ui.group(row(4.0), |ui| {
            ui.caption(Style::Strong, Phrase::verbatim(value.to_string())).whole_words();
            detail(ui);
        });
    });
    counter.role(Role::Label, spoken);
}

/// In a low window, a stock alone is only a counter.
pub fn shows_tray(play: &PlayView, viewport: Viewport) -> bool {
    let level = play.attempt().level();
    !play.is_won() && (!level.tray.is_empty() || level.stock > 0 && !viewport.is_short())
}
