//! A ring of buckets, one for each key (Dial, 1969).
//!
//! Invariant: every key is above `floor` by less than `WIDTH`, so no two share a bucket. While the
//! ring is open, the floor's bucket is on loan as the queue's ties. Each bucket goes back to its
//! place, so that a repeated query needs no more room in any.

use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory};
use alloc::vec::Vec;
use core::mem::swap;

/// The least key is found by looking at each bucket in turn, so there are few.
const WIDTH: u64 = 32;

pub(super) struct Ring<T> {
    buckets: Vec<Vec<T>>,
    floor: u64,
    /// How many keys above the floor the ring takes: none while it is closed.
    reach: u64,
}

impl<T> Ring<T> {
    pub(super) fn new() -> Self {
        Self {
            buckets: Vec::new(),
            floor: 0,
            reach: 0,
        }
    }

    /// Takes the keys above `floor`, whose items are `ties`.
    pub(super) fn open(&mut self, floor: u64, ties: &mut Vec<T>) -> Result<(), Fault> {
        let missing = WIDTH as usize - self.buckets.len();
        self.buckets
            .try_reserve_exact(missing)
            .map_err(out_of_memory)?;
        self.buckets.resize_with(WIDTH as usize, Vec::new);
        self.floor = floor;
        self.swap_ties(ties).map(|()| self.reach = WIDTH - 1)
    }

    /// Hands every item with its key to `take`.
    pub(super) fn close(
        &mut self,
        ties: &mut Vec<T>,
        mut take: impl FnMut(u64, T) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for key in self.keys() {
            self.bucket(key)
                .drain(..)
                .try_for_each(|item| take(key, item))?;
        }
        if self.is_open() {
            self.swap_ties(ties).map(|()| self.reach = 0)
        } else {
            Ok(())
        }
    }

    /// Trades the memory of `ties` for that of the floor's bucket, and keeps the items.
    fn swap_ties(&mut self, ties: &mut Vec<T>) -> Result<(), Fault> {
        let bucket = self.bucket(self.floor);
        bucket
            .try_extend(ties.drain(..))
            .map(|()| swap(bucket, ties))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_open(&self) -> bool {
        self.reach != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn covers(&self, key: u64) -> bool {
        key.wrapping_sub(self.floor).wrapping_sub(1) < self.reach
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn bucket(&mut self, key: u64) -> &mut Vec<T> {
        &mut self.buckets[(key % WIDTH) as usize]
    }

    /// Raises the floor to the least key, and makes its items the `ties`, of which none are left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn advance(&mut self, ties: &mut Vec<T>) -> Option<u64> {
        let least = self.keys().find(|&key| !self.bucket(key).is_empty())?;
        swap(self.bucket(self.floor), ties);
        swap(self.bucket(least), ties);
        self.floor = least;
        Some(least)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keys(&self) -> impl Iterator<Item = u64> + use<T> {
        let floor = self.floor;
        (0..self.reach).map(move |step| floor.wrapping_add(step + 1))
    }
}
