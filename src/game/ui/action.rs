//! What widgets do when they are used. Each screen has its own actions, and an observer for them.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use crate::game::phase::Phase;
use crate::puzzle::{Carry, Piece, Pos};

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_systems(Update, run_actions.in_set(Phase::Act));
}

pub trait Action: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone {}

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone> Action for E {}

type Trigger<T> = dyn Fn(T, &mut World) + Send + Sync;

/// Makes an action of what the player did, and triggers it.
#[derive(Clone)]
pub struct Handler<T = ()>(Arc<Trigger<T>>);

impl<T> Handler<T> {
    pub fn from_fn<A: Action>(make: impl Fn(T) -> A + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |input, world| world.trigger(make(input))))
    }
}

impl Handler {
    pub fn new(action: impl Action) -> Self {
        Self::from_fn(move |()| action.clone())
    }
}

/// A widget that can be pointed at or focused.
#[derive(Component, Clone)]
pub enum Control {
    Button(Handler),
    /// It takes the focus, so that it can be read, but no press.
    Disabled,
    Board(Handler<CellAction>),
    /// Its handler is given the whole text after each edit.
    Field(Handler<String>),
}

/// A control from which this piece can be dragged onto the board.
#[derive(Component, Clone, Copy)]
pub struct Draggable(pub Piece);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellAction {
    Tap(Pos),
    /// Takes back a mirror, pins one, crosses out floor or, in the editor, erases.
    Remove(Pos),
    /// A drag in the editor crosses a cell.
    Paint(Pos),
    /// A dragged piece has come over another cell.
    Carry(Carry),
    PutDown(Carry),
    /// A stroke of paint is over, or a drag is broken off.
    StrokeEnded,
}

/// The meaning of a key or a gamepad's button. One that no widget takes is triggered as it is.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Back,
    /// A phone's own Back, which on the title screen leaves the game.
    Leave,
    Undo,
    Redo,
    Restart,
    Hint,
    Bookmark,
    ReadBeam,
    Paste,
    Mute,
    Fullscreen,
    PageUp,
    PageDown,
    Home,
    End,
    PreviousTool,
    NextTool,
    TurnTool,
    RecolourTool,
    TestPlay,
}

type Queued = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// What the player has asked for in this frame, in order.
#[derive(Resource, Default)]
pub struct Actions {
    queue: VecDeque<Queued>,
    has_run: bool,
}

impl Actions {
    pub fn push<T: Clone + Send + Sync + 'static>(&mut self, handler: &Handler<T>, input: T) {
        let handler = handler.clone();
        self.queue.push_back(Box::new(move |world| handler.0(input, world)));
    }

    /// Whether the player has done anything in this frame.
    pub fn has_run(&self) -> bool {
        self.has_run
    }

    /// For a change of screen: the rest was aimed at widgets that are gone.
    pub fn clear(&mut self) {
        self.queue.clear();
    }
}

fn run_actions(world: &mut World) {
    let mut actions = world.resource_mut::<Actions>();
    actions.has_run = !actions.queue.is_empty();
    while let Some(action) = world.resource_mut::<Actions>().queue.pop_front() {
        action(world);
        world.flush();
    }
}
