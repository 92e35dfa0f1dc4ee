//! What the engines know about a cost type beyond its laws: how it overflows, how it rounds, and
//! whether it maps onto integer keys.

use super::Cost;

/// Floats that differ by less than this share (about 10^-12) tie in A*.
const FLOAT_TIE: f64 = 1.0 / (1_u64 << 40) as f64;

/// The low bits of a float's 52, which together are worth less than `FLOAT_TIE`.
const FLOAT_NOISE: u64 = (1 << 11) - 1;

/// A float may exceed `max_cost` by this share, besides the rounding in its weights. Engines add in
/// different orders, and two sums of the same 400,000 weights can differ by no more.
pub(crate) const SUM_ROUNDING: f64 = 1e-10;

/// A lower bound may exceed the cost that it bounds by this share, which is many roundings of an
/// `f32`. A route is pruned only past that, since its own cost will be checked anyway.
const LOWER_BOUND_ROUNDING: f64 = 1e-5;

/// `Cost` is open, so it cannot have private methods. It has this value instead, which other
/// crates can neither name nor look into. [`CostArithmetic`] says what each part means.
#[expect(missing_debug_implementations, reason = "no other crate can use it")]
pub struct Arithmetic<C> {
    keys: Option<Keys<C>>,
    largest: Option<C>,
    rounds: bool,
    overflow_floor: fn(C, C) -> C,
    at_least_zero: fn(C) -> C,
    raised_by: fn(C, f64) -> C,
    no_part_exceeds: fn(C, C) -> bool,
    add_within: fn(C, C, Option<C>) -> Option<C>,
    is_clearly_below: fn(C, C, C) -> bool,
    swallows: fn(C, C) -> bool,
    without_noise: fn(C) -> C,
}

/// An order-keeping map between a cost type and `u64`.
#[derive(Clone, Copy)]
pub(crate) struct Keys<C> {
    pub(crate) to_key: fn(C) -> u64,
    pub(crate) from_key: fn(u64) -> C,
}

impl<C: Cost> Arithmetic<C> {
    /// All that the laws give. A type may have several parts, so a sum that overflows is known
    /// only to be above both of its terms.
    pub(super) const GENERAL: Self = Self {
        keys: None,
        largest: None,
        rounds: false,
        overflow_floor: |a, b| C::LARGEST.unwrap_or(if a < b { b } else { a }),
        at_least_zero: |cost| if cost < C::ZERO { C::ZERO } else { cost },
        raised_by: |cost, _| cost,
        no_part_exceeds: |cost, limit| cost <= limit,
        add_within: |cost, step, limit| {
            let sum = cost.checked_add(step).filter(|_| !step.is_impassable());
            sum.filter(|&sum| limit.is_none_or(|limit| sum <= limit))
        },
        is_clearly_below: |a, b, _| a < b,
        swallows: |_, _| false,
        without_noise: |cost| cost,
    };

    pub(super) const fn up_to(largest: C) -> Self {
        Self {
            largest: Some(largest),
            ..Self::GENERAL
        }
    }
}

impl Arithmetic<u64> {
    pub(super) const INTEGER: Self = Self {
        keys: Some(Keys {
            to_key: |cost| cost,
            from_key: |key| key,
        }),
        // One comparison serves both checks, here and for floats.
        add_within: |cost, step, limit| {
            (step <= limit.unwrap_or(u64::MAX).saturating_sub(cost)).then(|| cost + step)
        },
        ..Self::up_to(u64::MAX)
    };
}

impl Arithmetic<f64> {
    pub(super) const FLOAT: Self = Self {
        // Floats that are not negative order as their bits do.
        keys: Some(Keys {
            to_key: f64::to_bits,
            from_key: f64::from_bits,
        }),
        rounds: true,
        raised_by: |cost, share| (cost + cost.abs() * share).min(f64::MAX.max(cost)),
        add_within: |cost, step, limit| {
            Some(cost + step).filter(|&sum| sum <= limit.unwrap_or(f64::MAX))
        },
        is_clearly_below: |a, b, scale| b - a > scale * FLOAT_TIE,
        swallows: |total, step| step <= total * FLOAT_TIE && step > 0.0,
        // Sums of subnormals are exact, and their low bits may be all that they have.
        without_noise: |cost| match cost < f64::MIN_POSITIVE {
            true => cost,
            false => f64::from_bits(cost.to_bits() & !FLOAT_NOISE),
        },
        ..Self::up_to(f64::MAX)
    };
}

