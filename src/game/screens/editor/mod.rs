//! The level editor.

mod brush;
mod details;
mod draft;
mod text_entry;
mod verdict;
mod view;

use bevy::prelude::*;

use super::play::{Begin, Origin, Play};
use crate::game::action::{Action, Quantity};
use crate::game::art::Theme;
use crate::game::board::{Aim, Cursor, Refused, Scene, Stage};
use crate::game::notice::{Announcement, Notice};
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::puzzle::{Board, Heading, Hue, Hues, Level, MAX_STOCK, Piece, Pos};
use brush::Brush;
use draft::Draft;
use verdict::Verdict;

pub fn plugin(app: &mut App) {
    let editing =
        (edit, text_entry::type_text.run_if(in_state(Screen::TextEntry)), save_and_solve).chain();
    app.add_plugins((view::plugin, details::plugin, text_entry::plugin))
        .add_systems(
            Update,
            (open_editor, editing.run_if(is_editing), aim_brush.run_if(in_state(Screen::Editor)))
                .in_set(Phase::Act),
        )
        .add_systems(
            Update,
            follow_saved_draft
                .in_set(Phase::CatchUp)
                .run_if(resource_changed::<Progress>.and_then(resource_exists::<Editor>)),
        )
        .add_systems(OnEnter(Screen::MyLevels), |mut commands: Commands| {
            commands.remove_resource::<Editor>()
        })
        .add_systems(Update, stage_draft.in_set(Phase::Stage).run_if(in_state(Screen::Editor)));
}

#[derive(Resource)]
pub struct Editor {
    /// The draft's name in "My levels".
    id: String,
    pub draft: Draft,
    brush: Brush,
    pub verdict: Verdict,
    /// The solution that is on the board, in place of the level's start.
    shown: Option<usize>,
    /// What "My levels" was last given.
    saved: Level,
    is_painting: bool,
}

fn is_editing(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Editor | Screen::Details | Screen::TextEntry)
}

fn open_editor(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (mut progress, waker, play): (ResMut<Progress>, Res<Waker>, Option<Res<Play>>),
) {
    for action in actions.read() {
        let id = match (action, &play) {
            (Action::NewDraft, _) => progress.keep_level(&blank_level()),
            (Action::EditDraft(id), _) => id.clone(),
            (Action::EditCopy, Some(play)) => {
                let level = play.attempt.level();
                progress
                    .keep_level(&Level { name: format!("{} (copy)", level.name), ..level.clone() })
            }
            _ => continue,
        };
        let Some(level) = progress.drafts.get(&id).cloned() else { continue };
        let (draft, verdict) = (Draft::new(level.clone()), Verdict::start(&level, &waker));
        commands.insert_resource(Editor {
            id,
            draft,
            verdict,
            brush: default(),
            shown: None,
            saved: level,
            is_painting: false,
        });
        commands.set_state(Screen::Editor);
    }
}

/// With light on it from the first moment.
fn blank_level() -> Level {
    let mut board = Board::new(8, 8);
    board.set(Pos::new(0, 5), Piece::Laser(Heading::Right, Hue::White));
    board.set(Pos::new(5, 1), Piece::Target(Hues::NONE));
    Level::new("Untitled", board)
}

/// Another window's edit comes in as a step of its own, which undo takes back.
fn follow_saved_draft(mut commands: Commands, mut editor: ResMut<Editor>, progress: Res<Progress>) {
    let Editor { id, draft, saved, .. } = &mut *editor;
    let Some(stored) = progress.drafts.get(id).filter(|&stored| stored != saved) else { return };
    saved.clone_from(stored);
    draft.close_step();
    draft.edit(|level| level.clone_from(stored));
    draft.close_step();
    commands.write_message(Notice("This level has caught up with your edits elsewhere.".into()));
}

