//! The frontier of A*: least cost plus estimate first, and ties to the larger cost so far.
//!
//! While estimates are consistent, totals never fall, and the monotone buckets serve. A ticket
//! whose total is below the last one taken goes to a heap, which is emptied first and in order
//! of cost. That is Martelli's algorithm B (1977): it bounds the reopenings that an inconsistent
//! heuristic causes by the square of the states, where plain A* can need exponentially many.

use super::{Buckets, Heap, Ticket};
use crate::error::Result;
use crate::store::Node;
use crate::table::Table;
use crate::weight::Cost;
use alloc::vec::Vec;
use core::cmp::Reverse;

pub(crate) struct GuidedFrontier<C> {
    behind: Heap<C, Node>,
    /// For costs with keys: the tickets at the current total, largest cost last.
    ties: Vec<Ticket<C>>,
    /// How many of `ties` are in order. Later ones cost at least as much as those.
    sorted: usize,
    buckets: Buckets<Ticket<C>>,
    /// For other costs: the tickets at or above the total `heap_floor`.
    heap: Heap<(C, Reverse<C>), Node>,
    heap_floor: C,
}

impl<C: Cost> GuidedFrontier<C> {
    pub(crate) fn new() -> Self {
        Self {
            behind: Heap::new(),
            ties: Vec::new(),
            sorted: 0,
            buckets: Buckets::new(),
            heap: Heap::new(),
            heap_floor: C::ZERO,
        }
    }

    pub(crate) fn reset(&mut self) -> Result<()> {
        self.behind.clear();
        self.ties.clear();
        self.heap.clear();
        (self.sorted, self.heap_floor) = (0, C::ZERO);
        C::KEYS.map_or(Ok(()), |_| self.buckets.reset())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, ticket: Ticket<C>, total: C) -> Result<()> {
        let Ticket { node, cost } = ticket;
        if let Some(keys) = C::KEYS {
            // Totals that differ only by rounding share a key, or at worst have adjacent ones.
            let key = (keys.to_key)(total) >> keys.noise_bits;
            let floor = self.buckets.floor();
            if key > floor {
                return self.buckets.push(key, ticket);
            }
            if floor - key <= u64::from(keys.noise_bits > 0) {
                return self.ties.try_push(ticket);
            }
        } else if total >= self.heap_floor {
            return self.heap.push((total, Reverse(cost)), node);
        }
        self.behind.push(cost, node)
    }

    /// May skip the tickets that fail `is_live`, which saves sorting them.
    #[inline(always)]
    pub(crate) fn pop(&mut self, is_live: impl Fn(Ticket<C>) -> bool) -> Result<Option<Ticket<C>>> {
        if self.behind.least_key().is_some() {
            return Ok(self.behind.pop().map(|(cost, node)| Ticket { node, cost }));
        }
        if C::KEYS.is_none() {
            return Ok(self.heap.pop().map(|((total, Reverse(cost)), node)| {
                self.heap_floor = total;
                Ticket { node, cost }
            }));
        }
        while self.ties.is_empty() {
            let Some((_, first)) = self.buckets.pop() else { return Ok(None) };
            let bucket = core::iter::successors(Some(first), |_| self.buckets.pop_tie());
            self.ties.try_extend(bucket.filter(|&ticket| is_live(ticket)))?;
        }
        self.ties[self.sorted..]
            .sort_unstable_by_key(|ticket| C::KEYS.map(|keys| (keys.to_key)(ticket.cost)));
        let ticket = self.ties.pop();
        self.sorted = self.ties.len();
        Ok(ticket)
    }
}
