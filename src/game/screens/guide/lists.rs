//! The guide's two pages of text: tips, and what each key and button does.

use bevy::prelude::*;

use crate::game::screens::tool_lessons::TOOL_LESSONS;
use crate::game::ui::{Style, Widget, column, row, stretching};
use crate::text::{Phrase, say};

pub fn add_tips(ui: &mut Widget) {
    let tips = [
        [say!("tip-backwards"), say!("tip-backwards.text")],
        [say!("tip-anchors"), say!("tip-anchors.text")],
        [say!("tip-branches"), say!("tip-branches.text")],
        [say!("tip-try"), say!("tip-try.text")],
        [say!("tip-hints"), say!("tip-hints.text")],
    ];
    for [title, tip] in tips.into_iter().chain(TOOL_LESSONS.iter().map(|lesson| (lesson.words)())) {
        ui.card(column(2.0), |ui| {
            ui.caption(Style::Strong, title.clone()).heading(2, title);
            ui.text(Style::Muted, tip);
        });
    }
}

pub fn add_keys(ui: &mut Widget, is_in_a_page: bool) {
    if is_in_a_page {
        ui.text(Style::Body, say!("title-leave"));
    }
    add_device(
        ui,
        say!("help-pointer"),
        [
            [say!("help-choose.pointer"), say!("help-choose")],
            [say!("help-remove.pointer"), say!("help-remove")],
            [say!("help-drag.pointer"), say!("help-drag")],
            [say!("help-zoom.pointer"), say!("help-zoom")],
        ],
    );
    add_device(
        ui,
        say!("help-keyboard"),
        [
            [say!("help-move.keys"), say!("help-move")],
            [say!("help-next.keys"), say!("help-next")],
            [say!("help-scroll.keys"), say!("help-scroll")],
            [say!("help-choose.keys"), say!("help-choose")],
            [say!("help-remove.keys"), say!("help-remove")],
            [say!("help-undo.keys"), say!("help-undo")],
            [say!("help-restart.keys"), say!("help-restart")],
            [say!("help-notes.keys"), say!("help-notes")],
            [say!("help-bookmark.keys"), say!("help-bookmark")],
            [say!("help-hint.keys"), say!("help-hint")],
            [say!("help-read.keys"), say!("help-read")],
            [say!("help-back.keys"), say!("help-back")],
            [say!("help-zoom.keys"), say!("help-zoom")],
            [say!("help-mute.keys"), say!("help-mute")],
            [say!("help-fullscreen.keys"), say!("help-fullscreen")],
            [say!("help-paste.keys"), say!("help-paste")],
            [say!("help-tool.keys"), say!("help-tool")],
            [say!("help-editor.keys"), say!("help-editor")],
        ],
    );
    add_device(
        ui,
        say!("help-gamepad"),
        [
            [say!("help-move.gamepad"), say!("help-move")],
            [say!("help-next.gamepad"), say!("help-next")],
            [say!("help-choose.gamepad"), say!("help-choose")],
            [say!("help-remove.gamepad"), say!("help-remove")],
            [say!("help-undo.gamepad"), say!("help-undo")],
            [say!("help-restart.gamepad"), say!("help-restart")],
            [say!("help-hint.gamepad"), say!("help-hint")],
            [say!("help-read.gamepad"), say!("help-read")],
            [say!("help-back.gamepad"), say!("help-back")],
            [say!("help-zoom.gamepad"), say!("help-zoom")],
        ],
    );
}

fn add_device(ui: &mut Widget, name: Phrase, lines: impl IntoIterator<Item = [Phrase; 2]>) {
    ui.card(column(6.0), |ui| {
        ui.section(name);
        for [keys, meaning] in lines {
            ui.group(Node { align_items: AlignItems::Start, ..row(8.0) }, |ui| {
                ui.text(Style::Strong, keys).node = stretching(0.0, default());
                ui.text(Style::Muted, meaning).node = stretching(0.0, default());
            });
        }
    });
}
