//! The guide: every piece with light through it, ways to think, and the keys.

use bevy::prelude::*;

use super::lessons::LESSONS;
use super::toy::{Toy, put_away};
use crate::game::action::Action;
use crate::game::art::{Icon, Theme};
use crate::game::input::{GAMEPAD_HELP, KEY_HELP, POINTER_HELP};
use crate::game::notice::Announcement;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, FirstFocus, Scroll, Style, Tone, Ui, Widgets, column, palette,
    piece_picture, row, wrapping,
};
use crate::puzzle::Piece;

const TABS: [&str; 3] = ["Pieces", "Tips", "Keys"];
const TIPS: [(&str, &str); 5] = [
    (
        "Work back from the targets",
        "Light is reversible. Ask from which sides a target can be reached at all, and follow that way backwards.",
    ),
    (
        "Use fixed mirrors as anchors",
        "They cannot change, so light that uses one takes a known path. Join the laser and the targets to those paths.",
    ),
    (
        "Treat a prism's branches as separate puzzles",
        "Solve each beam alone, then look where they want the same mirror or cell.",
    ),
    (
        "Pin what you are sure of",
        "A right click or a long press locks a mirror against a stray tap. It costs no move.",
    ),
    (
        "Try things",
        "Stars count only the moves that stand: undo takes one off, and restart takes them all. A hint caps the attempt at two stars.",
    ),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Guide), set_out_example)
        .add_systems(Update, turn_page.in_set(Phase::Act).run_if(in_state(Screen::Guide)))
        .add_systems(Update, draw_guide.in_set(Phase::Draw).run_if(in_state(Screen::Guide)));
}

#[derive(Resource, Default)]
struct Bookmark {
    tab: usize,
    lesson: usize,
}

fn turn_page(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (mut bookmark, mut scroll): (ResMut<Bookmark>, ResMut<Scroll>),
) {
    for action in actions.read() {
        match *action {
            Action::Tab(tab) => {
                bookmark.tab = tab;
                scroll.go_to_top();
            }
            Action::TurnPage(pages) => {
                let lesson = bookmark.lesson.saturating_add_signed(pages.into());
                bookmark.lesson = lesson.min(LESSONS.len() - 1);
            }
            Action::Pick(lesson) => bookmark.lesson = lesson,
            _ => continue,
        }
        commands.run_system_cached(set_out_example);
    }
}

fn set_out_example(mut commands: Commands, bookmark: Res<Bookmark>) {
    if bookmark.tab != 0 {
        return commands.run_system_cached(put_away);
    }
    let lesson = &LESSONS[bookmark.lesson];
    Toy::set_out(&mut commands, lesson.example.0, lesson.example.1);
    commands.write_message(Announcement(lesson.sentence.into()));
}

fn draw_guide(mut canvas: Canvas, bookmark: Res<Bookmark>, toy: Option<Res<Toy>>) {
    let tabs = |ui: &mut Ui| {
        ui.choices(
            &mut TABS
                .iter()
                .enumerate()
                .map(|(tab, name)| (name.to_string(), Action::Tab(tab), tab == bookmark.tab)),
        );
    };
    let Some(toy) = toy else {
        return canvas.page_with_tabs("Guide", 640.0, Some(tabs), |ui| {
            if bookmark.tab == 1 { list_tips(ui) } else { list_keys(ui) }
        });
    };
    let (viewport, lesson) = (*canvas.viewport, &LESSONS[bookmark.lesson]);
    let explain = |ui: &mut Ui| {
        ui.card(column(2.0), |ui| {
            ui.text(Style::Strong, lesson.title).insert(TextColor(palette::ACCENT));
            ui.text(viewport.prose(), lesson.sentence);
        });
    };
    let heights = if viewport.is_short() { [96.0, 180.0] } else { [104.0, 220.0] };
    let layout =
        BoardLayout { spoken: "Guide.", board: toy.0.board(), heights, focuses_board: false };
    let before = |ui: &mut Ui| {
        ui.heading(None, "Guide", None);
        tabs(ui);
        if viewport.is_wide() {
            explain(ui);
        }
    };
    canvas.around_board(layout, before, |ui| {
        if !viewport.is_wide() {
            explain(ui);
        }
        ui.spacer();
        list_pieces(ui, bookmark.lesson, viewport.tile_size());
        if viewport.is_wide() {
            ui.spacer();
        }
    });
}

fn list_pieces(ui: &mut Ui, chosen: usize, (size, gap): (f32, f32)) {
    ui.group(wrapping(gap), |ui| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let button =
                Button::new(lesson.title, Action::Pick(index)).tone(Tone::chosen(index == chosen));
            button.show_tile(ui, size).insert_if(FirstFocus, || index == chosen).with_children(
                |ui| match lesson.piece {
                    Piece::Floor => _ = ui.icon(Icon::Plus, size * 0.55, palette::ACCENT),
                    piece => piece_picture(ui, piece, Theme::Spectrum, size - 6.0),
                },
            );
        }
    });
}

fn list_tips(ui: &mut Ui) {
    for (title, tip) in TIPS {
        ui.card(column(2.0), |ui| {
            ui.text(Style::Strong, title);
            ui.text(Style::Muted, tip);
        });
    }
}

fn list_keys(ui: &mut Ui) {
    for (device, lines) in [
        ("Mouse and touch", &POINTER_HELP[..]),
        ("Keyboard", &KEY_HELP),
        ("Gamepad", &GAMEPAD_HELP),
    ] {
        ui.card(column(6.0), |ui| {
            ui.text(Style::Overline, device).insert(TextColor(palette::ACCENT));
            for (keys, meaning) in lines {
                ui.group(Node { align_items: AlignItems::Start, ..row(8.0) }, |ui| {
                    ui.text(Style::Strong, keys).insert(Node {
                        width: percent(46),
                        flex_shrink: 0.0,
                        ..default()
                    });
                    ui.text(Style::Muted, meaning);
                });
            }
        });
    }
}
