//! A binary min-heap that reports a lack of memory.

use crate::error::Fault;
use crate::fallible::out_of_memory;
use alloc::collections::BinaryHeap;
use core::cmp::Ordering;

/// Gives back the item with the least key first.
pub(crate) struct Heap<K, T>(BinaryHeap<Keyed<K, T>>);

impl<K: PartialOrd, T> Heap<K, T> {
    pub(crate) fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, key: K, item: T) -> Result<(), Fault> {
        self.0.try_reserve(1).map_err(out_of_memory)?;
        self.0.push(Keyed { key, item });
        Ok(())
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(K, T)> {
        self.0.pop().map(|Keyed { key, item }| (key, item))
    }

    /// Empties the heap, in no particular order.
    pub(crate) fn take(&mut self) -> impl Iterator<Item = (K, T)> + use<K, T> {
        let entries = core::mem::take(&mut self.0).into_iter();
        entries.map(|Keyed { key, item }| (key, item))
    }

    /// Gives every item a new key, in linear time.
    pub(crate) fn rekey(&mut self, new_key: impl Fn(K) -> K)
    where
        K: Copy,
    {
        let mut entries = core::mem::take(&mut self.0).into_vec();
        for Keyed { key, .. } in &mut entries {
            *key = new_key(*key);
        }
        self.0 = entries.into();
    }

    pub(crate) fn least(&self) -> Option<(&K, &T)> {
        self.0.peek().map(|entry| (&entry.key, &entry.item))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

/// An item, ordered so that the least key is the greatest, as `BinaryHeap` needs.
struct Keyed<K, T> {
    key: K,
    item: T,
}

impl<K: PartialOrd, T> Ord for Keyed<K, T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Valid costs are totally ordered.
        other.key.partial_cmp(&self.key).unwrap_or(Ordering::Equal)
    }
}

impl<K: PartialOrd, T> PartialOrd for Keyed<K, T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: PartialOrd, T> PartialEq for Keyed<K, T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<K: PartialOrd, T> Eq for Keyed<K, T> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_key_comes_first_before_and_after_rekeying() {
        let mut heap = Heap::new();
        for item in [3, 1, 4, 2] {
            heap.push(f64::from(item), item).unwrap();
        }
        assert_eq!(heap.pop(), Some((1.0, 1)));
        heap.rekey(|key| -key);
        assert_eq!(heap.least(), Some((&-4.0, &4)));
        assert!(
            core::iter::from_fn(|| heap.pop())
                .map(|(_, item)| item)
                .eq([4, 3, 2])
        );
    }
}
