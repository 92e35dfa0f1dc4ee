//! A hash table that finds a state's index in a list of states.
//!
//! It probes linearly. A slot is 0, or holds an index plus one in its low bits and some bits of the
//! state's hash in the rest. So one cache miss tells that a state is new, and a state in the list is
//! read only if it is very likely the one. A probe begins at the start of a *group* of four slots,
//! and nearly always ends within it. Every probe enters a group at its start, so its slots fill in order.
//!
//! Invariant: the table is as if the states had been added in the list's order. Emptying the slot of
//! the newest therefore undoes just that state.

use super::outcome::Discovery;
use super::state_list::StateList;
use crate::error::Fault;
use crate::fallible::zeroed;
use crate::node::Node;
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::num::NonZeroU64;
use foldhash::fast::SeedableRandomState;

const EMPTY: u32 = 0;

const GROUP_LEN: usize = 4;

/// A tiny search fits in the first table.
const FIRST_SLOTS: usize = 256;

/// Below this many slots, the table is at most half full and grows fourfold, which trades a little
/// memory for shorter probes and fewer rebuilds. From there on it is five eighths full at most, and
/// doubles.
const MANY_SLOTS: usize = 1 << 22;

/// Emptying this many slots in a row costs about as much as finding one.
const WIPES_PER_REMOVAL: usize = 64;

/// Nothing iterates over the table, so its random seed shows in no answer.
#[derive(Clone)]
pub(crate) struct HashIndex {
    /// Their number is zero or a power of two.
    slots: Vec<u32>,
    len: usize,
    /// How many states it takes before it must grow.
    capacity: usize,
    /// It gets its random seed with the first slots, so that an unused index costs nothing.
    hasher: SeedableRandomState,
}

