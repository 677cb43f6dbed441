//! The interface. A screen is a function of the game's state, built again whenever that changes.

mod button;
mod canvas;
mod focus;
mod miniature;
mod overlays;
pub mod palette;
mod scroll;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub use button::{Button, Disabled, Pointing, Tone};
pub use canvas::{BoardLayout, BoardSlot, Canvas};
pub use focus::{FirstFocus, Focus, Spot};
pub use miniature::{miniature, piece_picture};
pub use scroll::{Scroll, scroller};
pub use viewport::Viewport;
pub use widgets::{Style, Ui, Widgets, column, count, grid, row, shorten, wrapping};

use super::action::Action;
use super::platform::Incoming;
use super::saving::Progress;
use super::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Phase::Stage.run_if(anything_changed), Phase::Draw.run_if(anything_changed)),
    )
    .add_plugins((
        viewport::plugin,
        button::plugin,
        focus::plugin,
        miniature::plugin,
        scroll::plugin,
        overlays::plugin,
    ));
}

fn anything_changed(
    (screen, viewport, progress): (Res<State<Screen>>, Res<Viewport>, Res<Progress>),
    (mut actions, mut incoming): (MessageReader<Action>, MessageReader<Incoming>),
) -> bool {
    // The game's own saves are reported too. Another copy's change the progress.
    let news = incoming.read().filter(|event| !matches!(event, Incoming::StoreChanged));
    let messages = actions.read().count() + news.count();
    messages > 0 || screen.is_changed() || viewport.is_changed() || progress.is_changed()
}
