//! A label for each number. Zero is no label, so pages that are never touched cost nothing.

use alloc::vec::Vec;
use bytemuck::Zeroable;

/// Zeroing this many bytes in a row costs less than finding one state's label.
const BYTES_PER_UNLABEL: usize = 64;

pub(super) struct Dense<L>(pub(super) Vec<L>);

impl<L: Zeroable + Copy + PartialEq> Dense<L> {
    /// Says whether there was a label to remove.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn unlabel(&mut self, index: usize) -> bool {
        let label = self.0.get_mut(index);
        label.is_some_and(|label| core::mem::replace(label, L::zeroed()) != L::zeroed())
    }

    /// Empties a table of `count` labels, which should be at `numbers`. If the numbering has
    /// changed since they were made, it takes O(bound) time.
    pub(super) fn unlabel_all(&mut self, numbers: impl Iterator<Item = usize>, count: usize) {
        if size_of_val(&*self.0) / BYTES_PER_UNLABEL < count {
            self.0.fill(L::zeroed());
        } else if numbers.filter(|&index| self.unlabel(index)).count() != count {
            // Writing only where it must leaves untouched pages unmapped.
            let left = self.0.iter_mut().filter(|label| **label != L::zeroed());
            left.for_each(|label| *label = L::zeroed());
        }
    }
}
