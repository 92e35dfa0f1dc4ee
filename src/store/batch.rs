//! Moves that wait to be looked up together.
//!
//! A lookup in a large hash table waits for memory. So the moves of several states are collected
//! first. The store then hashes them all and reads each one's slot, which lets the cache misses
//! overlap, and only then are they relaxed, in their own order. That makes a search two or three
//! times as fast.

use crate::error::Fault;
use crate::fallible::out_of_memory;
use crate::node::Node;
use alloc::vec::Vec;
use core::num::NonZeroU64;

/// A larger batch gains nothing more.
const FULL_LEN: usize = 128;

/// A batch is relaxed at this length, even in the middle of one state's moves.
const MAX_LEN: usize = 160;

/// A batch has one move for so many stored states, until it is full. So a small search whose closure
/// is slow asks it little that turns out not to be needed.
const STATES_PER_MOVE: usize = 16;

/// A move, and the hash of its target once the store has worked that out.
pub(crate) struct Successor<S, W> {
    pub(crate) from: Node,
    pub(crate) state: S,
    pub(crate) weight: W,
    pub(crate) hash: Option<NonZeroU64>,
}

/// Moves out of states that all have one cost.
pub(crate) struct Batch<S, W> {
    pub(crate) successors: Vec<Successor<S, W>>,
    /// How many states have been expanded into it. It may be more than the moves, given dead ends.
    pub(crate) sources: usize,
}

impl<S, W> Batch<S, W> {
    pub(crate) fn new() -> Self {
        Self {
            successors: Vec::new(),
            sources: 0,
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.successors.clear();
        self.sources = 0;
    }

    /// Gets ready for a search.
    #[inline]
    pub(crate) fn reserve(&mut self) -> Result<(), Fault> {
        let missing = MAX_LEN - self.successors.len();
        self.successors
            .try_reserve_exact(missing)
            .map_err(out_of_memory)
    }

    /// Whether it is long enough to be relaxed, in a search that has stored so many states.
    #[inline]
    pub(crate) fn is_ready(&self, stored: usize) -> bool {
        self.successors.len().max(self.sources) >= FULL_LEN.min(stored / STATES_PER_MOVE)
    }

    /// Its capacity is `MAX_LEN`. Testing that, and not the constant, spares `push` its own test.
    #[inline]
    pub(crate) fn has_room(&self) -> bool {
        self.successors.len() < self.successors.capacity()
    }
}
