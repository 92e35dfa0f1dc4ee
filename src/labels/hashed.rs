//! Finds a state's node by its hash.

use super::{Log, Lookup, Node};
use crate::error::Fault;
use core::hash::{BuildHasher, Hash};
use hashbrown::{DefaultHashBuilder, HashTable, hash_table::OccupiedEntry};

/// An index into a list of states, at five bytes a place. Nothing iterates over it, so its random
/// seed shows in no answer.
#[derive(Clone, Default)]
pub(crate) struct HashIndex {
    table: HashTable<Node>,
    hasher: DefaultHashBuilder,
}

impl HashIndex {
    /// The first table has room for this many states, so that a tiny search never rebuilds it.
    const FIRST_ROOM: usize = 64;

    /// Wiping this many places costs about as much as removing one entry.
    const WIPES_PER_REMOVAL: usize = 256;

    /// Below this many states the table grows fourfold, which trades a little memory for fewer
    /// rebuilds and shorter probes.
    const SMALL: usize = 1 << 22;

    /// An index of `states`, which are all different, if there is memory for it.
    pub(crate) fn of<S: Hash>(states: &[S]) -> Option<Self> {
        let mut index = Self::default();
        index.rebuild(states, states.len()).map(|()| index)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn get<S: Eq + Hash>(&self, state: &S, states: &[S]) -> Option<Node> {
        let is_it = |&node: &Node| states[node as usize] == *state;
        self.table.find(self.hasher.hash_one(state), is_it).copied()
    }

    /// The node of `state`, which is logged if it is new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn discover<S: Eq + Hash>(&mut self, state: S, log: &mut Log<S>) -> Option<Lookup> {
        let hash = self.hasher.hash_one(&state);
        if let Some(&node) = self
            .table
            .find(hash, |&node| log.states[node as usize] == state)
        {
            return Some(Lookup::Known(node));
        }
        if self.table.len() == self.table.capacity() && self.grow(&log.states).is_none() {
            log.fail(Fault::OutOfMemory);
            return None;
        }
        let node = log.push(state)?;
        self.insert(hash, node, &log.states);
        Some(Lookup::New(node))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn insert<S: Hash>(&mut self, hash: u64, node: Node, states: &[S]) {
        let hash_of = |&node: &Node| self.hasher.hash_one(&states[node as usize]);
        self.table.insert_unique(hash, node, hash_of);
    }

    #[cold]
    #[inline(never)]
    fn grow<S: Hash>(&mut self, states: &[S]) -> Option<()> {
        let factor = if states.len() < Self::SMALL { 4 } else { 2 };
        self.rebuild(
            states,
            states.len().saturating_mul(factor).max(Self::FIRST_ROOM),
        )
    }

    /// Rehashing in the list's order reads the states in sequence, where the table's own growth
    /// would read them at random.
    fn rebuild<S: Hash>(&mut self, states: &[S], capacity: usize) -> Option<()> {
        if self.table.num_buckets() > capacity {
            // Only the marks left by removals have filled it.
            self.table.drain();
        } else {
            let mut table = HashTable::new();
            let hash_of = |&node: &Node| self.hasher.hash_one(&states[node as usize]);
            table.try_reserve(capacity, hash_of).ok()?;
            self.table = table;
        }
        self.insert_all(states);
        Some(())
    }

    fn insert_all<S: Hash>(&mut self, states: &[S]) {
        for (node, state) in (0..).zip(states) {
            self.insert(self.hasher.hash_one(state), node, states);
        }
    }

    /// Drops all but the first `kept` of `states`, in time proportional to those dropped, however
    /// large an earlier query made the table.
    #[inline]
    pub(super) fn truncate<S: Hash>(&mut self, states: &[S], kept: usize) {
        let most = kept + self.table.capacity() / Self::WIPES_PER_REMOVAL;
        if !self.table.is_empty() && states.len() - kept <= most {
            for (node, state) in (kept as Node..).zip(&states[kept..]) {
                let entry = self
                    .table
                    .find_entry(self.hasher.hash_one(state), |&it| it == node);
                entry.ok().map(OccupiedEntry::remove);
            }
        }
        if self.table.len() > kept {
            self.table.clear();
            self.insert_all(&states[..kept]);
        }
    }
}
