//! The interface. A screen describes its widgets, and a reconciler keeps entities equal to that.

mod action;
mod button;
mod canvas;
mod carried;
mod composites;
mod field;
mod focus;
mod layer;
mod layers;
mod layout;
pub mod palette;
mod picture;
mod scroll;
mod semantics;
mod speech;
mod toast;
mod typography;
mod viewport;
mod widget;

use bevy::prelude::*;

pub use action::{Action, Actions, CellAction, Control, Draggable, Handler, Shortcut};
pub use button::{Button, Emphasis, Pointing};
pub use canvas::{BoardLayout, Canvas, Page};
pub use carried::Carried;
pub use field::{Field, TextLimit};
pub use focus::Focus;
pub use layer::GridCell;
pub use layers::Layers;
pub use layout::{column, grid, row, square, stretching, wrapping};
pub use scroll::Scrolling;
pub use typography::{Style, shorten};
pub use viewport::Viewport;
pub use widget::Widget;

use super::language::Language;
use super::phase::Phase;
use super::platform::Incoming;
use super::saving::Progress;

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, Stage.run_if(anything_changed))
        .configure_sets(Update, (DescribeScreen, DescribeOverlay).run_if(anything_changed))
        .add_plugins((
            action::plugin,
            viewport::plugin,
            layers::plugin,
            button::plugin,
            carried::plugin,
            field::plugin,
            focus::plugin,
            scroll::plugin,
            toast::plugin,
            speech::plugin,
        ));
}

fn anything_changed(
    (layers, actions): (Res<Layers>, Res<Actions>),
    (viewport, progress, language): (Res<Viewport>, Res<Progress>, Res<Language>),
    mut incoming: MessageReader<Incoming>,
) -> bool {
    // The game's own saves are reported too. Another copy's change the progress.
    let news = incoming.read().filter(|event| !matches!(event, Incoming::StoreChanged)).count();
    news > 0
        || actions.has_run()
        || layers.is_stale()
        || viewport.is_changed()
        || progress.is_changed()
        || language.is_changed()
}
