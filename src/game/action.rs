//! Everything that a player can ask for, from whatever device.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::library::PackLevel;
use super::state::Screen;
use crate::puzzle::{Heading, Kind, Pos};

/// A screen answers the actions that mean something on it, and lets the others go by.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Back,
    /// A phone's own Back, which on the title screen leaves the game.
    SystemBack,
    Open(Screen),
    /// Shows another tab of the screen.
    Tab(usize),
    /// Goes this many pages on, or as far as there are pages.
    TurnPage(i8),
    /// Picks a tool of the editor or a piece of the guide.
    Pick(usize),
    /// Picks the next or the previous tool.
    PickNeighbour(i8),

    Tap(Pos),
    /// Takes back a mirror, pins one or, in the editor, erases.
    Remove(Pos),
    /// A drag in the editor crosses a cell.
    Paint(Pos),
    StrokeEnded,
    Undo,
    Redo,
    Restart,
    Hint,
    Replay,

    PlayLevel(PackLevel),
    /// Opens the board that was played last.
    Resume,
    PlayDaily(NaiveDate),
    /// The same from its own button, which the focus must tell apart.
    PlayToday(NaiveDate),
    CopyResult(NaiveDate),
    TurnMonth(i8),
    ChooseKind(Kind),
    ChooseDifficulty(u8),
    ContinueEndless,
    NewPuzzle,
    PreviousPuzzle,

    NewDraft,
    PlayDraft(String),
    EditDraft(String),
    DeleteDraft(String),
    EditCopy,
    TurnBrush,
    VaryBrush,
    ShowSolution,
    TestPlay,
    Step(Quantity, i8),
    /// Moves every piece of the draft one cell that way.
    Slide(Heading),
    EditText(TextField),
    Type(char),
    /// A key that the game draws, by its place: its letter changes with Shift.
    TypeKey(usize),
    Backspace,
    Shift,

    Share,
    SaveLevelFile,
    Paste,
    OpenFile,
    CopyProgress,
    SaveProgressFile,
    ResetProgress,
    Toggle(Switch),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The rows or columns on one side of the draft.
    Edge(Heading),
    Stock,
    Volume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Tip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    ReducedMotion,
    Bloom,
    Fullscreen,
}
