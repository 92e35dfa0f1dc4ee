//! Every shortest path, as an acyclic graph.
//!
//! An engine runs to all its nearest goals, and records each best move. The shortest paths are then
//! the simple paths from a start to a goal along those moves. Free moves can join them into cycles,
//! so `components` finds the cycles, and `unfold` replaces each with the tree of simple routes
//! through it. With no goal, `every_state` takes the best moves as they are, and refuses a cycle.

mod best_moves;
mod components;
mod dag;
mod every_state;
mod nearest_goals;
mod unfold;

pub(crate) use best_moves::BestMoves;
pub(crate) use dag::{Dag, Link, Vertex, add_exact};
pub(crate) use nearest_goals::nearest_goals;
pub(crate) use unfold::Unfolder;

use crate::error::Fault;

/// A best move's place in `BestMoves`.
pub(crate) type MoveId = u32;

/// Ends a list of moves, and marks a number that has not been given yet.
const NONE: u32 = u32::MAX;

/// The number of the next item of a table of `len` items.
#[inline]
fn next_id(len: usize) -> Result<u32, Fault> {
    let id = u32::try_from(len).ok().filter(|&id| id != NONE);
    id.ok_or(Fault::OutOfMemory)
}
