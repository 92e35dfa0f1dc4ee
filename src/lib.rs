//! Fast, checked shortest paths over any state space.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod debug;
mod engine;
mod error;
#[cfg(feature = "std")]
pub mod formats;
mod frontier;
pub mod graph;
pub mod grid;
pub mod hide_and_seek;
pub mod moves;
mod path;
#[cfg(feature = "petgraph")]
mod petgraph_view;
pub mod search;
pub mod space;
mod store;
mod table;
mod weight;

pub use error::{Error, Result};
pub use hide_and_seek::{
    shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};
pub use moves::{Moves, Reversible, from_emit, from_fn, from_neighbors};
pub use path::{Count, Path};
#[cfg(feature = "petgraph")]
pub use petgraph::{self, visit::EdgeRef};
#[cfg(feature = "petgraph")]
pub use petgraph_view::{FromPetgraph, PetgraphView, from_petgraph};
pub use search::{
    OwnedTree, Progress, Reached, Search, ShortestPaths, Tree, bfs, count_shortest_paths, dijkstra,
    zero_one_bfs,
};
pub use weight::{
    Cost, Estimate, ExactWeight, Labeled, Unit, UnitWeight, Weight, ZeroOne, ZeroOneWeight,
};
