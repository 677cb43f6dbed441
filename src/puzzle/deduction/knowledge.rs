//! The cells that are settled so far, what is left to spend, and the light that follows.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::puzzle::light::{Beam, Choice, Flood, Goal, Graph, NodeId, Poses, Rays};
use crate::puzzle::{Board, Change, Hue, Level, Pos, Ray, Supply};

#[derive(Clone)]
pub struct Knowledge {
    pub start: Arc<Board>,
    pub graph: Arc<Graph>,
    pub par: Option<u32>,
    /// A choice of pose 0 says that the cell stays as it starts.
    pub settled: Vec<Choice>,
    /// No settled cell has taken these pieces.
    pub supply: Supply,
    /// Each node may still end in these poses, if there is a piece for them.
    kept: Vec<Poses>,
    /// A piece is left for these poses of floor.
    supplied: Poses,
}

impl Knowledge {
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        let graph = Arc::new(Graph::new(&level.board, level.supply()));
        Self::blank(Arc::new(level.board.clone()), graph, par)
    }

    fn blank(start: Arc<Board>, graph: Arc<Graph>, par: Option<u32>) -> Self {
        let kept = graph.nodes.iter().map(|node| node.poses.every()).collect();
        let (settled, supply, supplied) = (Vec::new(), graph.supply, Poses::all());
        Self { start, graph, par, settled, supply, kept, supplied }
    }

    pub fn settle(&mut self, choice: Choice) {
        let node = self.graph.node(choice.node);
        self.kept[usize::from(choice.node)] = Poses::one(choice.pose.into());
        self.settled.push(choice);
        if node.is_floor
            && let Some(left) = self.supply.without(self.graph.pose(choice).piece)
        {
            self.supply = left;
            self.supplied = node
                .poses
                .matching(node.poses.every(), |it| it.takes.is_none() || left.count(it.piece) > 0);
        }
    }

    pub fn settle_all(&mut self, changes: &[Change]) {
        self.graph.choices(changes).into_iter().for_each(|choice| self.settle(choice));
    }

    pub fn with(&self, choice: Choice) -> Self {
        let mut known = self.clone();
        known.settle(choice);
        known
    }

    /// Forgets the other settled cells.
    pub fn only(&self, is_kept: impl Fn(&Choice) -> bool) -> Self {
        let mut known = Self::blank(self.start.clone(), self.graph.clone(), self.par);
        self.settled.iter().copied().filter(is_kept).for_each(|choice| known.settle(choice));
        known
    }

    /// Adds mirrors to the stock, if there is one.
    pub fn with_more_stock(&self, more: u8) -> Self {
        let mut graph = Graph::clone(&self.graph);
        graph.supply = graph.supply.with_more_stock(more);
        Self { graph: Arc::new(graph), ..self.clone() }.only(|_| true)
    }

    /// Gives the poses that the node may still end in.
    #[inline]
    pub fn poses(&self, id: NodeId) -> Poses {
        let kept = self.kept[usize::from(id)];
        if kept.is_single() || !self.graph.node(id).is_floor { kept } else { kept & self.supplied }
    }

    pub fn is_open(&self, id: NodeId) -> bool {
        !self.poses(id).is_single()
    }

    /// Gives the pieces on the board that may still be turned.
    pub fn open_pieces(&self) -> impl Iterator<Item = NodeId> {
        self.graph.ids().filter(|&id| !self.graph.node(id).is_floor && self.is_open(id))
    }

    /// Gives the settled cells that do not stay as they start.
    pub fn changes(&self) -> impl Iterator<Item = Choice> {
        self.settled.iter().copied().filter(|it| it.pose != 0)
    }

    /// Counts the changes that par still allows.
    pub fn changes_left(&self) -> u32 {
        self.par.unwrap_or(0).saturating_sub(self.changes().count() as u32)
    }

    pub fn settled_cells(&self) -> BTreeSet<Pos> {
        self.places(self.settled.iter().map(|it| it.node))
    }

    /// Lists the targets and the sensors, in reading order.
    pub fn clues(&self) -> Vec<NodeId> {
        let targets = self.graph.goals.iter().map(|it| it.node);
        let clues: BTreeSet<NodeId> = targets.chain(self.graph.sensors.iter().copied()).collect();
        clues.into_iter().collect()
    }

    /// A sensor has no goal, and a mixed target has two.
    pub fn goals_of(&self, clue: NodeId) -> &[Goal] {
        let goals = &self.graph.goals;
        let first = goals.partition_point(|it| it.node < clue);
        &goals[first..goals.partition_point(|it| it.node <= clue)]
    }

    /// Says whether the light is right for a target, or stays off a sensor.
    pub fn is_met(&self, clue: NodeId, light: &Flood) -> bool {
        match self.goals_of(clue) {
            [] => light.entering(clue).is_empty(),
            goals => goals.iter().all(|&goal| light.meets(goal)),
        }
    }

    /// Lists the clues that are not met while every open cell is as it starts.
    pub fn unmet_clues(&self) -> Vec<NodeId> {
        let light = self.light_with(&[]);
        self.clues().into_iter().filter(|&clue| !self.is_met(clue, &light)).collect()
    }

    /// Lists the clues that are met with these changes too.
    pub fn clues_met_by(&self, more: &[Choice]) -> Vec<NodeId> {
        let light = self.light_with(more);
        self.clues().into_iter().filter(|&clue| self.is_met(clue, &light)).collect()
    }

    /// Follows the light with the settled changes made, and these as well.
    pub fn light_with(&self, more: &[Choice]) -> Flood {
        Flood::possible(&self.graph, |id| self.pose_with(more, id))
    }

    /// Follows the light of one laser in the same way.
    pub fn light_of(&self, laser: NodeId, more: &[Choice]) -> Flood {
        let is_off = |id| id != laser && self.graph.node(id).is_laser();
        Flood::possible(&self.graph, |id| {
            if is_off(id) { Poses::empty() } else { self.pose_with(more, id) }
        })
    }

    fn pose_with(&self, more: &[Choice], id: NodeId) -> Poses {
        match more.iter().find(|it| it.node == id) {
            Some(choice) => Poses::one(choice.pose.into()),
            None => self.kept[usize::from(id)].first(),
        }
    }

    /// Follows the light as if each open cell had all of its poses at once.
    pub fn possible_light(&self) -> Flood {
        Flood::possible(&self.graph, |id| self.poses(id))
    }

    /// Follows the light that is there whatever the open cells get.
    pub fn sure_light(&self) -> Flood {
        Flood::sure(&self.graph, |id| self.poses(id))
    }

    /// Gives the beams that bring a target its light, and those that open their gates.
    pub fn route(&self, clue: NodeId, light: &Flood) -> Vec<Beam> {
        let goals = self.goals_of(clue).iter();
        goals.filter_map(|&goal| light.route_to_goal(&self.graph, goal)).flatten().collect()
    }

    /// Gives the light that has the goal's colour, or could come by it, or could open a gate.
    pub fn useful_to(&self, goal: Goal) -> Rays {
        let mut useful =
            if self.graph.has_gates() { Rays::all() } else { goal.rays.in_every_heading() };
        // A colour wheel can take two passes, after the one that makes a colour of white.
        for _ in Hue::PRIMARIES {
            for node in self.graph.nodes.iter().filter(|it| !it.poses.recolouring.is_empty()) {
                useful |= node.poses.any.entering(useful).in_every_heading();
            }
        }
        useful
    }

    pub fn places<T: FromIterator<Pos>>(&self, ids: impl IntoIterator<Item = NodeId>) -> T {
        ids.into_iter().map(|id| self.graph.node(id).at).collect()
    }

    pub fn nodes<'a>(&self, cells: impl IntoIterator<Item = &'a Pos>) -> Vec<NodeId> {
        cells.into_iter().filter_map(|&at| self.graph.id_at(at)).collect()
    }

    pub fn rays(&self, beams: impl IntoIterator<Item = Beam>) -> BTreeSet<Ray> {
        let lit = beams.into_iter().filter(|beam| !beam.rays.is_empty());
        lit.flat_map(|beam| beam.rays_along(&self.start, &self.graph)).collect()
    }
}
