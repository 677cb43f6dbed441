//! The buttons beside the board while a level is played.

use super::hinting::hint_label;
use super::moves::PlayAction;
use crate::game::art::Icon;
use crate::game::screens::session::{Play, Reveal};
use crate::game::ui::{Button, Shortcut, Viewport, Widget, column};
use crate::text::say;

pub fn add_tools(ui: &mut Widget, play: &Play, viewport: Viewport) {
    let (attempt, is_roomy) = (&play.attempt, !viewport.is_short());
    let tool = |key, label, icon, action: PlayAction, shortcut| {
        Button::new(key, label, action).tool(icon).shortcut(shortcut).tall(is_roomy).quiet()
    };
    let bookmarked = attempt.bookmarked_board();
    let bookmark = match &bookmarked {
        None => say!("play-bookmark"),
        Some(board) if board == attempt.board() => say!("play-bookmark.clear"),
        Some(_) => say!("play-bookmark.return"),
    };
    let tools = [
        tool("undo", say!("ui-undo"), Icon::Undo, PlayAction::Undo, Shortcut::Undo)
            .enabled(attempt.can_undo()),
        tool("redo", say!("ui-redo"), Icon::Redo, PlayAction::Redo, Shortcut::Redo)
            .enabled(attempt.can_redo()),
        tool(
            "restart",
            say!("play-restart"),
            Icon::Restart,
            PlayAction::Restart,
            Shortcut::Restart,
        )
        .enabled(attempt.can_restart()),
        tool("bookmark", bookmark, Icon::Bookmark, PlayAction::Bookmark, Shortcut::Bookmark)
            .highlighted(bookmarked.is_some()),
    ];
    let hint = Button::new("hint", hint_label(play), PlayAction::Hint)
        .shortcut(Shortcut::Hint)
        .highlighted(play.reveal != Reveal::Nothing);
    let add_all = |ui: &mut Widget| tools.into_iter().for_each(|button| _ = ui.button(button));
    if viewport.is_wide() {
        ui.group(column(if is_roomy { 8.0 } else { 2.0 }), |ui| {
            ui.equal_row(if viewport.side_width() < 250.0 { 2 } else { 4 }, 0.0, add_all);
            ui.button(hint.icon(Icon::Hint));
        });
    } else {
        ui.equal_row(5, 0.0, |ui| {
            add_all(ui);
            ui.button(hint.tool(Icon::Hint).tall(is_roomy));
        });
    }
}
