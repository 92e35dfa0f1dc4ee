//! Labels that hold the state's node plus one, for the questions that look states up.

use super::{Labels, Node, label_at};
use crate::space::Space;
use core::hash::Hash;

pub(crate) enum Lookup {
    Known(Node),
    New(Node),
}

impl Lookup {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn if_new(self) -> Option<Node> {
        if let Self::New(node) = self {
            Some(node)
        } else {
            None
        }
    }
}

impl<S: Eq + Hash, C> Labels<S, C> {
    /// The state's node, which is made if the state is new. One before `first` is passed over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn discover(
        &mut self,
        space: &impl Space<S>,
        state: S,
        first: Node,
    ) -> Option<Lookup> {
        let Some(index) = space.index(&state) else {
            let lookup = self.hashes.discover(state, &mut self.log);
            return lookup.filter(|lookup| !matches!(lookup, &Lookup::Known(node) if node < first));
        };
        match label_at(
            (&mut self.words, &mut self.owners),
            &mut self.log,
            index,
            &state,
        )? {
            label if (*label as Node).wrapping_sub(1) < first => None,
            label @ 0 => self
                .log
                .push(state)
                .inspect(|&node| *label = node as i32 + 1)
                .map(Lookup::New),
            label => Some(Lookup::Known(*label as Node - 1)),
        }
    }

    /// The node of a state that `space` holds, if it has been discovered.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find(&self, space: &impl Space<S>, state: &S) -> Option<Node> {
        if let Some(index) = space.index(state) {
            let node = self
                .words
                .0
                .get(index)
                .filter(|label| **label > 0)
                .map(|label| *label as Node - 1);
            // A state from outside may only share its number with the one that was discovered.
            let node = node.filter(|&node| self.log.states[node as usize] == *state);
            if node.is_some() || self.unnumbered.is_empty() {
                return node;
            }
        }
        self.hashes.get(state, &self.log.states)
    }
}
