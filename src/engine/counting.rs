//! Counts shortest paths as a sweep goes: a node's count is the sum over its best moves.
//!
//! That needs each count to be final when its node is settled, so it is only for weights that
//! are never free. `all_paths` counts the rest.

use super::record::Record;
use crate::error::{Error, Result};
use crate::store::Node;
use crate::table::Table;
use alloc::vec::Vec;

/// A number of paths, less one. It saturates, so `u64::MAX` is any number that does not fit a
/// `u64`, which matters only if it flows into a goal.
type ExtraPaths = u64;

#[derive(Default)]
pub(crate) struct Tally(Vec<ExtraPaths>);

#[inline(always)]
fn sum(a: ExtraPaths, b: ExtraPaths) -> ExtraPaths {
    a.saturating_add(b.saturating_add(1))
}

impl Tally {
    pub(crate) fn total(&self, goals: &[Node]) -> Result<u64> {
        let extra = goals.iter().map(|&goal| self.0[goal as usize]).reduce(sum);
        extra.map_or(Some(0), |extra| extra.checked_add(1)).ok_or(Error::CountOverflow)
    }
}

impl<W> Record<W> for Tally {
    fn reset(&mut self, roots: usize) -> Result<()> {
        self.0.try_refill(roots, 0)
    }

    #[inline(always)]
    fn discovered(&mut self, from: Node, _: W, capacity: usize) -> Result<()> {
        self.0.try_push_towards(self.0[from as usize], capacity)
    }

    #[inline(always)]
    fn improved(&mut self, node: Node, from: Node, _: W) -> Result<()> {
        *self.0.of_node(node)? = self.0[from as usize];
        Ok(())
    }

    #[inline(always)]
    fn tied(&mut self, node: Node, from: Node, _: W) -> Result<()> {
        let more = self.0[from as usize];
        let count = self.0.of_node(node)?;
        *count = sum(*count, more);
        Ok(())
    }
}
