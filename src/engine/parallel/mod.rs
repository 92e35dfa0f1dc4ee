//! Breadth-first search on many threads.
//!
//! A serial search runs up to the first wide level, and makes a `handover`. From there on the states
//! that have been visited are split into `shards`, each of which only one thread touches at a time.
//! `bfs` goes level by level, and gives each wide level to `block` a part at a time. The `history` of
//! where each state came from gives the path.

mod bfs;
mod block;
mod handover;
mod hashed;
mod history;
mod level;
mod numbered;
mod shards;
mod spare_room;

pub(crate) use bfs::{ParallelBfs, Want};
pub(crate) use handover::{Handover, WIDE_LEVEL, run_while_narrow};
pub(crate) use hashed::HashedShards;
pub(crate) use numbered::NumberedShards;
pub(crate) use shards::Shards;
