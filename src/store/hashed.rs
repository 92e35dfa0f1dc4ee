//! Finds a state's node by its hash.

use super::{Lookup, Node, StateList};
use crate::error::Result;
use crate::table::{MIN_GROWTH, out_of_memory};
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

/// An index into a list of states, at five bytes a place. Nothing iterates over it, so its random
/// seed shows in no answer.
#[derive(Clone, Default)]
pub(crate) struct HashIndex {
    table: HashTable<Node>,
    hasher: DefaultHashBuilder,
}

impl HashIndex {
    /// Wiping this many places costs about as much as removing one entry.
    const WIPES_PER_REMOVAL: usize = 256;

    /// Below this many states the table grows fourfold, which trades a little memory for fewer
    /// rebuilds and shorter probes.
    const SMALL: usize = 1 << 22;

    /// An index of `states`, which are all different.
    pub(crate) fn of<S: Hash>(states: &[S]) -> Result<Self> {
        let mut index = Self::default();
        index.rebuild(states, states.len()).map(|()| index)
    }

    #[inline(always)]
    pub(crate) fn get<S: Eq + Hash>(&self, state: &S, states: &[S]) -> Option<Node> {
        let is_it = |&node: &Node| states[node as usize] == *state;
        self.table.find(self.hasher.hash_one(state), is_it).copied()
    }

    /// The node of `state`, which is pushed on `list` if it is new.
    #[inline(always)]
    pub(super) fn discover<S: Eq + Hash>(
        &mut self,
        state: S,
        list: &mut StateList<S>,
    ) -> Result<Lookup> {
        let hash = self.hasher.hash_one(&state);
        if let Some(&node) = self.table.find(hash, |&node| list.states[node as usize] == state) {
            return Ok(Lookup::Known(node));
        }
        if self.table.len() == self.table.capacity() {
            self.grow(&list.states)?;
        }
        let node = list.push(state)?;
        self.insert(hash, node, &list.states);
        Ok(Lookup::New(node))
    }

    #[inline(always)]
    fn insert<S: Hash>(&mut self, hash: u64, node: Node, states: &[S]) {
        let hash_of = |&node: &Node| self.hasher.hash_one(&states[node as usize]);
        self.table.insert_unique(hash, node, hash_of);
    }

    #[cold]
    #[inline(never)]
    fn grow<S: Hash>(&mut self, states: &[S]) -> Result<()> {
        let factor = if states.len() < Self::SMALL { 4 } else { 2 };
        self.rebuild(states, states.len().saturating_mul(factor).max(MIN_GROWTH))
    }

    /// Rehashing in the list's order reads the states in sequence, where the table's own growth
    /// would read them at random.
    fn rebuild<S: Hash>(&mut self, states: &[S], capacity: usize) -> Result<()> {
        if self.table.num_buckets() > capacity {
            // Only the marks left by removals have filled it.
            self.table.drain();
        } else {
            let mut table = HashTable::new();
            let hash_of = |&node: &Node| self.hasher.hash_one(&states[node as usize]);
            table.try_reserve(capacity, hash_of).map_err(out_of_memory)?;
            self.table = table;
        }
        for (node, state) in (0..).zip(states) {
            self.insert(self.hasher.hash_one(state), node, states);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn remove<S: Hash>(&mut self, state: &S, node: Node) {
        if let Ok(entry) = self.table.find_entry(self.hasher.hash_one(state), |&it| it == node) {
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
