//! Finds the cheapest way that a step rejects, to show that it costs too much.

use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::Case;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::ways::{Question, Way};
use crate::puzzle::light::NodeId;

/// A dearer way than this is too long to be worth drawing, and to find.
const MOST_PLACED: u32 = 5;
const MOST_EXCESS: u32 = 2;

/// Draws the routes to `clues` of the cheapest answer that `is_rival`, if par does not allow it.
pub async fn cheapest(
    reasoner: &Reasoner,
    known: &Knowledge,
    question: Question<'_>,
    clues: &[NodeId],
    is_rival: impl Fn(&Way) -> bool,
) -> Option<Case> {
    // People ask how many mirrors a route would take, whether or not they have them.
    let known = known.with_more_stock(MOST_EXCESS as u8);
    let (mut reasoner, left) = (reasoner.aside(&known), known.changes_left());
    let is_quick = |&budget: &u32| budget <= MOST_PLACED || known.supply.total() == 0;
    for budget in (left..=left + MOST_EXCESS).filter(is_quick) {
        reasoner.ask(&known, Question { budget: Some(budget), ..question }).await;
        while let Some(way) = reasoner.next_way().await.ok()? {
            if is_rival(&way) {
                // One that par allows fails for want of pieces, and its price would say nothing.
                return (way.len() as u32 > left).then(|| Case::of(&known, clues, &way));
            }
        }
    }
    None
}
