//! The weights that may be negative.

use super::definition::Weight;
use super::labeled::Labeled;
use super::numbers::Integer;
use super::sum::Sum;
use crate::error::Fault;
use core::fmt::{Debug, Display};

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

/// How a weight is summed into a cost of type `C`, which may be negative.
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

    #[inline]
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

            #[inline]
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

    #[inline]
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
