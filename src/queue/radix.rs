//! A monotone radix queue over `u64` keys (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! Invariant: no key is below `floor`, the last one taken. A key that differs from `floor` only
//! in its low `FINE_BITS` has a bucket to itself. Any other goes to a coarse bucket, chosen by
//! the highest digit in which it differs. Buckets are in key order, so the least key is in the
//! first one that is occupied. When that one is coarse, its entries are spread over lower
//! buckets, which happens to an entry at most once for each digit.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::weight::{Cost, CostArithmetic};
use alloc::vec::Vec;
use core::{marker::PhantomData, mem::replace};

const DIGIT_BITS: u32 = 8;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;

/// A place in the pool, plus one.
type Link = u32;
const END: Link = 0;

#[derive(Clone, Copy)]
struct Entry<T> {
    key: u64,
    item: T,
    next: Link,
}

/// 64 buckets, and a bit for each that holds an entry.
#[derive(Clone, Copy)]
struct Group {
    occupied: u64,
    heads: [Link; 64],
}

/// Each bucket is a list, linked through one pool. So memory follows the size of
/// the frontier and not the spread of its keys.
pub(super) struct Radix<C, T> {
    cost: PhantomData<C>,
    pool: Vec<Entry<T>>,
    free: Link,
    /// Only as many as have been needed, so that a small search sets up little. At most 60.
    groups: Vec<Group>,
    occupied_groups: u64,
    floor: u64,
    /// What is left of the list whose key is `floor`.
    current: Link,
}

impl<C: Cost, T: Copy> Radix<C, T> {
    /// Floats seldom agree in all but their last bits, and do better with their digits placed so.
    const FINE_BITS: u32 = if C::ROUNDS { 7 } else { 11 };

    pub(super) fn new() -> Self {
        let (pool, groups) = (Vec::new(), Vec::new());
        Self {
            cost: PhantomData,
            pool,
            free: END,
            groups,
            occupied_groups: 0,
            floor: 0,
            current: END,
        }
    }

    pub(super) fn clear(&mut self) {
        while self.take_first_bucket().is_some() {}
        self.pool.clear();
        (self.free, self.floor, self.current) = (END, 0, END);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_empty(&self) -> bool {
        self.occupied_groups == 0 && self.current == END
    }

    /// `key` is above the last key taken.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, key: u64, item: T) -> Result<(), Fault> {
        let bucket = bucket_of(key, self.floor, Self::FINE_BITS);
        let has_room = place(self.free) < self.pool.len() && bucket / 64 < self.groups.len();
        if !has_room && self.make_room(bucket / 64, item).is_none() {
            return Err(Fault::OutOfMemory);
        }
        let link = self.free;
        let entry = Entry {
            key,
            item,
            next: self.file(link, bucket),
        };
        self.free = replace(&mut self.pool[place(link)], entry).next;
        Ok(())
    }

    /// Makes sure of `group`, and of a free entry.
    #[inline(never)]
    fn make_room(&mut self, group: usize, filler: T) -> Option<()> {
        if let Some(missing @ 1..) = (group + 1).checked_sub(self.groups.len()) {
            self.groups.try_reserve_exact(missing).ok()?;
            self.groups.resize(
                group + 1,
                Group {
                    occupied: 0,
                    heads: [END; 64],
                },
            );
        }
        if self.free == END {
            let link = Link::try_from(self.pool.len() + 1).ok()?;
            self.pool
                .try_push(Entry {
                    key: 0,
                    item: filler,
                    next: END,
                })
                .ok()?;
            self.free = link;
        }
        Some(())
    }

    /// An item with the least key, and that key.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self) -> Option<(u64, T)> {
        if self.current == END {
            let (bucket, head) = self.take_first_bucket()?;
            let Entry { key, next, .. } = self.pool[place(head)];
            (self.floor, self.current) = (key, head);
            if bucket >> Self::FINE_BITS != 0 && next != END {
                self.spread();
            }
        }
        self.pop_tie().map(|item| (self.floor, item))
    }

    /// Another item with the key of the last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop_tie(&mut self) -> Option<T> {
        let entry = self.pool.get_mut(place(self.current))?;
        let next = replace(&mut entry.next, self.free);
        self.free = replace(&mut self.current, next);
        Some(entry.item)
    }

    /// Raises the floor to the least key of the current list, and files that list anew.
    fn spread(&mut self) {
        let (mut link, mut most) = (self.current, self.floor);
        while let Some(entry) = self.pool.get(place(link)) {
            (link, self.floor, most) = (entry.next, self.floor.min(entry.key), most.max(entry.key));
        }
        if self.floor < most {
            link = self.current;
            while let Some(&Entry { key, next, .. }) = self.pool.get(place(link)) {
                self.pool[place(link)].next =
                    self.file(link, bucket_of(key, self.floor, Self::FINE_BITS));
                link = next;
            }
            self.current = self.take_first_bucket().map_or(END, |(_, head)| head);
        }
    }

    /// Puts `link` at the head of `bucket`, and returns the link that follows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn file(&mut self, link: Link, bucket: usize) -> Link {
        let group = &mut self.groups[bucket / 64];
        group.occupied |= 1 << (bucket % 64);
        self.occupied_groups |= 1 << (bucket / 64);
        replace(&mut group.heads[bucket % 64], link)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_first_bucket(&mut self) -> Option<(usize, Link)> {
        let first = self.occupied_groups.trailing_zeros() as usize;
        let group = self.groups.get_mut(first)?;
        let within = group.occupied.trailing_zeros() as usize % 64;
        group.occupied &= group.occupied - 1;
        self.occupied_groups ^= u64::from(group.occupied == 0) << first;
        Some((first * 64 + within, replace(&mut group.heads[within], END)))
    }
}

/// `END` maps past any pool, so that one bounds check also finds the end of a list.
#[cfg_attr(not(debug_assertions), inline(always))]
fn place(link: Link) -> usize {
    (link as usize).wrapping_sub(1)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn bucket_of(key: u64, floor: u64, fine_bits: u32) -> usize {
    match ((key ^ floor) >> fine_bits).checked_ilog2() {
        None => key as usize % (1 << fine_bits),
        Some(highest_difference) => {
            let digit = highest_difference / DIGIT_BITS;
            let value = (key >> (fine_bits + digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
            (1 << fine_bits) + digit as usize * DIGIT_VALUES + value
        }
    }
}
