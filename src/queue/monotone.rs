//! A priority queue whose least key never falls, as in Dijkstra's algorithm.

use super::heap::Heap;
use super::radix::Radix;
use super::ring::{Ring, WIDTH};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::weight::{Cost, from_key, is_integer, to_key};
use alloc::vec::Vec;

/// The ring has an allocation for each bucket, which a small search would not repay. So it is used
/// from the start only in a numbered space of this many states or more.
const LEAST_BOUND_FOR_RING: usize = 4096;

/// Any other search may move to the ring once this many items have waited at one time.
const LEAST_LEN_FOR_RING: usize = 64;

/// Hands out its items cheapest first, and the newest first among those pushed at the least key.
///
/// Integer keys wait in the ring while they all lie near the least, which is quickest, and otherwise
/// in the radix queue, as floats always do. Other keys wait in the heap.
pub(crate) struct MonotoneQueue<C, T> {
    /// The last key handed out.
    min_key: C,
    /// Some of the items at `min_key`, newest last.
    ties: Vec<T>,
    ring: Ring<T>,
    radix: Radix<C, T>,
    heap: Heap<C, T>,
    /// Whether the items may yet move from `radix` to the ring. They do so only once: the starts may
    /// lie far from zero, but weights that have been too large for it will be so again.
    may_enter_ring: bool,
    max_radix_key: u64,
}

impl<C: Cost, T: Copy> MonotoneQueue<C, T> {
    const HAS_RING: bool = is_integer::<C>();

    pub(crate) fn new() -> Self {
        Self {
            min_key: C::ZERO,
            ties: Vec::new(),
            ring: Ring::new(),
            radix: Radix::new(),
            heap: Heap::new(),
            may_enter_ring: true,
            max_radix_key: 0,
        }
    }

    /// Empties the queue, for a search over states that are numbered below `bound`, if they are.
    #[inline]
    pub(crate) fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.min_key = C::ZERO;
        self.ring.clear(&mut self.ties);
        self.radix.clear();
        self.heap.clear();
        self.may_enter_ring = true;
        self.max_radix_key = 0;
        if Self::HAS_RING && bound >= Some(LEAST_BOUND_FOR_RING) {
            self.ring.open(0, &mut self.ties)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn min_key(&self) -> C {
        self.min_key
    }

    /// Whether the next item has the same key as the last.
    #[inline]
    pub(crate) fn has_ties(&self) -> bool {
        let has_other_ties = if const { C::KEYS.is_none() } {
            self.heap
                .least()
                .is_some_and(|(&cost, _)| cost == self.min_key)
        } else {
            self.radix.has_tie()
        };
        !self.ties.is_empty() || has_other_ties
    }

    #[inline]
    pub(super) fn ties_mut(&mut self) -> &mut Vec<T> {
        &mut self.ties
    }

    /// Adds an item whose `cost` is at least that of the last one popped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push(&mut self, cost: C, item: T) -> Result<(), Fault> {
        let key = to_key(cost);
        if Self::HAS_RING && self.ring.covers(key) {
            self.ring.push(key, item)
        } else if cost == self.min_key {
            self.ties.try_push(item)
        } else if const { C::KEYS.is_none() } {
            self.heap.push(cost, item)
        } else {
            if Self::HAS_RING {
                self.max_radix_key = self.max_radix_key.max(key);
                if self.ring.is_open() {
                    self.leave_ring()?;
                }
            }
            self.radix.push(key, item)
        }
    }

    /// Takes back the item that was popped last.
    #[inline]
    pub(crate) fn put_back(&mut self, item: T) -> Result<(), Fault> {
        self.ties.try_push(item)
    }

