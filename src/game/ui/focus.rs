//! The focus of keyboard, gamepad and screen reader.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::action::Control;
use super::grid::GridCell;
use super::layers::Layers;
use super::palette;
use crate::game::phase::Phase;
use crate::puzzle::Pos;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Phase::Finish, (keep_focus, (tell_engine, draw_ring)).chain());
}

/// Says how the focus stands. Which control has it is kept with each layer.
#[derive(Resource, Default)]
pub struct Focus {
    /// This cell has the focus when the board does.
    pub cell: Pos,
    /// Keys, a gamepad or a screen reader were used last.
    pub is_visible: bool,
    /// In this frame the game has moved it, and not the player.
    pub has_jumped: bool,
    /// In this frame a screen has opened, and is to stay at its top wherever the focus is.
    pub(super) stays_at_top: bool,
    /// The focused control has this place in the reading order.
    place: usize,
}

/// Where the focused control is gone, the one that has taken its place gets the focus.
fn keep_focus(mut focus: ResMut<Focus>, mut layers: ResMut<Layers>) {
    let Some(top) = layers.top_mut() else { return };
    let index = &mut top.tree.index;
    focus.stays_at_top = top.focus.is_none() && !index.scrolls_on_opening;
    let wanted = index.claimant.take().or(top.focus);
    let place = index.controls.iter().position(|&control| Some(control) == wanted);
    let nearest = if wanted.is_some() { focus.place } else { 0 };
    focus.place = place.unwrap_or(nearest.min(index.controls.len().saturating_sub(1)));
    let found = index.controls.get(focus.place).copied();
    focus.has_jumped = std::mem::replace(&mut top.focus, found) != found;
}

fn tell_engine(
    (focus, layers): (Res<Focus>, Res<Layers>),
    (children, cells): (Query<&Children>, Query<&GridCell>),
    mut input_focus: ResMut<InputFocus>,
) {
    let has_focus = |&entity: &Entity| cells.get(entity).is_ok_and(|cell| cell.0 == focus.cell);
    let focused = match layers.focus() {
        Some(board) if Some(board) == layers.board() => {
            children.iter_descendants(board).find(has_focus)
        }
        control => control,
    };
    match focused {
        _ if focused == input_focus.get() => {}
        Some(entity) => input_focus.set(entity, FocusCause::Navigated),
        None => input_focus.clear(),
    }
}

/// The board shows its own focus, as a frame round a cell.
fn draw_ring(
    mut commands: Commands,
    (focus, layers): (Res<Focus>, Res<Layers>),
    controls: Query<(Entity, &Control, Has<Outline>)>,
) {
    for (entity, control, has_ring) in &controls {
        let color = match control {
            Control::Board(_) => continue,
            _ if layers.focus() != Some(entity) => None,
            Control::Field(_) => Some(palette::ACCENT),
            _ => focus.is_visible.then_some(Color::WHITE),
        };
        match (color, has_ring) {
            (Some(color), false) => {
                _ = commands.entity(entity).insert(Outline::new(px(2), px(1), color))
            }
            (None, true) => _ = commands.entity(entity).remove::<Outline>(),
            _ => {}
        }
    }
}
