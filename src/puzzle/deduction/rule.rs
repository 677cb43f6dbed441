//! How a technique is used: where it applies, what it is tried on, and how its step is proved.

use super::inference::{Inference, Proof};
use super::knowledge::Kept;
use super::premises::minimise;
use super::situation::Situation;
use super::step::Technique;
use super::subjects::{Subject, each_dark_goal, each_lit_pose};
use crate::puzzle::light::{Goal, Graph, NodeId};

/// This many cells of a conclusion with many clues are tried alone.
const MOST_PARTS: usize = 8;

pub struct Rule {
    pub technique: Technique,
    pub uses_par: bool,
    /// Says whether it is of any use on this level.
    pub applies: fn(&Graph) -> bool,
    /// Does a part of what `subjects` would do at once, and says whether all of it is done.
    pub prepare: fn(&mut Situation) -> bool,
    /// Lists what to try it on, the most promising first.
    pub subjects: fn(&mut Situation) -> Vec<Subject>,
    pub method: Method,
}

type Find<On> = fn(&mut Situation, On) -> Option<Inference>;
type FindOnGoals = fn(&mut Situation, &[Goal]) -> Option<Inference>;

#[derive(Clone, Copy)]
pub enum Method {
    OnGoals(FindOnGoals),
    OnPose(Find<Kept>),
    OnCell(Find<NodeId>),
    /// It rules out a pose, and works out its own premises.
    Refuting(fn(&mut Situation, Kept) -> Option<Proof>),
}

impl Rule {
    pub const fn new(
        technique: Technique,
        subjects: fn(&mut Situation) -> Vec<Subject>,
        method: Method,
    ) -> Self {
        Self { technique, uses_par: false, applies: |_| true, prepare: |_| true, subjects, method }
    }

    pub const fn on_dark_goal(technique: Technique, find: FindOnGoals) -> Self {
        Self::new(technique, each_dark_goal, Method::OnGoals(find))
    }

    pub const fn on_lit_pose(technique: Technique, find: Find<Kept>) -> Self {
        Self::new(technique, each_lit_pose, Method::OnPose(find))
    }

    pub const fn only_if(self, applies: fn(&Graph) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub fn prove(&self, situation: &mut Situation, subject: &Subject) -> Option<Proof> {
        if let (Method::Refuting(refute), &Subject::Pose(pose)) = (self.method, subject) {
            return refute(situation, pose);
        }
        let inference = self.find(situation, subject)?;
        let whole = self.with_premises(situation, subject, inference.clone());
        if whole.has_few_clues() {
            return Some(whole);
        }
        // A part of the conclusion may need fewer clues.
        let parts = inference.conclusion.iter().take(MOST_PARTS).map(|&cell| {
            let part = Inference { conclusion: vec![cell], ..inference.clone() };
            self.with_premises(situation, subject, part)
        });
        std::iter::once(whole).chain(parts).min_by_key(Proof::size)
    }

    /// Gives the inference alone, without its premises.
    pub fn find(&self, situation: &mut Situation, subject: &Subject) -> Option<Inference> {
        match (self.method, subject) {
            (Method::OnGoals(find), Subject::Goals(goals)) => find(situation, goals),
            (Method::OnPose(find), &Subject::Pose((id, pose))) => {
                let options = situation.knowledge.options(id);
                (options.intersects(pose) && options != pose)
                    .then(|| find(situation, (id, pose)))?
            }
            (Method::OnCell(find), &Subject::Cell(id)) => find(situation, id),
            (Method::Refuting(refute), &Subject::Pose(pose)) => {
                Some(refute(situation, pose)?.inference)
            }
            _ => None,
        }
    }

    pub fn with_premises(
        &self,
        situation: &mut Situation,
        on: &Subject,
        found: Inference,
    ) -> Proof {
        minimise(self.technique, situation, found, |reduced| self.find(reduced, on))
    }
}
