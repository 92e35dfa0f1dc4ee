//! The states that a search has discovered, each under a dense node number.
//!
//! Nodes are numbered in order of discovery, so all that is known about a state lives in plain
//! vectors that grow with the search, and no answer depends on a hash.

mod hashed;
mod numbered;

pub(crate) use hashed::HashIndex;

use crate::error::{Error, Result};
use crate::space::Space;
use crate::table::{MIN_GROWTH, out_of_memory};
use crate::weight::Internal;
use alloc::vec::Vec;
use core::hash::Hash;
use numbered::Slots;

/// A state's place in the order of discovery.
pub(crate) type Node = u32;

/// The most states that one search can store.
pub(crate) const MAX_STATES: usize = i32::MAX as usize;

const DEFAULT_HASHED_LIMIT: usize = 50_000_000;

/// The limit in force when the caller asked for `max_states`.
pub(crate) fn state_limit<S>(space: &impl Space<S>, max_states: Option<usize>) -> usize {
    let default = match space.bound(Internal) {
        Some(_) => MAX_STATES,
        None => DEFAULT_HASHED_LIMIT,
    };
    max_states.unwrap_or(default).min(MAX_STATES)
}

pub(crate) enum Lookup {
    Known(Node),
    New(Node),
}

pub(crate) struct Store<S> {
    states: Vec<S>,
    /// How many states fit before either the capacity or the limit needs a look.
    room: usize,
    limit: usize,
    /// How much of the limit another store has used.
    elsewhere: usize,
    slots: Slots,
    hashes: HashIndex,
}

impl<S: Eq + Hash> Store<S> {
    pub(crate) fn new() -> Self {
        Self {
            states: Vec::new(),
            room: 0,
            limit: 0,
            elsewhere: 0,
            slots: Slots::new(),
            hashes: HashIndex::default(),
        }
    }

    pub(crate) fn reset(&mut self, space: &impl Space<S>, limit: usize) -> Result<()> {
        self.forget();
        self.states.clear();
        self.share_limit(limit, 0);
        self.slots.set_bound(space.bound(Internal).unwrap_or(0))
    }

    fn forget(&mut self) {
        self.hashes.clear(&self.states);
        self.slots.clear(self.states.len());
    }

    /// Empties the store into a list of its states, by node.
    pub(crate) fn take_states(&mut self) -> Vec<S> {
        self.forget();
        self.room = 0;
        core::mem::take(&mut self.states)
    }

    /// Sets a limit on this store's states and `elsewhere` others together.
    pub(crate) fn share_limit(&mut self, limit: usize, elsewhere: usize) {
        (self.limit, self.elsewhere) = (limit, elsewhere);
        self.room = limit.saturating_sub(elsewhere).min(self.states.capacity());
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    pub(crate) fn states(&self) -> &[S] {
        &self.states
    }

    #[inline(always)]
    pub(crate) fn state(&self, node: Node) -> &S {
        &self.states[node as usize]
    }

    /// The node of a state that `space` holds, if it has been discovered.
    #[inline(always)]
    pub(crate) fn find(&self, space: &impl Space<S>, state: &S) -> Option<Node> {
        match space.index(state, Internal) {
            Some(index) => self.slots.get(index)?.filter(|&n| self.state(n) == state),
            None => self.hashes.get(self.hashes.hash(state), state, &self.states),
        }
    }

    /// The state's node, which is made if the state is new.
    #[inline(always)]
    pub(crate) fn discover(&mut self, space: &impl Space<S>, state: S) -> Result<Lookup> {
        match space.index(&state, Internal) {
            Some(index) => self.discover_numbered(index, state),
            None => self.discover_hashed(state),
        }
    }

    #[inline(always)]
    fn discover_numbered(&mut self, index: usize, state: S) -> Result<Lookup> {
        let bound = self.slots.bound();
        match self.slots.get(index) {
            None => Err(Error::IndexOutOfBounds { index, bound }),
            Some(Some(node)) if cfg!(debug_assertions) && *self.state(node) != state => {
                Err(Error::IndexCollision { index })
            }
            Some(Some(node)) => Ok(Lookup::Known(node)),
            Some(None) => {
                let node = self.push(state)?;
                self.slots.set(index, node);
                Ok(Lookup::New(node))
            }
        }
    }

    #[inline(always)]
    fn discover_hashed(&mut self, state: S) -> Result<Lookup> {
        let hash = self.hashes.hash(&state);
        if let Some(node) = self.hashes.get(hash, &state, &self.states) {
            return Ok(Lookup::Known(node));
        }
        self.hashes.reserve(1)?;
        let node = self.push(state)?;
        self.hashes.insert(hash, node);
        Ok(Lookup::New(node))
    }

    /// Forgets the newest states of a hashed store, down to `len`.
    #[inline]
    pub(crate) fn truncate_hashed(&mut self, len: usize) {
        for node in (len..self.len()).rev() {
            self.hashes.remove(&self.states[node], node as Node);
            self.states.pop();
        }
    }

    #[inline(always)]
    fn push(&mut self, state: S) -> Result<Node> {
        let node = self.states.len();
        if node >= self.room {
            self.make_room()?;
        }
        self.states.push(state);
        Ok(node as Node)
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self) -> Result<()> {
        let (len, limit) = (self.len(), self.limit);
        if len + self.elsewhere >= limit {
            return Err(Error::StateLimit { limit });
        }
        let most = match self.slots.bound() {
            0 => limit,
            bound => limit.min(bound),
        };
        let growth = len.max(MIN_GROWTH).min(most - len);
        self.states.try_reserve_exact(growth).map_err(out_of_memory)?;
        self.share_limit(limit, self.elsewhere);
        Ok(())
    }
}
