//! [`Search`], its queries, and the types of their answers.
//!
//! Programs rarely need to name the types here. Those that mark a [`Query`]'s goal, strategy
//! and cancellation are what makes an unsupported combination a compile error.

mod answers;
mod closest;
mod dag;
mod depths;
mod dispatch;
mod exhaustive;
mod explore;
mod functions;
mod goal;
mod lazy;
mod memory;
mod misuse;
#[cfg(feature = "rayon")]
mod parallel;
mod pareto;
mod paths_by_cost;
mod query;
mod reusable;
mod setup;
mod shortest_paths;
mod signed_tree;
mod solve;
mod stepper;
mod strategy;
mod tree;
mod walks;

pub use crate::engine::cancel::{Cancel, Progress, Uncancelled};
pub use dag::ShortestPathDag;
pub use depths::Depths;
pub use exhaustive::Exhaustive;
pub use explore::{Explore, Reached};
pub use functions::{bfs, count_shortest_paths, dijkstra, zero_one_bfs};
pub use goal::{Goal, GoalState, GoalWhere, NoGoal};
#[cfg(feature = "rayon")]
pub use parallel::ParallelQuery;
pub use paths_by_cost::PathsByCost;
pub use query::Query;
pub use reusable::Search;
pub use shortest_paths::ShortestPaths;
pub use signed_tree::SignedTree;
pub use solve::Strategy;
pub use stepper::Stepper;
pub use strategy::{Blind, Deepening, Guided, TwoWay, Weighted};
pub use tree::{OwnedTree, Tree};
