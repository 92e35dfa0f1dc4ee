//! The one place that picks an engine and a store.
//!
//! The engine follows from the weight type and the answer that is wanted:
//!
//! | answer | `Unit` | `ZeroOne` | any other weight |
//! |---|---|---|---|
//! | a cost or a path | BFS | 0-1 BFS | Dijkstra |
//! | a tree, `explore`, bidirectional | BFS | Dijkstra | Dijkstra |
//! | a count | counting | all paths | all paths |
//! | all paths | the counting engine's levels | Dijkstra | Dijkstra |
//!
//! Dijkstra serves every weight where starts have initial costs, for `paths_by_cost`, and for the
//! best moves into every state. A heuristic runs A*. Trade-offs and walks have engines of their own.
//!
//! The store is a `HashedStore` or a `NumberedStore`. A search for one goal among numbered states
//! looks no state up, and so can have a quicker one: a `VisitedStore`, a `ZeroOneStore` or a
//! `CostArrayStore`.
//!
//! Each choice is a constant, so only what is picked is compiled. Every function here takes a memory
//! that has been cleared for the query.

mod both_ends;
mod every_path;
mod every_state;
mod one_goal;
mod ranked;
#[cfg(feature = "rayon")]
mod threads;

pub(super) use both_ends::bidirectional;
pub(super) use every_path::{all_paths, all_paths_guided, count_paths, count_paths_to};
pub(super) use every_state::{
    bellman_ford, best_moves_to_every_state, level_sizes, settle, settle_guided,
};
pub(super) use one_goal::{nearest_goal, nearest_goal_guided};
pub(super) use ranked::{next_path, next_trade_off, next_walk};
#[cfg(feature = "rayon")]
pub(super) use threads::{ParallelAnswer, parallel_depths, parallel_goal, parallel_level_sizes};
