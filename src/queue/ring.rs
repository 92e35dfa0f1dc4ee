//! A ring of buckets, one for each key (Dial, 1969).
//!
//! Invariant: every key is above `min_key` by less than `WIDTH`, so no two share a bucket. While the
//! ring is open, the bucket of `min_key` is on loan as the queue's ties. Each bucket goes back to
//! its own index, so that a repeated query needs no more room in any.

use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory};
use alloc::vec::Vec;
use core::mem::swap;

/// The least key is found by looking at each bucket in turn, so there are few.
pub(super) const WIDTH: u64 = 32;

pub(super) struct Ring<T> {
    buckets: Vec<Vec<T>>,
    min_key: u64,
    /// How many keys above `min_key` the ring takes: none while it is closed.
    reach: u64,
}

impl<T> Ring<T> {
    pub(super) fn new() -> Self {
        Self {
            buckets: Vec::new(),
            min_key: 0,
            reach: 0,
        }
    }

    /// Begins to take the keys above `min_key`, whose own items are `ties`.
    pub(super) fn open(&mut self, min_key: u64, ties: &mut Vec<T>) -> Result<(), Fault> {
        let missing = WIDTH as usize - self.buckets.len();
        self.buckets
            .try_reserve_exact(missing)
            .map_err(out_of_memory)?;
        self.buckets.resize_with(WIDTH as usize, Vec::new);
        self.min_key = min_key;
        self.trade_memory(ties)?;
        self.reach = WIDTH - 1;
        Ok(())
    }

    /// Hands every item with its key to `take`, and takes no more.
    pub(super) fn close(
        &mut self,
        ties: &mut Vec<T>,
        mut take: impl FnMut(u64, T) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for key in self.keys() {
            while let Some(item) = self.bucket(key).pop() {
                take(key, item)?;
            }
        }
        self.trade_memory(ties)?;
        self.reach = 0;
        Ok(())
    }

    /// Empties the ring and `ties`, and closes it.
    pub(super) fn clear(&mut self, ties: &mut Vec<T>) {
        ties.clear();
        if self.is_open() {
            for bucket in &mut self.buckets {
                bucket.clear();
            }
            swap(self.bucket(self.min_key), ties);
            self.reach = 0;
        }
    }

    /// Trades the memory of `ties` for that of the bucket of `min_key`. The items stay in `ties`.
    fn trade_memory(&mut self, ties: &mut Vec<T>) -> Result<(), Fault> {
        let bucket = self.bucket(self.min_key);
        bucket.try_reserve(ties.len()).map_err(out_of_memory)?;
        bucket.append(ties);
        swap(bucket, ties);
        Ok(())
    }

    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.reach != 0
    }

    #[inline]
    pub(super) fn covers(&self, key: u64) -> bool {
        key.wrapping_sub(self.min_key).wrapping_sub(1) < self.reach
    }

    /// Adds an item whose key the ring covers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, key: u64, item: T) -> Result<(), Fault> {
        self.bucket(key).try_push(item)
    }

    /// Moves on to the least key, and makes its items the `ties`, of which none are left.
    #[inline]
    pub(super) fn advance(&mut self, ties: &mut Vec<T>) -> Option<u64> {
        let least = self.keys().find(|&key| !self.bucket(key).is_empty())?;
        swap(self.bucket(self.min_key), ties);
        swap(self.bucket(least), ties);
        self.min_key = least;
        Some(least)
    }

    #[inline]
    fn bucket(&mut self, key: u64) -> &mut Vec<T> {
        &mut self.buckets[(key % WIDTH) as usize]
    }

    /// The keys that the ring covers, in order.
    #[inline]
    fn keys(&self) -> impl Iterator<Item = u64> + use<T> {
        let min_key = self.min_key;
        (0..self.reach).map(move |step| min_key.wrapping_add(step + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec;

    #[test]
    fn keys_come_in_order_as_the_ring_goes_round() {
        let mut ring = Ring::new();
        let mut ties = vec!['t'];
        ring.open(60, &mut ties).unwrap();
        assert_eq!(ties.pop(), Some('t'));
        assert_eq!(
            [60, 61, 91, 92].map(|key| ring.covers(key)),
            [false, true, true, false]
        );
        for (key, item) in [(91, 'c'), (65, 'a'), (65, 'b')] {
            ring.push(key, item).unwrap();
        }
        assert_eq!(ring.advance(&mut ties), Some(65));

        let mut rest = Vec::new();
        ring.close(&mut ties, |key, item| rest.try_push((key, item)))
            .unwrap();
        assert_eq!((ties, rest), (vec!['a', 'b'], vec![(91, 'c')]));
        assert!(!ring.covers(66));
    }
}
