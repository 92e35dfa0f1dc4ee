//! The deque of 0-1 BFS.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::weight::Cost;
use alloc::vec::Vec;

/// A deque whose items have one of two costs: the least at its front, and one more at its back.
///
/// The order among items of one cost does not matter, so each end is a stack, and the cost is kept
/// once for each. That is quicker than a ring buffer of items with costs.
pub(crate) struct ZeroOneDeque<C, T> {
    front: Vec<T>,
    front_cost: C,
    back: Vec<T>,
    back_cost: C,
    /// Undone for each query, so that a repeated one finds the room it needs in both stacks.
    is_swapped: bool,
}

impl<C: Cost, T> ZeroOneDeque<C, T> {
    pub(crate) fn new() -> Self {
        Self {
            front: Vec::new(),
            front_cost: C::ZERO,
            back: Vec::new(),
            back_cost: C::ZERO,
            is_swapped: false,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.front.clear();
        self.back.clear();
        self.front_cost = C::ZERO;
        if self.is_swapped {
            self.swap_ends();
        }
    }

    /// Adds an item that costs as much as the last one popped, or zero if none has been.
    #[inline]
    pub(crate) fn push_front(&mut self, item: T) -> Result<(), Fault> {
        self.front.try_push(item)
    }

    /// Adds an item whose `cost` is one more than that of the front.
    #[inline]
    pub(crate) fn push_back(&mut self, cost: C, item: T) -> Result<(), Fault> {
        self.back_cost = cost;
        self.back.try_push(item)
    }

    #[inline]
    pub(crate) fn pop_front(&mut self) -> Option<(C, T)> {
        if self.front.is_empty() {
            self.swap_ends();
            self.front_cost = self.back_cost;
        }
        let item = self.front.pop()?;
        Some((self.front_cost, item))
    }

    fn swap_ends(&mut self) {
        core::mem::swap(&mut self.front, &mut self.back);
        self.is_swapped = !self.is_swapped;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_back_waits_until_the_front_is_empty() {
        let mut deque = ZeroOneDeque::new();
        deque.push_front('a').unwrap();
        assert_eq!(deque.pop_front(), Some((0_u64, 'a')));
        deque.push_back(1, 'b').unwrap();
        deque.push_front('c').unwrap();
        assert_eq!(deque.pop_front(), Some((0, 'c')));
        assert_eq!(deque.pop_front(), Some((1, 'b')));
        deque.push_front('d').unwrap();
        assert_eq!(deque.pop_front(), Some((1, 'd')));
        assert_eq!(deque.pop_front(), None);
    }
}
