//! What a heuristic may return, and what that says about a route.

use super::arithmetic::{is_number, overflow_within};
use super::cost::Cost;
use crate::error::Fault;

/// What a [heuristic](crate::search::Query::heuristic) may return when costs are of type `C`:
/// a `C`, any integer up to 64 bits for `u64`, or an `f32` for `f64`. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "a heuristic for costs of type `{C}` cannot return `{Self}`",
    note = "return a `{C}`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Estimate<C>: IntoCost<C> {}

pub(crate) trait IntoCost<C> {
    fn into_cost(self) -> C;
}

impl<C: Cost> Estimate<C> for C {}

impl<C: Cost> IntoCost<C> for C {
    #[inline]
    fn into_cost(self) -> C {
        self
    }
}

impl Estimate<f64> for f32 {}

impl IntoCost<f64> for f32 {
    #[inline]
    fn into_cost(self) -> f64 {
        self.into()
    }
}

macro_rules! integer_estimates {
    ($($integer:ty)*) => {$(
        impl Estimate<u64> for $integer {}

        impl IntoCost<u64> for $integer {
            #[inline]
            fn into_cost(self) -> u64 {
                u64::try_from(self).unwrap_or(0)
            }
        }
    )*};
}
integer_estimates!(u8 u16 u32 usize i8 i16 i32 i64 isize);

/// `estimate` as a search takes it: a negative one counts as zero.
#[inline]
pub(crate) fn checked_estimate<C: Cost>(estimate: impl Estimate<C>) -> Result<C, Fault> {
    let estimate = estimate.into_cost();
    if is_number(estimate) {
        Ok(C::at_least_zero(estimate))
    } else {
        Err(Fault::NanEstimate)
    }
}

/// The least that a path through a state can cost: its cost so far, plus its estimate.
#[derive(Clone, Copy)]
pub(crate) struct FValue<C> {
    pub(crate) value: C,
    /// Whether the sum overflowed, so that `value` is only a lower bound on it.
    pub(crate) has_overflowed: bool,
}

impl<C: Cost> FValue<C> {
    /// `None` if the state is a dead end, or if the f-value is over `limit`.
    #[inline]
    pub(crate) fn of(cost: C, estimate: C, limit: Option<C>) -> Option<Self> {
        match C::add_within(cost, estimate, limit) {
            Some(value) => Some(Self {
                value,
                has_overflowed: false,
            }),
            None => Self::of_failed_sum(cost, estimate, limit),
        }
    }

    /// The largest cost is a fair estimate for a dead end, so its overflow is no error.
    #[inline]
    fn of_failed_sum(cost: C, estimate: C, limit: Option<C>) -> Option<Self> {
        // `(1.0, +inf)` is a true lower bound on `(2.0, 0.0)`, and so marks no dead end.
        let is_partly_infinite =
            estimate.is_impassable() && C::LARGEST.is_some_and(|largest| estimate <= largest);
        let value = if is_partly_infinite {
            C::overflow_bound(cost, estimate)
        } else {
            overflow_within(cost, estimate, limit)?
        };
        Some(Self {
            value,
            has_overflowed: true,
        })
    }
}
