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

/// The f-value and then the cost, or the other way round, as the order is. The least comes first, which
/// among equal f-values is the furthest along its path.
type Rank<C> = (C, Reverse<C>);

/// The same entry's rank in the other order.
fn swapped<C>((first, Reverse(second)): Rank<C>) -> Rank<C> {
    (second, Reverse(first))
}

pub(super) struct Fallen<C, T> {
    heap: Heap<Rank<C>, T>,
    /// The least of the latest entries. With an inflated heuristic it is most often the next to be
    /// popped, and so need never enter the heap.
    favorite: Option<(Rank<C>, T)>,
    /// The order that the ranks are in.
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
            favorite: None,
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
        self.favorite = None;
        self.order = Order::ByFValue;
        self.turn = Order::ByFValue;
        self.turn_end = 0;
        self.pops = 0;
        self.is_pinned_to_cost = false;
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.favorite.is_none() && self.heap.len() == 0
    }

    /// Orders the entries by cost alone, for as long as their f-values cannot be trusted.
    pub(super) fn pin_to_cost(&mut self, is_pinned: bool) {
        self.is_pinned_to_cost = is_pinned;
    }

    pub(super) fn is_pinned_to_cost(&self) -> bool {
        self.is_pinned_to_cost
    }

    #[inline]
    pub(super) fn push(&mut self, f_value: C, cost: C, item: T) -> Result<(), Fault> {
        let rank = match self.order {
            Order::ByFValue => (f_value, Reverse(cost)),
            Order::ByCost => (cost, Reverse(f_value)),
        };
        let mut entry = (rank, item);
        let Some(favorite) = &mut self.favorite else {
            self.favorite = Some(entry);
            return Ok(());
        };
        if rank < favorite.0 {
            core::mem::swap(favorite, &mut entry);
        }
        self.heap.push(entry.0, entry.1)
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
            self.heap.rekey(swapped);
            self.favorite = self.favorite.map(|(rank, item)| (swapped(rank), item));
        }
        let ((first, Reverse(second)), item) = self.pop_least()?;
        let cost = match order {
            Order::ByFValue => second,
            Order::ByCost => first,
        };
        Some((cost, item))
    }

    fn pop_least(&mut self) -> Option<(Rank<C>, T)> {
        let rival = self.heap.least().map(|(&rank, _)| rank);
        match self.favorite {
            Some((rank, _)) if rival.is_none_or(|rival| rank <= rival) => self.favorite.take(),
            _ => self.heap.pop(),
        }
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
