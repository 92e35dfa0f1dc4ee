//! What weights add up to.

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
    const KEYS: Option<Keys<Self>> = None;

    /// The sum, if it fits and is at most `ceiling`. `self` is at most `ceiling`.
    #[doc(hidden)]
    #[inline]
    fn add_within(self, other: Self, ceiling: Option<Self>, _: Internal) -> Option<Self> {
        self.checked_add(other).filter(|sum| ceiling.is_none_or(|ceiling| *sum <= ceiling))
    }

    /// Whether `self` is below `other` by more than rounding could explain.
    #[doc(hidden)]
    #[inline]
    fn is_clearly_below(self, other: Self, _: Internal) -> bool {
        self < other
    }
}

/// Keeps other crates from calling or overriding the methods that take it.
#[derive(Clone, Copy, Debug)]
pub struct Internal;

/// An order-keeping map between a cost type and `u64`, which lets it use the bucket queue.
#[derive(Debug)]
pub struct Keys<C> {
    pub(crate) to_key: fn(C) -> u64,
    pub(crate) from_key: fn(u64) -> C,
    pub(crate) largest: C,
    /// How many low bits of a key may be rounding noise.
    pub(crate) noise_bits: u32,
}

impl Cost for u64 {
    const ZERO: Self = 0;
    const KEYS: Option<Keys<Self>> = Some(Keys {
        to_key: core::convert::identity,
        from_key: core::convert::identity,
        largest: u64::MAX,
        noise_bits: 0,
    });

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        u64::checked_add(self, other)
    }

    // One comparison serves both the overflow check and `max_cost`.
    #[inline]
    fn add_within(self, other: Self, ceiling: Option<Self>, _: Internal) -> Option<Self> {
        (other <= ceiling.unwrap_or(u64::MAX).saturating_sub(self)).then(|| self + other)
    }
}

/// 2^12 units in the last place: a relative difference below 10^-12.
const FLOAT_NOISE_BITS: u32 = 12;

impl Cost for f64 {
    const ZERO: Self = 0.0;
    // Floats that are not negative order as their bits do.
    const KEYS: Option<Keys<Self>> = Some(Keys {
        to_key: f64::to_bits,
        from_key: f64::from_bits,
        largest: f64::MAX,
        noise_bits: FLOAT_NOISE_BITS,
    });

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        self.add_within(other, None, Internal)
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self == f64::INFINITY
    }

    #[inline]
    fn add_within(self, other: Self, ceiling: Option<Self>, _: Internal) -> Option<Self> {
        let sum = self + other;
        (sum <= ceiling.unwrap_or(f64::MAX)).then_some(sum)
    }

    #[inline]
    fn is_clearly_below(self, other: Self, _: Internal) -> bool {
        self.to_bits() + (1 << FLOAT_NOISE_BITS) < other.to_bits()
    }
}

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
}

impl<A: Cost, B: Cost> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::ZERO);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some((self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self.0.is_impassable() || self.1.is_impassable()
    }

    #[inline]
    fn is_clearly_below(self, other: Self, _: Internal) -> bool {
        self < other
            && (self.0.is_clearly_below(other.0, Internal)
                || self.1.is_clearly_below(other.1, Internal))
    }
}
