//! What surrounds the board in play: name, figures, words and buttons.

use bevy::prelude::*;

use super::session::{Play, Reveal};
use super::win;
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::board::Light;
use crate::game::library::Library;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, Style, Ui, Viewport, Widgets, column, grid, palette,
    piece_picture, row, scroller, shorten,
};
use crate::puzzle::{Piece, Trace};

const MOST_MIRRORS_DRAWN: u8 = 7;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_hud.in_set(Phase::Draw).run_if(super::shows_level));
}

fn draw_hud(mut canvas: Canvas, (play, light, library): (Res<Play>, Res<Light>, Res<Library>)) {
    let Some(light) = &light.0 else { return };
    let (viewport, level) = (*canvas.viewport, play.attempt.level());
    let hud = Hud { play: &play, light, viewport };
    let panel = win::Panel {
        play: &play,
        library: &library,
        viewport,
        motion: canvas.is_new().then(|| *canvas.motion),
    };
    let name = shorten(&level.name, 40);
    let spoken = if play.is_won {
        win::spoken(&play)
    } else {
        let words = hud.words().into_iter().map(|(_, text)| text);
        std::iter::once(format!("{}: {name}.", play.overline))
            .chain(words)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let heights = if viewport.is_short() { [78.0, 110.0] } else { [112.0, 200.0] };
    let layout =
        BoardLayout { spoken: &spoken, board: &level.board, heights, focuses_board: !play.is_won };
    let menu = || Button::icon(Icon::Menu, "More", Action::Open(Screen::LevelMenu));
    if viewport.is_wide() {
        let left = |ui: &mut Ui| {
            ui.heading(None, "", Some(menu()));
            ui.text(Style::Overline, &play.overline).insert(TextColor(palette::ACCENT));
            ui.text(
                if viewport.side_width() < 200.0 || viewport.is_short() {
                    Style::Heading
                } else {
                    Style::Title
                },
                &name,
            );
            // A long name and tip can be more than a low window holds.
            scroller(ui).with_children(|ui| hud.show_words(ui));
        };
        canvas.around_board(layout, left, |ui| {
            hud.show_figures(ui);
            ui.spacer();
            if play.is_won { panel.show(ui) } else { hud.show_tools(ui) }
        });
    } else {
        let top = |ui: &mut Ui| {
            ui.heading(Some(&play.overline), &name, Some(menu()));
            ui.spacer();
            hud.show_figures(ui);
        };
        canvas.around_board(layout, top, |ui| {
            if !play.is_won {
                hud.show_words(ui);
            }
            ui.spacer();
            if play.is_won { panel.show(ui) } else { hud.show_tools(ui) }
        });
    }
}

struct Hud<'a> {
    play: &'a Play,
    light: &'a Trace,
    viewport: Viewport,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    Tip,
    Lesson,
    Hint,
}

