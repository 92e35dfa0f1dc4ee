//! The entries of A*'s open list whose f-value has fallen below the largest one expanded so far.
//! An inconsistent heuristic makes such entries. The open list also sends here those whose f-value is
//! imprecise, and pins the order to cost while they wait.
//!
//! There are two orders for them, and each can be very slow where the other is quick:
//!
//! - By f-value, as in plain A*. A heuristic that is scaled up then runs straight to the goal, but
//!   an admissible one can make it expand states exponentially often.
//! - By cost, as in Martelli's algorithm B (1977). That expands a state at most once for each other
//!   state, but it ignores the heuristic, and so turns a scaled one into Dijkstra.
//!
//! So the order is by f-value until states are being expanded again and again. From then on the
//! two take turns of growing length. The order by cost ends any search within O(V²) expansions, so
//! the first of its turns that is so long is the last, and the whole search is O(V²) too.

use super::heap::Heap;
use crate::error::Fault;
use crate::weight::Cost;
use core::cmp::Reverse;

/// Whether so many pops over so many states show that the order by f-value has gone wrong.
///
/// Behind a wall, a heuristic that is scaled up sweeps a region again for each step back along its
/// route, and a map of V cells is about √V steps across. A turn by cost would only set off more such
/// sweeps, so it waits for √V pops a state.
fn is_too_repetitive(pops: usize, state_count: usize) -> bool {
    let pops_per_state = pops / state_count.max(1);
    pops_per_state.saturating_mul(pops_per_state) >= state_count.max(16)
}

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

pub(super) struct Fallen<C, T> {
    heap: Heap<Rank<C>, FallenEntry<C, T>>,
    /// The order that `heap` is in.
    order: Order,
    /// The order whose turn it is, and the number of pops at which that turn may end.
    turn: Order,
    turn_end: usize,
    pops: usize,
    /// The states that were stored before the first pop, which say nothing of how often these repeat.
    earlier_states: usize,
    /// Whether the order is by cost, whatever the turn.
    is_pinned_to_cost: bool,
}

impl<C: Cost, T: Copy> Fallen<C, T> {
    pub(super) fn new() -> Self {
        Self {
            heap: Heap::new(),
            order: Order::ByFValue,
            turn: Order::ByFValue,
            turn_end: 0,
            pops: 0,
            earlier_states: 0,
            is_pinned_to_cost: false,
        }
    }

    pub(super) fn clear(&mut self) {
        self.heap.clear();
        self.order = Order::ByFValue;
        self.turn = Order::ByFValue;
        self.turn_end = 0;
        self.pops = 0;
        self.is_pinned_to_cost = false;
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.heap.len() == 0
    }

    /// Orders the entries by cost alone, for as long as their f-values cannot be trusted.
    pub(super) fn pin_to_cost(&mut self, is_pinned: bool) {
        self.is_pinned_to_cost = is_pinned;
    }

    pub(super) fn is_pinned_to_cost(&self) -> bool {
        self.is_pinned_to_cost
    }

    pub(super) fn push(&mut self, f_value: C, cost: C, item: T) -> Result<(), Fault> {
        let entry = FallenEntry {
            f_value,
            cost,
            item,
        };
        self.heap.push(entry.rank(self.order), entry)
    }

    /// The next item and its cost, in a search that has stored `state_count` states.
    pub(super) fn pop(&mut self, state_count: usize) -> Option<(C, T)> {
        if self.is_empty() {
            return None;
        }
        if self.pops == 0 {
            self.earlier_states = state_count;
        }
        self.pops = self.pops.saturating_add(1);
        self.take_turns(state_count - self.earlier_states);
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

    /// A turn by cost adds half to the pops so far, and a turn by f-value doubles them. So the order
    /// by cost has at most half of the pops, which spares a heuristic that is scaled up.
    fn take_turns(&mut self, state_count: usize) {
        if self.pops <= self.turn_end {
            return;
        }
        if self.turn == Order::ByCost {
            self.turn = Order::ByFValue;
            self.turn_end = self.pops.saturating_mul(2);
        } else if self.pops > state_count && is_too_repetitive(self.pops, state_count) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_by_cost_has_its_turn_once_states_repeat() {
        const STATES: usize = 25;
        let mut fallen = Fallen::new();
        fallen.push(9_u64, 1, "cheap").unwrap();
        for pop in 0..5 * STATES - 1 {
            fallen.push(5, 5, "promising").unwrap();
            assert_eq!(fallen.pop(pop.min(STATES)), Some((5, "promising")));
        }
        fallen.push(5, 5, "promising").unwrap();
        assert_eq!(fallen.pop(STATES), Some((1, "cheap")));
    }
}
