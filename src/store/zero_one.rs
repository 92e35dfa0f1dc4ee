//! The store for 0-1 BFS to a goal on numbered states.

use super::interface::Store;
use super::outcome::Outcome;
use super::tables::Tables;
use crate::error::Fault;
use crate::node::{Entry, Node};
use crate::space::Space;
use crate::weight::Cost;
use core::hash::Hash;

/// How far a state has got. A route is an improvement if it takes the state further.
const WAITING: u8 = 1;
const SETTLED: u8 = 2;

/// Marks each state's number with a byte in place of its cost: it waits at the back of the deque,
/// or is settled. That makes a search twice as fast as with a `CostArrayStore`.
///
/// A state that moves from the back to the front is listed again, under a new node.
pub(crate) struct ZeroOneStore<'a, S, C, P> {
    tables: &'a mut Tables<S, C>,
    space: &'a P,
    /// A route of this cost settles its state.
    front_cost: C,
}

impl<'a, S, C: Cost, P: Space<S>> ZeroOneStore<'a, S, C, P> {
    #[inline]
    pub(crate) fn new(tables: &'a mut Tables<S, C>, space: &'a P) -> Result<Self, Fault> {
        tables.bytes.prepare(space.bound())?;
        Ok(Self {
            tables,
            space,
            front_cost: C::ZERO,
        })
    }
}

impl<S: Eq, C, P: Space<S>> ZeroOneStore<'_, S, C, P> {
    /// A new node for `state`, if `new_mark` is further than it had got.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn raise_mark(&mut self, state: S, new_mark: u8) -> Option<Node> {
        let Tables { states, bytes, .. } = self.tables;
        let mark = bytes.label_of(&state, self.space.number(&state), states)?;
        let node = match *mark {
            old_mark if old_mark >= new_mark => return None,
            WAITING => states.push_uncounted(state)?,
            _ => states.push(state)?,
        };
        *mark = new_mark;
        Some(node)
    }
}

impl<S: Clone + Eq + Hash, C: Cost, P: Space<S>> Store<S, C> for ZeroOneStore<'_, S, C, P> {
    #[inline]
    fn tables(&self) -> &Tables<S, C> {
        self.tables
    }

    #[inline]
    fn tables_mut(&mut self) -> &mut Tables<S, C> {
        self.tables
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve(&mut self, state: S, cost: C, _: impl Fn(Node, C) -> bool) -> Outcome {
        let node = if cost == self.front_cost {
            self.raise_mark(state, SETTLED)
        } else {
            self.raise_mark(state, WAITING)
        };
        node.map_or(Outcome::Rejected, Outcome::Improved)
    }

    #[inline]
    fn set_front_cost(&mut self, cost: C) {
        self.front_cost = cost;
    }

    #[inline]
    fn take_from_back(&mut self, entry: Entry<C>) -> bool {
        let number = self.space.number(self.tables.states.get(entry.node));
        let Some(mark) = self.tables.bytes.get_mut(number) else {
            return false;
        };
        core::mem::replace(mark, SETTLED) == WAITING
    }

    fn cost_of(&self, _: &S) -> Option<C> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space;

    #[test]
    fn a_zero_weight_move_takes_a_state_from_the_back_to_the_front() {
        let space = space::numbered(9, |&state: &usize| state);
        let mut tables = Tables::new();
        tables.states.set_limit(2, 9);
        let mut store = ZeroOneStore::new(&mut tables, &space).unwrap();
        store.set_front_cost(4_u64);
        let routes = [(7, 5), (8, 5), (7, 5), (7, 4), (7, 4)];
        let outcomes = routes.map(|(state, cost)| store.improve(state, cost, |_, _| true));
        let [first, second, third] = [0, 1, 2].map(Outcome::Improved);
        assert_eq!(
            outcomes,
            [first, second, Outcome::Rejected, third, Outcome::Rejected]
        );

        store.set_front_cost(5);
        let were_waiting = [0, 1, 2].map(|node| store.take_from_back(Entry { node, cost: 5 }));
        assert_eq!(were_waiting, [false, true, false]);
        assert!(store.states_mut().check().is_ok());
    }
}