impl HashIndex {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            slots: Vec::new(),
            len: 0,
            capacity: 0,
            hasher: SeedableRandomState::fixed(),
        }
    }

    /// An index of `states`, which are all different.
    pub(crate) fn of<S: Hash>(states: &[S]) -> Result<Self, Fault> {
        let mut index = Self::new();
        let slots = states.len().saturating_mul(3) / 2 + 1;
        index.rebuild(states, slots.next_power_of_two().max(GROUP_LEN))?;
        Ok(index)
    }

    /// The index of `state` in `states`, which is the list that this table is for.
    #[inline]
    pub(crate) fn find<S: Eq + Hash>(&self, state: &S, states: &[S]) -> Option<Node> {
        if self.slots.is_empty() {
            return None;
        }
        self.probe(state, self.hash_of(state).get(), states).ok()
    }

    /// The hash to give `discover_hashed`. It is `None` until the table has its seed.
    #[inline]
    pub(super) fn hash<S: Hash>(&self, state: &S) -> Option<NonZeroU64> {
        (!self.slots.is_empty()).then(|| self.hash_of(state))
    }

    #[inline]
    fn hash_of<S: Hash>(&self, state: &S) -> NonZeroU64 {
        // The bit lets an optional hash fit in one word, at the price of one bit of the tag.
        const TOP_BIT: NonZeroU64 = NonZeroU64::new(1 << 63).unwrap();
        TOP_BIT | self.hasher.hash_one(state)
    }

    /// Reads the first slot of each hash. No read depends on another, so they all wait for memory at
    /// once, as prefetch instructions would.
    #[inline]
    pub(super) fn prefetch(&self, hashes: impl Iterator<Item = NonZeroU64>) {
        let mut sum = 0;
        for hash in hashes {
            sum ^= self.slots[self.first_slot(hash.get())];
        }
        core::hint::black_box(sum);
    }

    /// The node of `state`, which is added to `states` if it is new. It is `None` if that fails.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn discover<S: Eq + Hash>(
        &mut self,
        state: S,
        states: &mut StateList<S>,
    ) -> Option<Discovery> {
        self.discover_hashed(state, None, states)
    }

    /// As `discover`, with the state's hash if that is known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn discover_hashed<S: Eq + Hash>(
        &mut self,
        state: S,
        hash: Option<NonZeroU64>,
        states: &mut StateList<S>,
    ) -> Option<Discovery> {
        if self.len == self.capacity {
            self.grow(states)?;
        }
        let hash = hash.unwrap_or_else(|| self.hash_of(&state)).get();
        match self.probe(&state, hash, states.as_slice()) {
            Ok(node) => Some(Discovery::Known(node)),
            Err(empty_slot) => {
                let node = states.push(state)?;
                self.slots[empty_slot] = self.slot_value(hash, node);
                self.len += 1;
                Some(Discovery::New(node))
            }
        }
    }

    /// The index of `state`, or else the empty slot at which the search for it ended.
    ///
    /// It reads the first group with no branch between the slots, where a loop's end would often be
    /// mispredicted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn probe<S: Eq>(&self, state: &S, hash: u64, states: &[S]) -> Result<Node, usize> {
        let first_slot = self.first_slot(hash);
        let group = &self.slots[first_slot..first_slot + GROUP_LEN];
        let tag = self.tag(hash);
        // Taking the tag out of a slot that has it leaves an index plus one. Any other slot, even an
        // empty one, gives a number past the end of `states`. So the least is the one to try.
        let mut candidate = Node::MAX;
        for slot in group {
            candidate = candidate.min((slot ^ tag).wrapping_sub(1));
        }
        match states.get(candidate as usize) {
            Some(listed) if listed == state => Ok(candidate),
            // No slot has the tag, and no state can have spilled from a group that is not full.
            None if group[GROUP_LEN - 1] == EMPTY => Err(first_slot + filled_len(group)),
            _ => self.probe_slot_by_slot(state, hash, states),
        }
    }

    /// As `probe`, for when the first group is full, or another state there has the same tag.
    #[inline(never)]
    fn probe_slot_by_slot<S: Eq>(&self, state: &S, hash: u64, states: &[S]) -> Result<Node, usize> {
        let mask = self.slots.len() - 1;
        let tag = self.tag(hash);
        let mut slot = self.first_slot(hash);
        while self.slots[slot] != EMPTY {
            // If the tags agree, this leaves just the index plus one.
            let untagged = (self.slots[slot] ^ tag) as usize;
            if untagged <= mask && states[untagged - 1] == *state {
                return Ok(untagged as Node - 1);
            }
            slot = (slot + 1) & mask;
        }
        Err(slot)
    }

    #[inline]
    fn first_slot(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - GROUP_LEN)
    }

    /// The bits of a slot that no index reaches, filled from the half of `hash` that picks no slot.
    #[inline]
    fn tag(&self, hash: u64) -> u32 {
        let index_bits = (self.slots.len() - 1) as u32;
        (hash >> 32) as u32 & !index_bits
    }

    #[inline]
    fn slot_value(&self, hash: u64, node: Node) -> u32 {
        self.tag(hash) | (node + 1)
    }

    /// The first slot from `slot` on that is empty or holds `value`.
    #[inline]
    fn slot_holding(&self, mut slot: usize, value: u32) -> usize {
        let mask = self.slots.len() - 1;
        while self.slots[slot] != EMPTY && self.slots[slot] != value {
            slot = (slot + 1) & mask;
        }
        slot
    }

    /// Makes room for more states, or tells `states` why it cannot and returns `None`.
    #[cold]
    #[inline(never)]
    fn grow<S: Hash>(&mut self, states: &mut StateList<S>) -> Option<()> {
        states.check().ok()?;
        let factor = if self.slots.len() < MANY_SLOTS { 4 } else { 2 };
        let slots = self.slots.len().saturating_mul(factor).max(FIRST_SLOTS);
        let rebuilt = self.rebuild(states.as_slice(), slots);
        if let Err(fault) = rebuilt {
            states.fail(fault);
        }
        rebuilt.ok()
    }

    /// Hashing the list again reads the states in sequence, where moving the old slots would read
    /// them at random.
    fn rebuild<S: Hash>(&mut self, states: &[S], slots: usize) -> Result<(), Fault> {
        if self.slots.is_empty() {
            self.hasher = SeedableRandomState::random();
        }
        // The new pages are not yet touched when the old ones are freed.
        self.slots = zeroed(slots)?;
        self.capacity = if slots < MANY_SLOTS {
            slots / 2
        } else {
            slots / 8 * 5
        };
        self.insert_all(states);
        Ok(())
    }

    /// Fills an empty table.
    fn insert_all<S: Hash>(&mut self, states: &[S]) {
        self.len = 0;
        for (node, state) in (0..).zip(states) {
            let hash = self.hash_of(state).get();
            let first_slot = self.first_slot(hash);
            let filled = filled_len(&self.slots[first_slot..first_slot + GROUP_LEN]);
            let slot = self.slot_holding(first_slot + filled, EMPTY);
            self.slots[slot] = self.slot_value(hash, node);
            self.len += 1;
        }
    }

    /// Forgets all but the first `kept` of `states`, in time proportional to those forgotten,
    /// however large an earlier query made the table.
    #[inline]
    pub(crate) fn truncate<S: Hash>(&mut self, states: &[S], kept: usize) {
        if self.len > kept {
            self.remove_newest(states, kept);
        }
    }

    fn remove_newest<S: Hash>(&mut self, states: &[S], kept: usize) {
        if self.len - kept <= kept + self.slots.len() / WIPES_PER_REMOVAL {
            for node in (kept..self.len.min(states.len())).rev() {
                let hash = self.hash_of(&states[node]).get();
                let value = self.slot_value(hash, node as Node);
                let slot = self.slot_holding(self.first_slot(hash), value);
                if self.slots[slot] == EMPTY {
                    // The state's hash has changed.
                    break;
                }
                self.slots[slot] = EMPTY;
                self.len -= 1;
            }
        }
        if self.len > kept {
            self.slots.fill(EMPTY);
            self.insert_all(&states[..kept]);
        }
    }
}

