//! The board on the screen. A screen fills in the `Stage`; the entities, light and effects follow.

mod ambient;
mod beams;
mod carried;
mod cells;
mod effects;
mod framing;
mod ghosts;
mod insights;
mod inspection;
mod light;
mod marks;
mod miniature;
mod pictures;
mod pieces;
mod room;
mod route;
mod scene;
mod speech;

use bevy::prelude::*;

pub use carried::Carried;
pub use cells::{PiecePlaced, PieceRemoved};
pub use effects::Refused;
pub use framing::Framing;
pub use light::{LevelSolved, Light};
pub use marks::{Aim, Cursor};
pub use pieces::{GateMoved, LaserTurned, MirrorRotated, TargetLit, look_of, tools};
pub use room::Surroundings;
pub use scene::{Scene, Stage};
pub use speech::{BoardView, describe_cell};
#[cfg(test)]
pub use {
    beams::BeamSegment,
    cells::Cell,
    ghosts::Ghost,
    insights::InsightMark,
    pieces::{Lit, Mirror, Spot, Wire, has_component_of},
};

use super::phase::Phase;
use crate::puzzle::pack::Theme;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .configure_sets(
            Phase::Board,
            (
                UpdateCells,
                BeamTraceSystem,
                LightPieces.run_if(resource_changed::<Light>),
                DrawPieces,
                UpdateLooks,
            )
                .chain(),
        )
        .add_plugins((
            cells::plugin,
            pieces::plugin,
            carried::plugin,
            light::plugin,
            room::plugin,
            marks::plugin,
            inspection::plugin,
            ghosts::plugin,
            insights::plugin,
            ambient::plugin,
            effects::plugin,
            framing::plugin,
            speech::plugin,
        ));
}

/// Makes the next scene a new one, which is shown without sound or effects.
pub fn clear_board(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    mut aim: ResMut<Aim>,
    roots: Query<Entity, With<BoardRoot>>,
) {
    (stage.0, aim.0) = (None, None);
    for root in &roots {
        commands.entity(root).despawn();
    }
}

/// Makes the entities agree with the stage, and says what changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdateCells;

/// Traces the light and spawns its beams, in a frame in which a cell changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeamTraceSystem;

/// Gives each piece's component the state that the new light calls for.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct LightPieces;

/// Draws the pieces whose components have changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawPieces;

/// Draws what lies round the pieces: the room, the marks and supposed light.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdateLooks;

/// It is the parent of all that is on the board. Within it one unit is one cell.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardRoot {
    size: (u8, u8),
    theme: Theme,
}

/// These are heights within the board.
mod z {
    pub const TABLE: f32 = -2.0;
    pub const FLOOR: f32 = 0.0;
    pub const TILES: f32 = 1.0;
    pub const MARKS: f32 = 2.0;
    pub const UNDER_LIGHT: f32 = 3.0;
    pub const BEAMS: f32 = 4.0;

    pub const OVER_LIGHT: f32 = 6.0;
    pub const EFFECTS: f32 = 7.0;
    pub const GHOSTS: f32 = 7.3;
    pub const BADGES: f32 = 8.0;
}
