//! Says whether a numbered state has been seen, in one byte a number. That is all that a BFS to
//! one goal needs, and it stays in cache where a table of nodes would not.

use crate::error::Result;
use crate::table::{resize_zeroed, wipe};
use alloc::vec::Vec;

#[derive(Default)]
pub(super) struct Marks(Vec<bool>);

impl Marks {
    /// Empties the table, whose marks should be at `indices`. If the numbering has changed since
    /// they were made, it takes O(bound) time.
    pub(super) fn clear(&mut self, mut indices: impl Iterator<Item = Option<usize>>) {
        let mut unmark = |index: Option<usize>| self.0.get_mut(index?).map(core::mem::take);
        if !indices.all(|index| unmark(index) == Some(true)) {
            wipe(&mut self.0);
        }
    }

    /// Sizes an empty table for numbers below `bound`.
    pub(super) fn set_bound(&mut self, bound: usize) -> Result<()> {
        resize_zeroed(&mut self.0, bound)
    }

    /// `None` past the bound.
    #[inline(always)]
    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut bool> {
        self.0.get_mut(index)
    }
}
