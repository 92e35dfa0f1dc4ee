//! Every shortest path, as an acyclic graph.
//!
//! An engine runs to all its `nearest_goals`, and records the `best_moves`. The shortest paths are
//! then the simple paths from a start to a goal along those moves. Zero-weight moves can join them
//! into cycles, so `components` finds the cycles, and `unfold` replaces each with the tree of simple
//! routes through it, which makes a `dag`. With no goal, `every_state` takes the best moves as they
//! are, and refuses a cycle.

mod best_moves;
mod components;
mod dag;
mod every_state;
mod ids;
mod nearest_goals;
mod unfold;

pub(crate) use best_moves::BestMoves;
pub(crate) use dag::{Dag, DagEdge, Vertex, add_exact};
pub(crate) use every_state::CountsByNode;
pub(crate) use nearest_goals::nearest_goals;
pub(crate) use unfold::Unfolder;
