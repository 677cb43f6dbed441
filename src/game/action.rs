//! Everything that a player can ask for, from whatever device.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::library::PackLevel;
use super::state::Screen;
use crate::puzzle::{Kind, Pos};

/// A screen answers the actions that mean something on it, and lets the others go by.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Back,
    /// A phone's own Back, which on the title screen leaves the game.
    SystemBack,
    Open(Screen),
    /// Shows another tab of the screen.
    Tab(usize),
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
    EditText(TextField),
    Type(char),
    Backspace,
    Shift,

    Share,
    SaveLevelFile,
    Paste,
    OpenFile,
    CopyProgress,
    SaveProgressFile,
    Toggle(Switch),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Width,
    Height,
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
