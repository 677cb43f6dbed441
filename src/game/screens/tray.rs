//! The pieces that are left to place, as tiles to choose or to drag from.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::ui::{Action, Button, Shortcut, Style, Viewport, Widget, palette, row, wrapping};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Piece};
use crate::text::{Phrase, say};

pub fn add_tray<A: Action>(
    ui: &mut Widget,
    attempt: &Attempt,
    theme: Theme,
    viewport: Viewport,
    choose: fn(Piece) -> A,
) {
    let (left, chosen) = (attempt.supply_left(), attempt.chosen());
    // In a low window, three tiles must fit in the column beside the board.
    let (size, gap) = if viewport.is_short() { (26.0, 2.0) } else { (44.0, 4.0) };
    let tray = ui.group(wrapping(gap), |ui| {
        for (kind, _) in attempt.level().supply().kinds() {
            let count = left.count(kind);
            let label = say!("play-tray.kind", piece = kind, left = count);
            let button = Button::new(format!("tray {kind}"), label, choose(kind)).repeatable();
            let node = Node { padding: px(gap).all().with_right(px(2.0 * gap)), ..row(gap - 2.0) };
            let tile = ui.button_around(
                button.chosen(chosen == Some(kind)).enabled(count > 0),
                node,
                |ui| {
                    ui.piece(kind, theme, size);
                    let ink = if count > 0 { palette::TEXT } else { palette::FAINT };
                    ui.caption(Style::Strong, Phrase::verbatim(count.to_string()))
                        .color(ink)
                        .whole_words();
                },
            );
            tile.draggable(kind);
        }
    });
    tray.role(Role::Group, say!("play-tray"));
    let kinds: Vec<Piece> = left.kinds().map(|(kind, _)| kind).collect();
    if let Some(index) = kinds.iter().position(|&kind| Some(kind) == chosen) {
        let beside = |step: usize| choose(kinds[(index + step) % kinds.len()]);
        tray.shortcut(Shortcut::NextTool, beside(1))
            .shortcut(Shortcut::PreviousTool, beside(kinds.len() - 1));
    }
}
