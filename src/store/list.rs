//! The stored states in order of discovery, under a limit.

use super::Node;
use crate::error::{Error, Result};
use crate::table::{MIN_GROWTH, out_of_memory};
use alloc::vec::Vec;

/// A list that has filled this share of its bound takes room for all of it, up to
/// `MAX_LEAP_BYTES`. Pages cost nothing until they are used, and doubling would copy them.
const LEAP_SHARE: usize = 256;
const MAX_LEAP_BYTES: usize = 16 << 20;

pub(super) struct StateList<S> {
    pub(super) states: Vec<S>,
    /// The most states that the space can have.
    pub(super) bound: usize,
    limit: usize,
    /// The part of the limit that this list may use.
    allowed: usize,
}

impl<S> StateList<S> {
    pub(super) fn new() -> Self {
        Self { states: Vec::new(), bound: 0, limit: 0, allowed: 0 }
    }

    pub(super) fn share_limit(&mut self, limit: usize, elsewhere: usize) {
        (self.limit, self.allowed) = (limit, limit.saturating_sub(elsewhere));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, state: S) -> Result<Node> {
        let node = self.states.len();
        if node >= self.allowed {
            return Err(Error::StateLimit { limit: self.limit });
        }
        while self.states.len() == self.states.capacity() {
            self.grow()?;
        }
        self.states.push(state);
        Ok(node as Node)
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) -> Result<()> {
        let (len, most) = (self.states.len(), self.limit.min(self.bound));
        let may_leap = self.bound / LEAP_SHARE <= len
            && self.bound.saturating_mul(size_of::<S>()) <= MAX_LEAP_BYTES;
        let growth = if may_leap { most } else { len.max(MIN_GROWTH) }.min(most - len);
        self.states.try_reserve_exact(growth).map_err(out_of_memory)
    }
}
