//! All that a search has found.

use super::parents::Parents;
use crate::node::Node;
use crate::path::Path;
use crate::space::Space;
use crate::store::{Costs, Tables};
use crate::weight::Weight;
use core::hash::Hash;

/// The states that a search has discovered, with their costs and their parents, as far as it kept
/// those. The answers are read from here.
pub(crate) struct Explored<S, W: Weight> {
    pub(crate) tables: Tables<S, W::Cost>,
    pub(crate) costs: Costs<W::Cost>,
    pub(crate) parents: Parents<W>,
}

impl<S: Clone + Eq + Hash, W: Weight> Explored<S, W> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            tables: Tables::new(),
            costs: Costs::new(),
            parents: Parents::new(),
        }
    }

    /// Forgets the last search, and gets ready for one of up to `max_states` states.
    pub(crate) fn clear(&mut self, space: &impl Space<S>, max_states: usize) {
        self.tables.clear(space);
        self.set_limit(max_states, space.bound());
    }

    /// Gets empty tables ready for up to `max_states` states, of which at most `bound` exist.
    #[inline]
    pub(crate) fn set_limit(&mut self, max_states: usize, bound: usize) {
        self.tables.states.set_limit(max_states, bound);
        let expected = self.tables.states.expected();
        self.costs.clear(expected);
        self.parents.clear(expected);
    }

    #[inline]
    pub(crate) fn state(&self, node: Node) -> &S {
        self.tables.states.get(node)
    }

    #[inline]
    pub(crate) fn path_to(&self, node: Node) -> Path<S, W> {
        self.parents.path_to(node, self.tables.states.as_slice())
    }
}
