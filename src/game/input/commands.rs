//! What keys and a gamepad command: moving the focus, pressing what has it, and shortcuts.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::arrivals::Arrivals;
use super::controls::{Controls, Placed};
use crate::game::board::{Framing, Stage};
use crate::game::ui::{Actions, Control, Focus, Handler, Scrolling, Shortcut};
use crate::puzzle::{Heading, Pos};
use crate::session::CellAction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Move(Heading),
    Tab(i8),
    Confirm,
    Remove,
    Zoom(i8),
    Shortcut(Shortcut),
}

impl From<Shortcut> for Command {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut(shortcut)
    }
}

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    controls: Controls<'w, 's>,
    arrivals: Res<'w, Arrivals>,
    stage: Res<'w, Stage>,
    focus: ResMut<'w, Focus>,
    framing: ResMut<'w, Framing>,
    scrolling: Scrolling<'w, 's>,
    actions: ResMut<'w, Actions>,
}

impl Navigator<'_, '_> {
    pub fn has_pressed(&self) -> bool {
        self.actions.has_press()
    }

    pub fn obey(&mut self, command: Command) {
        if let Command::Shortcut(shortcut) = command {
            return self.use_shortcut(shortcut);
        }
        let was_visible = std::mem::replace(&mut self.focus.is_visible, true);
        let (focused, cell) = (self.controls.layers.focus(), self.focus.cell);
        let is_guarded = focused.is_some_and(|control| self.arrivals.is_guarded(control));
        match (command, self.controls.kind(focused).cloned()) {
            (Command::Confirm | Command::Remove, _) if is_guarded => {}
            (Command::Zoom(way), _) => {
                let point = self.framing.point_of(cell);
                self.framing.zoom_by(1.5_f32.powi(way.into()), point);
            }
            (Command::Confirm, Some(Control::Button(handler))) => self.actions.press(&handler),
            (Command::Confirm, Some(Control::Field(_))) => self.move_focus(Heading::Down),
            (Command::Tab(way), Some(Control::Field(_))) => self.tab(way),
            // The first press only shows where the focus is.
            _ if !was_visible => {}
            (Command::Confirm, Some(Control::Board(handler))) => {
                self.actions.push(&handler, CellAction::Tap(cell))
            }
            (Command::Remove, Some(Control::Board(handler))) => {
                self.actions.push(&handler, CellAction::Remove(cell))
            }
            (Command::Tab(way), _) => self.tab(way),
            (Command::Move(heading), _) => {
                match self.stage.0.as_ref().and_then(|scene| scene.board.step(cell, heading)) {
                    Some(next) if self.controls.is_board(focused) => {
                        self.focus.cell = next;
                        self.framing.reveal(next);
                    }
                    _ => self.move_focus(heading),
                }
            }
            _ => {}
        }
    }

    fn use_shortcut(&mut self, shortcut: Shortcut) {
        let pages = match shortcut {
            Shortcut::PageUp => Some(-1.0),
            Shortcut::PageDown => Some(1.0),
            Shortcut::Home => Some(f32::NEG_INFINITY),
            Shortcut::End => Some(f32::INFINITY),
            _ => None,
        };
        // Where there is more to read, the keys that page do that before anything else.
        if pages.is_some_and(|pages| self.scroll(pages)) {
            return;
        }
        match (self.controls.layers.handler(shortcut), shortcut) {
            (Some(handler), _) => self.actions.push(handler, ()),
            (None, Shortcut::Leave) => self.use_shortcut(Shortcut::Back),
            (None, _) => self.actions.push(&Handler::new(shortcut), ()),
        }
    }

    /// Says whether there was anything to scroll.
    fn scroll(&mut self, pages: f32) -> bool {
        let near = self
            .focused()
            .map_or(Vec2::ZERO, |placed| placed.area.center() * self.controls.density());
        let scroller = self.scrolling.nearest(&self.controls.layers, near);
        scroller.inspect(|&scroller| self.scrolling.by_pages(scroller, pages)).is_some()
    }

    fn focused(&self) -> Option<Placed> {
        self.controls.place(self.controls.layers.focus()?)
    }

    fn tab(&mut self, way: i8) {
        let layers = &mut self.controls.layers;
        if let Some(index) =
            layers.controls().iter().position(|&control| Some(control) == layers.focus())
        {
            let next =
                (index as isize + isize::from(way)).rem_euclid(layers.controls().len() as isize);
            let next = layers.controls()[next as usize];
            layers.set_focus(next);
        }
    }

    fn move_focus(&mut self, heading: Heading) {
        let area = |placed: Placed| FocusableArea {
            entity: placed.entity,
            position: placed.area.center(),
            size: placed.area.size(),
        };
        let Some(origin) = self.focused().map(area) else { return };
        let candidates: Vec<FocusableArea> = self.controls.all().map(area).collect();
        let direction =
            [CompassOctant::North, CompassOctant::East, CompassOctant::South, CompassOctant::West]
                [heading as usize];
        // In line with the focus if possible, else anywhere that way.
        let found = [0.01, 0.0].into_iter().find_map(|min_alignment_factor| {
            let config = AutoNavigationConfig { min_alignment_factor, ..default() };
            find_best_candidate(&origin, direction, &candidates, &config)
        });
        match found {
            Some(control) => self.controls.layers.set_focus(control),
            // There may still be text to read.
            None => _ = self.scroll(0.25 * f32::from(heading.offset().1)),
        }
    }
}

/// The focus starts in the middle of a board or where it was left. It goes to what the game points
/// at or marks, and that is brought into view.
pub(super) fn follow_board(
    (stage, mut focus, mut framing): (Res<Stage>, ResMut<Focus>, ResMut<Framing>),
    (mut shown, mut earlier): (Local<u32>, Local<HashMap<u32, Pos>>),
    mut pointed_at: Local<Vec<Pos>>,
) {
    let Some(scene) = &stage.0 else { return };
    let (at, width, height) = (&mut focus.cell, scene.board.width(), scene.board.height());
    if *shown != scene.id {
        earlier.insert(std::mem::replace(&mut *shown, scene.id), *at);
        *at = earlier.get(&scene.id).copied().unwrap_or(Pos::new(width / 2, height / 2));
    }
    let cells = [scene.pointer.as_slice(), &scene.marked, &scene.clues].concat();
    if *pointed_at != cells && !scene.is_canvas {
        *at = cells.first().copied().unwrap_or(*at);
        framing.reveal_all(&cells);
        *pointed_at = cells;
    }
    *at = Pos::new(at.x.min(width - 1), at.y.min(height - 1));
}
