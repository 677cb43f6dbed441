//! The search for the step with the smallest reason that one technique gives.

use super::inference::Proof;
use super::rule::Rule;
use super::situation::Situation;

/// This much work is spent looking for a smaller reason, once there is one with few clues.
const WORK_FOR_A_SMALLER_REASON: u64 = 60_000;
/// After this much work, the remaining subjects are not tried.
const MOST_WORK: u64 = 600_000;

pub async fn best_proof(rule: &Rule, situation: &mut Situation) -> Option<Proof> {
    while !(rule.prepare)(situation) {
        situation.pause_when_full().await;
    }
    let subjects = (rule.subjects)(situation);
    let (mut best, mut work_limit) = (None, MOST_WORK);
    for subject in subjects {
        situation.pause_when_full().await;
        if situation.work >= work_limit {
            break;
        }
        let Some(proof) = rule.prove(situation, &subject) else { continue };
        if proof.has_few_clues() {
            work_limit = work_limit.min(situation.work + WORK_FOR_A_SMALLER_REASON);
        }
        best = best.into_iter().chain([proof]).min_by_key(Proof::size);
    }
    best
}
