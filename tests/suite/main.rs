//! All the tests are one program, so that they share one copy of each engine, and are linked once.

mod adapters;
mod all_pairs;
mod common;
mod contract;
mod examples;
mod extremes;
mod faults;
mod formats;
mod graphs;
mod grids;
mod hazards;
mod hide_and_seek;
mod hierarchies;
mod larger_graphs;
mod map_edits;
mod misuse;
mod negative_weights;
mod options;
mod petgraph_views;
mod properties;
mod public_data;
mod question_edges;
mod questions;
#[cfg(target_os = "linux")]
mod resources;
mod reuse;
mod saved_hierarchies;
#[cfg(feature = "serde")]
mod stored;
mod type_edges;
mod work;
