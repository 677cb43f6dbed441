//! The pieces. Each kind has a file with its component, its look and the systems that move or light
//! it.
//!
//! A piece's component is all that its look depends on, and it is drawn again whenever that
//! changes.

mod colour_wheel;
mod colours;
mod drawing;
mod filter;
mod gate;
mod hatched_floor;
mod laser;
mod mirror;
mod portal;
mod prism;
mod rainbow_prism;
mod sensor;
mod switch;
mod target;
mod turning;
mod wall;
mod wires;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use drawing::part_sprite;
pub use gate::GateMoved;
pub use laser::LaserTurned;
pub use mirror::MirrorRotated;
pub use target::TargetLit;

#[cfg(test)]
pub use {mirror::Mirror, target::Lit, wires::Wire};

use super::cells::{Cell, PieceArrived};
use super::{DrawPieces, Light, LightPieces, Stage};
use crate::game::art::Part;
use crate::game::phase::Phase;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Hues, Piece, Pos, Trace};
use crate::text::Phrase;

const KINDS: &[Entry] = &[
    entry::<hatched_floor::HatchedFloor>(),
    entry::<wall::Wall>(),
    entry::<laser::Laser>(),
    entry::<target::Target>(),
    entry::<mirror::Mirror>(),
    entry::<prism::Prism>(),
    entry::<rainbow_prism::RainbowPrism>(),
    entry::<filter::Filter>(),
    entry::<portal::Portal>(),
    entry::<sensor::Sensor>(),
    entry::<switch::Switch>(),
    entry::<gate::Gate>(),
    entry::<colour_wheel::ColourWheel>(),
];

/// These tokens make the editor's palette. Floor is its eraser.
const TOOLS: &str = "/ [/] > o # + . h/ [h/] * fr @1 ! x /# [/#] (>) s1 g1 tr/ [tr/] c";

pub fn plugin(app: &mut App) {
    app.add_plugins((drawing::plugin, wires::plugin));
    KINDS.iter().for_each(|kind| (kind.plugin)(app));
}

pub fn tools() -> Vec<Piece> {
    TOOLS.split(' ').filter_map(Piece::from_token).collect()
}

/// Each kind of piece has a component that implements this.
pub trait Kind: Look + Component<Mutability = Mutable> + Clone + PartialEq {
    /// Gives the piece in the dark, if it is of this kind.
    fn of(piece: Piece) -> Option<Self>;

    /// Adds the systems that are this kind's own. Most only catch the light.
    fn plugin(app: &mut App) {
        app.add_systems(Phase::Board, catch_light::<Self>.in_set(LightPieces));
    }
}

/// These questions can be asked of a piece's component, on the board or in a picture.
pub trait Look {
    /// The bottom part comes first.
    fn parts(&self, theme: Theme) -> Vec<Part>;

    /// Takes on the state that the light gives it.
    fn take_light(&mut self, _spot: Spot) {}

    /// Gives its state, for screen readers.
    fn spoken(&self) -> Option<Phrase> {
        None
    }
}

/// A spot is a cell of a board, and the light on that board if its lasers are on.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub board: &'a Board,
    pub at: Pos,
    pub light: Option<&'a Trace>,
}

impl Spot<'_> {
    fn hues(self) -> Hues {
        self.light.map(|light| light.hues_at(self.at)).unwrap_or_default()
    }

    /// Gives the piece that stands here, as the light leaves it.
    pub fn look(self) -> Box<dyn Look> {
        let mut look = look_of(self.board[self.at]);
        look.take_light(self);
        look
    }
}

/// Gives the piece in the dark.
pub fn look_of(piece: Piece) -> Box<dyn Look> {
    KINDS.iter().find_map(|kind| (kind.look)(piece)).unwrap_or(Box::new(BareFloor))
}

struct BareFloor;

impl Look for BareFloor {
    fn parts(&self, _: Theme) -> Vec<Part> {
        Vec::new()
    }
}

/// An entry stands for a kind, without its type.
struct Entry {
    plugin: fn(&mut App),
    look: fn(Piece) -> Option<Box<dyn Look>>,
    #[cfg(test)]
    read: fn(EntityRef) -> Option<Box<dyn Look>>,
}

const fn entry<K: Kind>() -> Entry {
    Entry {
        plugin: |app| {
            app.add_observer(give_component::<K>);
            app.add_systems(Phase::Board, drawing::draw::<K>.in_set(DrawPieces));
            K::plugin(app);
        },
        look: |piece| Some(Box::new(K::of(piece)?)),
        #[cfg(test)]
        read: |entity| Some(Box::new(entity.get::<K>()?.clone())),
    }
}

fn give_component<K: Kind>(arrived: On<PieceArrived>, mut commands: Commands) {
    if let Some(component) = K::of(arrived.piece) {
        commands.entity(arrived.entity).insert(component);
    }
}

/// Gives the light on the board, as it falls on the pieces' entities.
#[derive(SystemParam)]
struct Lighting<'w, 's> {
    stage: Res<'w, Stage>,
    light: Res<'w, Light>,
    cells: Query<'w, 's, &'static Cell>,
}

impl Lighting<'_, '_> {
    /// Brings a piece's component up to date, and gives what it was before if that changed it.
    fn shine_on<K: Kind>(&self, piece: &mut Mut<K>, cell: &ChildOf) -> Option<K> {
        let (board, at) = (&self.stage.0.as_ref()?.board, self.cells.get(cell.parent()).ok()?.at);
        let mut lit = piece.clone();
        lit.take_light(Spot { board, at, light: self.light.0.as_ref() });
        piece.replace_if_neq(lit)
    }
}

fn catch_light<K: Kind>(lighting: Lighting, mut pieces: Query<(&mut K, &ChildOf)>) {
    pieces.iter_mut().for_each(|(mut piece, cell)| _ = lighting.shine_on(&mut piece, cell));
}

/// Says whether the entity has just one piece's component, in the state that its spot calls for.
#[cfg(test)]
pub fn has_component_of(entity: EntityRef, spot: Spot) -> bool {
    let parts = |look: &dyn Look| format!("{:?}", look.parts(Theme::Spectrum));
    let mut components = KINDS.iter().filter_map(|kind| (kind.read)(entity));
    components.next().is_some_and(|it| parts(&*it) == parts(&*spot.look()))
        && components.next().is_none()
}
