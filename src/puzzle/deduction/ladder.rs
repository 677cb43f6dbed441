//! Picks the next step: the one that takes the least effort.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::reasoner::Reasoner;
use super::step::{Step, most_effort};
use super::techniques::{choice, count, follow, price, somewhere, what_if};

/// In haste, each slide that makes no move counts as this much more effort.
const DELAY: u32 = 4;

/// Says how much a long argument is feared, against a hard step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Patient,
    Hasty,
    /// Every slide makes a move, even if that takes a step that is not plain.
    Leaping,
}

#[derive(Clone, Copy)]
pub struct Ladder {
    /// No step may take this much effort.
    pub bar: u32,
    pub pace: Pace,
}

impl Ladder {
    pub const PATIENT: Self = Self { bar: u32::MAX, pace: Pace::Patient };

    /// Gives the next step, after those that state the facts that it uses.
    pub async fn climb(self, reasoner: &mut Reasoner, known: &Knowledge) -> Option<Vec<Step>> {
        reasoner.solutions.first()?;
        let delays = |step: &Step| step.chain.len() as u32 + u32::from(!step.is_move(&known.start));
        let cost = |step: &Step| match self.pace {
            Pace::Patient => step.effort,
            _ => step.effort + DELAY * delays(step),
        };
        let is_allowed = |step: &Step| {
            step.effort < self.bar && (self.pace != Pace::Leaping || delays(step) == 0)
        };
        // Each search looks only for a step that would be easier than the best so far.
        let bar = |best: &Option<Step>| best.as_ref().map_or(self.bar, |it| cost(it).min(self.bar));
        let mut best = follow::step(reasoner, known).await.filter(is_allowed);
        let mut facts = Vec::new();
        if known.par.is_some() {
            best = count::step(reasoner, known, &[], bar(&best)).await.or(best);
            let is_hard = best.as_ref().is_none_or(|it| it.effort > most_effort(3));
            if is_hard && known.supply.total() > 0 && self.pace != Pace::Leaping {
                facts = somewhere::for_each_clue(reasoner, known).await;
                facts.extend(price::of_colours(reasoner, known).await);
                // Where either will do, a price is kept before a stretch.
                let stated: Vec<Fact> =
                    facts.iter().rev().filter_map(|it| it.fact.clone()).collect();
                best = count::step(reasoner, known, &stated, bar(&best)).await.or(best);
            }
        }
        let supposed = what_if::step(reasoner, known, bar(&best)).await;
        best = supposed.filter(|it| is_allowed(it) && cost(it) < bar(&best)).or(best);
        if best.is_none() && known.par.is_some() && self.bar == u32::MAX {
            best = match choice::step(reasoner, known).await {
                None => count::with_many_clues(reasoner, known).await,
                choice => choice,
            };
        }
        let best = best?;
        facts.retain(|it| best.rests_on(it));
        facts.push(best);
        Some(facts)
    }
}