/// The offset of a group's first empty slot or, if it is full, of its last slot.
#[inline]
fn filled_len(group: &[u32]) -> usize {
    let mut len = 0;
    for &slot in &group[..GROUP_LEN - 1] {
        len += usize::from(slot != EMPTY);
    }
    len
}

#[cfg(test)]
mod tests {
    use super::*;
    use core::hash::Hasher;

    /// A state whose hash is that of many others.
    #[derive(PartialEq, Eq)]
    struct Colliding(u32);

    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            hasher.write_u32(self.0 % 7);
        }
    }

    fn filled(count: u32) -> (HashIndex, StateList<Colliding>) {
        let mut index = HashIndex::new();
        let mut states = StateList::new();
        states.set_limit(9999, usize::MAX);
        for node in 0..count {
            assert_eq!(
                index.discover(Colliding(node), &mut states),
                Some(Discovery::New(node))
            );
        }
        (index, states)
    }

    #[test]
    fn every_state_is_found_again_after_the_table_has_grown() {
        let (mut index, mut states) = filled(1000);
        for node in 0..1000 {
            assert_eq!(
                index.discover(Colliding(node), &mut states),
                Some(Discovery::Known(node))
            );
        }
        assert_eq!(index.find(&Colliding(1000), states.as_slice()), None);
    }

    #[test]
    fn truncating_forgets_just_the_newest_states() {
        for kept in [0, 10, 290, 300] {
            let (mut index, states) = filled(300);
            index.truncate(states.as_slice(), kept as usize);
            for node in 0..300 {
                let found = index.find(&Colliding(node), states.as_slice());
                assert_eq!(found, (node < kept).then_some(node));
            }
        }
    }

    #[test]
    fn an_index_of_a_whole_list_has_an_empty_slot_to_stop_at() {
        for len in 0..20 {
            let states = Vec::from_iter(0..len);
            let index = HashIndex::of(&states).unwrap();
            assert!(
                states
                    .iter()
                    .all(|state| index.find(state, &states) == Some(*state))
            );
            assert_eq!(index.find(&len, &states), None);
        }
    }
}
