//! Finds a state's node by its number.

use super::{MAX_STATES, Node};
use crate::error::Result;
use crate::table::{resize_zeroed, wipe};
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
            wipe(&mut self.slots);
            self.base = Self::FIRST_BASE;
        }
    }

    /// Sizes an empty table for numbers below `bound`.
    pub(super) fn set_bound(&mut self, bound: usize) -> Result<()> {
        resize_zeroed(&mut self.slots, bound)
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<Node> {
        self.slots.get(index)?.checked_sub(self.base)
    }

    /// `None` past the bound.
    #[inline(always)]
    pub(super) fn entry(&mut self, index: usize) -> Option<Slot<'_>> {
        Some(Slot { value: self.slots.get_mut(index)?, base: self.base })
    }
}

pub(super) struct Slot<'a> {
    value: &'a mut u32,
    base: u32,
}

impl Slot<'_> {
    #[inline(always)]
    pub(super) fn node(&self) -> Option<Node> {
        self.value.checked_sub(self.base)
    }

    #[inline(always)]
    pub(super) fn fill(self, node: Node) -> Node {
        *self.value = self.base + node;
        node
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
                assert_eq!([slots.get(0), slots.get(1)], [None; 2]);
                let highest = last_node.min(used as Node - 1);
                slots.entry(0).unwrap().fill(0);
                slots.entry(1).unwrap().fill(highest);
                assert_eq!(slots.get(0), Some(0));
                assert_eq!(slots.get(1), Some(highest));
                slots.clear(used);
            }
        }
    }
}
