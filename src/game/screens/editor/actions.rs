//! What the player can do in the editor.

use bevy::prelude::*;

use super::Editor;
use super::brush::{recoloured, tool_name, turned};
use crate::game::board::{Refused, describe_setting};
use crate::game::notice::{Announcement, Notice};
use crate::game::saving::Preferences;
use crate::game::screens::session::{Begin, Origin};
use crate::game::ui::CellAction;
use crate::puzzle::{Heading, Level, MAX_STOCK, Piece};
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
    ShowSolution,
    TestPlay,
    /// Adds or cuts a row or a column on that side.
    MoveEdge(Heading, i8),
    Slide(Heading),
    StepStock(i8),
    StepTray(Piece, i8),
    SetText(TextField, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Maker,
    Tip,
}

impl TextField {
    pub fn read(self, level: &Level) -> &str {
        match self {
            Self::Name => level.title(),
            Self::Maker => level.maker(),
            Self::Tip => level.tip.as_deref().unwrap_or_default(),
        }
    }

    /// In characters. A longer text from a file stays whole, and can only get shorter.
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
    (mut editor, mut preferences): (ResMut<Editor>, ResMut<Preferences>),
) {
    use EditorAction::*;
    let Editor { draft, brush, verdict, shown, is_painting, .. } = &mut *editor;
    let (level, tool) = (draft.level(), brush.piece());
    match *action {
        // What is under the finger is not the draft, so the first touch only brings that back.
        Cell(CellAction::Tap(_) | CellAction::Remove(_)) if shown.is_some() => *shown = None,
        Cell(CellAction::Tap(at)) => match brush.tapped(&level.board, at) {
            Some(piece) => draft.put(at, piece),
            None => _ = commands.write_message(Refused(at)),
        },
        Cell(CellAction::Paint(at)) => {
            brush.painted(&level.board, at).into_iter().for_each(|piece| draft.put(at, piece))
        }
        Cell(CellAction::Remove(at)) => draft.put(at, Piece::Floor),
        Cell(CellAction::StrokeEnded | CellAction::Carry(_) | CellAction::PutDown(_)) => {}
        Undo => draft.undo(),
        Redo => draft.redo(),
        PickTool(index) => brush.chosen = index,
        StepTool(step) => {
            brush.chosen = (brush.chosen + brush.tools.len()).saturating_add_signed(step.into())
                % brush.tools.len()
        }
        TurnTool => brush.change(turned),
        RecolourTool => brush.change(recoloured),
        ShowSolution => {
            *shown = Some(shown.map_or(0, |index| index + 1))
                .filter(|&index| index < verdict.solutions().len())
        }
        TestPlay if level.board.check_playable().is_ok() => {
            commands.trigger(Begin { origin: Origin::Editor, level: level.clone() })
        }
        TestPlay => {}
        MoveEdge(side, step) => draft.move_edge(side, step),
        Slide(way) => draft.slide(way),
        StepStock(1..) | StepTray(_, 1..) if level.supply().total() >= MAX_STOCK.into() => {
            commands.write_message(Notice(say!("details-too-many", limit = MAX_STOCK)));
        }
        StepStock(step) => {
            draft.edit(|level| level.stock = level.stock.saturating_add_signed(step))
        }
        StepTray(kind, step) => draft.edit(|Level { tray, .. }| {
            *tray = if step > 0 { tray.with(kind) } else { tray.without(kind) }.unwrap_or(*tray)
        }),
        SetText(field, ref text) if text.chars().count() > field.limit(level) => {
            commands.write_message(Notice(say!("details-too-long", limit = field.limit(level))));
        }
        // The caret has only moved.
        SetText(field, ref text) if text == field.read(level) => {}
        SetText(field, ref text) => {
            let (text, title) = (text.replace(char::is_control, " "), level.title().to_owned());
            if field == TextField::Maker {
                preferences.maker.clone_from(&text);
            }
            draft.edit(|level| match field {
                TextField::Name => level.set_title(&text),
                TextField::Maker => level.set_title_and_maker(&title, &text),
                TextField::Tip => level.tip = Some(text).filter(|tip| !tip.is_empty()),
            });
        }
    }
    if brush.piece() != tool {
        let facing = describe_setting(brush.piece());
        commands.write_message(Announcement(Phrase::list(
            [tool_name(brush.piece())].into_iter().chain(facing),
        )));
    }
    *is_painting = matches!(*action, Cell(CellAction::Paint(_)));
    if !*is_painting && !matches!(*action, SetText(..)) {
        draft.close_step();
    }
}
