//! The memory that the stores borrow.

use super::dropped_starts::DroppedStarts;
use super::hash_index::HashIndex;
use super::label_array::LabelArray;
use super::outcome::Discovery;
use super::overflows::Overflows;
use super::state_list::StateList;
use crate::node::Node;
use crate::space::Space;
use crate::weight::Cost;
use alloc::vec::Vec;
use core::hash::Hash;

/// It is kept from query to query, and each part stays empty until a store needs it.
pub(crate) struct Tables<S, C> {
    pub(crate) states: StateList<S>,
    pub(crate) overflows: Overflows<S, C>,
    /// For `HashedStore`.
    pub(super) hash_index: HashIndex,
    /// For `VisitedStore` and `ZeroOneStore`.
    pub(super) bytes: LabelArray<u8>,
    /// For `NumberedStore` and `CostArrayStore`.
    pub(super) words: LabelArray<u32>,
    pub(super) dropped_starts: DroppedStarts<S>,
}

impl<S: Clone + Eq + Hash, C: Cost> Tables<S, C> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            states: StateList::new(),
            overflows: Overflows::new(),
            hash_index: HashIndex::new(),
            bytes: LabelArray::new(),
            words: LabelArray::new(),
            dropped_starts: DroppedStarts::new(),
        }
    }

    /// Forgets every state, in time proportional to their number.
    pub(crate) fn clear(&mut self, space: &impl Space<S>) {
        self.remove_labels(space);
        self.overflows.clear();
        self.states.truncate(0);
    }

    /// Forgets every state, and returns them by node.
    pub(crate) fn take_states(&mut self, space: &impl Space<S>) -> Vec<S> {
        self.remove_labels(space);
        self.states.take()
    }

    /// Empties whatever finds the states, and leaves their list as it is.
    fn remove_labels<P: Space<S>>(&mut self, space: &P) {
        let states = self.states.as_slice();
        if P::IS_NUMBERED {
            let count = self
                .states
                .distinct()
                .saturating_sub(self.dropped_starts.len());
            // The move set may have changed since, so that its numbering cannot take a state.
            let held = states.iter().filter(|state| space.holds(state));
            let numbers = held.map(|state| space.number(state));
            self.bytes.clear(numbers.clone(), count);
            self.words.clear(numbers, count);
            self.dropped_starts.clear();
        } else {
            self.hash_index.truncate(states, 0);
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn note_overflow(&mut self, target: S, bound: C, is_harmless: bool) {
        self.overflows.any = true;
        if is_harmless {
            return;
        }
        if let Err(fault) = self.overflows.push(target, bound, self.states.limit()) {
            self.states.fail(fault);
        }
    }

    pub(super) fn discover_dropped_start(&mut self, start: S) -> Option<Discovery> {
        self.dropped_starts.discover(start, &mut self.states)
    }

    /// The node of a state that `space` holds, after a search on a `NodeStore`.
    #[inline]
    pub(crate) fn node_of<P: Space<S>>(&self, space: &P, state: &S) -> Option<Node> {
        if !P::IS_NUMBERED {
            return self.hash_index.find(state, self.states.as_slice());
        }
        match self.words.get(space.number(state)).checked_sub(1) {
            // A state from outside may only share its number with the one that was discovered.
            Some(node) if self.states.get(node) == state => Some(node),
            _ => self.dropped_starts.node_of(state),
        }
    }
}