fn edit(mut commands: Commands, mut actions: MessageReader<Action>, mut editor: ResMut<Editor>) {
    let Editor { draft, brush, verdict, shown, is_painting, .. } = &mut *editor;
    for action in actions.read() {
        let board = &draft.level().board;
        match *action {
            // What is under the finger is not the draft, so the first touch only brings that back.
            Action::Tap(_) | Action::Remove(_) if shown.is_some() => *shown = None,
            Action::Tap(at) => match brush.tapped(board, at) {
                Some(piece) => draft.put(at, piece),
                None => _ = commands.write_message(Refused(at)),
            },
            Action::Paint(at) => {
                brush.painted(board, at).into_iter().for_each(|piece| draft.put(at, piece))
            }
            Action::Remove(at) => draft.put(at, Piece::Floor),
            Action::Undo => draft.undo(),
            Action::Redo => draft.redo(),
            Action::Step(Quantity::Edge(side), step) => draft.move_edge(side, step),
            Action::Slide(way) => draft.slide(way),
            Action::Step(Quantity::Stock, step) => draft
                .edit(|level| level.stock = level.stock.saturating_add_signed(step).min(MAX_STOCK)),
            Action::Pick(tool) => brush.chosen = tool,
            Action::PickNeighbour(step) => {
                brush.chosen = (brush.chosen + brush.tools.len()).saturating_add_signed(step.into())
                    % brush.tools.len()
            }
            Action::TurnBrush => brush.change(brush::turned),
            Action::VaryBrush => brush.change(brush::recoloured),
            Action::ShowSolution => {
                *shown = Some(shown.map_or(0, |index| index + 1))
                    .filter(|&index| index < verdict.solutions().len())
            }
            Action::TestPlay if board.check_playable().is_ok() => {
                commands.trigger(Begin { origin: Origin::Editor, level: draft.level().clone() })
            }
            _ => {}
        }
        if matches!(action, Action::Pick(_) | Action::PickNeighbour(_) | Action::VaryBrush) {
            commands.write_message(Announcement(view::tool_name(brush.piece())));
        }
        *is_painting = matches!(action, Action::Paint(_));
        if !matches!(
            action,
            Action::Paint(_)
                | Action::Type(_)
                | Action::TypeKey(_)
                | Action::Backspace
                | Action::Shift
        ) {
            draft.close_step();
        }
    }
}

fn save_and_solve(
    mut commands: Commands,
    (mut editor, mut progress, waker): (ResMut<Editor>, ResMut<Progress>, Res<Waker>),
    mut last_said: Local<String>,
) {
    let Editor { id, draft, verdict, shown, saved, is_painting, .. } = &mut *editor;
    let level = draft.level();
    if !verdict.is_about(level) {
        (*verdict, *shown) = (Verdict::start(level, &waker), None);
    }
    // Not for each cell of a drag, because saving waits for the disk.
    if level != saved && !*is_painting {
        saved.clone_from(level);
        progress.drafts.set(id, Some(level.clone()));
    }
    verdict.look_for_idle_pieces(level, &waker);
    let (_, headline, detail) = verdict.in_words();
    let sentence = format!("{headline}. {detail}");
    if *last_said != sentence {
        commands.write_message(Announcement(sentence.clone()));
        *last_said = sentence;
    }
}

fn aim_brush(editor: Res<Editor>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(Aim(cursor
        .cell()
        .and_then(|at| editor.brush.tapped(&editor.draft.level().board, at))));
}

fn stage_draft(editor: Res<Editor>, mut stage: ResMut<Stage>) {
    let board = &editor.draft.level().board;
    let solution = editor.shown.map_or(&[][..], |index| &editor.verdict.solutions()[index]);
    let marked: Vec<Pos> = solution.iter().map(|change| change.at).collect();
    stage.set_if_neq(Stage(Some(Scene {
        is_canvas: true,
        placed: marked.iter().copied().filter(|&at| board[at] == Piece::Floor).collect(),
        flagged: editor.verdict.idle().to_vec(),
        marked,
        ..Scene::new(
            crc32fast::hash(editor.id.as_bytes()),
            board.with_changes(solution),
            Theme::for_board(board),
        )
    })));
}
