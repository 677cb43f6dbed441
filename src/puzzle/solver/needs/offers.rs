//! The changes that would serve a dark goal or a touched sensor.

use super::{Branch, MOST_NEEDS, Needs, Situation};
use crate::puzzle::solver::backward_trace::{BackwardTraces, Link};
use crate::puzzle::solver::graph::{Goal, Numbers};
use crate::puzzle::solver::optics::ALL_RAYS;

impl Needs {
    /// On each way from a laser to a sensor, the laser or some cell has to change, or a gate to shut.
    pub(super) fn gather_sensors(&mut self, now: &Situation, traces: &mut BackwardTraces) -> bool {
        let Situation { graph, position, reach, .. } = *now;
        if graph.sensors.iter().all(|&node| reach.now(node) == 0) {
            return true;
        }
        let start = traces.links.len();
        let sensors = graph.sensors.iter().map(|&node| Goal { node, rays: ALL_RAYS });
        traces.append(graph, position, sensors, |node| reach.now(node));
        self.work += (traces.links.len() - start) as u64;
        for index in start..traces.links.len() {
            let link = traces.links[index];
            let source = link.source(graph);
            let is_first = position.optics[usize::from(source)].emits & link.rays() != 0;
            if is_first && self.list.len() < MOST_NEEDS / 2 {
                for choice in position.choices(source) {
                    if graph.setting(choice).optics.emits & link.rays() == 0 {
                        self.offer_once(choice);
                    }
                }
                let mut gates = 0;
                for (link, next) in traces.way(index as u32) {
                    gates |= graph.node(link.node).waits_for();
                    for choice in position.choices(link.node) {
                        let kept = link.kept_by(&graph.setting(choice).optics, next);
                        if kept != link.rays() && now.has_piece_for(choice) {
                            self.offer_once(choice);
                        }
                    }
                }
                self.offer_to_shut(now, gates, traces);
                if !self.close(None) {
                    return false;
                }
            }
        }
        true
    }

    /// An open gate shuts only by a change on the light's way to its switches, or to those of the
    /// gates on that way.
    fn offer_to_shut(&mut self, now: &Situation, mut gates: Numbers, traces: &mut BackwardTraces) {
        let Situation { graph, position, reach, .. } = *now;
        let (start, mut done) = (traces.links.len(), 0);
        while gates != done {
            let switches = graph.switch_goals(gates & !done);
            done = gates;
            traces.append(graph, position, switches, |node| reach.now(node));
            self.work += (traces.links.len() - start) as u64;
            for link in traces.links.drain(start..) {
                let source = link.source(graph);
                gates |= graph.node(source).waits_for();
                for choice in position.choices(source).filter(|&it| now.has_piece_for(it)) {
                    self.offer_once(choice);
                }
            }
        }
    }

    /// The last change on the light's way to a goal sends it into the goal's backward trace. If that
    /// way needs no change, light waits on it at a shut gate, and the same holds for its switches.
    pub(super) fn offer_for_goal(
        &mut self,
        now: &Situation,
        goal: Goal,
        traces: &mut BackwardTraces,
    ) {
        let Situation { graph, position, reach, .. } = *now;
        let allowed = |node| graph.node(node).allowed;
        let mut start = traces.links.len();
        traces.append(graph, position, [goal], allowed);
        self.offer_last_changes(now, traces, start, 0);
        if !graph.has_gates() {
            return;
        }
        let lit = graph.switches.iter().filter(|&&id| reach.now(id) != 0);
        let mut done = lit.fold(0, |all, &id| all | graph.node(id).opens());
        loop {
            let lit = traces.links[start..].iter().filter(|it| reach.now(it.node) & it.rays() != 0);
            let shut = lit.fold(0, |all, link| all | graph.node(link.node).waits_for()) & !done;
            if shut == 0 {
                return;
            }
            (start, done) = (traces.links.len(), done | shut);
            traces.append(graph, position, graph.switch_goals(shut), allowed);
            self.offer_last_changes(now, traces, start, shut);
        }
    }

    /// Offers the changes that send light into the backward trace from link number `start` on.
    fn offer_last_changes(
        &mut self,
        now: &Situation,
        traces: &BackwardTraces,
        start: usize,
        switches: Numbers,
    ) {
        let Situation { graph, position, reach, budget, .. } = *now;
        self.work += 3 * (traces.links.len() - start) as u64;
        for (index, link) in traces.links[start..].iter().enumerate() {
            let Link { heading, hues, .. } = *link;
            let node = link.source(graph);
            if !position.can_change(node) {
                continue;
            }
            if graph.node(node).is_laser() {
                for choice in position.choices(node) {
                    let emits = graph.setting(choice).optics.emits;
                    if emits & link.rays() != 0 && !self.is_over(1, budget) {
                        self.offer(Branch { choice, rays: 0, link: index as u32, switches });
                    }
                }
                continue;
            }
            if self.is_over(reach.cost_to_touch(node) + 1, budget) {
                continue;
            }
            let already = position.optics[usize::from(node)].entering(heading.into(), hues.into());
            for choice in position.choices(node) {
                let entering = graph.setting(choice).optics.entering(heading.into(), hues.into());
                let rays = entering & !already & graph.node(node).allowed;
                if rays != 0
                    && now.has_piece_for(choice)
                    && !self.is_over(reach.cost(Goal { node, rays }), budget)
                {
                    self.offer(Branch { choice, rays, link: index as u32, switches });
                }
            }
        }
    }
}
