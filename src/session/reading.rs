//! How much of the hint is on show, and what earlier hints have shown.

use std::collections::BTreeSet;

use crate::puzzle::{Attempt, Board, Hint, Insight, Slide, Step};

/// Says how much of the hint the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    #[default]
    Nothing,
    /// Its idea and its clues are on show.
    Nudge,
    Slide(usize),
}

#[derive(Default)]
pub struct Reading {
    pub reveal: Reveal,
    /// Hints that are closed have shown these, and no slide shows them again.
    seen: BTreeSet<Insight>,
    /// They may hold for only one of several solutions.
    has_rivals: bool,
}

impl Reading {
    /// A hint of the solver's has none, and shows its move in their place.
    pub fn slides<'a>(&self, hint: &'a Hint, start: &Board) -> Vec<Slide<'a>> {
        hint.slides(start, &self.seen)
    }

    /// Gives the step that the hint is telling of.
    pub fn step<'a>(&self, hint: &'a Hint, start: &Board) -> Option<&'a Step> {
        match self.reveal {
            Reveal::Nothing => None,
            Reveal::Nudge => hint.idea(start, &self.seen),
            Reveal::Slide(index) => Some(self.slides(hint, start).get(index)?.step),
        }
    }

    /// Gives all that has been shown before the slide that is on show.
    pub fn insights(&self, hint: Option<&Hint>, start: &Board) -> BTreeSet<Insight> {
        let read = if let Reveal::Slide(index) = self.reveal { index } else { 0 };
        self.insights_of(hint, start, read)
    }

    fn insights_of(&self, hint: Option<&Hint>, start: &Board, slides: usize) -> BTreeSet<Insight> {
        let read = hint.into_iter().flat_map(|it| self.slides(it, start)).take(slides);
        let sure = read.filter(|slide| slide.supposing.is_none());
        sure.flat_map(|slide| slide.step.insights(start)).chain(self.seen.clone()).collect()
    }

    /// Shows more of the hint and, after its last slide, follows it. Says whether it has opened.
    pub(super) fn go_on(&mut self, hint: Option<&Hint>, attempt: &mut Attempt) -> bool {
        let next = match self.reveal {
            Reveal::Nothing => {
                attempt.count_hint();
                self.reveal = Reveal::Nudge;
                return true;
            }
            Reveal::Nudge => 0,
            Reveal::Slide(index) => index + 1,
        };
        match hint {
            Some(hint) if next < self.slides(hint, &attempt.level().board).len().max(1) => {
                self.reveal = Reveal::Slide(next);
            }
            Some(hint) => hint.follow(attempt),
            None => {}
        }
        false
    }

    pub(super) fn go_back(&mut self) {
        if let Reveal::Slide(index) = &mut self.reveal {
            *index = index.saturating_sub(1);
        }
    }

    /// Keeps what the slides so far have shown.
    pub(super) fn close(&mut self, hint: Option<&Hint>, start: &Board) {
        if let Reveal::Slide(index) = std::mem::take(&mut self.reveal) {
            self.seen = self.insights_of(hint, start, index + 1);
            self.has_rivals = hint.is_some_and(|it| it.has_rivals);
        }
    }

    /// A move of the player's own may be towards a solution of which the insights are not true.
    pub(super) fn leave_the_path(&mut self) {
        if self.has_rivals {
            self.seen.clear();
        }
    }
}
