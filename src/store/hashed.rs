//! Finds a state's node by its hash.

use super::{Lookup, Node, StateList};
use crate::error::Result;
use crate::table::out_of_memory;
use core::hash::{BuildHasher, Hash};
use hashbrown::{DefaultHashBuilder, HashTable};

/// The part of a state's hash that is kept, so that growing never hashes or reads a state.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ShortHash(u32);

impl ShortHash {
    /// The table takes its position from the low bits and its tag from the high ones.
    #[inline(always)]
    fn widened(self) -> u64 {
        u64::from(self.0).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// An index into a list of states. Nothing iterates over it, so its random seed shows in no
/// answer.
#[derive(Clone, Default)]
pub(crate) struct HashIndex {
    table: HashTable<(ShortHash, Node)>,
    hasher: DefaultHashBuilder,
}

impl HashIndex {
    /// Wiping this many places costs about as much as removing one entry.
    const WIPES_PER_REMOVAL: usize = 256;

    /// An index of `states`, which are all different.
    pub(crate) fn of<S: Hash>(states: &[S]) -> Result<Self> {
        let mut index = Self::default();
        index.reserve(states.len())?;
        for (node, state) in (0..).zip(states) {
            index.insert(index.hash(state), node);
        }
        Ok(index)
    }

    #[inline(always)]
    pub(crate) fn hash<S: Hash>(&self, state: &S) -> ShortHash {
        let hash = self.hasher.hash_one(state);
        ShortHash((hash ^ (hash >> 32)) as u32)
    }

    #[inline(always)]
    pub(crate) fn get<S: Eq>(&self, hash: ShortHash, state: &S, states: &[S]) -> Option<Node> {
        let is_it = |&(stored, node): &(_, Node)| stored == hash && states[node as usize] == *state;
        Some(self.table.find(hash.widened(), is_it)?.1)
    }

    /// The node of `state`, which is pushed on `list` if it is new.
    #[inline(always)]
    pub(super) fn discover<S: Eq + Hash>(
        &mut self,
        state: S,
        list: &mut StateList<S>,
    ) -> Result<Lookup> {
        let hash = self.hash(&state);
        if let Some(node) = self.get(hash, &state, &list.states) {
            return Ok(Lookup::Known(node));
        }
        self.reserve(1)?;
        let node = list.push(state)?;
        self.insert(hash, node);
        Ok(Lookup::New(node))
    }

    /// Makes room for `additional` insertions.
    #[inline(always)]
    fn reserve(&mut self, additional: usize) -> Result<()> {
        self.table.try_reserve(additional, |(hash, _)| hash.widened()).map_err(out_of_memory)
    }

    #[inline(always)]
    fn insert(&mut self, hash: ShortHash, node: Node) {
        self.table.insert_unique(hash.widened(), (hash, node), |(hash, _)| hash.widened());
    }

    #[inline]
    pub(super) fn remove<S: Hash>(&mut self, state: &S, node: Node) {
        let hash = self.hash(state).widened();
        if let Ok(entry) = self.table.find_entry(hash, |entry| entry.1 == node) {
            entry.remove();
        }
    }

    /// Empties the index of `states` in O(states), however large an earlier query made it.
    pub(super) fn clear<S: Hash>(&mut self, states: &[S]) {
        if !self.table.is_empty() && states.len() < self.table.capacity() / Self::WIPES_PER_REMOVAL
        {
            for (node, state) in (0..).zip(states) {
                self.remove(state, node);
            }
        }
        if !self.table.is_empty() {
            self.table.clear();
        }
    }
}
