//! The changes that would serve a dark goal or a touched sensor, or alter the light at all.

use super::{Branch, MOST_NEEDS, Needs, Situation};
use crate::puzzle::light::{Beam, Gates, Goal, Rays, Walk};
use crate::puzzle::solver::strand_bound::StrandBound;

impl Needs {
    /// On each route from a laser to a sensor, the laser or some cell has to change, or a gate to
    /// shut.
    pub(super) fn gather_sensors(&mut self, now: &Situation, walk: &mut Walk) -> bool {
        let Situation { graph, position, reach, .. } = *now;
        if graph.sensors.iter().all(|&node| reach.now(node).is_empty()) {
            return true;
        }
        let sensors = graph.sensors.iter().copied().map(Goal::any_light);
        position.walk_back(graph, walk, sensors, |node| reach.now(node));
        self.work += walk.beams.len() as u64;
        for (index, &Beam { from, rays, .. }) in walk.beams.iter().enumerate() {
            let is_first = position.optics[usize::from(from)].emits.intersects(rays);
            if is_first && self.list.len() < MOST_NEEDS / 2 {
                for choice in position.choices(from) {
                    if !graph.pose(choice).optics.emits.intersects(rays) {
                        self.offer_once(choice);
                    }
                }
                let mut gates = Gates::empty();
                for (beam, next) in walk.route_from(index) {
                    gates |= graph.node(beam.to).waits_for;
                    for choice in position.choices(beam.to) {
                        let kept = graph.pose(choice).optics.entering(next.rays);
                        if !kept.contains(beam.rays) && now.has_piece_for(choice) {
                            self.offer_once(choice);
                        }
                    }
                }
                if !gates.is_empty() {
                    self.offer_to_shut(now, gates);
                }
                if !self.close(None) {
                    return false;
                }
            }
        }
        true
    }

    /// Light goes on as it does until a laser, or a cell that light enters, is changed.
    pub(super) fn offer_first_changes(&mut self, now: &Situation, strands: &StrandBound) {
        let Situation { graph, position, reach, .. } = *now;
        for choice in graph.lasers.iter().flat_map(|&laser| position.choices(laser)) {
            self.offer_once(choice);
        }
        self.work += reach.beams_now().len() as u64;
        for &Beam { to: node, rays, .. } in reach.beams_now() {
            let before = position.optics[usize::from(node)].leaving(rays);
            for choice in position.choices(node).filter(|&it| now.has_piece_for(it)) {
                let after = graph.pose(choice).optics.leaving(rays);
                if after != before
                    && after.by_heading().all(|it| strands.may_leave(node, it.heading()))
                {
                    self.offer_once(choice);
                }
            }
        }
    }

    /// An open gate shuts only by a change on the light's way to its switches, or to those of the
    /// gates on that way.
    fn offer_to_shut(&mut self, now: &Situation, mut gates: Gates) {
        let Situation { graph, position, reach, .. } = *now;
        let (mut walk, mut done) = (Walk::new(graph), Gates::empty());
        while gates != done {
            position
                .walk_back(graph, &mut walk, graph.switch_goals(gates - done), |id| reach.now(id));
            done = gates;
            self.work += walk.beams.len() as u64;
            for beam in &walk.beams {
                gates |= graph.node(beam.from).waits_for;
                for choice in position.choices(beam.from).filter(|&it| now.has_piece_for(it)) {
                    self.offer_once(choice);
                }
            }
        }
    }

    /// The last change on the light's way to a goal sends it into the walk back from the goal. If
    /// that way needs no change, light waits on it at a shut gate, and the same holds for its
    /// switches.
    pub(super) fn offer_for_goal(&mut self, now: &Situation, goal: Goal, walk: &mut Walk) {
        let Situation { graph, position, reach, .. } = *now;
        let (mut gates, mut done) = (Gates::empty(), reach.open_now);
        loop {
            position.walk_for(graph, walk, goal, gates);
            self.offer_last_changes(now, walk, gates);
            if done.contains(graph.gates) {
                return;
            }
            let lit = walk.beams.iter().filter(|beam| reach.now(beam.to).intersects(beam.rays));
            gates = lit.map(|beam| graph.node(beam.to).waits_for).collect::<Gates>() - done;
            if gates.is_empty() {
                return;
            }
            done |= gates;
        }
    }

    /// Offers the changes that send light into the walk.
    fn offer_last_changes(&mut self, now: &Situation, walk: &Walk, gates: Gates) {
        let Situation { graph, position, reach, strands, budget } = *now;
        self.work += 3 * walk.beams.len() as u64;
        for (beam, &Beam { from: node, rays: wanted, .. }) in (0..).zip(&walk.beams) {
            let side = wanted.heading();
            if !position.can_change(node) || strands.is_some_and(|it| !it.may_leave(node, side)) {
                continue;
            }
            if graph.node(node).is_laser() {
                for choice in position.choices(node) {
                    if graph.pose(choice).optics.emits.intersects(wanted)
                        && !self.is_over(1, budget)
                    {
                        self.offer(Branch { choice, rays: Rays::empty(), beam, gates });
                    }
                }
            } else if !self.is_over(reach.cost_to_touch(node) + 1, budget) {
                let new =
                    graph.node(node).allowed - position.optics[usize::from(node)].entering(wanted);
                let new = strands.map_or(new, |it| it.may_feed(node, side, new));
                for choice in position.choices(node) {
                    let rays = graph.pose(choice).optics.entering(wanted) & new;
                    if !rays.is_empty()
                        && now.has_piece_for(choice)
                        && !self.is_over(reach.cost(Goal { node, rays }), budget)
                    {
                        self.offer(Branch { choice, rays, beam, gates });
                    }
                }
            }
        }
    }
}
