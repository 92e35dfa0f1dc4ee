//! The entries of A*'s open list whose f-value has fallen below the largest one expanded so far.
//! Only an inconsistent heuristic makes such entries.
//!
//! There are two orders for them, and each can be very slow where the other is quick:
//!
//! - By f-value, as in plain A*. A heuristic that is scaled up then runs straight to the goal, but
//!   an admissible one can make it expand states exponentially often.
//! - By cost, as in Martelli's algorithm B (1977). That expands a state at most once for each other
//!   state, but it ignores the heuristic, and so turns a scaled one into Dijkstra.
//!
//! So the order is by f-value until states are being expanded again and again. From then on the
//! two take turns of growing length, which bounds the work by a small multiple of the better one's.

use super::Heap;
use crate::error::Fault;
use crate::weight::Cost;
use core::cmp::Reverse;

/// The order by cost gets a turn only once this many entries have been popped for each state.
const POPS_PER_STATE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ByFValue,
    ByCost,
}

#[derive(Clone, Copy)]
struct FallenEntry<C, T> {
    f_value: C,
    cost: C,
    item: T,
}

/// The least comes first: the f-value or the cost, and then the furthest along its path.
type Rank<C> = (C, Reverse<C>);

pub(crate) struct Fallen<C, T> {
    heap: Heap<Rank<C>, FallenEntry<C, T>>,
    /// The order that `heap` is in.
    order: Order,
    /// The order whose turn it is, and the number of pops at which that turn may end.
    turn: Order,
    turn_end: usize,
    pops: usize,
    /// Whether the order is by cost, whatever the turn.
    is_pinned_to_cost: bool,
}

impl<C: Cost, T: Copy> Fallen<C, T> {
    pub(crate) fn new() -> Self {
        Self {
            heap: Heap::new(),
            order: Order::ByFValue,
            turn: Order::ByFValue,
            turn_end: 0,
            pops: 0,
            is_pinned_to_cost: false,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.heap.clear();
        self.order = Order::ByFValue;
        self.turn = Order::ByFValue;
        self.turn_end = 0;
        self.pops = 0;
        self.is_pinned_to_cost = false;
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.heap.len() == 0
    }

    /// Orders the entries by cost alone, for as long as their f-values cannot be trusted.
    pub(crate) fn pin_to_cost(&mut self, is_pinned: bool) {
        self.is_pinned_to_cost = is_pinned;
    }

    pub(crate) fn is_pinned_to_cost(&self) -> bool {
        self.is_pinned_to_cost
    }

    pub(crate) fn push(&mut self, f_value: C, cost: C, item: T) -> Result<(), Fault> {
        let entry = FallenEntry {
            f_value,
            cost,
            item,
        };
        self.heap.push(entry.rank(self.order), entry)
    }

    /// The next item and its cost, in a search that has stored so many states.
    pub(crate) fn pop(&mut self, stored: usize) -> Option<(C, T)> {
        if self.is_empty() {
            return None;
        }
        self.pops = self.pops.saturating_add(1);
        self.take_turns(stored);
        let order = if self.is_pinned_to_cost {
            Order::ByCost
        } else {
            self.turn
        };
        if order != self.order {
            self.order = order;
            self.heap.rekey(|entry| entry.rank(order));
        }
        let (_, entry) = self.heap.pop()?;
        Some((entry.cost, entry.item))
    }

    /// A turn by cost adds half to the pops so far, and a turn by f-value doubles them.
    fn take_turns(&mut self, stored: usize) {
        if self.pops <= self.turn_end {
            return;
        }
        if self.turn == Order::ByCost {
            self.turn = Order::ByFValue;
            self.turn_end = self.pops.saturating_mul(2);
        } else if self.pops / POPS_PER_STATE >= stored {
            self.turn = Order::ByCost;
            self.turn_end = self.pops.saturating_add(self.pops / 2);
        }
    }
}

impl<C: Copy, T> FallenEntry<C, T> {
    fn rank(&self, order: Order) -> Rank<C> {
        match order {
            Order::ByFValue => (self.f_value, Reverse(self.cost)),
            Order::ByCost => (self.cost, Reverse(self.cost)),
        }
    }
}
