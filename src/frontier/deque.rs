//! The frontier of 0-1 BFS.

use super::Ticket;
use crate::error::Result;
use crate::store::Node;
use crate::table::Table;
use crate::weight::Cost;
use alloc::vec::Vec;

/// A deque whose front holds the current cost and whose back holds that cost plus one. The two
/// halves are kept apart, so that an entry needs no cost of its own.
pub(super) struct Deque<C> {
    front: Vec<Node>,
    front_cost: C,
    back: Vec<Node>,
    back_cost: C,
    swapped: bool,
}

impl<C: Cost> Deque<C> {
    pub(super) fn new() -> Self {
        Self {
            front: Vec::new(),
            front_cost: C::ZERO,
            back: Vec::new(),
            back_cost: C::ZERO,
            swapped: false,
        }
    }

    pub(super) fn clear(&mut self) {
        // With the halves back in their first roles, a repeated query needs no more capacity.
        if self.swapped {
            self.swap_halves();
        }
        self.front.clear();
        self.back.clear();
        self.front_cost = C::ZERO;
    }

    #[inline]
    fn swap_halves(&mut self) {
        core::mem::swap(&mut self.front, &mut self.back);
        self.swapped = !self.swapped;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, Ticket { node, cost }: Ticket<C>) -> Result<()> {
        if cost == self.front_cost {
            self.front.try_push(node)
        } else {
            self.back_cost = cost;
            self.back.try_push(node)
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Ticket<C>> {
        if self.front.is_empty() {
            self.swap_halves();
            // First in, first out, as in a deque: it makes the branches easier to predict.
            self.front.reverse();
            self.front_cost = self.back_cost;
        }
        let cost = self.front_cost;
        self.front.pop().map(|node| Ticket { node, cost })
    }
}
