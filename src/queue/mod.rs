//! Which state is next, for Dijkstra and A*.

mod fallen;
mod heap;
mod radix;
mod ring;

pub(crate) use fallen::Fallen;
pub(crate) use heap::Heap;

use crate::error::Fault::{self, OutOfMemory};
use crate::fallible::TryPush;
use crate::weight::{Cost, CostArithmetic};
use alloc::vec::Vec;
use {radix::Radix, ring::Ring};

/// The ring has an allocation for each bucket, which a smaller space would not repay.
const LEAST_BOUND_FOR_RING: usize = 4096;

/// Hands out its items a cost at a time, cheapest first.
///
/// Integer costs wait in the ring while they all lie near the floor, and otherwise in the radix
/// buckets, as floats always do. Other costs wait in the heap.
pub(crate) struct Queue<C, T> {
    /// The last cost handed out, and some of its items, newest last.
    pub(crate) floor: C,
    pub(crate) ties: Vec<T>,
    /// Whether the ring, once left, may open again when it would be empty. The seeds may lie far
    /// from zero, but weights that have been large once will be so again.
    may_reopen: bool,
    ring: Ring<T>,
    radix: Radix<C, T>,
    heap: Heap<C, T>,
}

impl<C: Cost, T: Copy> Queue<C, T> {
    pub(crate) fn new() -> Self {
        let (ring, radix, heap) = (Ring::new(), Radix::new(), Heap::new());
        Self {
            floor: C::ZERO,
            ties: Vec::new(),
            may_reopen: false,
            ring,
            radix,
            heap,
        }
    }

    /// Empties the queue, for a search over states numbered below `bound`.
    pub(crate) fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.ties.clear();
        self.ring.close(&mut self.ties, |_, _| Ok(()))?;
        self.radix.clear();
        self.heap.clear();
        self.floor = C::ZERO;
        self.may_reopen = C::INTEGER_KEYS.is_some() && bound >= Some(LEAST_BOUND_FOR_RING);
        if self.may_reopen {
            self.ring.open(0, &mut self.ties)
        } else {
            Ok(())
        }
    }

    /// Adds an item whose cost is at least the floor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push(&mut self, cost: C, item: T) -> Result<(), Fault> {
        let in_reach = |key| !C::ROUNDS && self.ring.covers(key);
        match C::KEYS.map(|keys| (keys.to_key)(cost)) {
            Some(key) if in_reach(key) => self.ring.bucket(key).try_push(item),
            _ if cost == self.floor => self.ties.try_push(item),
            Some(_) if !C::ROUNDS && self.ring.is_open() && !self.leave_ring() => Err(OutOfMemory),
            Some(key) => self.radix.push(key, item),
            None => self.heap.push(cost, item),
        }
    }

    #[cold]
    #[inline(never)]
    fn leave_ring(&mut self) -> bool {
        self.ring
            .close(&mut self.ties, |key, item| self.radix.push(key, item))
            .is_ok()
    }

    /// The newest of the ties, or else an item of the least cost, which becomes the floor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pop(&mut self) -> Result<Option<T>, Fault> {
        if let Some(item) = self.ties.pop() {
            return Ok(Some(item));
        }
        let least = match C::KEYS {
            Some(keys) if !C::ROUNDS && self.ring.is_open() => self
                .ring
                .advance(&mut self.ties)
                .map(keys.from_key)
                .zip(self.ties.pop()),
            Some(keys) => {
                let Some((key, item)) = self.radix.pop() else {
                    return Ok(None);
                };
                if !C::ROUNDS && self.may_reopen && self.radix.is_empty() {
                    self.may_reopen = false;
                    self.ring.open(key, &mut self.ties)?;
                }
                Some(((keys.from_key)(key), item))
            }
            None => self.heap.pop(),
        };
        Ok(least
            .inspect(|least| self.floor = least.0)
            .map(|least| least.1))
    }

    /// Moves all the items at the floor into `ties`.
    #[inline]
    pub(crate) fn gather_ties(&mut self) -> Result<(), Fault> {
        while self
            .heap
            .least()
            .is_some_and(|(&cost, _)| cost == self.floor)
        {
            self.ties
                .try_extend(self.heap.pop().map(|(_, item)| item))?;
        }
        self.ties
            .try_extend(core::iter::from_fn(|| self.radix.pop_tie()))
    }
}
