//! Finds a small set of premises for an inference, by repeating its technique with fewer and fewer.

use super::inference::{Inference, Proof};
use super::situation::Situation;
use super::step::Technique;
use crate::puzzle::light::NodeId;

/// After this much work, the premises that have not been tried are kept.
const MOST_WORK: u64 = 150_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Premise {
    Sensor(NodeId),
    Par,
    Cell(NodeId),
}

/// `find` gave `inference` in `situation`. The proof has the same conclusion.
pub fn minimise(
    technique: Technique,
    situation: &mut Situation,
    mut inference: Inference,
    find: impl Fn(&mut Situation) -> Option<Inference>,
) -> Proof {
    let knowledge = &situation.knowledge;
    // A conclusion repeats what earlier steps said of its cells, so it always relies on them.
    let (concluded, others): (Vec<NodeId>, Vec<NodeId>) = knowledge
        .narrowed_nodes()
        .into_iter()
        .partition(|id| inference.conclusion.binary_search_by_key(id, |&(id, _)| id).is_ok());
    // The first are dropped first: clues, then par, then the cells that took longest to narrow.
    let all: Vec<Premise> = (situation.sensors.iter().copied().map(Premise::Sensor))
        .chain(knowledge.par().map(|_| Premise::Par))
        .chain(others.into_iter().map(Premise::Cell))
        .collect();

    let (mut needed, mut work) = (Vec::new(), 0);
    // Ranges of `all` still to try, the next one last. One that cannot go whole is halved.
    let mut untried = Vec::from_iter((!all.is_empty()).then_some(0..all.len()));
    while let Some(range) = untried.pop() {
        if work > MOST_WORK {
            needed.extend(&all[range]);
            continue;
        }
        let rest = [&needed[..], &all[range.end..]].concat();
        let known = knowledge.only(cells(&rest).chain(concluded.iter().copied()));
        let par = knowledge.par().filter(|_| rest.contains(&Premise::Par));
        let mut reduced = Situation::with_sensors(known.within(par), sensors(&rest).collect());
        reduced.memory = std::mem::take(&mut situation.memory);
        let again = find(&mut reduced);
        situation.memory = reduced.memory;
        match again.filter(|again| again.covers(&inference)) {
            Some(again) => inference = Inference { conclusion: inference.conclusion, ..again },
            None if range.len() == 1 => needed.push(all[range.start]),
            None => {
                let middle = range.start.midpoint(range.end);
                untried.extend([middle..range.end, range.start..middle]);
            }
        }
        work += reduced.work + rest.len() as u64 / 4;
    }
    situation.work += work;
    Proof {
        technique,
        inference,
        sensors: sensors(&needed).collect(),
        cells: cells(&needed).chain(concluded).collect(),
        at_par: needed.contains(&Premise::Par),
        chain: Vec::new(),
    }
}

fn sensors(premises: &[Premise]) -> impl Iterator<Item = NodeId> {
    premises.iter().filter_map(|&it| if let Premise::Sensor(id) = it { Some(id) } else { None })
}

fn cells(premises: &[Premise]) -> impl Iterator<Item = NodeId> {
    premises.iter().filter_map(|&it| if let Premise::Cell(id) = it { Some(id) } else { None })
}
