//! A binary heap, for costs that have no bucket keys.

use crate::error::Fault;
use crate::fallible::out_of_memory;
use alloc::collections::BinaryHeap;
use core::cmp::Ordering;

/// Gives back the item with the least key first.
pub(crate) struct Heap<K, T>(BinaryHeap<Entry<K, T>>);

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
        self.0.push(Entry(key, item));
        Ok(())
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(K, T)> {
        self.0.pop().map(|Entry(key, item)| (key, item))
    }

    /// Gives every item a new key, in linear time.
    pub(crate) fn rekey(&mut self, key_of: impl Fn(&T) -> K) {
        let mut entries = core::mem::take(&mut self.0).into_vec();
        for Entry(key, item) in &mut entries {
            *key = key_of(item);
        }
        self.0 = entries.into();
    }

    pub(crate) fn least(&self) -> Option<(&K, &T)> {
        self.0.peek().map(|entry| (&entry.0, &entry.1))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

struct Entry<K, T>(K, T);

impl<K: PartialOrd, T> Ord for Entry<K, T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Valid costs are totally ordered.
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<K: PartialOrd, T> PartialOrd for Entry<K, T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: PartialOrd, T> PartialEq for Entry<K, T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<K: PartialOrd, T> Eq for Entry<K, T> {}
