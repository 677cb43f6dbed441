//! The values of the table's columns.

use super::Tilt;
use crate::puzzle::{Heading, Hue, Hues};

/// A role is what a piece is for, besides what its optics do to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// It reflects off a bar that stands this way round.
    Mirror(Tilt),
    /// It sends out this light.
    Laser(Heading, Hue),
    /// It needs all of these colours at once. With none, any light will do.
    Target(Hues),
    /// It must stay dark.
    Sensor,
    /// Its light leaves from its twin.
    Portal,
    /// It opens the gates of its number while light enters it.
    Switch(u8),
    /// It stops light while it is shut. Its optics are those that it has when open.
    Gate(u8),
}

/// Says how much of its cell a piece darkens, and so where a beam that it stops is seen to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opacity {
    /// All light crosses it unchanged.
    Clear,
    /// It acts on beams, but casts no shadow.
    Glass,
    /// It casts the shadow of a thin bar.
    Bar,
    /// It casts the shadow of a round body in the middle of its cell.
    Disc,
    /// It fills its cell. A gate does so only while it is shut.
    Block,
}

/// Says which piece this one becomes when it is turned, and who may turn it.
#[derive(Clone, Copy)]
pub enum Turning<Piece> {
    /// It looks the same every way round.
    Still,
    /// Only a level's maker may turn it.
    Bolted(Piece),
    Turns(Piece),
}
