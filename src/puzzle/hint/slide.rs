//! Steps of reasoning as pictures to show one after another.

use super::Insight;
use crate::puzzle::{Board, Change, Fact, Piece, Pos, Step, Technique};

/// A slide is one picture, with one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide<'a> {
    pub step: &'a Step,
    /// The step is a link in a chain that supposes this pose, and comes after these links.
    pub supposing: Option<(Change, &'a [Step])>,
}

impl Step {
    /// Gives the clues that the first press names. That of a chain or a choice names none.
    pub fn clues_of_idea(&self) -> impl Iterator<Item = Pos> {
        let names_them = self.chain.is_empty() && self.technique != Technique::Choice;
        self.picture.clues.iter().copied().filter(move |_| names_them)
    }

    /// A what-if is told link by link, and any other step in one slide.
    pub fn slides(&self) -> impl Iterator<Item = Slide<'_>> {
        let link = |(index, step)| Slide {
            step,
            supposing: self.assumption.map(|it| (it, &self.chain[..index])),
        };
        self.chain.iter().enumerate().map(link).chain([Slide { step: self, supposing: None }])
    }
}

impl Slide<'_> {
    /// Gives the board that it draws: `given`, with what it supposes and what it calls right. Where
    /// it has only one way, it has all of that way's pieces.
    pub fn board(&self, given: &Board) -> Board {
        let Step { picture, assumption, settled, .. } = self.step;
        let only_way = picture.ways.first().filter(|_| picture.ways.len() == 1);
        let way = &only_way.unwrap_or(&picture.line).pieces;
        let supposed = self.supposed();
        given.with_changes(supposed.iter().chain(assumption).chain(way).chain(settled))
    }

    /// Gives the settled pieces and the facts that it relies on. A price is left out unless the
    /// slide counts with it, for it would be taken for the cost of the way that is drawn.
    pub fn grounds(&self, start: &Board) -> impl Iterator<Item = Insight> {
        let (Step { premises, has_reserve, fact, .. }, supposed) = (self.step, self.supposed());
        let is_sure =
            move |&&at: &&Pos| start[at] != Piece::Floor && supposed.iter().all(|it| it.at != at);
        let is_drawn =
            move |it: &&Fact| !matches!(it, Fact::Price { .. }) || *has_reserve || fact.is_some();
        let facts = premises.facts.iter().filter(is_drawn).cloned().map(Insight::Fact);
        premises.cells.iter().filter(is_sure).map(|&at| Insight::Stays(at)).chain(facts)
    }

    /// Gives the cells whose poses are only a guess, or follow from one.
    pub fn guesses(&self) -> Vec<Pos> {
        let chain = self.step.chain.iter().flat_map(|it| it.settled.iter().copied());
        self.supposed().into_iter().chain(chain).map(|it| it.at).collect()
    }

    fn supposed(&self) -> Vec<Change> {
        let Some((assumption, earlier)) = self.supposing else { return Vec::new() };
        earlier.iter().flat_map(|it| it.settled.iter().copied()).chain([assumption]).collect()
    }
}
