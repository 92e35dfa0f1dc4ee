//! The store for numbered states, which serves every engine and every answer.

use super::costs::CostKeeper;
use super::interface::{NodeStore, Store};
use super::outcome::{Discovery, Outcome};
use super::tables::Tables;
use crate::error::Fault;
use crate::node::{Entry, Node};
use crate::space::Space;
use crate::weight::Cost;
use core::hash::Hash;

/// Labels each state's number with its node plus one, and keeps its cost in a `K`.
pub(crate) struct NumberedStore<'a, S, C, K, P> {
    tables: &'a mut Tables<S, C>,
    costs: &'a mut K,
    space: &'a P,
}

impl<'a, S, C, K, P: Space<S>> NumberedStore<'a, S, C, K, P> {
    #[inline]
    pub(crate) fn new(
        tables: &'a mut Tables<S, C>,
        costs: &'a mut K,
        space: &'a P,
    ) -> Result<Self, Fault> {
        tables.words.prepare(space.bound())?;
        Ok(Self {
            tables,
            costs,
            space,
        })
    }
}

impl<S: Clone + Eq + Hash, C: Cost, K: CostKeeper<C>, P: Space<S>> Store<S, C>
    for NumberedStore<'_, S, C, K, P>
{
    #[inline]
    fn tables(&self) -> &Tables<S, C> {
        self.tables
    }

    #[inline]
    fn tables_mut(&mut self) -> &mut Tables<S, C> {
        self.tables
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve(&mut self, state: S, cost: C, is_improvement: impl Fn(Node, C) -> bool) -> Outcome {
        let discovery = self.discover(state);
        self.costs
            .improve(discovery, cost, is_improvement, &mut self.tables.states)
    }

    #[inline]
    fn is_stale(&self, entry: Entry<C>) -> bool {
        self.costs.is_stale(entry)
    }

    #[inline]
    fn cost_of(&self, state: &S) -> Option<C> {
        self.entry_of(state).map(|entry| entry.cost)
    }

    fn add_dropped_start(&mut self, start: S, cost: C) -> Outcome {
        let discovery = self.tables.discover_dropped_start(start);
        self.costs.improve(
            discovery,
            cost,
            |_, known| cost < known,
            &mut self.tables.states,
        )
    }
}

impl<S: Clone + Eq + Hash, C: Cost, K: CostKeeper<C>, P: Space<S>> NodeStore<S, C>
    for NumberedStore<'_, S, C, K, P>
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn discover(&mut self, state: S) -> Option<Discovery> {
        let Tables { states, words, .. } = self.tables;
        let label = words.label_of(&state, self.space.number(&state), states)?;
        if *label != 0 {
            return Some(Discovery::Known(*label - 1));
        }
        let node = states.push(state)?;
        *label = node + 1;
        Some(Discovery::New(node))
    }

    #[inline]
    fn node_of(&self, state: &S) -> Option<Node> {
        self.tables.node_of(self.space, state)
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
    use crate::space;

    #[test]
    fn a_dropped_start_is_kept_apart_from_the_state_that_has_its_number() {
        let space = space::numbered(10, |&state: &usize| state % 10);
        let mut tables = Tables::new();
        tables.states.set_limit(9, 10);
        let mut costs = NodeCosts::new();
        let mut store = NumberedStore::new(&mut tables, &mut costs, &space).unwrap();
        assert_eq!(store.add_dropped_start(13, 6_u64), Outcome::Improved(0));
        assert_eq!(store.add_dropped_start(13, 2), Outcome::Improved(0));
        assert_eq!(
            store.improve(3, 8, |_, known| 8 < known),
            Outcome::Improved(1)
        );
        assert_eq!(
            [3, 13, 23].map(|state| store.cost_of(&state)),
            [Some(8), Some(2), None]
        );

        assert_eq!(
            [3, 13].map(|state| store.node_of(&state)),
            [Some(1), Some(0)]
        );
        tables.clear(&space);
        assert_eq!(tables.node_of(&space, &13), None);
    }
}
