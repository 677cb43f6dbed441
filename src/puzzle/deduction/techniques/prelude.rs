//! All that a technique is written with.

pub(super) use crate::puzzle::deduction::inference::{Inference, Proof};
pub(super) use crate::puzzle::deduction::knowledge::{Kept, Knowledge};
pub(super) use crate::puzzle::deduction::routes::{self, Limits};
pub(super) use crate::puzzle::deduction::rule::{Method, Rule};
pub(super) use crate::puzzle::deduction::shielding::shield;
pub(super) use crate::puzzle::deduction::situation::Situation;
pub(super) use crate::puzzle::deduction::step::Technique;
pub(super) use crate::puzzle::deduction::subjects::{Subject, each_pose};
pub(super) use crate::puzzle::deduction::ways::{Way, Ways};
pub(super) use crate::puzzle::deduction::{gates, joint_ways};
pub(super) use crate::puzzle::light::{Flood, Goal, Graph, NodeId, Poses, Rays, START};
