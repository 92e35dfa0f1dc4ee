//! The store for states that have no numbering.

use super::batch::Successor;
use super::costs::CostKeeper;
use super::interface::{NodeStore, Store};
use super::outcome::{Discovery, Outcome};
use super::tables::Tables;
use crate::node::{Entry, Node};
use crate::weight::Cost;
use core::hash::Hash;
use core::num::NonZeroU64;

/// Finds a state's node in the tables' `hash_index`, and keeps its cost in a `K`.
pub(crate) struct HashedStore<'a, S, C, K> {
    tables: &'a mut Tables<S, C>,
    costs: &'a mut K,
}

impl<'a, S, C, K> HashedStore<'a, S, C, K> {
    #[inline]
    pub(crate) fn new(tables: &'a mut Tables<S, C>, costs: &'a mut K) -> Self {
        Self { tables, costs }
    }
}

impl<S: Clone + Eq + Hash, C: Cost, K: CostKeeper<C>> Store<S, C> for HashedStore<'_, S, C, K> {
    const WANTS_BATCHES: bool = true;

    #[inline]
    fn tables(&self) -> &Tables<S, C> {
        self.tables
    }

    #[inline]
    fn tables_mut(&mut self) -> &mut Tables<S, C> {
        self.tables
    }

    fn improve(&mut self, state: S, cost: C, is_improvement: impl Fn(Node, C) -> bool) -> Outcome {
        self.improve_hashed(state, None, cost, is_improvement)
    }

    #[inline]
    fn prefetch<W>(&mut self, batch: &mut [Successor<S, W>]) {
        let index = &self.tables.hash_index;
        for successor in batch.iter_mut() {
            successor.hash = index.hash(&successor.state);
        }
        index.prefetch(batch.iter().filter_map(|successor| successor.hash));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve_hashed(
        &mut self,
        state: S,
        hash: Option<NonZeroU64>,
        cost: C,
        is_improvement: impl Fn(Node, C) -> bool,
    ) -> Outcome {
        let Tables {
            states, hash_index, ..
        } = self.tables;
        let discovery = hash_index.discover_hashed(state, hash, states);
        self.costs.improve(discovery, cost, is_improvement, states)
    }

    #[inline]
    fn is_stale(&self, entry: Entry<C>) -> bool {
        self.costs.is_stale(entry)
    }

    #[inline]
    fn take_from_back(&mut self, entry: Entry<C>) -> bool {
        self.costs.get(entry.node) == Some(entry.cost)
    }

    #[inline]
    fn cost_of(&self, state: &S) -> Option<C> {
        self.entry_of(state).map(|entry| entry.cost)
    }

    /// It has no number to share.
    fn add_dropped_start(&mut self, start: S, cost: C) -> Outcome {
        self.add_start(start, cost)
    }
}

impl<S: Clone + Eq + Hash, C: Cost, K: CostKeeper<C>> NodeStore<S, C> for HashedStore<'_, S, C, K> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn discover(&mut self, state: S) -> Option<Discovery> {
        self.tables
            .hash_index
            .discover(state, &mut self.tables.states)
    }

    #[inline]
    fn node_of(&self, state: &S) -> Option<Node> {
        self.tables
            .hash_index
            .find(state, self.tables.states.as_slice())
    }

    #[inline]
    fn entry_of(&self, state: &S) -> Option<Entry<C>> {
        let node = self.node_of(state)?;
        let cost = self.costs.get(node)?;
        Some(Entry { node, cost })
    }

    #[inline]
    fn cost_at(&self, node: Node) -> Option<C> {
        self.costs.get(node)
    }
}

#[cfg(test)]
mod tests {
    use super::super::costs::NodeCosts;
    use super::*;

    #[test]
    fn a_state_keeps_its_node_and_its_least_cost() {
        let mut tables = Tables::new();
        tables.states.set_limit(9, usize::MAX);
        let mut costs = NodeCosts::new();
        let mut store = HashedStore::new(&mut tables, &mut costs);
        let mut improve = |state, cost: u64| store.improve(state, cost, |_, known| cost < known);
        assert_eq!(improve("a", 5), Outcome::Improved(0));
        assert_eq!(improve("b", 9), Outcome::Improved(1));
        assert_eq!(improve("a", 5), Outcome::Tied(0));
        assert_eq!(improve("b", 7), Outcome::Improved(1));
        assert_eq!(store.cost_of(&"b"), Some(7));
        assert_eq!([store.node_of(&"a"), store.node_of(&"c")], [Some(0), None]);
    }

    #[test]
    fn an_overflow_casts_doubt_until_its_target_has_a_cheaper_route() {
        let mut tables = Tables::new();
        tables.states.set_limit(9, usize::MAX);
        let mut costs = NodeCosts::new();
        let mut store = HashedStore::new(&mut tables, &mut costs);
        store.note_overflow("a", (3_u64, u64::MAX));
        store.improve("a", (4, 0), |_, _| true);
        assert_eq!(store.least_overflow(), Some((3, u64::MAX)));
        store.improve("a", (3, 0), |_, _| true);
        assert_eq!(store.least_overflow(), None);
    }
}
