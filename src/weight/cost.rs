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
///
/// A sum that does not fit is known only to be above both of its terms, since a cost may have
/// several parts. So an answer that costs more than both is
/// [`CostOverflow`](crate::Error::CostOverflow), unless the route led nowhere new.
pub trait Cost: Copy + PartialOrd {
    /// The cost of a path with no moves.
    const ZERO: Self;

    /// The sum, or `None` if it does not fit.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// Whether a weight of this cost means that there is no move, as `f64::INFINITY` does.
    ///
    /// ```
    /// use pathseek::Cost;
    ///
    /// assert!(f64::INFINITY.is_impassable() && !u64::MAX.is_impassable());
    /// ```
    #[inline]
    fn is_impassable(self) -> bool {
        false
    }

    // The rest is no part of the API. It is what the engines know about the built-in costs beyond
    // the laws, and each default is all that the laws give. None takes `self`, so that none can
    // clash with a method of the caller's.

    /// The map to integer keys that bucket queues need, if there is one.
    #[doc(hidden)]
    const KEYS: Option<Keys<Self>> = None;

    #[doc(hidden)]
    const LARGEST: Option<Self> = None;

    /// Whether sums are rounded.
    #[doc(hidden)]
    const ROUNDS: bool = false;

    /// `cost + step`, if `step` is a move, and the sum fits and is within `limit`, as `cost` is.
    #[doc(hidden)]
    #[inline]
    fn add_within(cost: Self, step: Self, limit: Option<Self>) -> Option<Self> {
        if step.is_impassable() {
            return None;
        }
        let sum = cost.checked_add(step)?;
        limit.is_none_or(|limit| sum <= limit).then_some(sum)
    }

    /// The greatest cost that is known to be below `a + b`, which overflows.
    #[doc(hidden)]
    #[inline]
    fn overflow_bound(a: Self, b: Self) -> Self {
        Self::LARGEST.unwrap_or(if a < b { b } else { a })
    }

    /// The least value from `cost` up that has no negative part.
    #[doc(hidden)]
    #[inline]
    fn at_least_zero(cost: Self) -> Self {
        if cost < Self::ZERO { Self::ZERO } else { cost }
    }

    /// `cost`, with each part that rounds raised by `share` of itself.
    #[doc(hidden)]
    #[inline]
    fn raised_by(cost: Self, _share: f64) -> Self {
        cost
    }

    /// Whether each part of `cost` is at most the same part of `limit`.
    #[doc(hidden)]
    #[inline]
    fn no_part_exceeds(cost: Self, limit: Self) -> bool {
        cost <= limit
    }

    /// Whether `a` is below `b` by more than the rounding in a cost of the size `scale`.
    #[doc(hidden)]
    #[inline]
    fn is_clearly_below(a: Self, b: Self, _scale: Self) -> bool {
        a < b
    }

    /// Whether `step` is not zero, and yet is lost in the rounding of `sum`.
    #[doc(hidden)]
    #[inline]
    fn is_lost_in(_step: Self, _sum: Self) -> bool {
        false
    }

    /// `cost`, rounded down so that costs which differ only by rounding are mostly equal.
    #[doc(hidden)]
    #[inline]
    fn without_noise(cost: Self) -> Self {
        cost
    }
}

/// An order-keeping map between a cost type and `u64`.
#[derive(Clone, Copy, Debug)]
pub struct Keys<C> {
    pub(super) to_key: fn(C) -> u64,
    pub(super) from_key: fn(u64) -> C,
}

/// The key of `cost`. It means nothing for a type that has no keys.
#[inline]
pub(crate) fn to_key<C: Cost>(cost: C) -> u64 {
    match C::KEYS {
        Some(keys) => (keys.to_key)(cost),
        None => 0,
    }
}

/// The cost whose key this is. It means nothing for a type that has no keys.
#[inline]
pub(crate) fn from_key<C: Cost>(key: u64) -> C {
    match C::KEYS {
        Some(keys) => (keys.from_key)(key),
        None => C::ZERO,
    }
}

/// Whether `C` is an integer, whose keys are its costs themselves.
pub(crate) const fn is_integer<C: Cost>() -> bool {
    !C::ROUNDS && C::KEYS.is_some()
}

/// Whether `C` is one float, and not a pair that holds one.
pub(crate) const fn is_float<C: Cost>() -> bool {
    C::ROUNDS && C::KEYS.is_some()
}

impl Cost for u64 {
    const ZERO: Self = 0;
    const LARGEST: Option<Self> = Some(u64::MAX);
    const KEYS: Option<Keys<Self>> = Some(Keys {
        to_key: core::convert::identity,
        from_key: core::convert::identity,
    });

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        u64::checked_add(self, other)
    }

    /// One comparison checks both the limit and overflow.
    #[inline]
    fn add_within(cost: Self, step: Self, limit: Option<Self>) -> Option<Self> {
        let room = limit.unwrap_or(u64::MAX).saturating_sub(cost);
        if step <= room {
            Some(cost + step)
        } else {
            None
        }
    }
}

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;
    const LARGEST: Option<Self> = Some(Duration::MAX);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
}
