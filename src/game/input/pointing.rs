//! Gestures meet what is under them: a button, the board or a page to scroll.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::arrivals::Arrivals;
use super::gestures::Gesture;
use super::navigation::KeyedCell;
use super::spots::Spots;
use crate::game::action::Action;
use crate::game::board::{Cursor, Framing, Stage};
use crate::game::ui::{Focus, Pointing, Scroll, Spot};
use crate::puzzle::Pos;

#[derive(Resource, Default)]
pub(super) struct PointerState {
    hover: Option<Vec2>,
    press: Option<Press>,
}

struct Press {
    spot: Option<Spot>,
    cell: Option<Pos>,
    is_held: bool,
    /// What its drag has turned out to be. After any of these, its release is no tap.
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    Paint,
    Pan,
    Scroll { speed: f32, at_seconds: f32 },
}

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    state: ResMut<'w, PointerState>,
    spots: Spots<'w, 's>,
    arrivals: Res<'w, Arrivals>,
    stage: Res<'w, Stage>,
    framing: ResMut<'w, Framing>,
    scroll: ResMut<'w, Scroll>,
    focus: ResMut<'w, Focus>,
    ui_scale: Res<'w, UiScale>,
    time: Res<'w, Time<Real>>,
}

impl Pointer<'_, '_> {
    pub fn follow(&mut self, gesture: Gesture) -> Vec<Action> {
        match gesture {
            Gesture::Hover(point) => self.state.hover = point,
            Gesture::Press(at) => {
                (self.focus.is_visible, self.scroll.speed) = (false, 0.0);
                let spot = self.pressable_at(at).cloned();
                let cell = self.cell_at(at).filter(|_| spot.is_some());
                self.state.press = Some(Press { spot, cell, is_held: false, drag: None });
            }
            Gesture::Hold => self.state.press.iter_mut().for_each(|press| press.is_held = true),
            Gesture::Drag { from, to, is_touch } => return self.drag(from, to, is_touch),
            Gesture::Abandon => return self.end(None).into_iter().collect(),
            Gesture::Release { at, is_secondary } => {
                return self.end(Some((at, is_secondary))).into_iter().collect();
            }
            Gesture::Pinch { centre, factor, moved } => {
                // In this order, because a board that fits has no room to move.
                self.framing.zoom_by(factor, centre - moved);
                self.framing.pan_by(moved);
            }
            Gesture::Wheel { at, pixels } if self.spots.at(at) == Some(&Spot::Board) => {
                self.framing.zoom_by((pixels / 300.0).exp(), at);
            }
            Gesture::Wheel { pixels, .. } => self.scroll.offset -= pixels,
        }
        vec![]
    }

    fn pressable_at(&self, point: Vec2) -> Option<&Spot> {
        self.spots.at(point).filter(|spot| !self.arrivals.is_guarded(spot))
    }

    fn cell_at(&self, point: Vec2) -> Option<Pos> {
        cell_at(&self.spots, &self.framing, point)
    }

    fn drag(&mut self, from: Vec2, to: Vec2, is_touch: bool) -> Vec<Action> {
        let is_canvas = self.stage.0.as_ref().is_some_and(|scene| scene.is_canvas);
        let Some(press) = &mut self.state.press else { return vec![] };
        let is_on_board = press.spot == Some(Spot::Board);
        press.is_held = false;
        if is_on_board && is_canvas {
            press.drag = Some(Drag::Paint);
            // A quick drag skips cells.
            let steps = (from.distance(to) / 3.0).ceil().max(1.0);
            let mut cells: Vec<Pos> = (0..=steps as u32)
                .filter_map(|step| self.framing.cell_at(from.lerp(to, step as f32 / steps)))
                .collect();
            cells.dedup();
            return cells.into_iter().map(Action::Paint).collect();
        }
        if is_on_board && self.framing.is_zoomed() {
            press.drag = Some(Drag::Pan);
            self.framing.pan_by(to - from);
        } else if is_touch {
            let distance = (from.y - to.y) / self.ui_scale.0;
            let speed = distance / self.time.delta_secs().max(0.008);
            press.drag = Some(Drag::Scroll { speed, at_seconds: self.time.elapsed_secs() });
            self.scroll.offset += distance;
        }
        vec![]
    }

    fn end(&mut self, release: Option<(Vec2, bool)>) -> Option<Action> {
        let press = self.state.press.take()?;
        match press.drag {
            Some(Drag::Paint) => return Some(Action::StrokeEnded),
            Some(Drag::Scroll { speed, at_seconds })
                if self.time.elapsed_secs() - at_seconds < 0.1 =>
            {
                self.scroll.speed = speed
            }
            _ => {}
        }
        let (at, is_secondary) = release.filter(|_| press.drag.is_none())?;
        let spot = press.spot.filter(|spot| self.pressable_at(at) == Some(spot))?;
        self.focus.spot = Some(spot.clone());
        match (spot, press.cell.filter(|&cell| self.cell_at(at) == Some(cell))) {
            (Spot::Button(action), _) => Some(action),
            (Spot::Board, cell) if is_secondary => cell.map(Action::Remove),
            (Spot::Board, cell) => cell.map(Action::Tap),
        }
    }
}

fn cell_at(spots: &Spots, framing: &Framing, point: Vec2) -> Option<Pos> {
    framing.cell_at(point).filter(|_| spots.at(point) == Some(&Spot::Board))
}

/// A press that began on one screen does not end on the next.
pub(super) fn forget_press(mut state: ResMut<PointerState>) {
    state.press = None;
}

/// Says which button and which cell the player is at.
pub(super) fn show_cursor(
    (state, keyed, focus): (Res<PointerState>, Res<KeyedCell>, Res<Focus>),
    (spots, framing): (Spots, Res<Framing>),
    (mut pointing, mut cursor): (ResMut<Pointing>, ResMut<Cursor>),
) {
    let hover = state.hover.filter(|_| !focus.is_visible);
    let (spot, place) = match &state.press {
        Some(Press { drag: Some(_), .. }) => (None, Cursor::Away),
        Some(Press { spot, cell, is_held, .. }) => (
            spot.clone(),
            cell.map_or(Cursor::Away, if *is_held { Cursor::Holding } else { Cursor::Hovering }),
        ),
        None if focus.is_visible && focus.spot == Some(Spot::Board) => {
            (None, Cursor::Focused(keyed.at))
        }
        None => {
            let cell = hover.and_then(|point| cell_at(&spots, &framing, point));
            (
                hover.and_then(|point| spots.at(point).cloned()),
                cell.map_or(Cursor::Away, Cursor::Hovering),
            )
        }
    };
    pointing.set_if_neq(Pointing { spot, is_pressed: state.press.is_some() });
    cursor.set_if_neq(place);
}
