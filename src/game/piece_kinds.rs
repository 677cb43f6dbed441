//! What the game has for each kind of piece, apart from its look: a component and an editor's tool.

use bevy::prelude::*;

use crate::puzzle::{Back, Heading, Hue, Hues, Piece, Pos, Tilt};

#[derive(Component)]
#[cfg_attr(not(test), expect(dead_code, reason = "tests compare it with the board"))]
pub struct Mirror {
    pub tilt: Tilt,
}

#[derive(Component)]
pub struct Target {
    pub at: Pos,
}

#[derive(Component)]
pub struct Prism;

#[derive(Component)]
pub struct RainbowPrism;

#[derive(Component)]
pub struct Laser;

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Filter;

#[derive(Component)]
pub struct Portal;

#[derive(Component)]
pub struct Sensor;

#[derive(Component)]
pub struct HatchedFloor;

#[derive(Component)]
pub struct Switch;

#[derive(Component)]
pub struct Gate;

pub fn insert_component(entity: &mut EntityCommands, piece: Piece, at: Pos) {
    match piece {
        Piece::Floor => entity,
        Piece::NoPlace => entity.insert(HatchedFloor),
        Piece::Wall => entity.insert(Wall),
        Piece::Laser(..) | Piece::TurnableLaser(..) => entity.insert(Laser),
        Piece::Target(_) => entity.insert(Target { at }),
        Piece::Mirror { tilt, .. } | Piece::OneSided(tilt, _) | Piece::FixedOneSided(tilt, _) => {
            entity.insert(Mirror { tilt })
        }
        Piece::Prism => entity.insert(Prism),
        Piece::Rainbow => entity.insert(RainbowPrism),
        Piece::Filter(_) => entity.insert(Filter),
        Piece::Portal(_) => entity.insert(Portal),
        Piece::Sensor => entity.insert(Sensor),
        Piece::Switch(_) => entity.insert(Switch),
        Piece::Gate(_) => entity.insert(Gate),
    };
}

/// The editor's palette. Floor is its eraser.
pub const TOOLS: &[Piece] = &[
    mirror(false, false),
    mirror(true, false),
    Piece::Laser(Heading::Right, Hue::White),
    Piece::Target(Hues::NONE),
    Piece::Wall,
    Piece::Prism,
    Piece::Floor,
    mirror(false, true),
    mirror(true, true),
    Piece::Rainbow,
    Piece::Filter(Hue::Red),
    Piece::Portal(1),
    Piece::Sensor,
    Piece::NoPlace,
    Piece::OneSided(Tilt::Slash, Back::Right),
    Piece::FixedOneSided(Tilt::Slash, Back::Right),
    Piece::TurnableLaser(Heading::Right, Hue::White),
    Piece::Switch(1),
    Piece::Gate(1),
];

pub const fn mirror(fixed: bool, half: bool) -> Piece {
    Piece::Mirror { tilt: Tilt::Slash, fixed, half }
}
