//! The requests of a screen reader, which on the web come from the page's elements.

use accesskit::{Action, ActionData};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::controls::Controls;
use crate::game::board::Framing;
use crate::game::rest::Motion;
use crate::game::ui::{Actions, Control, Focus, GridCell, Scrolling};
use crate::session::CellAction;

pub(super) fn follow_requests(
    mut requests: MessageReader<ActionRequest>,
    (mut controls, mut scrolling, cells): (Controls, Scrolling, Query<&GridCell>),
    (mut focus, mut framing): (ResMut<Focus>, ResMut<Framing>),
    (mut actions, mut motion): (ResMut<Actions>, ResMut<Motion>),
) {
    for request in requests.read() {
        let Some(target) = Entity::try_from_bits(request.target_node.0) else { continue };
        motion.note_input();
        if let Some(ActionData::SetScrollOffset(offset)) = request.data {
            scrolling.to(target, offset.y as f32);
        }
        let cell = cells.get(target).ok().map(|cell| cell.0);
        let control = if cell.is_some() { controls.layers.board() } else { Some(target) };
        let Some(control) = control.filter(|control| controls.layers.controls().contains(control))
        else {
            continue;
        };
        controls.layers.set_focus(control);
        focus.is_visible |= request.action != Action::SetValue;
        if let Some(at) = cell {
            focus.cell = at;
            framing.reveal(at);
        }
        match (request.action, controls.kind(Some(control)), &request.data) {
            (Action::Click, Some(Control::Button(handler)), _) => actions.push(handler, ()),
            (Action::Click, Some(Control::Board(handler)), _) => {
                actions.push(handler, CellAction::Tap(focus.cell))
            }
            (_, Some(Control::Field(handler)), Some(ActionData::Value(text))) => {
                actions.push(handler, text.to_string())
            }
            _ => {}
        }
    }
}

/// Bevy hands over the requests late in a frame, for the next one.
pub(super) fn wake_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}
