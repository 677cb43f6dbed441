//! What has only just appeared takes no press: that press was meant for what was there before.

use std::time::Duration;

use bevy::prelude::*;

use super::controls::{Controls, Placed};
use crate::game::rest::Motion;
use crate::game::ui::{Focus, NewMeaning};

/// This is longer than a double tap, and shorter than it takes to see a button and reach it.
const GUARD: Duration = Duration::from_millis(400);

/// It holds each control, and for how much longer it is guarded.
#[derive(Resource, Default)]
pub struct Arrivals(Vec<(Placed, Duration)>);

impl Arrivals {
    pub fn is_guarded(&self, control: Entity) -> bool {
        self.0.iter().any(|(placed, guard)| placed.entity == control && !guard.is_zero())
    }

    pub fn is_any_guarded(&self) -> bool {
        self.0.iter().any(|(_, guard)| !guard.is_zero())
    }
}

/// Runs at the end of a frame, so that presses which waited through a slow one are still refused.
pub(super) fn note_arrivals(
    mut arrivals: ResMut<Arrivals>,
    (controls, focus, renamed): (Controls, Res<Focus>, Query<(), Changed<NewMeaning>>),
    (time, mut motion): (Res<Time<Real>>, ResMut<Motion>),
    mut revision: Local<u32>,
) {
    // Without a new description, whatever has moved was scrolled by the player.
    let is_relaid =
        std::mem::replace(&mut *revision, controls.layers.revision) != controls.layers.revision;
    let before = std::mem::take(&mut arrivals.0);
    for placed in controls.all() {
        let is_given_focus = focus.has_jumped && controls.layers.focus() == Some(placed.entity);
        let guard = before
            .iter()
            .find(|(old, _)| old.entity == placed.entity && !is_given_focus)
            // A button whose meaning has just changed has just appeared.
            .filter(|_| !renamed.contains(placed.entity))
            .filter(|(old, _)| {
                !is_relaid || old.area == placed.area || old.area.contains(placed.area.center())
            })
            .map_or(GUARD, |(_, guard)| guard.saturating_sub(time.delta()));
        if !guard.is_zero() {
            motion.stay_awake();
        }
        arrivals.0.push((placed, guard));
    }
}
