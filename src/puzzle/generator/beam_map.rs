//! Which beam leads to which, for every way of turning a board's mirrors.
//!
//! One flood finds the beams. After that, asking what some decisions light takes no optics, which
//! matters because it is most of the generator's time.
//!
//! It is a model for steering by: lasers face as in the solution, gates are open, a switch counts
//! as a target, and the wrong way round of a one-sided mirror is all its other poses at once.

use std::hint::select_unpredictable;

use crate::puzzle::light::{Flood, Gates, Goal, Graph, NodeId, Rays, bit_set};
use crate::puzzle::{Board, Piece, Pos, Role, Supply};

bit_set! {
    /// The turnable mirrors are numbered in reading order.
    Mirrors: u32
}
bit_set! {
    /// The goals are numbered in the order of the graph, and all sensors share the last number.
    Lights: u32
}
const SENSOR: Lights = Lights::one(31);

/// Holds one beam that follows if a mirror is the right way round, and one if it is the wrong way.
/// A spare place names the first beam, which is always lit.
type Pair = [u16; 2];

/// It has one colour, and runs from one piece that acts on light to the next.
#[derive(Clone, Copy, Default)]
struct MappedBeam {
    lights: Lights,
    /// It ends on this turnable mirror, if on any.
    mirror: Mirrors,
    next: Pair,
    /// A piece that splits light has further pairs, in this range of [`BeamMap::pairs`].
    more: (u16, u16),
}

/// These mirrors are decided so far, as the solution has them or not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decisions {
    right: Mirrors,
    wrong: Mirrors,
}

impl Decisions {
    pub fn with_right(self, mirror: Mirrors) -> Self {
        Self { right: self.right | mirror, ..self }
    }

    pub fn with_wrong(self, mirror: Mirrors) -> Self {
        Self { wrong: self.wrong | mirror, ..self }
    }
}

#[derive(Default)]
pub struct BeamMap {
    beams: Vec<MappedBeam>,
    pairs: Vec<Pair>,
    lasers: usize,
    mirrors: Vec<(NodeId, Pos)>,
    wanted: Lights,
    has_sensor: bool,
    /// No beam comes to these pieces, which are in reading order.
    pub unreached: Vec<Pos>,
    /// This grows with the work done, for the caller to take.
    pub beams_followed: u64,
    /// It starts with the lasers' beams, and has room for one beam more than there are.
    queue: Vec<MappedBeam>,
    queued: Vec<bool>,
}

impl BeamMap {
    /// The board must be solved, and may have up to 32 turnable mirrors and 31 goals and switches.
    pub fn of(solved: &Board) -> Self {
        let (graph, mut flood) = (Graph::new(solved, Supply::default()), Flood::default());
        let sources = graph.lasers.iter().map(|&id| (id, graph.node(id).start().optics.emits));
        let leaving = |id, rays| graph.node(id).poses.any.leaving(rays);
        flood.restart(&graph, Gates::all());
        flood.spread(&graph, sources, leaving, |_| Rays::all());

        let goals = Vec::from_iter(graph.switch_goals(Gates::all()).chain(graph.goals.clone()));
        let at = |id| graph.node(id).at;
        let mirrors = graph.ids().filter(|&id| is_turnable_mirror(graph.node(id).start().piece));
        let mut map = Self {
            lasers: graph.lasers.len(),
            mirrors: mirrors.map(|id| (id, at(id))).collect(),
            wanted: (0..goals.len()).map(Lights::one).collect(),
            has_sensor: graph.sensors.iter().any(|&id| !flood.entering(id).is_empty()),
            unreached: graph.ids().filter(|&id| flood.entering(id).is_empty()).map(at).collect(),
            ..Self::default()
        };
        map.add_beams(&graph, &flood, &goals);
        map.queue = [&map.beams[..], &[MappedBeam::default()]].concat();
        map.queued = vec![false; map.beams.len()];
        map
    }

