//! What the player can do in the editor.

use bevy::prelude::*;

use super::brush::{recoloured, tool_name};
use super::draft::put_down;
use super::{Editor, Shown};
use crate::game::board::{Refused, look_of};
use crate::game::notice::{Announcement, Notice};
use crate::game::saving::Progress;
use crate::game::screens::requests::Begin;
use crate::game::screens::walkthrough::Walkthrough;
use crate::puzzle::{Heading, Level, MAX_STOCK, Piece};
use crate::session::CellAction;
use crate::session::Mode;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(edit);
}

#[derive(Event, Clone)]
pub enum EditorAction {
    Cell(CellAction),
    Undo,
    Redo,
    PickTool(usize),
    /// Picks the next or the previous tool.
    StepTool(i8),
    TurnTool,
    RecolourTool,
    /// Shows the next solution or, after the last, the level's start.
    ShowSolution,
    ShowReasons,
    StepReasons(isize),
    ShowStart,
    TestPlay,
    /// Adds or cuts a row or a column on that side.
    MoveEdge(Heading, i8),
    Slide(Heading),
    /// Adds the tool's piece to the stock or the tray.
    StockTool,
    Unstock(Piece),
    SetText(TextField, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Maker,
    Tip,
}

/// A gesture goes on over many actions, and is one step of undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Painting,
    Typing(TextField),
}

impl TextField {
    pub fn read(self, level: &Level) -> &str {
        match self {
            Self::Name => &level.name,
            Self::Maker => &level.maker,
            Self::Tip => level.tip.as_deref().unwrap_or_default(),
        }
    }

    /// The limit is in characters. A longer text from a file stays whole, and can only get shorter.
    pub fn limit(self, level: &Level) -> usize {
        self.read(level).chars().count().max(if self == Self::Tip { 120 } else { 40 })
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Name => say!("details-name"),
            Self::Maker => say!("details-maker"),
            Self::Tip => say!("details-tip"),
        }
    }
}

fn edit(
    action: On<EditorAction>,
    mut commands: Commands,
    (mut editor, mut progress): (ResMut<Editor>, ResMut<Progress>),
) {
    use EditorAction::*;
    let Editor {
        draft,
        brush,
        verdict,
        shown,
        gesture,
        is_signed_by_player,
        is_unnamed,
        carry,
        own_solution,
        ..
    } = &mut *editor;
    let before = std::mem::replace(
        gesture,
        match *action {
            Cell(CellAction::Paint(_)) => Some(Gesture::Painting),
            SetText(field, _) => Some(Gesture::Typing(field)),
            _ => None,
        },
    );
    if gesture.is_none() || *gesture != before {
        draft.close_step();
    }
    let (level, tool) = (draft.level(), brush.piece());
    match *action {
        // What is under the finger is not the draft, so the first touch only brings that back.
        Cell(CellAction::Paint(_) | CellAction::Carry(_)) if shown.is_some() => {}
        Cell(_) | ShowStart if shown.is_some() => *shown = None,
        ShowStart => {}
        Cell(CellAction::Tap(at)) if level.board.get(at).is_some_and(|it| brush.pick_up(it)) => {}
        Cell(CellAction::Tap(at)) => match brush.tapped(&level.board, at) {
            Some(piece) => draft.put(at, piece),
            None => _ = commands.write_message(Refused(at)),
        },
        Cell(CellAction::Paint(at)) => {
            brush.painted(&level.board, at).into_iter().for_each(|piece| draft.put(at, piece))
        }
        Cell(CellAction::Remove(at)) => draft.put(at, Piece::Floor),
        Cell(CellAction::Carry(carried)) => *carry = Some(carried),
        Cell(CellAction::DragEnded) => *carry = None,
        Cell(CellAction::PutDown(carried)) => {
            *carry = None;
            draft.edit(|level| put_down(level, carried));
        }
        Undo => draft.undo(),
        Redo => draft.redo(),
        PickTool(index) => brush.chosen = index,
        StepTool(step) => {
            brush.chosen = (brush.chosen + brush.tools.len()).saturating_add_signed(step.into())
                % brush.tools.len()
        }
        TurnTool => brush.change(Piece::rotated),
        RecolourTool => brush.change(recoloured),
        ShowSolution => {
            let next = if let Some(Shown::Solution(index)) = shown { *index + 1 } else { 0 };
            let solution = verdict.solutions().get(next);
            // The solution that the maker stops at is the one that suggestions keep.
            *own_solution = solution.map(|it| level.board.with_changes(it));
            *shown = solution.map(|_| Shown::Solution(next));
        }
        ShowReasons => {
            *shown =
                verdict.explanation().map(|it| Shown::Reasons(Walkthrough::new(level, it).into()))
        }
        StepReasons(by) => {
            if let Some(Shown::Reasons(walkthrough)) = shown {
                walkthrough.step(by);
            }
        }
        TestPlay if level.board.check_playable().is_ok() => {
            commands.trigger(Begin { mode: Mode::Test, level: level.clone() })
        }
        TestPlay => {}
        MoveEdge(side, step) => draft.move_edge(side, step),
        Slide(way) => draft.slide(way),
        StockTool if level.supply().total() >= MAX_STOCK.into() => {
            commands.write_message(Notice(say!("details-too-many", limit = MAX_STOCK)));
        }
        StockTool => draft.edit(|level| _ = level.add_to_supply(tool)),
        Unstock(kind) => draft.edit(|level| level.take_from_supply(kind)),
        SetText(field, ref text) if text.chars().count() > field.limit(level) => {
            commands.write_message(Notice(say!("details-too-long", limit = field.limit(level))));
        }
        // The caret has only moved.
        SetText(TextField::Name, ref text) if *is_unnamed && text.is_empty() => {}
        SetText(field, ref text) if text == field.read(level) => {}
        SetText(field, ref text) => {
            let text = text.replace(char::is_control, " ");
            *is_unnamed &= field != TextField::Name;
            if field == TextField::Maker && *is_signed_by_player {
                progress.edit_settings(|settings| settings.maker.clone_from(&text));
            }
            draft.edit(|level| match field {
                TextField::Name => level.name = text,
                TextField::Maker => level.maker = text,
                TextField::Tip => level.tip = Some(text).filter(|tip| !tip.is_empty()),
            });
        }
    }
    if let (Some(Shown::Reasons(walkthrough)), ShowReasons | StepReasons(_)) = (shown, &*action) {
        commands.write_message(Announcement(walkthrough.spoken()));
    }
    if brush.piece() != tool {
        let facing = look_of(brush.piece()).spoken().filter(|_| brush.piece().rotated().is_some());
        commands.write_message(Announcement(Phrase::list(
            [tool_name(brush.piece())].into_iter().chain(facing),
        )));
    }
}
