//! The board on the screen. A screen fills in the `Stage`; the entities, light and effects follow.

mod ambient;
mod effects;
mod framing;
mod light;
mod marks;
mod pieces;
mod route;
mod speech;

use bevy::prelude::*;

pub use effects::Refused;
pub use framing::Framing;
#[cfg(test)]
pub use light::{BeamSegment, Lit};
pub use light::{LevelSolved, Light, TargetLit};
pub use marks::{Aim, Cursor};
#[cfg(test)]
pub use pieces::Cell;
pub use pieces::{MirrorPlaced, MirrorRemoved, MirrorRotated};
pub use speech::BoardView;

use super::phase::Phase;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Board, Pos};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .configure_sets(
            Update,
            (UpdatePieces, BeamTraceSystem, UpdateLooks).chain().in_set(Phase::Board),
        )
        .add_plugins((
            pieces::plugin,
            light::plugin,
            marks::plugin,
            ambient::plugin,
            effects::plugin,
            framing::plugin,
            speech::plugin,
        ))
        .add_systems(Update, paint_ground.in_set(Phase::Board));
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

fn paint_ground(stage: Res<Stage>, mut clear: ResMut<ClearColor>) {
    clear.0 = stage.0.as_ref().map_or(Theme::Spectrum, |scene| scene.theme).ground();
}

/// Makes the entities agree with the stage, and says what changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdatePieces;

/// Traces the light and spawns its beams, in a frame in which a mirror or the board changed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeamTraceSystem;

/// Gives pieces the look that goes with their light.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdateLooks;

/// What the screen wants shown, if it has a board.
#[derive(Resource, Default, PartialEq)]
pub struct Stage(pub Option<Scene>);

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Tells one puzzle or draft from another, so that each keeps its own cursor and zoom.
    pub id: u32,
    pub board: Board,
    pub theme: Theme,
    /// A drag paints cells, instead of moving the view.
    pub is_canvas: bool,
    pub placed: Vec<Pos>,
    pub pinned: Vec<Pos>,
    /// The part of the board that a hint or a solution speaks of.
    pub marked: Vec<Pos>,
    /// Pieces that the editor warns about.
    pub flagged: Vec<Pos>,
    /// Where a newcomer should tap.
    pub pointer: Option<Pos>,
}

impl Scene {
    pub fn new(id: u32, board: Board, theme: Theme) -> Self {
        Self {
            id,
            board,
            theme,
            is_canvas: false,
            placed: vec![],
            pinned: vec![],
            marked: vec![],
            flagged: vec![],
            pointer: None,
        }
    }

    pub fn of(attempt: &Attempt, theme: Theme) -> Self {
        let cells = |is_wanted: fn(&Attempt, Pos) -> bool| {
            attempt.board().cells().map(|(at, _)| at).filter(|&at| is_wanted(attempt, at)).collect()
        };
        Self {
            placed: cells(Attempt::is_placed),
            pinned: cells(Attempt::is_pinned),
            ..Self::new(attempt.level().fingerprint(), attempt.board().clone(), theme)
        }
    }
}

/// The parent of all that is on the board. Within it one unit is one cell.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardRoot {
    size: (u8, u8),
    theme: Theme,
}

/// Heights within the board.
mod z {
    pub const LINES: f32 = 0.0;
    pub const TILES: f32 = 1.0;
    pub const MARKS: f32 = 2.0;
    pub const UNDER_LIGHT: f32 = 3.0;
    pub const BEAMS: f32 = 4.0;
    pub const OVER_LIGHT: f32 = 5.0;
    pub const EFFECTS: f32 = 6.0;
    pub const BADGES: f32 = 7.0;
}
