//! A lower bound on the costs of a map's cells, which follows edits in O(1).

/// The costs that have one number of binary digits.
#[derive(Clone, Copy, Debug)]
struct Band {
    cells: u32,
    /// The least that it has held since it was last empty.
    least: u32,
}

/// The exact least would need a sorted set. This is exact until a cheapest cell is taken away, and
/// always more than half of it.
#[derive(Clone, Debug)]
pub(super) struct LeastCost([Band; u32::BITS as usize + 1]);

impl LeastCost {
    pub(super) const OF_NONE: Self = Self([Band { cells: 0, least: 0 }; u32::BITS as usize + 1]);

    pub(super) fn get(&self) -> u32 {
        self.0.iter().find(|band| band.cells > 0).map_or(u32::MAX, |band| band.least)
    }

    #[inline]
    pub(super) fn add(&mut self, cost: u32) {
        let band = self.band_of(cost);
        band.least = if band.cells == 0 { cost } else { band.least.min(cost) };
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
