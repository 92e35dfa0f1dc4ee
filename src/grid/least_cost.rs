//! A lower bound on the costs of a map's cells, which follows edits in O(1).

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// One bucket for each bit length, from 0 to 32.
const BUCKETS: usize = u32::BITS as usize + 1;

/// The cells whose costs have one bit length.
#[derive(Clone, Copy, Debug)]
struct CostBucket {
    cells: u32,
    /// The least cost that the bucket has held since it was last empty.
    least: u32,
}

/// How many cells have a cost of each bit length.
///
/// The exact least cost would need a sorted set. The one kept here is exact until a cheapest cell
/// is removed, and is never below half of the true one. With no open cell it is `u32::MAX`.
#[derive(Clone, Debug)]
pub(super) struct CostHistogram([CostBucket; BUCKETS]);

impl CostHistogram {
    pub(super) const EMPTY: Self = Self([CostBucket { cells: 0, least: 0 }; BUCKETS]);

    pub(super) fn least(&self) -> u32 {
        let lowest_bucket = self.0.iter().find(|bucket| bucket.cells > 0);
        lowest_bucket.map_or(u32::MAX, |bucket| bucket.least)
    }

    #[inline]
    pub(super) fn add(&mut self, cost: u32) {
        let bucket = self.bucket_of(cost);
        if bucket.cells == 0 || cost < bucket.least {
            bucket.least = cost;
        }
        bucket.cells += 1;
    }

    pub(super) fn remove(&mut self, cost: u32) {
        self.bucket_of(cost).cells -= 1;
    }

    #[inline]
    fn bucket_of(&mut self, cost: u32) -> &mut CostBucket {
        let bit_length = u32::BITS - cost.leading_zeros();
        &mut self.0[bit_length as usize]
    }
}

/// A map's least cost, which it shares with its heuristics so that they see its edits.
///
/// An edit needs the map by `&mut`, so whatever hands the map to a search also orders the edit
/// before that search. `Relaxed` is therefore enough.
#[derive(Debug)]
pub(super) struct LeastCost(Shared<AtomicU32>);

impl LeastCost {
    pub(super) fn new(cost: u32) -> Self {
        Self(Shared::new(AtomicU32::new(cost)))
    }

    #[inline]
    pub(super) fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    pub(super) fn set(&mut self, cost: u32) {
        self.0.store(cost, Relaxed);
    }

    /// A function that gives the least cost as it is at the time of the call.
    pub(super) fn reader(&self) -> impl Fn() -> u32 + Clone + use<> {
        let shared = Shared::clone(&self.0);
        move || shared.load(Relaxed)
    }
}

/// A clone of a map is edited apart from the original, so it shares nothing.
impl Clone for LeastCost {
    fn clone(&self) -> Self {
        Self::new(self.get())
    }
}