impl Hud<'_> {
    /// The most pressing last.
    fn words(&self) -> Vec<(Voice, String)> {
        let tip = self.play.attempt.level().tip.as_ref().map(|tip| (Voice::Tip, shorten(tip, 120)));
        let lesson = self.play.lesson.map(|lesson| (Voice::Lesson, lesson.sentence.into()));
        let hint = self.play.hint_text().map(|text| (Voice::Hint, text));
        tip.into_iter().chain(hint.or(lesson)).collect()
    }

    fn show_words(&self, ui: &mut Ui) {
        let (words, is_short) = (self.words(), self.viewport.is_short());
        let is_cramped =
            is_short && (!self.viewport.is_wide() || self.viewport.side_width() < 200.0);
        // Under the board a hint takes the tip's place, so that the board need not shrink.
        let is_hint_under_board = !self.viewport.is_wide() && self.play.reveal != Reveal::Nothing;
        let room = if is_cramped || is_hint_under_board { 1 } else { 2 };
        ui.group(Node { flex_shrink: 0.0, ..column(10.0) }, |ui| {
            for (voice, text) in &words[words.len().saturating_sub(room)..] {
                let color = [palette::MUTED, palette::TEXT, palette::GOLD][*voice as usize];
                if *voice == Voice::Tip || is_short {
                    let line =
                        if self.viewport.is_wide() { Widgets::text } else { Widgets::centred };
                    line(ui, self.viewport.prose(), text).insert(TextColor(color));
                    continue;
                }
                ui.card(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(10.0) }, |ui| {
                    match self
                        .play
                        .lesson
                        .map(|lesson| lesson.piece)
                        .filter(|_| *voice == Voice::Lesson)
                    {
                        None => _ = ui.icon(Icon::Hint, 28.0, color),
                        Some(Piece::Floor) => _ = ui.icon(Icon::Plus, 28.0, palette::ACCENT),
                        Some(piece) => piece_picture(ui, piece, self.play.theme, 40.0),
                    }
                    ui.text(Style::Body, text).insert((
                        TextColor(color),
                        Node { flex_grow: 1.0, flex_basis: px(200), ..default() },
                    ));
                });
            }
        });
    }

    fn show_figures(&self, ui: &mut Ui) {
        let attempt = &self.play.attempt;
        let par = match (self.play.par(), self.play.findings()) {
            (Some(par), _) => format!("par {par}"),
            (None, None) => "par …".into(),
            (None, Some(_)) => "no par".into(),
        };
        let targets = format!("of {}", attempt.board().targets().len());
        let (lit, stock) = (self.light.lit_targets().len(), attempt.level().stock);
        let figures = if self.viewport.is_wide() {
            column(if self.viewport.is_short() { 4.0 } else { 10.0 })
        } else {
            row(6.0)
        };
        ui.group(Node { flex_shrink: 0.0, ..figures }, |ui| {
            self.show_figure(ui, "Moves", attempt.moves() as usize, |ui| {
                _ = ui.text(Style::Small, &par)
            });
            self.show_figure(ui, "Lit", lit, |ui| {
                ui.text(Style::Small, &targets);
                if !self.light.tripped_sensors().is_empty() {
                    ui.icon(Icon::Alert, 14.0, palette::GOLD);
                }
            });
            if stock > 0 {
                let name = if self.viewport.is_short() { "Stock" } else { "Mirrors" };
                self.show_figure(ui, name, attempt.stock_left().into(), |ui| self.show_stock(ui));
            }
        });
    }

    fn show_figure(&self, ui: &mut Ui, name: &str, value: usize, detail: impl FnOnce(&mut Ui)) {
        let (is_wide, is_short) = (self.viewport.is_wide(), self.viewport.is_short());
        let fill = |ui: &mut Ui| {
            ui.text(Style::Overline, name).insert(TextLayout::no_wrap());
            ui.group(row(5.0), |ui| {
                let style = match () {
                    () if is_short => Style::Strong,
                    () if is_wide => Style::Title,
                    () => Style::Heading,
                };
                ui.text(style, &value.to_string()).insert(TextLayout::no_wrap());
                detail(ui);
            });
        };
        if is_short {
            let justify_content =
                if is_wide { JustifyContent::SpaceBetween } else { JustifyContent::Center };
            ui.group(
                Node { flex_grow: if is_wide { 0.0 } else { 1.0 }, justify_content, ..row(5.0) },
                fill,
            );
        } else {
            let share = if is_wide {
                column(0.0)
            } else {
                Node { flex_grow: 1.0, flex_basis: px(0), ..column(0.0) }
            };
            ui.card(
                Node { padding: UiRect::axes(px(12), px(if is_wide { 10 } else { 7 })), ..share },
                fill,
            );
        }
    }

    /// One bar a mirror, bright while it is in stock.
    fn show_stock(&self, ui: &mut Ui) {
        let attempt = &self.play.attempt;
        let is_roomy = self.viewport.is_wide()
            && !self.viewport.is_short()
            && self.viewport.side_width() > 230.0;
        ui.group(row(0.0), |ui| {
            let most = if self.viewport.is_short() { 1 } else { MOST_MIRRORS_DRAWN };
            for index in 0..attempt.level().stock.min(most) {
                let color =
                    if index < attempt.stock_left() { palette::ACCENT } else { palette::FAINT };
                let (size, overlap) = if is_roomy { (26.0, -5.0) } else { (17.0, -8.0) };
                let node = Node {
                    width: px(size),
                    height: px(size),
                    margin: UiRect::left(px(if index == 0 { 0.0 } else { overlap })),
                    flex_shrink: 0.0,
                    ..default()
                };
                ui.icon(Icon::Mirror, size, color).insert(node);
            }
        });
    }

    fn show_tools(&self, ui: &mut Ui) {
        let (attempt, is_roomy) = (&self.play.attempt, !self.viewport.is_short());
        let hint =
            match (self.play.reveal, self.play.hint_text().and_then(|_| self.play.hint().ok())) {
                (Reveal::Fact, Some(_)) => "Where?",
                (Reveal::Cell, Some(_)) => "Show me",
                _ => "Hint",
            };
        ui.group(
            grid(if self.viewport.is_wide() { 2 } else { 4 }, if is_roomy { 8.0 } else { 4.0 }),
            |ui| {
                for button in [
                    Button::tool(Icon::Undo, "Undo", Action::Undo).enabled(attempt.can_undo()),
                    Button::tool(Icon::Redo, "Redo", Action::Redo).enabled(attempt.can_redo()),
                    Button::tool(Icon::Restart, "Restart", Action::Restart)
                        .enabled(attempt.can_restart()),
                    Button::tool(Icon::Hint, hint, Action::Hint),
                ] {
                    button.tall(is_roomy).show(ui);
                }
            },
        );
    }
}
