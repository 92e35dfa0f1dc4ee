//! Breadth-first search on many threads.
//!
//! The states that have been `visited` are split into shards, each of which only one thread touches
//! at a time. `bfs` goes level by level, and hands each wide level to `block` a part at a time. The
//! `history` of where each state came from gives the path.

mod bfs;
mod block;
mod history;
mod level;
mod visited;

pub(crate) use bfs::{ParallelBfs, Want};
pub(crate) use visited::{HashedShards, NumberedShards, Shards};
