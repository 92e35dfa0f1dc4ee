//! A monotone radix queue over `u64` keys (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! Invariant: no key is below `min_key`, the last one taken. A key that differs from `min_key` only
//! in its low `FINE_BITS` has a bucket to itself. Any other goes to a coarse bucket, chosen by the
//! highest digit in which it differs. Buckets are in key order, so the least key is in the first one
//! that is occupied. When that one is coarse, its items are redistributed over lower buckets, which
//! happens to an item at most once for each digit.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::weight::Cost;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem::replace;

const DIGIT_BITS: u32 = 8;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;
const GROUP_SIZE: usize = u64::BITS as usize;

/// An index into the pool, plus one.
type PoolLink = u32;

/// Ends a list.
const END: PoolLink = 0;

/// `END` maps past any pool, so that one bounds check also finds the end of a list.
#[inline]
fn index_of(link: PoolLink) -> usize {
    (link as usize).wrapping_sub(1)
}

#[derive(Clone, Copy)]
struct PoolItem<T> {
    key: u64,
    item: T,
    next: PoolLink,
}

/// 64 buckets, and a bit for each that holds an item.
#[derive(Clone, Copy)]
struct BucketGroup {
    occupied: u64,
    heads: [PoolLink; GROUP_SIZE],
}

/// Each bucket is a list, linked through one pool. So memory follows the number of items, and not
/// the range of their keys, which are those of costs of type `C`.
pub(super) struct Radix<C, T> {
    cost: PhantomData<C>,
    pool: Vec<PoolItem<T>>,
    /// The list of the pool's unused items.
    unused: PoolLink,
    /// Only as many as have been needed, so that a small search sets up little. At most 60.
    groups: Vec<BucketGroup>,
    occupied_groups: u64,
    min_key: u64,
    /// What is left of the list whose key is `min_key`.
    current: PoolLink,
}

impl<C: Cost, T: Copy> Radix<C, T> {
    /// Integer keys are often within 2,048 of each other, and then need no coarse bucket. A float's
    /// key seldom is, so its fine buckets are few, and quick to set up.
    const FINE_BITS: u32 = if C::ROUNDS { 7 } else { 11 };

    pub(super) fn new() -> Self {
        Self {
            cost: PhantomData,
            pool: Vec::new(),
            unused: END,
            groups: Vec::new(),
            occupied_groups: 0,
            min_key: 0,
            current: END,
        }
    }

    pub(super) fn clear(&mut self) {
        while self.take_first_bucket().is_some() {}
        self.pool.clear();
        self.unused = END;
        self.min_key = 0;
        self.current = END;
    }

    /// The most items that it has held at once since it was cleared.
    #[inline]
    pub(super) fn peak_len(&self) -> usize {
        self.pool.len()
    }

