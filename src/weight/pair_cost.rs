//! A pair of costs, compared by the first part and then by the second.

use super::arithmetic::sum_or_bound;
use super::cost::Cost;

impl<A: Cost, B: Cost> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::ZERO);
    const ROUNDS: bool = A::ROUNDS || B::ROUNDS;
    const LARGEST: Option<Self> = match (A::LARGEST, B::LARGEST) {
        (Some(first), Some(second)) => Some((first, second)),
        _ => None,
    };

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some((self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self.0.is_impassable() || self.1.is_impassable()
    }

    /// A pair whose second part overflows may still be cheap.
    #[inline]
    fn overflow_bound(a: Self, b: Self) -> Self {
        (sum_or_bound(a.0, b.0), B::overflow_bound(a.1, b.1))
    }

    #[inline]
    fn at_least_zero(cost: Self) -> Self {
        if cost.0 < A::ZERO {
            return Self::ZERO;
        }
        (A::at_least_zero(cost.0), B::at_least_zero(cost.1))
    }

    #[inline]
    fn raised_by(cost: Self, share: f64) -> Self {
        (A::raised_by(cost.0, share), B::raised_by(cost.1, share))
    }

    #[inline]
    fn no_part_exceeds(cost: Self, limit: Self) -> bool {
        A::no_part_exceeds(cost.0, limit.0) && B::no_part_exceeds(cost.1, limit.1)
    }

    /// The scale's second part bounds nothing, since a path with more of the first part may have
    /// less of the second. So that part is judged by its own size.
    #[inline]
    fn is_clearly_below(a: Self, b: Self, scale: Self) -> bool {
        a < b && (A::is_clearly_below(a.0, b.0, scale.0) || B::is_clearly_below(a.1, b.1, a.1))
    }

    #[inline]
    fn is_lost_in(step: Self, sum: Self) -> bool {
        A::is_lost_in(step.0, sum.0) || B::is_lost_in(step.1, sum.1)
    }
}
