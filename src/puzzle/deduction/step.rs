//! One step of reasoning, as its readers see it.

use crate::puzzle::{Change, Piece, Pos, Ray};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub premises: Premises,
    /// The narrowed cells are in reading order. Only the last step of a what-if's chain has none:
    /// it shows that its premises cannot all hold.
    pub conclusion: Vec<Narrowing>,
    /// Holds ghost light along the routes that remain. Each ray enters its cell.
    pub possible_light: Vec<Ray>,
    /// Holds ghost light that comes from no laser, misses the target or ends on a sensor.
    pub failed_light: Vec<Ray>,
    /// Holds the pose that the step tries out and rejects, if it works that way.
    pub assumption: Option<Change>,
    /// Holds the piece that [`Technique::PieceNeeded`] keeps for the routes, in its first pose.
    pub needed_piece: Option<Piece>,
    /// Holds the steps that lead from a what-if's assumption to a contradiction.
    pub chain: Vec<Step>,
}

/// The premises are all that a step relies on beyond the board, the stock and the tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Premises {
    /// Holds the targets that must be lit and the sensors that must stay dark, in reading order.
    pub clues: Vec<Pos>,
    /// Holds the cells that earlier steps narrowed, in reading order.
    pub cells: Vec<Pos>,
    /// Says whether the step holds only within par changes of the start.
    pub at_par: bool,
}

/// A narrowing is a cell, and the pieces that it may still end with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    pub at: Pos,
    pub keeps: Vec<Piece>,
}

macro_rules! techniques {
    ($($grade:literal, $name:literal, $technique:ident;)*) => {
        /// The techniques are ordered from the easiest to the hardest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique { $($technique),* }

        impl Technique {
            pub fn all() -> Vec<Self> {
                vec![$(Self::$technique),*]
            }

            /// Other programs rely on the name, so it never changes.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub const fn grade(self) -> u8 {
                [$($grade),*][self as usize]
            }
        }
    };
}

techniques! {
//  grade, name, variant
    1, "piece-taken",      PieceTaken;
    1, "only-way-in",      OnlyWayIn;
    1, "only-way-on",      OnlyWayOn;
    1, "dead-end",         DeadEnd;
    1, "into-sensor",      IntoSensor;
    1, "last-mirror",      LastMirror;
    1, "last-piece",       LastPiece;
    2, "one-source",       OneSource;
    2, "follow-back",      FollowBack;
    2, "open-gate",        OpenGate;
    2, "shield-sensor",    ShieldSensor;
    2, "too-few-mirrors",  TooFewMirrors;
    2, "too-few-pieces",   TooFewPieces;
    3, "piece-needed",     PieceNeeded;
    3, "every-route",      EveryRoute;
    3, "gated-routes",     GatedRoutes;
    3, "cut-off",          CutOff;
    3, "spilled-light",    SpilledLight;
    4, "competing-routes", CompetingRoutes;
    4, "shared-stock",     SharedStock;
    4, "shared-tray",      SharedTray;
    4, "within-par",       WithinPar;
    5, "what-if",          WhatIf;
}
