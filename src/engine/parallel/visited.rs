//! The states that have been visited, split into shards.
//!
//! A state's shard follows from the state alone. So it is the same in every process and in every
//! pool, and the order of a level is too.

use super::history::Origin;
use crate::error::{Error, Fault, Result};
use crate::fallible::{TryPush, try_with_capacity};
use crate::space::Space;
use crate::store::{DepthArray, DepthRun, Discovery, StateSet};
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use foldhash::fast::FixedState;

/// Enough to keep 64 threads evenly busy.
pub(super) const SHARD_COUNT: usize = 256;

/// The target of a move, on its way to its shard.
pub(crate) struct Arrival<S> {
    pub(super) state: S,
    pub(super) origin: Origin,
}

/// Where a state is to be sent.
pub(crate) enum Address {
    /// Nowhere, since it is known to have been visited.
    Visited,
    Shard(usize),
    OutOfBounds {
        index: usize,
        bound: usize,
    },
}

pub(crate) trait Shards<S>: Send + Sync {
    type Shard<'a>: Send
    where
        Self: 'a;

    /// Marks `state` as visited at `depth`, on this thread, and says whether it is new.
    fn visit(&mut self, space: &impl Space<S>, state: &S, depth: u32) -> Result<bool>;

    fn address_of(&self, space: &impl Space<S>, state: &S) -> Address;

    /// The shards, in which threads can mark states as visited at `depth`.
    fn split(&mut self, depth: u32) -> Result<Vec<Self::Shard<'_>>, Fault>;

    /// Marks the arrivals' states in their shard, and calls `on_new` for those that are new, in order.
    fn visit_all<'a>(
        shard: &mut Self::Shard<'_>,
        space: &impl Space<S>,
        arrivals: &'a [Arrival<S>],
        on_new: impl FnMut(&'a Arrival<S>) -> Result<(), Fault>,
    ) -> Result<(), Fault>;
}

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

/// An array of depths, in which each shard is a run of numbers.
pub(crate) struct NumberedShards {
    pub(crate) depths: DepthArray,
    /// A run's length is two to the power of this.
    run_bits: u32,
}

impl NumberedShards {
    pub(crate) fn new(depths: DepthArray) -> Self {
        let run_len = depths.bound().div_ceil(SHARD_COUNT).next_power_of_two();
        Self {
            depths,
            run_bits: run_len.ilog2(),
        }
    }
}

impl<S> Shards<S> for NumberedShards {
    /// The run, and its first number.
    type Shard<'a> = (DepthRun<'a>, usize);

    #[inline]
    fn visit(&mut self, space: &impl Space<S>, state: &S, depth: u32) -> Result<bool> {
        let number = space.number(state);
        match self.depths.is_reached(number) {
            Some(true) => return Ok(false),
            Some(false) => {}
            None => {
                return Err(Error::IndexOutOfBounds {
                    index: number,
                    bound: self.depths.bound(),
                });
            }
        }
        self.depths.reach(number, depth);
        self.depths.deepen([number].into_iter(), depth)?;
        Ok(true)
    }

    #[inline]
    fn address_of(&self, space: &impl Space<S>, state: &S) -> Address {
        let number = space.number(state);
        match self.depths.is_reached(number) {
            Some(true) => Address::Visited,
            Some(false) => Address::Shard(number >> self.run_bits),
            None => Address::OutOfBounds {
                index: number,
                bound: self.depths.bound(),
            },
        }
    }

    fn split(&mut self, depth: u32) -> Result<Vec<Self::Shard<'_>>, Fault> {
        let run_len = 1 << self.run_bits;
        let mut shards = try_with_capacity(SHARD_COUNT)?;
        shards.extend(
            self.depths
                .runs(run_len, depth)?
                .zip((0..).step_by(run_len)),
        );
        Ok(shards)
    }

    #[inline]
    fn visit_all<'a>(
        (run, first): &mut Self::Shard<'_>,
        space: &impl Space<S>,
        arrivals: &'a [Arrival<S>],
        mut on_new: impl FnMut(&'a Arrival<S>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for arrival in arrivals {
            if run.reach(space.number(&arrival.state) - *first) {
                on_new(arrival)?;
            }
        }
        Ok(())
    }
}
