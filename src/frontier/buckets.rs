//! A monotone radix queue over `u64` keys (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! Invariant: no key is below `floor`, the last one taken. A key that differs from `floor` only
//! in its low `FINE_BITS` has a bucket to itself, as in Dial's algorithm. Any other goes to a
//! coarse bucket, chosen by the highest digit in which it differs. Buckets are in key order, so
//! the least key is in the first one that is occupied. When that one is coarse, its entries are
//! spread over lower buckets, which happens to an entry at most once for each digit.

use crate::error::Result;
use crate::table::{Table, out_of_memory, zeroed};
use alloc::vec::Vec;

const FINE_BITS: u32 = 11;
const FINE_BUCKETS: usize = 1 << FINE_BITS;
const DIGIT_BITS: u32 = 8;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;
const DIGITS: usize = (u64::BITS - FINE_BITS).div_ceil(DIGIT_BITS) as usize;
const BUCKETS: usize = FINE_BUCKETS + DIGITS * DIGIT_VALUES;

/// A place in the pool, plus one.
type Link = u32;
const END: Link = 0;

#[derive(Clone, Copy)]
struct Entry<T> {
    key: u64,
    item: T,
    next: Link,
}

/// Each bucket is a list linked through one pool, so memory follows the size of the frontier
/// and not the spread of its keys.
pub(super) struct Buckets<T> {
    pool: Vec<Entry<T>>,
    free: Link,
    heads: Vec<Link>,
    /// One bit for each bucket that holds an entry.
    occupied: [u64; BUCKETS / 64],
    /// One bit for each word of `occupied` that is not zero.
    occupied_words: u64,
    /// What is left of the bucket whose key is `floor`.
    current: Link,
    floor: u64,
}

impl<T: Copy> Buckets<T> {
    pub(super) fn new() -> Self {
        Self {
            pool: Vec::new(),
            free: END,
            heads: Vec::new(),
            occupied: [0; BUCKETS / 64],
            occupied_words: 0,
            current: END,
            floor: 0,
        }
    }

    pub(super) fn reset(&mut self) -> Result<()> {
        if self.heads.is_empty() {
            self.heads = zeroed(BUCKETS)?;
        }
        while self.take_first_bucket().is_some() {}
        self.pool.clear();
        (self.free, self.current, self.floor) = (END, END, 0);
        Ok(())
    }

    pub(super) fn floor(&self) -> u64 {
        self.floor
    }

    /// `key` is at least the last key taken.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, item: T) -> Result<()> {
        let free = self.free;
        let link = if free == END {
            Link::try_from(self.pool.len() + 1).map_err(out_of_memory)?
        } else {
            free
        };
        let entry = Entry { key, item, next: self.file(link, key) };
        match self.pool.get_mut(place(free)) {
            Some(unused) => self.free = core::mem::replace(unused, entry).next,
            None => self.pool.try_push(entry)?,
        }
        Ok(())
    }

    /// An item with the least key.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, T)> {
        if self.current == END {
            self.advance();
        }
        self.pop_tie().map(|item| (self.floor, item))
    }

    /// Another item from the bucket that the last one came from.
    #[inline(always)]
    pub(super) fn pop_tie(&mut self) -> Option<T> {
        let entry = self.pool.get_mut(place(self.current))?;
        let next = core::mem::replace(&mut entry.next, self.free);
        self.free = core::mem::replace(&mut self.current, next);
        Some(entry.item)
    }

    /// Makes the bucket of the least key current, if there is one.
    #[inline(always)]
    fn advance(&mut self) {
        if let Some((bucket, head)) = self.take_first_bucket() {
            let Entry { key, next, .. } = self.pool[place(head)];
            if bucket < FINE_BUCKETS || next == END {
                (self.floor, self.current) = (key, head);
            } else {
                self.spread(head);
            }
        }
    }

    fn spread(&mut self, head: Link) {
        let (mut link, mut least, mut most) = (head, u64::MAX, 0);
        while let Some(entry) = self.pool.get(place(link)) {
            (link, least, most) = (entry.next, least.min(entry.key), most.max(entry.key));
        }
        (link, self.floor) = (head, least);
        if least == most {
            self.current = head;
            return;
        }
        while let Some(&Entry { key, next, .. }) = self.pool.get(place(link)) {
            self.pool[place(link)].next = self.file(link, key);
            link = next;
        }
        self.current = self.take_first_bucket().map_or(END, |(_, head)| head);
    }

    /// Puts `link` at the head of the bucket for `key`, and returns the link that follows it.
    #[inline(always)]
    fn file(&mut self, link: Link, key: u64) -> Link {
        let bucket = bucket_of(key, self.floor);
        let next = core::mem::replace(&mut self.heads[bucket], link);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.occupied_words |= 1 << (bucket / 64);
        next
    }

    #[inline(always)]
    fn take_first_bucket(&mut self) -> Option<(usize, Link)> {
        let word = self.occupied_words.trailing_zeros() as usize;
        let bits = self.occupied.get_mut(word)?;
        let bucket = word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.occupied_words ^= u64::from(*bits == 0) << word;
        Some((bucket, core::mem::replace(&mut self.heads[bucket], END)))
    }
}

/// `END` maps past any pool, so that one bounds check also finds the end of a list.
#[inline(always)]
fn place(link: Link) -> usize {
    (link as usize).wrapping_sub(1)
}

#[inline(always)]
fn bucket_of(key: u64, floor: u64) -> usize {
    match ((key ^ floor) >> FINE_BITS).checked_ilog2() {
        None => key as usize % FINE_BUCKETS,
        Some(highest_difference) => {
            let digit = highest_difference / DIGIT_BITS;
            let value = (key >> (FINE_BITS + digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
            FINE_BUCKETS + digit as usize * DIGIT_VALUES + value
        }
    }
}
