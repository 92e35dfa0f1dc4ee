//! A lower bound on the costs of a map's cells, which follows edits in O(1).

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The costs that have one number of binary digits.
#[derive(Clone, Copy, Debug)]
struct Band {
    cells: u32,
    /// The least that it has held since it was last empty.
    least: u32,
}

/// How many cells have each size of cost.
///
/// The exact least would need a sorted set. This one is exact until a cheapest cell is taken away,
/// and always more than half of it.
#[derive(Clone, Debug)]
pub(super) struct CostBands([Band; u32::BITS as usize + 1]);

impl CostBands {
    pub(super) const EMPTY: Self = Self([Band { cells: 0, least: 0 }; u32::BITS as usize + 1]);

    pub(super) fn least(&self) -> u32 {
        let lowest_band = self.0.iter().find(|band| band.cells > 0);
        lowest_band.map_or(u32::MAX, |band| band.least)
    }

    #[inline]
    pub(super) fn add(&mut self, cost: u32) {
        let band = self.band_of(cost);
        if band.cells == 0 || cost < band.least {
            band.least = cost;
        }
        band.cells += 1;
    }

    pub(super) fn remove(&mut self, cost: u32) {
        self.band_of(cost).cells -= 1;
    }

    #[inline]
    fn band_of(&mut self, cost: u32) -> &mut Band {
        &mut self.0[(u32::BITS - cost.leading_zeros()) as usize]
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
