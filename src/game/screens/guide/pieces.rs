//! The guide's page of pieces.

use super::GuideAction;
use crate::game::art::Icon;
use crate::game::lessons::LESSONS;
use crate::game::ui::{Button, Shortcut, Style, Viewport, Widget, column, palette};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

pub const THEME: Theme = Theme::Spectrum;

pub fn add_lesson(ui: &mut Widget, lesson: usize) {
    let [title, sentence] = (LESSONS[lesson].words)();
    ui.card(column(2.0), |ui| {
        ui.caption(Style::Strong, title.clone()).heading(2, title).color(palette::ACCENT);
        ui.text(Style::Prose, sentence);
    });
}

pub fn add_pieces(ui: &mut Widget, chosen: usize, viewport: Viewport) {
    let (size, _) = viewport.tile_size();
    let pieces = ui.group(viewport.tiles(), |ui| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let [title, _] = (lesson.words)();
            let button =
                Button::new(format!("lesson {index}"), title, GuideAction::ShowLesson(index));
            let tile = ui.tile(button.chosen(index == chosen), size, |ui| match lesson.piece {
                Piece::Floor if !lesson.example.2.is_empty() => {
                    _ = ui.icon(Icon::Pointer, size * 0.55, palette::ACCENT)
                }
                Piece::Floor => _ = ui.icon(Icon::Plus, size * 0.55, palette::ACCENT),
                piece => ui.piece(piece, THEME, size - 6.0),
            });
            tile.first_focus(index == chosen);
        }
    });
    for (key, lessons) in [
        (Shortcut::PageUp, -1),
        (Shortcut::PageDown, 1),
        (Shortcut::Home, isize::MIN),
        (Shortcut::End, isize::MAX),
    ] {
        pieces.shortcut(key, GuideAction::Skip(lessons));
    }
}
