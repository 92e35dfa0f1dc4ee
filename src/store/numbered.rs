//! Finds a state's node by its number.

use super::{MAX_STATES, Node};
use crate::error::Result;
use crate::table::zeroed;
use alloc::vec::Vec;

/// One slot for each number. A slot holds `base + node`, so raising `base` past every slot in
/// use empties the table in O(1).
pub(super) struct Slots {
    slots: Vec<u32>,
    base: u32,
}

impl Slots {
    /// Above zero, so that a fresh slot is empty.
    const FIRST_BASE: u32 = 1;
    const LAST_BASE: u32 = u32::MAX - MAX_STATES as u32;

    pub(super) fn new() -> Self {
        Self { slots: Vec::new(), base: Self::FIRST_BASE }
    }

    /// Empties the table, which holds `used` nodes.
    pub(super) fn clear(&mut self, used: usize) {
        self.base += used as u32;
        if self.base > Self::LAST_BASE {
            // Writing only to the slots in use leaves untouched pages unmapped.
            let in_use = self.slots.iter_mut().filter(|slot| **slot != 0);
            in_use.for_each(|slot| *slot = 0);
            self.base = Self::FIRST_BASE;
        }
    }

    /// Sizes an empty table for numbers below `bound`.
    pub(super) fn set_bound(&mut self, bound: usize) -> Result<()> {
        if self.slots.len() != bound {
            self.slots = Vec::new();
            self.slots = zeroed(bound)?;
        }
        Ok(())
    }

    pub(super) fn bound(&self) -> usize {
        self.slots.len()
    }

    /// `None` past the bound, and `Some(None)` for an empty slot.
    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<Option<Node>> {
        Some(self.slots.get(index)?.checked_sub(self.base))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, node: Node) {
        self.slots[index] = self.base + node;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_stay_right_across_the_wrap_of_the_base() {
        let last_node = MAX_STATES as Node - 1;
        for first_use in [1, MAX_STATES - 1, MAX_STATES] {
            let mut slots = Slots::new();
            slots.set_bound(2).unwrap();
            slots.clear(first_use);
            for used in [1, 1, 1, MAX_STATES, MAX_STATES, 1, MAX_STATES, 1] {
                assert_eq!([slots.get(0), slots.get(1)], [Some(None); 2]);
                let highest = last_node.min(used as Node - 1);
                slots.set(0, 0);
                slots.set(1, highest);
                assert_eq!(slots.get(0), Some(Some(0)));
                assert_eq!(slots.get(1), Some(Some(highest)));
                slots.clear(used);
            }
        }
    }
}
