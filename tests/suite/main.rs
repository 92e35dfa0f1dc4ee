//! All the tests are one program, so that they share one copy of each engine, and are linked once.

mod all_pairs;
mod common;
mod contract;
mod damaged_files;
mod engines;
mod examples;
mod faults;
mod formats;
mod graphs;
mod grids;
mod hide_and_seek;
mod hierarchies;
mod limits;
mod memory;
mod misuse;
mod moves;
mod moving_ai;
mod negative_weights;
mod properties;
mod public_data;
mod queries;
mod reuse;
#[cfg(feature = "serde")]
mod serialization;
mod switching;
mod weights;
mod whole_spaces;
