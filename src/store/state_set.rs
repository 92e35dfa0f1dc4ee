//! A set of states, with no costs and no limit.

use super::hash_index::HashIndex;
use super::outcome::Discovery;
use super::state_list::StateList;
use crate::error::Fault;
use crate::node::{MAX_STATES, Node};
use core::hash::Hash;

/// It keeps its states in the order in which they were added, and their indices are its nodes.
pub(crate) struct StateSet<S> {
    states: StateList<S>,
    index: HashIndex,
}

impl<S: Eq + Hash> StateSet<S> {
    #[inline]
    pub(crate) fn new() -> Self {
        let mut states = StateList::new();
        states.set_limit(MAX_STATES, usize::MAX);
        Self {
            states,
            index: HashIndex::new(),
        }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[S] {
        self.states.as_slice()
    }

    #[inline]
    pub(crate) fn node_of(&self, state: &S) -> Option<Node> {
        self.index.find(state, self.as_slice())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn insert(&mut self, state: S) -> Result<Discovery, Fault> {
        self.index
            .discover(state, &mut self.states)
            .ok_or(Fault::OutOfMemory)
    }

    /// Inserts copies of `states`, as a batch, and calls `on_new` with the index in that list of each
    /// one that is new.
    #[cfg(feature = "rayon")]
    #[inline]
    pub(crate) fn insert_all<'a>(
        &mut self,
        states: impl Iterator<Item = &'a S> + Clone,
        mut on_new: impl FnMut(usize) -> Result<(), Fault>,
    ) -> Result<(), Fault>
    where
        S: Clone + 'a,
    {
        const BATCH_LEN: usize = 64;
        let mut hashes = [None; BATCH_LEN];
        let mut ahead = states.clone();
        for (index, state) in states.enumerate() {
            if index % BATCH_LEN == 0 {
                for hash in &mut hashes {
                    *hash = ahead.next().and_then(|state| self.index.hash(state));
                }
                self.index.prefetch(hashes.iter().copied().flatten());
            }
            let discovery = self.index.discover_hashed(
                state.clone(),
                hashes[index % BATCH_LEN],
                &mut self.states,
            );
            if let Discovery::New(_) = discovery.ok_or(Fault::OutOfMemory)? {
                on_new(index)?;
            }
        }
        Ok(())
    }

    /// Forgets all but the first `kept` states.
    #[inline]
    pub(crate) fn truncate(&mut self, kept: usize) {
        self.index.truncate(self.states.as_slice(), kept);
        self.states.truncate(kept);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_is_new_again_once_it_has_been_forgotten() {
        let mut set = StateSet::new();
        let discoveries = ['a', 'b', 'a'].map(|state| set.insert(state).unwrap());
        assert_eq!(
            discoveries,
            [Discovery::New(0), Discovery::New(1), Discovery::Known(0)]
        );
        set.truncate(1);
        assert_eq!([set.node_of(&'a'), set.node_of(&'b')], [Some(0), None]);
        assert_eq!(set.insert('b').unwrap(), Discovery::New(1));
    }
}
