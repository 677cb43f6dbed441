//! Moving the focus by keys or gamepad: from button to button, and from cell to cell.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::arrivals::Arrivals;
use super::spots::{Placed, Spots};
use crate::game::action::Action;
use crate::game::board::{Framing, Stage};
use crate::game::ui::{Focus, Scroll, Spot};
use crate::puzzle::{Heading, Pos};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Move(Heading),
    Tab(i8),
    Confirm,
    Remove,
    Zoom(i8),
    /// This many pages down.
    Page(i8),
}

/// The cell that has the focus when the board has it.
#[derive(Resource, Default)]
pub(super) struct KeyedCell {
    pub at: Pos,
    scene: u32,
    /// Where it was left on the boards that were shown before.
    earlier: HashMap<u32, Pos>,
}

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    spots: Spots<'w, 's>,
    arrivals: Res<'w, Arrivals>,
    stage: Res<'w, Stage>,
    focus: ResMut<'w, Focus>,
    cell: ResMut<'w, KeyedCell>,
    framing: ResMut<'w, Framing>,
    scroll: ResMut<'w, Scroll>,
}

impl Navigator<'_, '_> {
    pub fn take(&mut self, step: Step) -> Option<Action> {
        let was_visible = std::mem::replace(&mut self.focus.is_visible, true);
        let is_on_board = self.focus.spot == Some(Spot::Board);
        let is_guarded =
            self.focus.spot.as_ref().is_some_and(|spot| self.arrivals.is_guarded(spot));
        match step {
            Step::Confirm | Step::Remove if is_guarded => {}
            Step::Page(pages) => {
                return (!self.scroll.by_pages(pages)).then_some(Action::TurnPage(pages));
            }
            Step::Zoom(way) => {
                let point = self.framing.point_of(self.cell.at);
                self.framing.zoom_by(1.5_f32.powi(way.into()), point);
            }
            Step::Confirm if !is_on_board => {
                let focused = self.focused().filter(|placed| placed.is_enabled)?;
                return if let Spot::Button(action) = focused.spot {
                    Some(action.clone())
                } else {
                    None
                };
            }
            // The first press only shows where the focus is.
            _ if !was_visible => {}
            Step::Confirm => return Some(Action::Tap(self.cell.at)),
            Step::Remove => return is_on_board.then_some(Action::Remove(self.cell.at)),
            Step::Tab(way) => self.tab(way),
            Step::Move(heading) => {
                match self
                    .stage
                    .0
                    .as_ref()
                    .and_then(|scene| scene.board.step(self.cell.at, heading))
                {
                    Some(next) if is_on_board => {
                        self.cell.at = next;
                        self.framing.reveal(next);
                    }
                    _ => self.move_focus(heading),
                }
            }
        }
        None
    }

    fn focused(&self) -> Option<Placed<'_>> {
        self.spots.all().find(|placed| Some(placed.spot) == self.focus.spot.as_ref())
    }

    fn tab(&mut self, way: i8) {
        let spots: Vec<&Spot> = self.spots.all().map(|placed| placed.spot).collect();
        if let Some(index) = spots.iter().position(|&spot| Some(spot) == self.focus.spot.as_ref()) {
            let next = (index as isize + isize::from(way)).rem_euclid(spots.len() as isize);
            self.focus.spot = Some(spots[next as usize].clone());
        }
    }

    fn move_focus(&mut self, heading: Heading) {
        let area = |placed: Placed| FocusableArea {
            entity: placed.entity,
            position: placed.area.center(),
            size: placed.area.size(),
        };
        let Some(origin) = self.focused().map(area) else { return };
        let candidates: Vec<FocusableArea> = self.spots.all().map(area).collect();
        let direction =
            [CompassOctant::North, CompassOctant::East, CompassOctant::South, CompassOctant::West]
                [heading as usize];
        // In line with the focus if possible, else anywhere that way.
        let found = [0.01, 0.0].into_iter().find_map(|min_alignment_factor| {
            find_best_candidate(
                &origin,
                direction,
                &candidates,
                &AutoNavigationConfig { min_alignment_factor, ..default() },
            )
        });
        match self.spots.all().find(|placed| Some(placed.entity) == found) {
            Some(placed) => self.focus.spot = Some(placed.spot.clone()),
            // There may still be text to read.
            None => self.scroll.offset += 90.0 * f32::from(heading.offset().1),
        }
    }
}

/// A new board's focus starts where a newcomer should tap, or in its middle.
pub(super) fn follow_board(stage: Res<Stage>, mut cell: ResMut<KeyedCell>) {
    let Some(scene) = &stage.0 else { return };
    let KeyedCell { at, scene: shown, earlier } = &mut *cell;
    if *shown != scene.id {
        earlier.insert(std::mem::replace(shown, scene.id), *at);
        let middle = Pos::new(scene.board.width() / 2, scene.board.height() / 2);
        *at = earlier.get(shown).copied().or(scene.pointer).unwrap_or(middle);
    }
    *at = Pos::new(at.x.min(scene.board.width() - 1), at.y.min(scene.board.height() - 1));
}
