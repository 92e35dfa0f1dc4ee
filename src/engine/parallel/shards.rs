//! The states that have been visited, split into shards.
//!
//! A state's shard follows from the state alone. So it is the same in every process and in every
//! pool, and the order of a level is too.

use super::history::Origin;
use crate::error::{Fault, Result};
use crate::space::Space;
use alloc::vec::Vec;

/// Enough to keep 64 threads evenly busy.
pub(super) const SHARD_COUNT: usize = 256;

/// The target of a move, on its way to its shard.
pub(crate) struct Arrival<S> {
    pub(super) state: S,
    pub(super) origin: Origin,
}

/// Where a state is to be sent.
pub(crate) enum Address {
    /// Nowhere, since it is known to have been visited.
    Visited,
    Shard(usize),
    OutOfBounds {
        index: usize,
        bound: usize,
    },
}

pub(crate) trait Shards<S>: Send + Sync {
    type Shard<'a>: Send
    where
        Self: 'a;

    /// Marks `state` as visited at `depth`, on this thread, and says whether it is new.
    fn visit(&mut self, space: &impl Space<S>, state: &S, depth: u32) -> Result<bool>;

    fn address_of(&self, space: &impl Space<S>, state: &S) -> Address;

    /// The shards, in which threads can mark states as visited at `depth`.
    fn split(&mut self, depth: u32) -> Result<Vec<Self::Shard<'_>>, Fault>;

    /// Marks the arrivals' states in their shard, and calls `on_new` for those that are new, in order.
    fn visit_all<'a>(
        shard: &mut Self::Shard<'_>,
        space: &impl Space<S>,
        arrivals: &'a [Arrival<S>],
        on_new: impl FnMut(&'a Arrival<S>) -> Result<(), Fault>,
    ) -> Result<(), Fault>;
}
