//! Gestures meet what is under them: a button, a field, the board or a page to scroll.

mod carrying;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::arrivals::Arrivals;
use super::controls::Controls;
use super::gestures::Gesture;
use super::typing::Selection;
use crate::game::board::{Cursor, Framing, Stage};
use crate::game::ui::{Actions, Control, Draggable, Focus, Pointing, Scrolling, Shortcut};
use crate::puzzle::{Carry, Pos};
use crate::session::CellAction;
pub(super) use carrying::show_carried;

/// A dragged piece rides this many logical pixels above a finger.
pub const LIFT: f32 = 56.0;

#[derive(Resource, Default)]
pub(super) struct PointerState {
    hover: Option<Vec2>,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    start: Vec2,
    control: Option<Entity>,
    cell: Option<Pos>,
    is_beside_dialog: bool,
    is_held: bool,
    /// It says what its drag has turned out to be. After any of these, its release is no tap.
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    Paint,
    Pan,
    /// It holds the pointer's place too.
    Carry(Carry, Vec2),
    /// It has stayed on a cell, to look at it.
    Look,
    Scroll {
        scroller: Option<Entity>,
        speed: f32,
        at_seconds: f32,
    },
}

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    state: ResMut<'w, PointerState>,
    controls: Controls<'w, 's>,
    arrivals: Res<'w, Arrivals>,
    draggables: Query<'w, 's, &'static Draggable>,
    stage: Res<'w, Stage>,
    framing: ResMut<'w, Framing>,
    scrolling: Scrolling<'w, 's>,
    focus: ResMut<'w, Focus>,
    actions: ResMut<'w, Actions>,
    ui_scale: Res<'w, UiScale>,
    time: Res<'w, Time<Real>>,
}

impl Pointer<'_, '_> {
    /// Returns what the gesture selects, if it is in a text field.
    pub fn follow(&mut self, gesture: Gesture) -> Option<Selection> {
        match gesture {
            Gesture::Hover(point) => self.state.hover = point,
            Gesture::Press(at) => return self.begin(at),
            Gesture::Hold => self.hold(),
            Gesture::Drag { from, to, is_touch } => return self.drag(from, to, is_touch),
            Gesture::Lift | Gesture::Release { .. } if self.carry().is_some() => self.put_down(),
            Gesture::Lift | Gesture::Abandon => self.end(None),
            Gesture::Release { at, is_secondary } => self.end(Some((at, is_secondary))),
            Gesture::Pinch { centre, factor, moved } => {
                // In this order, because a board that fits has no room to move.
                self.framing.zoom_by(factor, centre - moved);
                self.framing.pan_by(moved);
            }
            Gesture::Wheel { at, pixels }
                if self.controls.is_board(self.controls.at(at)) && self.framing.can_zoom() =>
            {
                self.framing.zoom_by((pixels / 300.0).exp(), at);
            }
            Gesture::Wheel { at, pixels } => _ = self.scroll(at, -pixels),
        }
        None
    }

    fn pressable_at(&self, point: Vec2) -> Option<Entity> {
        self.controls.at(point).filter(|&control| !self.arrivals.is_guarded(control))
    }

    fn scroll(&mut self, at: Vec2, distance: f32) -> Option<Entity> {
        let scroller =
            self.scrolling.nearest(&self.controls.layers, at * self.controls.density())?;
        self.scrolling.by(scroller, distance);
        Some(scroller)
    }

    fn begin(&mut self, at: Vec2) -> Option<Selection> {
        self.focus.is_visible = false;
        self.scrolling.flick(None);
        let control = self.pressable_at(at);
        let dialog = self.controls.layers.dialog().and_then(|dialog| self.controls.place(dialog));
        self.state.press = Some(Press {
            start: at,
            control,
            cell: cell_at(&self.controls, &self.framing, at).filter(|_| control.is_some()),
            is_beside_dialog: dialog.is_some_and(|dialog| !dialog.area.contains(at))
                && !self.arrivals.is_any_guarded(),
            is_held: false,
            drag: None,
        });
        let field =
            control.filter(|_| matches!(self.controls.kind(control), Some(Control::Field(_))))?;
        self.controls.layers.set_focus(field);
        Some(Selection::StartsAt(at * self.controls.density()))
    }

