//! What widgets do when they are used. Each screen has its own actions, and an observer for them.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use crate::game::phase::Phase;
use crate::puzzle::Piece;
use crate::session::CellAction;

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_systems(Phase::Act, run_actions);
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

/// A control is a widget that can be pointed at or focused.
#[derive(Component, Clone)]
pub enum Control {
    Button(Handler),
    /// It takes the focus, so that it can be read, but no press.
    Disabled,
    Board(Handler<CellAction>),
    /// Its handler is given the whole text after each edit.
    Field(Handler<String>),
}

/// It is inserted anew each time that a button comes to mean something else.
#[derive(Component)]
pub struct NewMeaning;

/// This piece can be dragged from the control onto the board.
#[derive(Component, Clone, Copy)]
pub struct Draggable(pub Piece);

/// A key or a gamepad's button means one of these. One that no widget takes is triggered as it is.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Back,
    /// It is a phone's own Back, which on the title screen leaves the game.
    Leave,
    Undo,
    Redo,
    Restart,
    Hint,
    Notes,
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

/// It holds what the player has asked for in this frame, in order.
#[derive(Resource, Default)]
pub struct Actions {
    queue: VecDeque<Queued>,
    has_run: bool,
    has_press: bool,
}

impl Actions {
    pub fn push<T: Clone + Send + Sync + 'static>(&mut self, handler: &Handler<T>, input: T) {
        let handler = handler.clone();
        self.queue.push_back(Box::new(move |world| handler.0(input, world)));
    }

    /// Pushes the handler of a button that has been pressed.
    pub fn press(&mut self, handler: &Handler) {
        self.has_press = true;
        self.push(handler, ());
    }

    /// A press may change what widgets mean, so later input waits until they are described again.
    pub fn has_press(&self) -> bool {
        self.has_press
    }

    /// Says whether the player has done anything in this frame.
    pub fn has_run(&self) -> bool {
        self.has_run
    }

    /// After a change of screen, the rest was aimed at widgets that are gone.
    pub fn clear(&mut self) {
        self.queue.clear();
    }
}

fn run_actions(world: &mut World) {
    let mut actions = world.resource_mut::<Actions>();
    (actions.has_run, actions.has_press) = (!actions.queue.is_empty(), false);
    while let Some(action) = world.resource_mut::<Actions>().queue.pop_front() {
        action(world);
        world.flush();
    }
}
