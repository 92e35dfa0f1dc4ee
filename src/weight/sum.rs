//! The numbers in which Bellman-Ford sums weights that may be negative.

use core::ops::Add;

/// A [`Sum`] of either type, so that a search can keep room for them whatever its weights are.
pub(crate) type SumBits = i128;

/// The cost of a route that repeats no state. An `i128` holds any such sum of integers, so a route
/// may pass the ends of `i64` and come back. A float that overflows is infinite.
pub(crate) trait Sum: Copy + PartialOrd + Add<Output = Self> {
    const ZERO: Self;

    /// Stands for a cost that falls without end. No sum is below it or equal to it.
    const UNBOUNDED: Self;

    const ROUNDS: bool;

    fn is_unbounded(self) -> bool;

    /// Whether a cycle is negative by more than rounding can explain. `self` is its first state's
    /// cost after one round, and `costs` are those of its states before that, last first. Each
    /// weight may be off by `weight_rounding` of itself.
    fn closes_negative_cycle(self, costs: impl Iterator<Item = Self>, weight_rounding: f64)
    -> bool;

    /// `self` plus `share` of its size.
    fn raised_by(self, share: f64) -> Self;

    fn to_sum_bits(self) -> SumBits;
    fn from_sum_bits(bits: SumBits) -> Self;
}

impl Sum for i128 {
    const ZERO: Self = 0;
    const UNBOUNDED: Self = Self::MIN;
    const ROUNDS: bool = false;

    #[inline]
    fn is_unbounded(self) -> bool {
        self == Self::UNBOUNDED
    }

    fn closes_negative_cycle(self, costs: impl Iterator<Item = Self>, _: f64) -> bool {
        costs.last().is_some_and(|first| self < first)
    }

    #[inline]
    fn raised_by(self, _: f64) -> Self {
        self
    }

    #[inline]
    fn to_sum_bits(self) -> SumBits {
        self
    }

    #[inline]
    fn from_sum_bits(bits: SumBits) -> Self {
        bits
    }
}

/// A sum is off by about 10^-16 of its size. This also leaves room for the rounding of `f64` weights.
const ROUNDING_SHARE: f64 = 1e-14;

impl Sum for f64 {
    const ZERO: Self = 0.0;
    const UNBOUNDED: Self = Self::NAN;
    const ROUNDS: bool = true;

    #[inline]
    fn is_unbounded(self) -> bool {
        self.is_nan()
    }

    fn closes_negative_cycle(
        self,
        costs: impl Iterator<Item = Self>,
        weight_rounding: f64,
    ) -> bool {
        let mut tolerance = 0.0;
        // This walks the cycle backwards, and so ends as its first state's cost before the round.
        let mut cost = self;
        for cost_before in costs {
            tolerance += cost_before.abs() * ROUNDING_SHARE;
            if weight_rounding > 0.0 {
                tolerance += (cost - cost_before).abs() * weight_rounding;
            }
            cost = cost_before;
        }
        cost - self > tolerance
    }

    #[inline]
    fn raised_by(self, share: f64) -> Self {
        self + self.abs() * share
    }

    #[inline]
    fn to_sum_bits(self) -> SumBits {
        self.to_bits().into()
    }

    #[inline]
    fn from_sum_bits(bits: SumBits) -> Self {
        Self::from_bits(bits as u64)
    }
}
