//! What has only just appeared takes no press: that press was meant for what was there before.

use std::time::Duration;

use bevy::prelude::*;

use super::spots::Spots;
use crate::game::rest::Motion;
use crate::game::state::Screen;
use crate::game::ui::{Focus, Spot};

/// Longer than a double tap, and shorter than it takes to see a button and reach it.
const GUARD: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub struct Arrivals(Vec<Arrival>);

struct Arrival {
    spot: Spot,
    entity: Entity,
    area: Rect,
    guard: Duration,
}

impl Arrivals {
    pub fn is_guarded(&self, spot: &Spot) -> bool {
        self.0.iter().any(|arrival| arrival.spot == *spot && !arrival.guard.is_zero())
    }
}

/// Runs at the end of a frame, so that presses which waited through a slow one are still refused.
pub(super) fn note_arrivals(
    mut arrivals: ResMut<Arrivals>,
    (spots, focus, screen): (Spots, Res<Focus>, Res<State<Screen>>),
    (time, mut motion): (Res<Time<Real>>, ResMut<Motion>),
) {
    let before = std::mem::take(&mut arrivals.0);
    for placed in spots.all() {
        let is_given_focus = focus.has_jumped && focus.spot.as_ref() == Some(placed.spot);
        let guard = before
            .iter()
            .find(|old| old.spot == *placed.spot)
            // One that scrolls keeps its entity; one that a new layout has moved does not.
            .filter(|old| old.entity == placed.entity || old.area.contains(placed.area.center()))
            .filter(|_| !screen.is_changed() && !is_given_focus)
            .map_or(GUARD, |old| old.guard.saturating_sub(time.delta()));
        if !guard.is_zero() {
            motion.stay_awake();
        }
        let (spot, entity, area) = (placed.spot.clone(), placed.entity, placed.area);
        arrivals.0.push(Arrival { spot, entity, area, guard });
    }
}