    /// A long press on a board only looks, at a beam or a target. In the editor it erases.
    fn hold(&mut self) {
        let is_canvas = self.stage.0.as_ref().is_some_and(|scene| scene.is_canvas);
        let Some(press) = &mut self.state.press else { return };
        press.is_held = true;
        if press.cell.is_some() && !is_canvas {
            press.drag = Some(Drag::Look);
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2, is_touch: bool) -> Option<Selection> {
        let press = self.state.press?;
        let is_canvas = self.stage.0.as_ref().is_some_and(|it| it.is_canvas || it.is_chalking);
        if let Some(carry) = self.carry().or_else(|| self.pick_up(press)) {
            // The piece rises out from under a finger, by degrees, so that a slip is still a tap.
            let lift = if is_touch {
                (2.0 * to.distance(press.start) - 36.0).clamp(0.0, LIFT)
            } else {
                0.0
            };
            let to = to - Vec2::Y * lift;
            let carry = Carry { over: cell_at(&self.controls, &self.framing, to), ..carry };
            if self.carry() != Some(carry) {
                self.tell_board(CellAction::Carry(carry));
            }
            self.state.press = Some(Press { drag: Some(Drag::Carry(carry, to)), ..press });
            return None;
        }
        let drag = match self.controls.kind(press.control) {
            Some(Control::Board(handler)) if is_canvas => {
                // A quick drag skips cells.
                let steps = (from.distance(to) / 3.0).ceil().max(1.0);
                let points = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps));
                let mut cells: Vec<Pos> =
                    points.filter_map(|point| self.framing.cell_at(point)).collect();
                cells.dedup();
                cells.into_iter().for_each(|at| self.actions.push(handler, CellAction::Paint(at)));
                Some(Drag::Paint)
            }
            Some(Control::Board(_)) if self.framing.is_zoomed() => {
                self.framing.pan_by(to - from);
                Some(Drag::Pan)
            }
            _ if is_touch => {
                let distance = (from.y - to.y) / self.ui_scale.0;
                let speed = distance / self.time.delta_secs().max(0.008);
                Some(Drag::Scroll {
                    scroller: self.scroll(to, distance),
                    speed,
                    at_seconds: self.time.elapsed_secs(),
                })
            }
            Some(Control::Field(_)) => {
                return Some(Selection::ExtendsTo(to * self.controls.density()));
            }
            _ => None,
        };
        self.state.press = Some(Press { drag, is_held: false, ..press });
        None
    }

    fn end(&mut self, release: Option<(Vec2, bool)>) {
        if self.carry().is_some() {
            self.tell_board(CellAction::DragEnded);
        }
        let Some(press) = self.state.press.take() else { return };
        match (press.drag, self.controls.kind(press.control), release) {
            (Some(Drag::Paint), Some(Control::Board(handler)), _) => {
                self.actions.push(handler, CellAction::DragEnded)
            }
            (Some(Drag::Scroll { scroller, speed, at_seconds }), ..)
                if self.time.elapsed_secs() - at_seconds < 0.1 =>
            {
                self.scrolling.flick(scroller.map(|scroller| (scroller, speed)));
            }
            (None, _, Some(_)) if press.is_beside_dialog => {
                self.controls
                    .layers
                    .handler(Shortcut::Back)
                    .into_iter()
                    .for_each(|back| self.actions.push(back, ()));
            }
            (None, _, Some((at, is_secondary))) => self.tap(press, at, is_secondary),
            _ => {}
        }
    }

    /// A press that ends on another control or cell, or on another screen, is no tap.
    fn tap(&mut self, press: Press, at: Vec2, is_secondary: bool) {
        let Some(control) = press.control.filter(|_| self.pressable_at(at) == press.control) else {
            return;
        };
        let cell = press.cell.filter(|_| cell_at(&self.controls, &self.framing, at) == press.cell);
        match (self.controls.kind(press.control), cell) {
            (Some(Control::Button(handler)), _) => self.actions.press(handler),
            (Some(Control::Board(handler)), Some(cell)) => {
                self.focus.cell = cell;
                self.actions.push(
                    handler,
                    if is_secondary { CellAction::Remove(cell) } else { CellAction::Tap(cell) },
                );
            }
            _ => return,
        }
        self.controls.layers.set_focus(control);
    }
}

fn cell_at(controls: &Controls, framing: &Framing, point: Vec2) -> Option<Pos> {
    framing.cell_at(point).filter(|_| controls.is_board(controls.at(point)))
}

/// Says which button and which cell the player is at.
pub(super) fn show_cursor(
    (state, focus): (Res<PointerState>, Res<Focus>),
    (controls, framing): (Controls, Res<Framing>),
    (mut pointing, mut cursor): (ResMut<Pointing>, ResMut<Cursor>),
) {
    let hover = state.hover.filter(|_| !focus.is_visible);
    let (control, place) = match state.press {
        Some(Press { drag: Some(Drag::Look), cell: Some(at), .. }) => (None, Cursor::Hovering(at)),
        Some(Press { drag: Some(_), .. }) => (None, Cursor::Away),
        Some(Press { control, cell, is_held, .. }) => (
            control,
            cell.map_or(Cursor::Away, if is_held { Cursor::Holding } else { Cursor::Hovering }),
        ),
        None if focus.is_visible && controls.is_board(controls.layers.focus()) => {
            (None, Cursor::Focused(focus.cell))
        }
        None => {
            let cell = hover.and_then(|point| cell_at(&controls, &framing, point));
            (
                hover.and_then(|point| controls.at(point)),
                cell.map_or(Cursor::Away, Cursor::Hovering),
            )
        }
    };
    pointing.set_if_neq(Pointing { control, is_pressed: state.press.is_some() });
    cursor.set_if_neq(place);
}
