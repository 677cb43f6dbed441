//! The buttons beside the board while a level is played.

use super::PlayView;
use super::hinting::hint_label;
use super::moves::PlayAction;
use crate::game::art::Icon;
use crate::game::ui::{Button, Shortcut, Viewport, Widget, column};
use crate::session::Reveal;
use crate::session::{Action, Bookmark};
use crate::text::say;

pub fn add_tools(ui: &mut Widget, play: &PlayView, viewport: Viewport) {
    let (attempt, is_roomy) = (play.attempt(), !viewport.is_short());
    let tool = |key, label, icon, action: PlayAction, shortcut| {
        Button::new(key, label, action).tool(icon).shortcut(shortcut).tall(is_roomy).quiet()
    };
    let next_bookmark = Bookmark::next(attempt);
    let bookmark = match next_bookmark {
        Bookmark::Set => say!("play-bookmark"),
        Bookmark::Clear => say!("play-bookmark.clear"),
        Bookmark::Return => say!("play-bookmark.return"),
    };
    let tools = [
        tool("undo", say!("ui-undo"), Icon::Undo, PlayAction(Action::Undo), Shortcut::Undo)
            .enabled(attempt.can_undo()),
        tool("redo", say!("ui-redo"), Icon::Redo, PlayAction(Action::Redo), Shortcut::Redo)
            .enabled(attempt.can_redo()),
        tool(
            "restart",
            say!("play-restart"),
            Icon::Restart,
            PlayAction(Action::Restart),
            Shortcut::Restart,
        )
        .enabled(attempt.can_restart()),
        tool(
            "bookmark",
            bookmark,
            Icon::Bookmark,
            PlayAction(Action::Bookmark),
            Shortcut::Bookmark,
        )
        .highlighted(next_bookmark != Bookmark::Set),
    ];
    let hint = Button::new("hint", hint_label(play), PlayAction(Action::Hint))
        .shortcut(Shortcut::Hint)
        .highlighted(play.reveal() != Reveal::Nothing);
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
