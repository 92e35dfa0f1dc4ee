//! The shards for numbered states, each of which is a run of numbers.
//!
//! A sender looks each target up, and sends only those that no earlier block has visited. So every
//! thread reads what the others write, which must travel between their caches. That is why the marks
//! are bits, even where an array of depths holds the same facts in eight times the space.

use super::shards::{Address, Arrival, SHARD_COUNT, Shards};
use crate::error::{Error, Fault, Result};
use crate::fallible::{try_with_capacity, zeroed};
use crate::space::Space;
use crate::store::{DepthArray, DepthRun};
use alloc::vec::Vec;
use rayon::prelude::*;

const WORD_BITS: usize = u64::BITS as usize;

pub(crate) struct NumberedShards<'d> {
    /// A bit for each number below `bound`.
    visited: Vec<u64>,
    bound: usize,
    /// A shard has `1 << run_bits` numbers. That is whole words, so no two shards share one.
    run_bits: u32,
    /// Only a search for depths has any.
    pub(crate) depths: Option<&'d mut DepthArray>,
}

/// The part that one thread has to itself.
pub(crate) struct NumberedShard<'a> {
    first_number: usize,
    visited: &'a mut [u64],
    depths: Option<DepthRun<'a>>,
}

impl NumberedShards<'_> {
    pub(crate) fn new(bound: usize) -> Result<Self, Fault> {
        let run_len = bound.div_ceil(SHARD_COUNT).max(WORD_BITS);
        Ok(Self {
            visited: zeroed(bound.div_ceil(WORD_BITS))?,
            bound,
            run_bits: run_len.next_power_of_two().ilog2(),
            depths: None,
        })
    }

    /// Shards in which the states that have a depth are visited.
    pub(crate) fn visited_in(depths: &DepthArray) -> Result<Self, Fault> {
        let mut shards = Self::new(depths.bound())?;
        let words = shards.visited.par_iter_mut().enumerate();
        words.for_each(|(index, word)| {
            let bits = depths.reached_bits(index * WORD_BITS);
            // A page that is never written takes no memory.
            if bits != 0 {
                *word = bits;
            }
        });
        Ok(shards)
    }
}

#[inline]
fn is_bit_set(words: &[u64], index: usize) -> bool {
    let word = words[index / WORD_BITS];
    (word >> (index % WORD_BITS)) & 1 == 1
}

/// Sets the bit at `index`, and says whether it was clear.
#[inline]
fn set_bit(words: &mut [u64], index: usize) -> bool {
    let word = &mut words[index / WORD_BITS];
    let bit = 1 << (index % WORD_BITS);
    let was_clear = *word & bit == 0;
    *word |= bit;
    was_clear
}

impl<S> Shards<S> for NumberedShards<'_> {
    type Shard<'a>
        = NumberedShard<'a>
    where
        Self: 'a;

    #[inline]
    fn visit(&mut self, space: &impl Space<S>, state: &S, depth: u32) -> Result<bool> {
        let index = space.number(state);
        let bound = self.bound;
        if index >= bound {
            return Err(Error::IndexOutOfBounds { index, bound });
        }
        let is_new = set_bit(&mut self.visited, index);
        if is_new && let Some(depths) = &mut self.depths {
            depths.reach(index, depth);
            depths.deepen([index].into_iter(), depth)?;
        }
        Ok(is_new)
    }

    #[inline]
    fn address_of(&self, space: &impl Space<S>, state: &S) -> Address {
        let index = space.number(state);
        let bound = self.bound;
        if index >= bound {
            Address::OutOfBounds { index, bound }
        } else if is_bit_set(&self.visited, index) {
            Address::Visited
        } else {
            Address::Shard(index >> self.run_bits)
        }
    }

    fn split(&mut self, depth: u32) -> Result<Vec<NumberedShard<'_>>, Fault> {
        let run_len = 1 << self.run_bits;
        let mut depth_runs = match &mut self.depths {
            Some(depths) => Some(depths.runs(run_len, depth)?),
            None => None,
        };
        let mut shards = try_with_capacity(SHARD_COUNT)?;
        for visited in self.visited.chunks_mut(run_len / WORD_BITS) {
            shards.push(NumberedShard {
                first_number: shards.len() * run_len,
                visited,
                depths: depth_runs.as_mut().and_then(Iterator::next),
            });
        }
        Ok(shards)
    }

    #[inline]
    fn visit_all<'a>(
        shard: &mut NumberedShard<'_>,
        space: &impl Space<S>,
        arrivals: &'a [Arrival<S>],
        mut on_new: impl FnMut(&'a Arrival<S>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for arrival in arrivals {
            let offset = space.number(&arrival.state) - shard.first_number;
            let is_new = set_bit(shard.visited, offset);
            if !is_new {
                continue;
            }
            if let Some(depths) = &mut shard.depths {
                depths.reach(offset);
            }
            on_new(arrival)?;
        }
        Ok(())
    }
}
