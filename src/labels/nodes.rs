//! Labels that hold the state's node plus one, for the questions that look states up.

use super::{Labels, Node, label_at};
use crate::space::Space;
use core::hash::Hash;

pub(crate) enum Lookup {
    Known(Node),
    New(Node),
    Failed,
}

impl Lookup {
    #[inline(always)]
    pub(crate) fn if_new(self) -> Option<Node> {
        if let Self::New(node) = self { Some(node) } else { None }
    }
}

impl<S: Eq + Hash, C> Labels<S, C> {
    /// The state's node, which is made if the state is new.
    #[inline(always)]
    pub(crate) fn discover(&mut self, space: &impl Space<S>, state: S) -> Lookup {
        let Some(index) = space.index(&state) else {
            return self.hashes.discover(state, &mut self.log);
        };
        match label_at((&mut self.words, &mut self.owners), &mut self.log, index, &state) {
            Some(label @ 0) => self.log.push(state).map_or(Lookup::Failed, |node| {
                *label = node as i32 + 1;
                Lookup::New(node)
            }),
            Some(label) => Lookup::Known(*label as Node - 1),
            None => Lookup::Failed,
        }
    }

    /// The node of a state that `space` holds, if it has been discovered.
    #[inline(always)]
    pub(crate) fn find(&self, space: &impl Space<S>, state: &S) -> Option<Node> {
        if let Some(index) = space.index(state) {
            let node =
                self.words.0.get(index).filter(|label| **label > 0).map(|label| *label as Node - 1);
            // A state from outside may only share its number with the one that was discovered.
            let node = node.filter(|&node| self.log.states[node as usize] == *state);
            if node.is_some() || self.unnumbered.is_empty() {
                return node;
            }
        }
        self.hashes.get(state, &self.log.states)
    }
}
