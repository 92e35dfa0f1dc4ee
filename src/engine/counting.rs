//! Counts shortest paths as a sweep goes: a node's count is the sum over its best moves.
//!
//! That needs each count to be final when its node is settled, so it is only for weights that
//! are never free. `all_paths` counts the rest.

use super::record::Record;
use crate::error::{Error, Result};
use crate::store::Node;
use crate::table::Table;
use alloc::vec::Vec;
use core::num::NonZeroU64;

/// `None` once it has overflowed, which matters only if it flows into a goal.
type PathCount = Option<NonZeroU64>;

#[derive(Default)]
pub(crate) struct Tally(Vec<PathCount>);

#[inline(always)]
fn sum(a: PathCount, b: PathCount) -> PathCount {
    a?.checked_add(b?.get())
}

impl Tally {
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let counts = goals.iter().map(|&goal| self.0[goal as usize]);
        let total = counts.reduce(sum).flatten();
        total.map(NonZeroU64::get).ok_or(Error::CountOverflow)
    }
}

impl<W> Record<W> for Tally {
    fn reset(&mut self, roots: usize) -> Result<()> {
        self.0.try_refill(roots, Some(NonZeroU64::MIN))
    }

    #[inline(always)]
    fn discovered(&mut self, from: Node, _: W) -> Result<()> {
        self.0.try_push(self.0[from as usize])
    }

    #[inline(always)]
    fn improved(&mut self, node: Node, from: Node, _: W) -> Result<()> {
        self.0[node as usize] = self.0[from as usize];
        Ok(())
    }

    #[inline(always)]
    fn tied(&mut self, node: Node, from: Node, _: W) -> Result<()> {
        self.0[node as usize] = sum(self.0[node as usize], self.0[from as usize]);
        Ok(())
    }
}
