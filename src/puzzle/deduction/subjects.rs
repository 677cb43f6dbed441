//! What a technique is tried on, and the lists of such things that several techniques share.

use super::knowledge::Kept;
use super::situation::Situation;
use crate::puzzle::light::{Goal, NodeId, Poses, START};

#[derive(Clone)]
pub enum Subject {
    Goals(Vec<Goal>),
    /// This option of an open node may be ruled out.
    Pose(Kept),
    Cell(NodeId),
}

pub fn each_dark_goal(situation: &mut Situation) -> Vec<Subject> {
    situation.dark_goals().into_iter().map(|goal| Subject::Goals(vec![goal])).collect()
}

/// Gives the options of the lit nodes. A tray has too many pieces to try each on every lit cell, so
/// floor that may stay empty is then only tried empty.
pub fn each_lit_pose(situation: &mut Situation) -> Vec<Subject> {
    let lit = situation.lit_nodes();
    let (mut subjects, knowledge) = (each_pose(situation, lit.into_iter()), &situation.knowledge);
    if knowledge.graph().has_tray() {
        let is_spare = |id, pose: Poses| pose != START && knowledge.may_stay_empty(id);
        subjects.retain(|it| !matches!(*it, Subject::Pose((id, pose)) if is_spare(id, pose)));
    }
    subjects
}

/// Gives the options of those nodes that are open.
pub fn each_pose(situation: &Situation, nodes: impl Iterator<Item = NodeId>) -> Vec<Subject> {
    let knowledge = &situation.knowledge;
    let subjects = |id| knowledge.options(id).members().map(move |it| Subject::Pose((id, it)));
    nodes.filter(|&id| knowledge.is_open(id)).flat_map(subjects).collect()
}