impl<A: Cost, B: Cost> Arithmetic<(A, B)> {
    pub(super) const PAIR: Self = Self {
        largest: match (A::LARGEST, B::LARGEST) {
            (Some(a), Some(b)) => Some((a, b)),
            _ => None,
        },
        rounds: A::ROUNDS || B::ROUNDS,
        overflow_floor: |x, y| (x.0.sum_or_floor(y.0), x.1.overflow_floor(y.1)),
        at_least_zero: |x| {
            if x.0 < A::ZERO {
                Cost::ZERO
            } else {
                (x.0.at_least_zero(), x.1.at_least_zero())
            }
        },
        raised_by: |x, share| (x.0.raised_by(share), x.1.raised_by(share)),
        no_part_exceeds: |x, y| x.0.no_part_exceeds(y.0) && x.1.no_part_exceeds(y.1),
        // The scale's second part bounds nothing: an answer may have more of the first and less.
        is_clearly_below: |x, y, scale| {
            x < y && (x.0.is_clearly_below(y.0, scale.0) || x.1.is_clearly_below(y.1, x.1))
        },
        swallows: |total, step| total.0.swallows(step.0) || total.1.swallows(step.1),
        ..Self::GENERAL
    };
}

/// The engines' view of [`Arithmetic`]. Every call folds away at compile time.
pub(crate) trait CostArithmetic: Cost {
    const KEYS: Option<Keys<Self>> = Self::ARITHMETIC.keys;

    /// The keys, if they are the costs themselves.
    const INTEGER_KEYS: Option<Keys<Self>> = if Self::ROUNDS { None } else { Self::KEYS };

    const LARGEST: Option<Self> = Self::ARITHMETIC.largest;

    /// Whether sums are rounded.
    const ROUNDS: bool = Self::ARITHMETIC.rounds;

    /// Whether the cost is one float, and not a pair that holds one.
    const IS_FLOAT: bool = Self::ROUNDS && Self::KEYS.is_some();

    /// The sum, if `step` is a move, and the sum fits and is within `limit`, as `self` is.
    #[inline(always)]
    fn add_within(self, step: Self, limit: Option<Self>) -> Option<Self> {
        (Self::ARITHMETIC.add_within)(self, step, limit)
    }

    /// The *floor* of a sum that does not fit: the greatest cost that is known to be below it. For
    /// one number that is the largest cost, but a pair whose second part overflows may be cheap.
    #[inline(always)]
    fn overflow_floor(self, other: Self) -> Self {
        (Self::ARITHMETIC.overflow_floor)(self, other)
    }

    /// The floor of `self + step`, if `step` is a move and the sum overflows, but not `limit`.
    #[inline(always)]
    fn overflow_within(self, step: Self, limit: Option<Self>) -> Option<Self> {
        let overflows = self.checked_add(step).is_none() && !step.is_impassable();
        let floor = overflows.then(|| self.overflow_floor(step));
        floor.filter(|&floor| limit.is_none_or(|limit| floor < limit))
    }

    /// A lower bound on the sum: the sum itself, if it fits.
    #[inline(always)]
    fn sum_or_floor(self, other: Self) -> Self {
        self.checked_add(other)
            .unwrap_or_else(|| self.overflow_floor(other))
    }

    /// The least value from `self` up that has no negative part, as no path's cost has.
    #[inline(always)]
    fn at_least_zero(self) -> Self {
        (Self::ARITHMETIC.at_least_zero)(self)
    }

    /// `self`, with each part that rounds raised by `share` of itself.
    #[inline(always)]
    fn raised_by(self, share: f64) -> Self {
        (Self::ARITHMETIC.raised_by)(self, share)
    }

    /// The limit for lower bounds on a path's cost, where `self` is the limit for that cost.
    #[inline(always)]
    fn limit_for_lower_bounds(self) -> Self {
        self.raised_by(LOWER_BOUND_ROUNDING)
    }

    /// Whether each part of `self` is at most the same part of `limit`.
    fn no_part_exceeds(self, limit: Self) -> bool {
        (Self::ARITHMETIC.no_part_exceeds)(self, limit)
    }

    /// Whether `self` is at most `other`, or would be but for rounding of `share` in each part.
    fn is_about_at_most(self, other: Self, share: f64) -> bool {
        self <= other || self.no_part_exceeds(other.raised_by(share))
    }

    /// Whether `self` is below `other` by more than the rounding in a cost of size `scale`.
    #[inline(always)]
    fn is_clearly_below(self, other: Self, scale: Self) -> bool {
        (Self::ARITHMETIC.is_clearly_below)(self, other, scale)
    }

    /// Whether `step` is not zero, and yet is lost in the rounding of `self`.
    #[inline(always)]
    fn swallows(self, step: Self) -> bool {
        (Self::ARITHMETIC.swallows)(self, step)
    }

    /// `self`, rounded down so that costs which differ only by rounding are mostly equal.
    #[inline(always)]
    fn without_noise(self) -> Self {
        (Self::ARITHMETIC.without_noise)(self)
    }

    /// Whether it is a number, and zero or more.
    fn is_valid(self) -> bool {
        self.is_number() && self >= Self::ZERO
    }

    /// Whether no part of it is NaN.
    #[inline(always)]
    fn is_number(self) -> bool {
        self.partial_cmp(&self).is_some()
    }
}

impl<C: Cost> CostArithmetic for C {}

/// Makes `least` the lesser of itself and `cost`, if there is one.
#[inline(always)]
pub(crate) fn lower<C: Cost>(least: &mut Option<C>, cost: Option<C>) {
    if cost.is_some() && (least.is_none() || cost < *least) {
        *least = cost;
    }
}
