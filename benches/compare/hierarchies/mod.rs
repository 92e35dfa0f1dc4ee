//! Contraction hierarchies, beside `fast_paths`, beside plain searches and beside each other.
//!
//! A hierarchy is built lazily, so that a filter which skips its rows also skips that.

mod common;
mod customizable;
mod many_costs;
mod peers;
mod workloads;

pub use workloads::run;
