//! The weights that may be negative, and the numbers in which they are summed.

use super::{Integer, Labeled, Weight};
use crate::error::Fault;
use core::fmt::{Debug, Display};
use core::ops::Add;

/// The weights that [`bellman_ford`](crate::search::Query::bellman_ford) and
/// [`AllPairs::signed`](crate::graph::AllPairs::signed) take: integers and floats, labeled or not.
/// This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`bellman_ford` and `AllPairs::signed` cannot sum weights of type `{Self}`",
    note = "use integers or floats; or, if no weight is negative, call `tree` or `AllPairs::new`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait SignedWeight: Weight + Summand<<Self as SignedWeight>::SignedCost> {
    /// The type of a path's cost: `i64` for integers, and `f64` for floats.
    type SignedCost: Copy + PartialOrd + Debug + Display + Send + Sync;
}

pub(crate) trait Summand<C>: Weight {
    type Sum: Sum;

    /// This weight as a term of a sum, or `None` if it is no move.
    fn term(&self) -> Result<Option<Self::Sum>, Fault>;

    /// The sum as a cost, if it fits.
    fn signed_cost(sum: Self::Sum) -> Option<C>;

    /// The nearest cost to the sum that is zero or more.
    fn clamped_cost(sum: Self::Sum) -> Self::Cost;
}

#[diagnostic::do_not_recommend]
impl<T: Integer> SignedWeight for T {
    type SignedCost = i64;
}

impl<T: Integer> Summand<i64> for T {
    type Sum = i128;

    #[inline(always)]
    fn term(&self) -> Result<Option<i128>, Fault> {
        Ok(Some(self.widened()))
    }

    #[inline]
    fn signed_cost(sum: i128) -> Option<i64> {
        sum.try_into().ok()
    }

    #[inline]
    fn clamped_cost(sum: i128) -> u64 {
        sum.clamp(0, u64::MAX.into()) as u64
    }
}

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl SignedWeight for $float {
            type SignedCost = f64;
        }

        impl Summand<f64> for $float {
            type Sum = f64;

            #[inline(always)]
            fn term(&self) -> Result<Option<f64>, Fault> {
                match f64::from(*self) {
                    term if term.is_finite() => Ok(Some(term)),
                    f64::INFINITY => Ok(None),
                    _ => Err(Fault::InvalidWeight),
                }
            }

            #[inline]
            fn signed_cost(sum: f64) -> Option<f64> {
                sum.is_finite().then_some(sum)
            }

            #[inline]
            fn clamped_cost(sum: f64) -> f64 {
                sum.max(0.0)
            }
        }
    )*};
}
floats!(f32 f64);

impl<L: Clone, W: SignedWeight> SignedWeight for Labeled<L, W> {
    type SignedCost = W::SignedCost;
}

impl<L: Clone, W: SignedWeight> Summand<W::SignedCost> for Labeled<L, W> {
    type Sum = W::Sum;

    #[inline(always)]
    fn term(&self) -> Result<Option<W::Sum>, Fault> {
        self.weight().term()
    }

    fn signed_cost(sum: W::Sum) -> Option<W::SignedCost> {
        W::signed_cost(sum)
    }

    fn clamped_cost(sum: W::Sum) -> W::Cost {
        W::clamped_cost(sum)
    }
}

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

    fn to_sum_bits(self) -> SumBits;
    fn from_sum_bits(bits: SumBits) -> Self;
}

impl Sum for i128 {
    const ZERO: Self = 0;
    const UNBOUNDED: Self = Self::MIN;
    const ROUNDS: bool = false;

    #[inline(always)]
    fn is_unbounded(self) -> bool {
        self == Self::UNBOUNDED
    }

    fn closes_negative_cycle(self, costs: impl Iterator<Item = Self>, _: f64) -> bool {
        costs.last().is_some_and(|first| self < first)
    }

    #[inline(always)]
    fn to_sum_bits(self) -> SumBits {
        self
    }

    #[inline(always)]
    fn from_sum_bits(bits: SumBits) -> Self {
        bits
    }
}

/// A sum is off by about 10^-16 of its size. This leaves room for weights that were rounded too.
const ROUNDING_SHARE: f64 = 1e-14;

impl Sum for f64 {
    const ZERO: Self = 0.0;
    const UNBOUNDED: Self = Self::NAN;
    const ROUNDS: bool = true;

    #[inline(always)]
    fn is_unbounded(self) -> bool {
        self.is_nan()
    }

    fn closes_negative_cycle(
        self,
        costs: impl Iterator<Item = Self>,
        weight_rounding: f64,
    ) -> bool {
        let mut tolerance = 0.0;
        let mut later_cost = self;
        for cost in costs {
            tolerance += cost.abs() * ROUNDING_SHARE;
            if weight_rounding > 0.0 {
                let weight = later_cost - cost;
                tolerance += weight.abs() * weight_rounding;
            }
            later_cost = cost;
        }
        later_cost - self > tolerance
    }

    #[inline(always)]
    fn to_sum_bits(self) -> SumBits {
        self.to_bits().into()
    }

    #[inline(always)]
    fn from_sum_bits(bits: SumBits) -> Self {
        Self::from_bits(bits as u64)
    }
}
