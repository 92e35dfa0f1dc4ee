//! What a heuristic may return, and what that says about a route.

use super::{Cost, CostArithmetic};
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
#[inline(always)]
pub(crate) fn checked_estimate<C: Cost>(estimate: C) -> Result<C, Fault> {
    if estimate.is_number() {
        Ok(estimate.at_least_zero())
    } else {
        Err(Fault::NanEstimate)
    }
}

/// The least that a route through a state can cost, and whether that is only the floor of a sum
/// that overflowed. `None` if the state is a dead end, or leads to no goal within `max_cost`.
#[inline(always)]
pub(crate) fn total_of<C: Cost>(cost: C, estimate: C, max_cost: Option<C>) -> Option<(C, bool)> {
    let max_cost = max_cost.map(C::limit_for_lower_bounds);
    match cost.add_within(estimate, max_cost) {
        Some(total) => Some((total, false)),
        // The largest cost is a fair estimate for a dead end, so its overflow is no error.
        None => {
            // `(1.0, +inf)` is a true lower bound on `(2.0, 0.0)`, and so marks no dead end.
            let finite = C::LARGEST.filter(|&top| estimate.is_impassable() && estimate <= top);
            let floor = finite.map(|_| cost.overflow_floor(estimate));
            floor
                .or_else(|| cost.overflow_within(estimate, max_cost))
                .map(|floor| (floor, true))
        }
    }
}
