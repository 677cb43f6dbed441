//! The interface. A screen describes its widgets, and a reconciler keeps entities equal to that.

mod action;
mod banner;
mod button;
mod canvas;
mod composites;
mod content;
mod field;
mod focus;
mod grid;
mod layers;
mod layout;
mod painting;
pub mod palette;
mod picture;
mod reconciler;
mod scroll;
mod semantics;
mod speech;
mod toast;
mod typography;
mod viewport;
mod widget;
mod word_fit;

use bevy::prelude::*;

pub use action::{Action, Actions, Control, Draggable, Handler, NewMeaning, Shortcut};
pub use banner::Banner;
pub use button::{Button, Emphasis, Pointing};
pub use canvas::{BoardLayout, Canvas, Page};
pub use field::{Field, TextLimit};
pub use focus::Focus;
pub use grid::{Grid, GridCell};
pub use layers::{FADE_HEIGHT, Layers};
pub use layout::{column, grid, placed, row, square, stretching, wrapping};
pub use painting::Painting;
pub use reconciler::Tree;
pub use scroll::Scrolling;
pub use typography::Style;
pub use viewport::Viewport;
pub use widget::Widget;
#[cfg(test)]
pub use word_fit::has_broken_word;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        action::plugin,
        viewport::plugin,
        layers::plugin,
        button::plugin,
        banner::plugin,
        word_fit::plugin,
        field::plugin,
        focus::plugin,
        painting::plugin,
        scroll::plugin,
        toast::plugin,
        speech::plugin,
    ));
}
