//! The shards for states that have no numbering.

use super::shards::{Address, Arrival, SHARD_COUNT, Shards};
use crate::error::{Fault, Result};
use crate::fallible::{TryPush, try_with_capacity};
use crate::space::Space;
use crate::store::{Discovery, StateSet};
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use foldhash::fast::FixedState;

/// A set of states for each shard.
pub(crate) struct HashedShards<S> {
    shards: Vec<StateSet<S>>,
}

impl<S: Eq + Hash> HashedShards<S> {
    pub(crate) fn new() -> Result<Self, Fault> {
        let mut shards = Vec::new();
        shards.try_extend((0..SHARD_COUNT).map(|_| StateSet::new()))?;
        Ok(Self { shards })
    }
}

/// This hash has a fixed seed. Each shard's own table has a random one.
#[inline]
fn hashed_shard_of(state: &impl Hash) -> usize {
    (FixedState::default().hash_one(state) >> 32) as usize % SHARD_COUNT
}

impl<S: Clone + Eq + Hash + Send + Sync> Shards<S> for HashedShards<S> {
    type Shard<'a>
        = &'a mut StateSet<S>
    where
        S: 'a;

    #[inline]
    fn visit(&mut self, _: &impl Space<S>, state: &S, _: u32) -> Result<bool> {
        let set = &mut self.shards[hashed_shard_of(state)];
        Ok(matches!(set.insert(state.clone())?, Discovery::New(_)))
    }

    #[inline]
    fn address_of(&self, _: &impl Space<S>, state: &S) -> Address {
        Address::Shard(hashed_shard_of(state))
    }

    fn split(&mut self, _: u32) -> Result<Vec<Self::Shard<'_>>, Fault> {
        let mut shards = try_with_capacity(SHARD_COUNT)?;
        shards.extend(&mut self.shards);
        Ok(shards)
    }

    #[inline]
    fn visit_all<'a>(
        shard: &mut Self::Shard<'_>,
        _: &impl Space<S>,
        arrivals: &'a [Arrival<S>],
        mut on_new: impl FnMut(&'a Arrival<S>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let states = arrivals.iter().map(|arrival| &arrival.state);
        shard.insert_all(states, |index| on_new(&arrivals[index]))
    }
}
