//! Steps of reasoning as pictures to show one after another.

use std::collections::BTreeSet;

use crate::puzzle::{Board, Change, Narrowing, Pos, Premises, Step};

/// A slide is one picture, with one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub claim: Claim,
    /// Holds the poses that the picture takes as given, whatever the board holds. The last wins.
    pub poses: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Opens a what-if.
    Suppose(Change),
    Step(Step),
    /// The change is read off a solution, where there is no reason to give.
    FromSolver(Change),
}

impl Narrowing {
    /// Gives the one pose that is left, if only one is.
    pub fn settled(&self) -> Option<Change> {
        if let [piece] = self.keeps[..] { Some(Change { at: self.at, piece }) } else { None }
    }
}

impl Step {
    /// Gives what its sentence calls "marked": its clues or, if it has none, the cells that it
    /// relies on.
    pub fn landmarks(&self) -> &[Pos] {
        let Premises { clues, cells, .. } = &self.premises;
        if clues.is_empty() { cells } else { clues }
    }

    pub fn settled(&self) -> impl Iterator<Item = Change> {
        self.conclusion.iter().filter_map(Narrowing::settled)
    }
}

impl Slide {
    /// Each step takes `given` and the conclusions before it as given. A what-if is told link by
    /// link.
    pub fn of_steps<'a>(steps: impl IntoIterator<Item = &'a Step>, given: &[Change]) -> Vec<Self> {
        let (mut slides, mut given) = (Vec::new(), given.to_vec());
        for step in steps {
            if let Some(assumption) = step.assumption.filter(|_| !step.chain.is_empty()) {
                slides.extend(Self::supposing(assumption, &step.chain, &given));
            }
            // A pose that is tried shows in place of what its failure proves.
            let shown = step.settled().filter(|_| step.assumption.is_none()).chain(step.assumption);
            let poses = given.iter().copied().chain(shown).collect();
            slides.push(Self { claim: Claim::Step(step.clone()), poses });
            given.extend(step.settled());
        }
        slides
    }

    pub(super) fn supposing<'a>(
        assumption: Change,
        chain: impl IntoIterator<Item = &'a Step>,
        given: &[Change],
    ) -> Vec<Self> {
        let poses = [given, &[assumption]].concat();
        let links = Self::of_steps(chain, &poses);
        [Self { claim: Claim::Suppose(assumption), poses }].into_iter().chain(links).collect()
    }

    pub fn step(&self) -> Option<&Step> {
        if let Claim::Step(step) = &self.claim { Some(step) } else { None }
    }

    /// Gives the cells that its sentence calls "this".
    pub fn subjects(&self) -> Vec<Pos> {
        match &self.claim {
            Claim::Suppose(change) | Claim::FromSolver(change) => vec![change.at],
            Claim::Step(step) => step.conclusion.iter().map(|cell| cell.at).collect(),
        }
    }

    /// Gives its poses, where they are not the board's.
    pub fn changes_to(&self, board: &Board) -> Vec<Change> {
        board.changes_to(&board.with_changes(&self.poses)).collect()
    }
}

/// Gives the steps that `steps[last]` rests on, and then that one. `is_known` ends the search at a
/// conclusion.
pub fn with_support(
    steps: &[Step],
    last: usize,
    is_known: impl Fn(&Step, &Narrowing) -> bool,
) -> Vec<usize> {
    let mut wanted: BTreeSet<Pos> = steps[last].premises.cells.iter().copied().collect();
    let mut support = vec![last];
    for (index, step) in steps[..last].iter().enumerate().rev() {
        let needed =
            step.conclusion.iter().filter(|it| wanted.remove(&it.at) && !is_known(step, it));
        if needed.count() > 0 {
            support.push(index);
            wanted.extend(&step.premises.cells);
        }
    }
    support.reverse();
    support
}