    /// An item of the least cost, and that cost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pop(&mut self) -> Result<Option<(C, T)>, Fault> {
        if let Some(item) = self.ties.pop() {
            return Ok(Some((self.min_key, item)));
        }
        let least = if const { C::KEYS.is_none() } {
            self.heap.pop()
        } else {
            self.pop_by_key()?.map(|(key, item)| (from_key(key), item))
        };
        if let Some((cost, _)) = least {
            self.min_key = cost;
        }
        Ok(least)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop_by_key(&mut self) -> Result<Option<(u64, T)>, Fault> {
        if Self::HAS_RING && self.ring.is_open() {
            let Some(key) = self.ring.advance(&mut self.ties) else {
                return Ok(None);
            };
            return Ok(self.ties.pop().map(|item| (key, item)));
        }
        let Some((key, item)) = self.radix.pop() else {
            return Ok(None);
        };
        if Self::HAS_RING && self.should_enter_ring(key) {
            self.enter_ring(key)?;
        }
        Ok(Some((key, item)))
    }

    #[inline]
    fn should_enter_ring(&self, min_key: u64) -> bool {
        self.may_enter_ring
            && self.radix.peak_len() >= LEAST_LEN_FOR_RING
            && self.max_radix_key - min_key < WIDTH
    }

    #[cold]
    #[inline(never)]
    fn enter_ring(&mut self, min_key: u64) -> Result<(), Fault> {
        self.may_enter_ring = false;
        self.ring.open(min_key, &mut self.ties)?;
        while let Some((key, item)) = self.radix.pop() {
            if key == min_key {
                self.ties.try_push(item)?;
            } else {
                self.ring.push(key, item)?;
            }
        }
        self.radix.clear();
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn leave_ring(&mut self) -> Result<(), Fault> {
        self.ring
            .close(&mut self.ties, |key, item| self.radix.push(key, item))
    }

    /// Moves all the items at the least key into the ties.
    #[inline]
    pub(super) fn gather_ties(&mut self) -> Result<(), Fault> {
        while let Some((&cost, &item)) = self.heap.least()
            && cost == self.min_key
        {
            self.heap.pop();
            self.ties.try_push(item)?;
        }
        while let Some(item) = self.radix.pop_tie() {
            self.ties.try_push(item)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec;
    use core::fmt::Debug;
    use core::time::Duration;

    /// Pushes two items for each that it pops, and checks every pop against a plain list.
    fn assert_pops_the_least<C: Cost + Debug>(to_cost: fn(u64) -> C, step_of: fn(u64) -> u64) {
        let mut queue = MonotoneQueue::new();
        for bound in [None, Some(LEAST_BOUND_FOR_RING)] {
            queue.clear(bound).unwrap();
            queue.push(to_cost(1000), 1000).unwrap();
            let mut waiting = vec![1000];
            for round in 0..300 {
                waiting.sort_unstable();
                let least = waiting.remove(0);
                assert_eq!(queue.pop().unwrap(), Some((to_cost(least), least)));
                for key in [2 * round, 2 * round + 1].map(|count| least + step_of(count)) {
                    queue.push(to_cost(key), key).unwrap();
                    waiting.push(key);
                }
            }
        }
    }

    #[test]
    fn every_kind_of_key_comes_in_order() {
        let small = |count| count * 7 % 31;
        let small_then_large = |count| count * 7919 % if count < 400 { 31 } else { 100_000 };
        for step_of in [small, small_then_large] {
            assert_pops_the_least(|key| key, step_of);
            assert_pops_the_least(|key| key as f64 / 10.0, step_of);
            assert_pops_the_least(Duration::from_nanos, step_of);
        }
    }

    #[test]
    fn items_move_to_the_ring_and_out_of_it() {
        let mut queue = MonotoneQueue::new();
        for item in 0..LEAST_LEN_FOR_RING as u64 {
            queue.push(500 + item % WIDTH, item).unwrap();
        }
        queue.pop().unwrap();
        assert!(queue.ring.is_open());
        queue.push(500 + WIDTH, 0).unwrap();
        assert!(!queue.ring.is_open());
    }
}