    /// Adds an item whose key is above the last one taken.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, key: u64, item: T) -> Result<(), Fault> {
        let bucket = self.bucket_of(key);
        let group = bucket / GROUP_SIZE;
        if index_of(self.unused) >= self.pool.len() || group >= self.groups.len() {
            self.make_room(group, item).ok_or(Fault::OutOfMemory)?;
        }
        let link = self.unused;
        let next = self.link_into(bucket, link);
        let slot = &mut self.pool[index_of(link)];
        self.unused = slot.next;
        *slot = PoolItem { key, item, next };
        Ok(())
    }

    /// Makes sure of `group`, and of an unused item.
    #[inline(never)]
    fn make_room(&mut self, group: usize, filler: T) -> Option<()> {
        if group >= self.groups.len() {
            let empty = BucketGroup {
                occupied: 0,
                heads: [END; GROUP_SIZE],
            };
            self.groups
                .try_reserve_exact(group + 1 - self.groups.len())
                .ok()?;
            self.groups.resize(group + 1, empty);
        }
        if self.unused == END {
            let link = PoolLink::try_from(self.pool.len() + 1).ok()?;
            self.pool
                .try_push(PoolItem {
                    key: 0,
                    item: filler,
                    next: END,
                })
                .ok()?;
            self.unused = link;
        }
        Some(())
    }

    /// An item with the least key, and that key.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self) -> Option<(u64, T)> {
        if self.current == END {
            let (bucket, head) = self.take_first_bucket()?;
            let first = self.pool[index_of(head)];
            self.min_key = first.key;
            self.current = head;
            let is_coarse = bucket >> Self::FINE_BITS != 0;
            if is_coarse && first.next != END {
                self.redistribute();
            }
        }
        let item = self.pop_tie()?;
        Some((self.min_key, item))
    }

    #[inline]
    pub(super) fn has_tie(&self) -> bool {
        self.current != END
    }

    /// Another item with the key of the last.
    #[inline]
    pub(super) fn pop_tie(&mut self) -> Option<T> {
        let link = self.current;
        let slot = self.pool.get_mut(index_of(link))?;
        self.current = slot.next;
        slot.next = self.unused;
        self.unused = link;
        Some(slot.item)
    }

    /// Sets `min_key` to the least key of the current list, and sorts that list into buckets anew.
    fn redistribute(&mut self) {
        let mut max_key = self.min_key;
        let mut link = self.current;
        while let Some(slot) = self.pool.get(index_of(link)) {
            self.min_key = self.min_key.min(slot.key);
            max_key = max_key.max(slot.key);
            link = slot.next;
        }
        if self.min_key == max_key {
            return;
        }
        link = self.current;
        while let Some(&PoolItem { key, next, .. }) = self.pool.get(index_of(link)) {
            self.pool[index_of(link)].next = self.link_into(self.bucket_of(key), link);
            link = next;
        }
        self.current = self.take_first_bucket().map_or(END, |(_, head)| head);
    }

    #[inline]
    fn bucket_of(&self, key: u64) -> usize {
        let fine_buckets = 1 << Self::FINE_BITS;
        let coarse_difference = (key ^ self.min_key) >> Self::FINE_BITS;
        let Some(highest_bit) = coarse_difference.checked_ilog2() else {
            return key as usize % fine_buckets;
        };
        let digit = highest_bit / DIGIT_BITS;
        let value = (key >> (Self::FINE_BITS + digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
        fine_buckets + digit as usize * DIGIT_VALUES + value
    }

    /// Puts `link` at the head of `bucket`, and returns the link that must follow it.
    #[inline]
    fn link_into(&mut self, bucket: usize, link: PoolLink) -> PoolLink {
        let group = &mut self.groups[bucket / GROUP_SIZE];
        group.occupied |= 1 << (bucket % GROUP_SIZE);
        self.occupied_groups |= 1 << (bucket / GROUP_SIZE);
        replace(&mut group.heads[bucket % GROUP_SIZE], link)
    }

    /// Empties the first bucket that is occupied, and returns its index and its list.
    #[inline]
    fn take_first_bucket(&mut self) -> Option<(usize, PoolLink)> {
        let group_index = self.occupied_groups.trailing_zeros() as usize;
        let group = self.groups.get_mut(group_index)?;
        let within = group.occupied.trailing_zeros() as usize % GROUP_SIZE;
        group.occupied &= group.occupied - 1;
        // With no branch, since it would often be mispredicted.
        self.occupied_groups ^= u64::from(group.occupied == 0) << group_index;
        let head = replace(&mut group.heads[within], END);
        Some((group_index * GROUP_SIZE + within, head))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorts_keys_of_every_size<C: Cost>() {
        let mut keys = Vec::from_iter((0..64).flat_map(|bit| [1 << bit, u64::MAX >> bit, 7]));
        let mut radix = Radix::<C, u64>::new();
        for &key in &keys {
            radix.push(key, !key).unwrap();
        }
        keys.sort_unstable();
        for key in keys {
            assert_eq!(radix.pop(), Some((key, !key)));
        }
        assert_eq!(radix.pop(), None);
    }

    #[test]
    fn keys_of_every_size_come_in_order() {
        sorts_keys_of_every_size::<u64>();
        sorts_keys_of_every_size::<f64>();
    }

    #[test]
    fn popped_items_leave_their_room_to_later_ones() {
        let mut radix = Radix::<u64, ()>::new();
        for key in (1..100).map(|step| step << 20) {
            radix.push(key, ()).unwrap();
            assert_eq!(radix.pop(), Some((key, ())));
        }
        assert_eq!(radix.peak_len(), 1);
    }
}
