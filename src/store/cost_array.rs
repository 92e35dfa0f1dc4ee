//! The store for a search to a goal, with integer costs and small numbered states.
//!
//! A state's label is its cost, so most moves are rejected after one load, where a `NumberedStore`
//! takes two. The label does not say which node the state has, so a state that gets cheaper is
//! listed again under a new one. A cost of 2^31 or more does not fit a label: that state's label
//! holds its node, and its cost is kept by node.

use super::costs::{CostKeeper, NodeCosts};
use super::interface::Store;
use super::outcome::Outcome;
use super::tables::Tables;
use crate::error::Fault;
use crate::node::{Entry, Node, is_small};
use crate::space::Space;
use crate::weight::{Cost, from_key, is_integer, to_key};
use core::hash::Hash;

/// Whether costs are integers, and states are small enough to be listed again.
pub(crate) const fn suits_cost_array<S, C: Cost>() -> bool {
    is_integer::<C>() && is_small::<S>()
}

/// What a word of the array says. A cost has its bits inverted, so the top bit tells it from a node.
enum CostLabel {
    Undiscovered,
    Narrow(u64),
    Wide(Node),
}

impl CostLabel {
    #[inline]
    fn decode(word: u32) -> Self {
        if word.cast_signed() < 0 {
            Self::Narrow((!word).into())
        } else if word == 0 {
            Self::Undiscovered
        } else {
            Self::Wide(word - 1)
        }
    }
}

/// It needs [`suits_cost_array`], and takes no initial costs.
pub(crate) struct CostArrayStore<'a, S, C, P> {
    tables: &'a mut Tables<S, C>,
    wide_costs: &'a mut NodeCosts<C>,
    space: &'a P,
}

impl<'a, S, C, P: Space<S>> CostArrayStore<'a, S, C, P> {
    #[inline]
    pub(crate) fn new(
        tables: &'a mut Tables<S, C>,
        wide_costs: &'a mut NodeCosts<C>,
        space: &'a P,
    ) -> Result<Self, Fault> {
        tables.words.prepare(space.bound())?;
        Ok(Self {
            tables,
            wide_costs,
            space,
        })
    }
}

impl<S: Clone + Eq + Hash, C: Cost, P: Space<S>> Store<S, C> for CostArrayStore<'_, S, C, P> {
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
        let Tables { states, words, .. } = self.tables;
        let Some(word) = words.label_of(&state, self.space.number(&state), states) else {
            return Outcome::Rejected;
        };
        let listed = match CostLabel::decode(*word) {
            CostLabel::Narrow(known) if to_key(cost) >= known => return Outcome::Rejected,
            CostLabel::Narrow(_) => states.push_uncounted(state),
            CostLabel::Undiscovered => states.push(state),
            CostLabel::Wide(node) => return self.wide_costs.update(node, cost, is_improvement),
        };
        let Some(node) = listed else {
            return Outcome::Rejected;
        };
        if let Ok(narrow) = i32::try_from(to_key(cost)) {
            *word = !narrow.cast_unsigned();
        } else {
            *word = node + 1;
            if let Err(fault) = self.wide_costs.insert(node, cost) {
                states.fail(fault);
            }
        }
        Outcome::Improved(node)
    }

    #[inline]
    fn is_stale(&self, entry: Entry<C>) -> bool {
        if !self.tables.states.has_uncounted() && !self.wide_costs.may_have_stale_entries() {
            return false;
        }
        let state = self.tables.states.get(entry.node);
        self.cost_of(state).is_some_and(|known| known < entry.cost)
    }

    #[inline]
    fn cost_of(&self, state: &S) -> Option<C> {
        match CostLabel::decode(self.tables.words.get(self.space.number(state))) {
            CostLabel::Narrow(cost) => Some(from_key(cost)),
            CostLabel::Undiscovered => None,
            CostLabel::Wide(node) => self.wide_costs.get(node),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space;

    #[test]
    fn costs_on_both_sides_of_the_widest_label_are_kept() {
        const WIDE: u64 = 1 << 31;
        let space = space::numbered(5, |&state: &usize| state);
        let mut tables = Tables::new();
        tables.states.set_limit(2, 5);
        let mut costs = NodeCosts::new();
        let mut store = CostArrayStore::new(&mut tables, &mut costs, &space).unwrap();
        let mut improve = |state, cost| store.improve(state, cost, |_, known| cost < known);
        assert_eq!(improve(3, WIDE - 1), Outcome::Improved(0));
        assert_eq!(improve(3, WIDE), Outcome::Rejected);
        assert_eq!(improve(3, 0), Outcome::Improved(1));
        assert_eq!(improve(4, WIDE), Outcome::Improved(2));
        assert_eq!(improve(4, 6), Outcome::Improved(2));

        assert_eq!(
            [2, 3, 4].map(|state| store.cost_of(&state)),
            [None, Some(0), Some(6)]
        );
        let is_stale = |node, cost| store.is_stale(Entry { node, cost });
        assert!(is_stale(0, WIDE - 1) && is_stale(2, WIDE));
        assert!(!is_stale(1, 0) && !is_stale(2, 6));
        assert!(store.states_mut().check().is_ok());
    }
}