    /// Takes the flood's beams a colour at a time, and joins those that meet on a clear piece.
    fn add_beams(&mut self, graph: &Graph, flood: &Flood, goals: &[Goal]) {
        let mut numbers = vec![[0; 16]; graph.nodes.len()];
        let mut starts = Vec::with_capacity(flood.beams.len());
        for beam in flood.beams.iter().filter(|beam| !graph.node(beam.from).poses.starts_clear) {
            for ray in beam.rays.indices() {
                numbers[usize::from(beam.from)][ray] = starts.len() as u16;
                starts.push((beam.to, Rays::one(ray)));
            }
        }
        self.beams.reserve(starts.len());
        let mut sides = [Vec::new(), Vec::new()];
        for (mut to, ray) in starts {
            let mut lights = Lights::empty();
            while graph.node(to).poses.starts_clear {
                let met = |&nth: &usize| goals[nth].node == to && goals[nth].rays.contains(ray);
                lights.extend((0..goals.len()).filter(met).map(Lights::one));
                to = graph.node(to).ahead[ray.heading() as usize];
            }
            lights.set(SENSOR, graph.sensors.contains(&to));
            let (node, numbers) = (graph.node(to), &numbers[usize::from(to)]);
            // The order sets how many beams a search follows, and so which puzzle a seed gives.
            let [left, ahead] = [ray.heading().turned_left(), ray.heading()].map(Rays::toward);
            sides.iter_mut().for_each(Vec::clear);
            for (nth, pose) in node.poses.all.iter().enumerate() {
                let leaving = pose.optics.leaving(ray);
                for part in [leaving & left, leaving - left - ahead, leaving & ahead] {
                    part.indices().for_each(|ray| sides[nth.min(1)].push(numbers[ray]));
                }
            }
            let pair = |nth| [0, 1].map(|side| sides[side].get(nth).copied().unwrap_or(0));
            let start = self.pairs.len() as u16;
            (1..sides[0].len().max(sides[1].len())).for_each(|nth| self.pairs.push(pair(nth)));
            let mirror = self.mirrors.iter().position(|&(id, _)| id == to);
            let mirror = mirror.map_or(Mirrors::empty(), Mirrors::one);
            let more = (start, self.pairs.len() as u16);
            self.beams.push(MappedBeam { lights, mirror, next: pair(0), more });
        }
    }

    /// Gives the undecided mirrors that light comes to.
    pub fn open_mirrors(&mut self, Decisions { right, wrong }: Decisions) -> Mirrors {
        self.search([!right, !wrong], Lights::all()).1 - right - wrong
    }

    /// Says whether light touches no sensor, and still has some way to each target.
    pub fn is_plausible(&mut self, Decisions { right, wrong }: Decisions) -> bool {
        !(self.has_sensor && self.search([!right, !wrong], SENSOR).0.contains(SENSOR))
            && self.search([wrong, right], self.wanted).0.contains(self.wanted)
    }

    /// Gives the mirrors that are turned away from the solution.
    pub fn wrong_mirrors(&self, decisions: Decisions) -> impl Iterator<Item = Pos> + '_ {
        decisions.wrong.indices().map(|nth| self.mirrors[nth].1)
    }

    /// Finds what is lit, and the mirrors met, when these mirrors send no light on the right way
    /// round and those none the wrong way. Stops once all of `enough` is lit.
    fn search(&mut self, barred: [Mirrors; 2], enough: Lights) -> (Lights, Mirrors) {
        let (beams, queue) = (&self.beams[..], &mut self.queue[..]);
        let queued = &mut self.queued[..beams.len()];
        queued.fill(false);
        queued[..self.lasers].fill(true);
        let (mut lights, mut mirrors) = (Lights::empty(), Mirrors::empty());
        let (mut done, mut end) = (0, self.lasers);
        while done < end && !lights.contains(enough) {
            let beam = queue[done];
            done += 1;
            lights |= beam.lights;
            mirrors |= beam.mirror;
            // This has no branch, because none could be predicted.
            let mut offer = |pair: Pair| {
                for (next, barred) in pair.into_iter().zip(barred) {
                    let next =
                        usize::from(select_unpredictable(beam.mirror.intersects(barred), 0, next));
                    queue[end] = beams[next];
                    end += usize::from(!std::mem::replace(&mut queued[next], true));
                }
            };
            offer(beam.next);
            (beam.more.0..beam.more.1).for_each(|index| offer(self.pairs[usize::from(index)]));
        }
        self.beams_followed += done as u64;
        (lights, mirrors)
    }
}

pub fn is_turnable_mirror(piece: Piece) -> bool {
    matches!(piece.role(), Role::Mirror(_)) && piece.turned().is_some()
}
