//! The starts that `filter_states` drops, in a numbered space.
//!
//! A numbering need be one-to-one only on the states that a filter keeps, so such a start may share
//! its number with another state. No move leads to it, so it needs no label: it has a node like any
//! other state, and is found here by its hash.

use super::outcome::Discovery;
use super::state_list::StateList;
use super::state_set::StateSet;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;
use core::hash::Hash;

pub(super) struct DroppedStarts<S> {
    starts: StateSet<S>,
    /// Each one's node in the search's own list.
    nodes: Vec<Node>,
}

impl<S: Clone + Eq + Hash> DroppedStarts<S> {
    pub(super) fn new() -> Self {
        Self {
            starts: StateSet::new(),
            nodes: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn clear(&mut self) {
        self.starts.truncate(0);
        self.nodes.clear();
    }

    pub(super) fn node_of(&self, state: &S) -> Option<Node> {
        let index = self.starts.node_of(state)?;
        self.nodes.get(index as usize).copied()
    }

    /// The node of `start`, which is added to `states` if it is new. It is `None` if that fails.
    pub(super) fn discover(&mut self, start: S, states: &mut StateList<S>) -> Option<Discovery> {
        if let Some(node) = self.node_of(&start) {
            return Some(Discovery::Known(node));
        }
        let node = states.push(start.clone())?;
        let is_indexed = self.starts.insert(start).is_ok();
        if !is_indexed || self.nodes.try_push(node).is_err() {
            states.fail(Fault::OutOfMemory);
            return None;
        }
        Some(Discovery::New(node))
    }
}
