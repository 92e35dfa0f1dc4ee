//! What weights add up to.

use super::arithmetic::Arithmetic;
use core::time::Duration;

/// The total of a path's weights.
///
/// The built-in costs are `u64`, `f64`, [`Duration`], and pairs of costs, compared in order.
/// [`Weight`](crate::Weight) shows how to add your own.
///
/// # Laws
///
/// Costs from [`ZERO`](Self::ZERO) up are totally ordered. Adding one never lowers a cost, and
/// keeps strict order: if `a < b` then `a + c < b + c`. Addition is associative and commutative.
///
/// A sum that does not fit is known only to be above both of its terms, since a cost may have
/// several parts. So an answer that is dearer than both is
/// [`CostOverflow`](crate::Error::CostOverflow), unless the route led nowhere new.
pub trait Cost: Copy + PartialOrd {
    /// The cost of a path with no moves.
    const ZERO: Self;

    /// The sum, or `None` if it does not fit.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// Whether a weight of this cost means that there is no move, as `f64::INFINITY` does.
    #[inline]
    fn is_impassable(self) -> bool {
        false
    }

    #[doc(hidden)]
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::GENERAL;
}

impl Cost for u64 {
    const ZERO: Self = 0;
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::INTEGER;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        u64::checked_add(self, other)
    }
}

impl Cost for f64 {
    const ZERO: Self = 0.0;
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::FLOAT;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = self + other;
        (sum <= f64::MAX).then_some(sum)
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self == f64::INFINITY
    }
}

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::up_to(Duration::MAX);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
}

impl<A: Cost, B: Cost> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::ZERO);
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::PAIR;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some((self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self.0.is_impassable() || self.1.is_impassable()
    }
}
