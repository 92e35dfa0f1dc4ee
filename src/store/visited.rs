//! The store for BFS to a goal on numbered states.

use super::interface::Store;
use super::outcome::Outcome;
use super::tables::Tables;
use crate::error::Fault;
use crate::node::Node;
use crate::space::Space;
use crate::weight::Cost;
use core::hash::Hash;

const VISITED: u8 = 1;

/// Marks each state's number with a byte, and takes only the first route to a state.
///
/// The array is a quarter of the size of one of nodes, and stays in cache where that would not.
pub(crate) struct VisitedStore<'a, S, C, P> {
    tables: &'a mut Tables<S, C>,
    space: &'a P,
}

impl<'a, S, C, P: Space<S>> VisitedStore<'a, S, C, P> {
    #[inline]
    pub(crate) fn new(tables: &'a mut Tables<S, C>, space: &'a P) -> Result<Self, Fault> {
        tables.bytes.prepare(space.bound())?;
        Ok(Self { tables, space })
    }
}

impl<S: Clone + Eq + Hash, C: Cost, P: Space<S>> Store<S, C> for VisitedStore<'_, S, C, P> {
    #[inline]
    fn tables(&self) -> &Tables<S, C> {
        self.tables
    }

    #[inline]
    fn tables_mut(&mut self) -> &mut Tables<S, C> {
        self.tables
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improve(&mut self, state: S, _: C, _: impl Fn(Node, C) -> bool) -> Outcome {
        let Tables { states, bytes, .. } = self.tables;
        let Some(mark) = bytes.label_of(&state, self.space.number(&state), states) else {
            return Outcome::Rejected;
        };
        if *mark == VISITED {
            return Outcome::Rejected;
        }
        let Some(node) = states.push(state) else {
            return Outcome::Rejected;
        };
        *mark = VISITED;
        Outcome::Improved(node)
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
    fn a_state_is_taken_once_in_each_query() {
        let space = space::numbered(500, |&state: &usize| state);
        let mut tables = Tables::new();
        tables.states.set_limit(9, 500);
        for _ in 0..2 {
            let mut store = VisitedStore::new(&mut tables, &space).unwrap();
            let outcomes = [7, 4, 7].map(|state| store.improve(state, 1_u64, |_, _| true));
            assert_eq!(
                outcomes,
                [
                    Outcome::Improved(0),
                    Outcome::Improved(1),
                    Outcome::Rejected
                ]
            );
            tables.clear(&space);
        }
    }
}
