//! The one engine of light, for boards whose cells are not all settled.
//!
//! A [`Graph`] holds the board. A [`Flood`] follows light forward through it, and a [`Walk`]
//! follows it backward. Their callers say only how each node is to act. The tracer is kept apart,
//! as the oracle of the tests.

mod beam;
mod flood;
mod graph;
mod poses;
mod sets;
#[cfg(test)]
mod tests;
mod walk;

pub use beam::{Beam, ends_beyond, lineage};
pub use flood::Flood;
pub use graph::{Choice, EDGE, Goal, Graph, NodeId};
pub use poses::{OpticsTable, Pose, PoseList};
pub(super) use sets::bit_set;
pub use sets::{Gates, Kinds, Poses, Rays, START, Sides};
pub use walk::Walk;
