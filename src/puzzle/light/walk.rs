//! Follows light backward, from where it is wanted to where it could come from.
//!
//! Every gate counts as open. [`Graph::switch_goals`] says where to walk from next to open one.

use super::beam::{Beam, NO_PARENT, lineage};
use super::graph::{Goal, Graph, NodeId};
use super::sets::Rays;

/// A walk holds no ray twice, so loops end. [`Walk::trace`] takes all ways at once. A search that
/// takes one at a time goes out with [`Walk::push`] and comes back with [`Walk::truncate`].
pub struct Walk {
    /// Each beam comes after the one that it leads to.
    pub beams: Vec<Beam>,
    /// For each node, these are the rays of the walk that enter it, and those that were met again.
    seen: Vec<(Rays, Rays)>,
}

impl Walk {
    pub fn new(graph: &Graph) -> Self {
        Self { beams: Vec::with_capacity(64), seen: vec![Default::default(); graph.nodes.len()] }
    }

    /// Starts again, and finds all the light that leads to the goals. `causes` gives the light that
    /// would send a beam on its way by entering the node that the beam leaves.
    pub fn trace(
        &mut self,
        graph: &Graph,
        goals: impl IntoIterator<Item = Goal>,
        causes: impl Fn(&Self, Beam) -> Rays,
    ) {
        self.truncate(0);
        goals.into_iter().for_each(|goal| self.branch(graph, goal.node, goal.rays, NO_PARENT));
        let mut next = 0;
        while let Some(&beam) = self.beams.get(next) {
            self.branch(graph, beam.from, causes(self, beam), next as u32);
            next += 1;
        }
    }

    #[inline(always)]
    fn branch(&mut self, graph: &Graph, to: NodeId, rays: Rays, parent: u32) {
        let (once, again) = &mut self.seen[usize::from(to)];
        *again |= rays & *once;
        for rays in (rays - *once).by_heading() {
            self.push(graph, to, rays).parent = parent;
        }
    }

    /// Adds the beam in which these rays enter the node. They must be new, and of one heading.
    #[inline(always)]
    pub fn push(&mut self, graph: &Graph, to: NodeId, rays: Rays) -> &mut Beam {
        self.seen[usize::from(to)].0 |= rays;
        let from = graph.node(to).behind[rays.heading() as usize];
        self.beams.push_mut(Beam { from, to, rays, parent: NO_PARENT })
    }

    /// Takes back all but the first `length` beams.
    pub fn truncate(&mut self, length: usize) {
        for beam in &self.beams[length..] {
            let (once, again) = &mut self.seen[usize::from(beam.to)];
            (*once, *again) = (*once - beam.rays, Rays::empty());
        }
        self.beams.truncate(length);
    }

    pub fn entering(&self, id: NodeId) -> Rays {
        self.seen[usize::from(id)].0
    }

    /// Says whether a traced beam can also go on to a goal by another route than its own.
    pub fn forks(&self, beam: Beam) -> bool {
        self.seen[usize::from(beam.to)].1.intersects(beam.rays)
    }

    /// Gives the traced beams from the one at `index` up to its goal, each with the next.
    pub fn route_from(&self, index: usize) -> impl Iterator<Item = (Beam, Beam)> {
        lineage(&self.beams, index).map_while(|it| Some((it, *self.beams.get(it.parent as usize)?)))
    }
}
