//! What a step draws: every case that it weighs, and nothing else.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::knowledge::Knowledge;
use crate::puzzle::light::{Beam, Choice, NodeId};
use crate::puzzle::{Change, Heading, Pos, Ray};

/// Each ray enters its cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// The sentence speaks of these targets and sensors.
    pub clues: BTreeSet<Pos>,
    /// The sentence singles out this cell, such as the clue that decides or a piece with two jobs.
    pub focus: Option<Pos>,
    /// A count leaves these ways, and rejects these rivals.
    pub ways: Vec<Case>,
    pub rivals: Vec<Case>,
    /// Following light, it takes these lines once the step is taken.
    pub line: Case,
    /// This many lines fail. They have this light, which comes of these poses.
    pub failures: usize,
    pub failed_light: BTreeSet<Ray>,
    pub ruled_out: BTreeSet<Change>,
    /// Failed light ends on these sides of these cells, or would have to come from nowhere there.
    pub dead_ends: BTreeSet<(Pos, Heading)>,
}

/// A case is some light, with the changes that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub light: BTreeSet<Ray>,
    pub pieces: BTreeSet<Change>,
}

impl Case {
    /// Draws the routes to the clues with these changes made, and the light that meets each change.
    pub(super) fn of(known: &Knowledge, clues: &[NodeId], way: &[Choice]) -> Self {
        let light = known.rays(light_of_way(known, clues, way));
        Self { light, pieces: known.graph.changes(way).into_iter().collect() }
    }
}

impl Picture {
    pub fn cases(&self) -> usize {
        self.ways.len() + self.rivals.len() + self.failures
    }

    /// Gives all the light that remains.
    pub fn light(&self) -> BTreeSet<Ray> {
        self.ways.iter().chain([&self.line]).flat_map(|it| &it.light).copied().collect()
    }

    /// Gives all the light that is grey.
    pub fn grey_light(&self) -> BTreeSet<Ray> {
        self.rivals.iter().flat_map(|it| &it.light).chain(&self.failed_light).copied().collect()
    }

    /// Adds a picture that follows the same line further.
    pub(super) fn add(&mut self, later: Self) {
        self.failures += later.failures;
        self.failed_light.extend(later.failed_light);
        self.ruled_out.extend(later.ruled_out);
        self.dead_ends.extend(later.dead_ends);
        self.add_line(later.line);
    }

    /// Adds light that remains. Where failed light ran the same way, that is no longer grey.
    pub(super) fn add_line(&mut self, Case { light, pieces }: Case) {
        self.line.light.extend(light);
        self.line.pieces.extend(pieces);
        let lit: BTreeSet<_> = self.line.light.iter().map(|it| (it.at, it.heading)).collect();
        self.failed_light.retain(|it| !lit.contains(&(it.at, it.heading)));
    }
}

pub(super) fn light_of_way(known: &Knowledge, clues: &[NodeId], way: &[Choice]) -> Vec<Beam> {
    let light = known.light_with(way);
    let mut beams: Vec<Beam> = clues.iter().flat_map(|&clue| known.route(clue, &light)).collect();
    // A piece may also be there to keep light off a sensor.
    let guards = clues.iter().any(|&clue| known.goals_of(clue).is_empty());
    for Choice { node, .. } in way {
        if guards || !beams.iter().any(|it| it.from == *node) {
            let met = light.beams.iter().enumerate().filter(|(_, it)| it.to == *node);
            beams.extend(met.flat_map(|(index, _)| light.route_of(&known.graph, index)));
            beams.extend(light.beams.iter().filter(|it| it.from == *node));
        }
    }
    beams
}
