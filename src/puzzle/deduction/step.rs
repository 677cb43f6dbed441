//! One step of reasoning, as its readers see it.

use crate::puzzle::{Change, Piece, Pos, Ray};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub premises: Premises,
    /// In reading order. Empty only in the last step of a what-if's chain, which shows that its
    /// premises cannot all hold.
    pub conclusion: Vec<Narrowing>,
    /// Ghost light along the routes that remain. Each ray enters its cell.
    pub possible_light: Vec<Ray>,
    /// Ghost light that comes from no laser, misses the target or ends on a sensor.
    pub failed_light: Vec<Ray>,
    /// The setting that the step tries out and rejects, if it works that way.
    pub assumption: Option<Change>,
    /// The piece that [`Technique::PieceNeeded`] keeps for the routes, in its first setting.
    pub needed_piece: Option<Piece>,
    /// The steps that lead from a what-if's assumption to a contradiction.
    pub chain: Vec<Step>,
}

/// All that a step relies on beyond the board, the stock and the tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Premises {
    /// The targets that must be lit and the sensors that must stay dark, in reading order.
    pub clues: Vec<Pos>,
    /// Cells that earlier steps narrowed, in reading order.
    pub cells: Vec<Pos>,
    /// Whether the step holds only within par changes of the start.
    pub at_par: bool,
}

/// A cell, and the pieces that it may still end with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    pub at: Pos,
    pub keeps: Vec<Piece>,
}

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    PieceTaken,
    OnlyWayIn,
    OnlyWayOn,
    DeadEnd,
    IntoSensor,
    LastMirror,
    LastPiece,
    OneSource,
    FollowBack,
    OpenGate,
    ShieldSensor,
    TooFewMirrors,
    TooFewPieces,
    PieceNeeded,
    EveryRoute,
    GatedRoutes,
    CutOff,
    SpilledLight,
    CompetingRoutes,
    SharedStock,
    SharedTray,
    WithinPar,
    WhatIf,
}

impl Technique {
    /// Other programs rely on it, so it never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PieceTaken => "piece-taken",
            Self::OnlyWayIn => "only-way-in",
            Self::OnlyWayOn => "only-way-on",
            Self::DeadEnd => "dead-end",
            Self::IntoSensor => "into-sensor",
            Self::LastMirror => "last-mirror",
            Self::LastPiece => "last-piece",
            Self::OneSource => "one-source",
            Self::FollowBack => "follow-back",
            Self::OpenGate => "open-gate",
            Self::ShieldSensor => "shield-sensor",
            Self::TooFewMirrors => "too-few-mirrors",
            Self::TooFewPieces => "too-few-pieces",
            Self::PieceNeeded => "piece-needed",
            Self::EveryRoute => "every-route",
            Self::CutOff => "cut-off",
            Self::GatedRoutes => "gated-routes",
            Self::SpilledLight => "spilled-light",
            Self::CompetingRoutes => "competing-routes",
            Self::SharedStock => "shared-stock",
            Self::SharedTray => "shared-tray",
            Self::WithinPar => "within-par",
            Self::WhatIf => "what-if",
        }
    }

    pub const fn grade(self) -> u8 {
        match self {
            Self::OnlyWayIn | Self::DeadEnd | Self::IntoSensor | Self::LastMirror => 1,
            Self::PieceTaken | Self::OnlyWayOn | Self::LastPiece => 1,
            Self::OneSource | Self::FollowBack | Self::ShieldSensor | Self::TooFewMirrors => 2,
            Self::OpenGate | Self::TooFewPieces => 2,
            Self::EveryRoute | Self::CutOff | Self::SpilledLight => 3,
            Self::PieceNeeded | Self::GatedRoutes => 3,
            Self::CompetingRoutes | Self::SharedStock | Self::SharedTray | Self::WithinPar => 4,
            Self::WhatIf => 5,
        }
    }
}
