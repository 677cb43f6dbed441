//! Weighs how much a count asks of its reader.

use std::collections::{BTreeMap, BTreeSet};

use super::agreement::Agreement;
use super::knowledge::Knowledge;
use super::reasoner::Reasoner;
use super::step::MOST_PREMISES;
use crate::puzzle::Supply;
use crate::puzzle::light::NodeId;

/// With nothing to place, people follow the light before they count, which takes this much more.
pub const TURNING: u32 = 4;

/// Says how far ahead a reader must see to find the routes that a solution takes to some clues.
pub struct Depths<'a> {
    known: &'a Knowledge,
    to_make: BTreeSet<NodeId>,
    /// The route to each clue passes these pieces that are still to place or may still be turned.
    /// Those of a sensor are the changes that no target needs.
    routes: BTreeMap<NodeId, BTreeSet<NodeId>>,
}

impl<'a> Depths<'a> {
    pub fn new(reasoner: &Reasoner, known: &'a Knowledge) -> Self {
        let to_make = reasoner.changes_to_make(known);
        let light = known.light_with(&to_make);
        let to_make: BTreeSet<NodeId> = to_make.iter().map(|it| it.node).collect();
        let is_unknown = |&id: &NodeId| {
            to_make.contains(&id) || known.is_open(id) && !known.graph.node(id).is_floor
        };
        let route =
            |clue| known.route(clue, &light).into_iter().map(|it| it.from).filter(is_unknown);
        let mut routes: BTreeMap<NodeId, BTreeSet<NodeId>> =
            known.clues().into_iter().map(|clue| (clue, route(clue).collect())).collect();
        let guards = routes.values().fold(to_make.clone(), |left, route| &left - route);
        routes.extend(known.graph.sensors.iter().map(|&sensor| (sensor, guards.clone())));
        Self { known, to_make, routes }
    }

    /// A piece to place on the deepest route counts twice. Its other open pieces, and the changes
    /// on the other routes, count once. The second number counts the changes on all the routes.
    pub fn of(&self, clues: &[NodeId]) -> (u32, usize) {
        let Self { known, to_make, routes } = self;
        let is_floor = |id| known.graph.node(id).is_floor;
        let changed: BTreeSet<NodeId> = clues.iter().flat_map(|it| &routes[it] & to_make).collect();
        let depth = |route: &BTreeSet<NodeId>| {
            route.union(&changed).count() + route.iter().filter(|&&it| is_floor(it)).count()
        };
        let deepest = clues.iter().map(|it| depth(&routes[it])).fold(2, usize::max);

        let is_turning = known.supply.total() == 0;
        let needs: usize = clues.iter().map(|&it| known.goals_of(it).len().max(1)).sum();
        let depth = (deepest + needs.min(4) / 2) as u32 + if is_turning { TURNING } else { 0 };
        (depth, changed.len())
    }

    pub fn effort(&self, found: &Agreement) -> u32 {
        let least = found.ways.iter().map(Vec::len).min().unwrap_or(0);
        self.of(&found.clues).0
            + self.doubt(least, found.facts.len())
            + (found.ways.len() as u32 - 1).min(2)
    }

    /// No step about these clues takes less effort, with up to this many facts.
    pub fn least_effort(&self, clues: &[NodeId], facts: usize) -> u32 {
        let (depth, changes) = self.of(clues);
        let with_facts =
            (usize::from(facts > 0)..=facts.min(MOST_PREMISES)).map(|it| self.doubt(changes, it));
        depth + with_facts.min().unwrap_or(0)
    }

    /// Adds up what makes a reader unsure of a way of this many changes: changes to spare, kinds of
    /// piece, and facts to keep in mind.
    fn doubt(&self, changes: usize, facts: usize) -> u32 {
        let spare = (self.known.changes_left() as usize).saturating_sub(changes + facts);
        let kinds = self.known.supply.kinds().filter(|it| it.0 != Supply::KINDS[0]).count();
        (spare.min(2) + kinds.min(3).saturating_sub(1) + facts.div_ceil(2)) as u32
    }
}
