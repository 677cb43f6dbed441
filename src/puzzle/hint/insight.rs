//! What a hint has shown that is not a move, and stays on the board as a small mark.

use crate::puzzle::{Board, Fact, Hue, Pos, Step, Trace};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Insight {
    /// This piece is right as it stands.
    Stays(Pos),
    Fact(Fact),
}

impl Step {
    /// Gives what it concludes, apart from its moves.
    pub fn insights<'a>(&'a self, start: &'a Board) -> impl Iterator<Item = Insight> + 'a {
        let stays = self.settled.iter().filter(|it| start[it.at] == it.piece);
        // The price of a wrong move says nothing of the solution.
        let fact = self.fact.clone().filter(|_| self.assumption.is_none());
        stays.map(|it| Insight::Stays(it.at)).chain(fact.map(Insight::Fact))
    }
}

impl Insight {
    /// Says whether the board already does what it asks, so that its mark would only be clutter.
    pub fn is_done(&self, start: &Board, board: &Board, light: &Trace) -> bool {
        match self {
            Self::Stays(_) | Self::Fact(Fact::TwoJobs { .. }) => false,
            Self::Fact(Fact::Price { target, .. }) => light.is_lit(*target),
            Self::Fact(Fact::Somewhere { cells, .. }) => {
                cells.iter().any(|&at| board[at] != start[at])
            }
            &Self::Fact(Fact::Enter { at, heading }) => match heading {
                Some(heading) => Hue::ALL.into_iter().any(|hue| light.enters(at, heading, hue)),
                None => !light.hues_at(at).is_empty(),
            },
            Self::Fact(Fact::Owner { targets, .. }) => targets.iter().all(|&at| light.is_lit(at)),
        }
    }
}
