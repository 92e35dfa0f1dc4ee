//! Bounds the memory of the vectors, one for each shard, that are emptied and filled again.
//!
//! Each keeps the room for the most that it has held. Where a search moves from one run of numbers to
//! the next, they all have their turn at being full, and together would keep room for every state.

use super::shards::SHARD_COUNT;
use crate::fallible::MIN_GROWTH;
use alloc::vec::Vec;

/// Vectors that fill evenly stay well within this, since each at most doubles when it grows.
const MAX_ROOM_PER_ITEM: usize = 4;

pub(super) struct SpareRoom {
    /// The most items that the vectors have held at once.
    most_items: usize,
}

impl SpareRoom {
    pub(super) fn new() -> Self {
        Self { most_items: 0 }
    }

    /// Notes how full `vectors` are, and says whether they should be freed rather than emptied.
    pub(super) fn note_and_judge<'a, T: 'a>(
        &mut self,
        vectors: impl Iterator<Item = &'a Vec<T>>,
    ) -> bool {
        let mut items = 0;
        let mut room = 0_usize;
        for vector in vectors {
            items += vector.len();
            // A vector of states that have no size has room for `usize::MAX`.
            room = room.saturating_add(vector.capacity());
        }
        self.most_items = self.most_items.max(items);
        room > MAX_ROOM_PER_ITEM * self.most_items + SHARD_COUNT * MIN_GROWTH
    }
}
