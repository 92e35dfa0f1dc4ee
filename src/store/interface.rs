//! What the engines ask of a store.

use super::batch::Successor;
use super::outcome::{Discovery, Outcome};
use super::state_list::StateList;
use super::tables::Tables;
use crate::node::{Entry, Node};
use crate::weight::Cost;
use core::hash::Hash;
use core::num::NonZeroU64;

/// The best route that is known to each discovered state.
///
/// No method returns an error. One that fails leaves it in the [`StateList`], whose `check` the
/// caller asks after each expansion.
pub(crate) trait Store<S: Clone + Eq + Hash, C: Cost> {
    /// Whether it is quicker for moves to come in a [`Batch`](super::Batch).
    const WANTS_BATCHES: bool = false;

    fn tables(&self) -> &Tables<S, C>;

    fn tables_mut(&mut self) -> &mut Tables<S, C>;

    /// Takes in a route to `state` at `cost`. If the state's node has a cost already,
    /// `is_improvement` is given both, and decides. It is there to allow for the rounding of floats:
    /// for integers it must say whether `cost` is less, and a store need not ask it.
    fn improve(&mut self, state: S, cost: C, is_improvement: impl Fn(Node, C) -> bool) -> Outcome;

    /// Hashes the targets of a batch, and brings the memory that they need into the cache.
    fn prefetch<W>(&mut self, _batch: &mut [Successor<S, W>]) {}

    /// As `improve`, with the hash that `prefetch` gave the state, if it did.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve_hashed(
        &mut self,
        state: S,
        _hash: Option<NonZeroU64>,
        cost: C,
        is_improvement: impl Fn(Node, C) -> bool,
    ) -> Outcome {
        self.improve(state, cost, is_improvement)
    }

    /// For Dijkstra and A*: whether a cheaper route to the entry's state has been found since it was
    /// queued. The stores of the other engines are never asked.
    #[inline]
    fn is_stale(&self, _entry: Entry<C>) -> bool {
        false
    }

    /// For 0-1 BFS: a route of this cost now leads to the front of the deque, and any other to its
    /// back. A store that keeps costs has no need to know.
    #[inline]
    fn set_front_cost(&mut self, _cost: C) {}

    /// For 0-1 BFS: says whether the entry's state still waits at the back of the deque at that cost,
    /// and has not gone to the front. Either way, it is settled from now on.
    #[inline]
    fn take_from_back(&mut self, entry: Entry<C>) -> bool {
        self.cost_of(self.states().get(entry.node)) == Some(entry.cost)
    }

    /// The cost of the best route to `state`, if there is one and this store keeps costs.
    fn cost_of(&self, state: &S) -> Option<C>;

    /// As `improve`, for a start at its initial cost.
    fn add_start(&mut self, start: S, cost: C) -> Outcome {
        self.improve(start, cost, |_, known| cost < known)
    }

    /// As `add_start`, for one that [may share its number](super::dropped_starts). A store that
    /// takes initial costs must compare them, and so cannot use this default.
    fn add_dropped_start(&mut self, start: S, _cost: C) -> Outcome {
        match self.tables_mut().discover_dropped_start(start) {
            Some(Discovery::New(node)) => Outcome::Improved(node),
            Some(Discovery::Known(_)) | None => Outcome::Rejected,
        }
    }

    /// Notes a route to `target` that overflowed, and so costs more than `bound`.
    #[inline]
    fn note_overflow(&mut self, target: S, bound: C) {
        let is_harmless = self.has_route_within(&target, bound);
        self.tables_mut().note_overflow(target, bound, is_harmless);
    }

    /// Whether a route to `state` is known that costs no more than `bound`.
    #[cold]
    #[inline(never)]
    fn has_route_within(&self, state: &S, bound: C) -> bool {
        self.cost_of(state).is_some_and(|known| known <= bound)
    }

    /// The least bound among the routes that overflowed, and whose targets have no cheaper one.
    /// A cost above it may not be the least.
    fn least_overflow(&mut self) -> Option<C> {
        if !self.tables().overflows.any {
            return None;
        }
        while let Some((&bound, target)) = self.tables().overflows.first()
            && self.has_route_within(target, bound)
        {
            self.tables_mut().overflows.forget_first();
        }
        self.tables().overflows.least_bound()
    }

    #[inline]
    fn states<'a>(&'a self) -> &'a StateList<S>
    where
        C: 'a,
    {
        &self.tables().states
    }

    #[inline]
    fn states_mut<'a>(&'a mut self) -> &'a mut StateList<S>
    where
        C: 'a,
    {
        &mut self.tables_mut().states
    }
}

/// A store in which each state has one node, and can be looked up.
pub(crate) trait NodeStore<S: Clone + Eq + Hash, C: Cost>: Store<S, C> {
    /// The state's node, which is made if the state is new. It is `None` if that fails.
    fn discover(&mut self, state: S) -> Option<Discovery>;

    fn node_of(&self, state: &S) -> Option<Node>;

    /// The node and the cost of `state`, if it has been discovered and this store keeps costs.
    fn entry_of(&self, state: &S) -> Option<Entry<C>>;

    /// The cost of `node`, if this store keeps costs.
    fn cost_at(&self, node: Node) -> Option<C>;
}
