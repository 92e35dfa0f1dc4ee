//! A compact, immutable graph, and the tables that answer many questions about one.

mod adjacency;
mod all_pairs;
mod hierarchy;
mod hops;
mod parallel;
mod progress;
mod static_graph;
#[cfg(feature = "serde")]
mod stored;

pub use all_pairs::{AllPairs, PairCost};
pub use hierarchy::{CostTable, CostsByNode, Hierarchy, HierarchyWeight, Router};
#[cfg(target_has_atomic = "ptr")]
pub use hierarchy::{CustomizableHierarchy, CustomizableRouter};
pub use hops::Hops;
pub use progress::BuildProgress;
pub use static_graph::Graph;
