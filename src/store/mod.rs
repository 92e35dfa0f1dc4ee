//! The states that a search has discovered, each under a dense node number.
//!
//! Nodes are numbered in order of discovery, so all that is known about a state lives in plain
//! vectors that grow with the search, and no answer depends on a hash.

mod hashed;
mod list;
mod marks;
mod numbered;

pub(crate) use hashed::HashIndex;

use crate::error::{Error, Result};
use crate::space::Space;
use crate::weight::Internal;
use alloc::vec::Vec;
use core::hash::Hash;
use list::StateList;
use marks::Marks;
use numbered::Slots;

/// A state's place in the order of discovery.
pub(crate) type Node = u32;

/// The most states that one search can store.
pub(crate) const MAX_STATES: usize = i32::MAX as usize;

const DEFAULT_HASHED_LIMIT: usize = 50_000_000;

/// Whether to look for two states with one number, which costs a read for every move.
const CHECKS_NUMBERING: bool = cfg!(debug_assertions);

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
    list: StateList<S>,
    slots: Slots,
    hashes: HashIndex,
    marks: Marks,
    /// Whether the stored states are in `marks`.
    is_marking: bool,
}

impl<S: Eq + Hash> Store<S> {
    pub(crate) fn new() -> Self {
        Self {
            list: StateList::new(),
            slots: Slots::new(),
            hashes: HashIndex::default(),
            marks: Marks::default(),
            is_marking: false,
        }
    }

    /// Unless `finds_nodes`, states must be stored by [`add`](Self::add), and never looked up.
    pub(crate) fn reset(
        &mut self,
        space: &impl Space<S>,
        limit: usize,
        finds_nodes: bool,
    ) -> Result<()> {
        if self.is_marking {
            // The move set may have changed, so its numbering may not take the old states.
            let index =
                |state| space.holds(state, Internal).then(|| space.index(state, Internal))?;
            self.marks.clear(self.list.states.iter().map(index));
        }
        self.is_marking = false;
        self.forget();
        self.list.states.clear();
        self.list.share_limit(limit, 0);
        self.list.bound = space.bound(Internal).unwrap_or(usize::MAX);
        let Some(bound) = space.bound(Internal) else { return Ok(()) };
        if finds_nodes || CHECKS_NUMBERING {
            self.slots.set_bound(bound)?;
        }
        if !finds_nodes {
            self.marks.set_bound(bound)?;
            self.is_marking = true;
        }
        Ok(())
    }

    fn forget(&mut self) {
        self.hashes.clear(&self.list.states);
        self.slots.clear(self.len());
    }

    /// Empties a store that finds nodes into a list of its states, by node.
    pub(crate) fn take_states(&mut self) -> Vec<S> {
        self.forget();
        core::mem::take(&mut self.list.states)
    }

    /// Sets a limit on this store's states and `elsewhere` others together.
    pub(crate) fn share_limit(&mut self, limit: usize, elsewhere: usize) {
        self.list.share_limit(limit, elsewhere);
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.states().len()
    }

    /// How far a table with an entry for each node should grow.
    #[inline(always)]
    pub(crate) fn capacity(&self) -> usize {
        if size_of::<S>() == 0 { 0 } else { self.list.states.capacity() }
    }

    #[inline(always)]
    pub(crate) fn states(&self) -> &[S] {
        &self.list.states
    }

    #[inline(always)]
    pub(crate) fn state(&self, node: Node) -> &S {
        &self.states()[node as usize]
    }

    /// The node of a state that `space` holds, if it has been discovered.
    #[inline(always)]
    pub(crate) fn find(&self, space: &impl Space<S>, state: &S) -> Option<Node> {
        match space.index(state, Internal) {
            Some(index) => self.slots.get(index).filter(|&node| self.state(node) == state),
            None => self.hashes.get(state, self.states()),
        }
    }

    /// The state's node, which is made if the state is new.
    #[inline(always)]
    pub(crate) fn discover(&mut self, space: &impl Space<S>, state: S) -> Result<Lookup> {
        let Some(index) = space.index(&state, Internal) else {
            return self.hashes.discover(state, &mut self.list);
        };
        let Some(slot) = self.slots.entry(index) else {
            return Err(Error::IndexOutOfBounds { index, bound: self.list.bound });
        };
        match slot.node() {
            Some(node) if CHECKS_NUMBERING && self.list.states[node as usize] != state => {
                Err(Error::IndexCollision { index })
            }
            Some(node) => Ok(Lookup::Known(node)),
            None => self.list.push(state).map(|node| Lookup::New(slot.fill(node))),
        }
    }

    /// As [`discover`](Self::discover), for a store that finds no nodes: only a new one is given.
    #[inline(always)]
    pub(crate) fn add(&mut self, space: &impl Space<S>, state: S) -> Result<Option<Node>> {
        let if_new = |lookup| if let Lookup::New(node) = lookup { Some(node) } else { None };
        let Some(index) = space.index(&state, Internal) else {
            return self.discover(space, state).map(if_new);
        };
        if CHECKS_NUMBERING && self.slots.get(index).is_some_and(|node| *self.state(node) != state)
        {
            return Err(Error::IndexCollision { index });
        }
        match self.marks.get_mut(index) {
            None => Err(Error::IndexOutOfBounds { index, bound: self.list.bound }),
            Some(true) => Ok(None),
            Some(mark) => {
                let node = self.list.push(state)?;
                *mark = true;
                if CHECKS_NUMBERING {
                    self.slots.entry(index).map(|slot| slot.fill(node));
                }
                Ok(Some(node))
            }
        }
    }

    /// Forgets the newest states of a hashed store, down to `len`.
    #[inline]
    pub(crate) fn truncate_hashed(&mut self, len: usize) {
        for node in (len..self.len()).rev() {
            self.hashes.remove(&self.list.states[node], node as Node);
            self.list.states.pop();
        }
    }
}
