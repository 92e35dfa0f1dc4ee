//! Sums and comparisons that are the same for every cost type.

use super::cost::Cost;

/// A float may exceed `max_cost` by this share, besides the rounding in its weights. Engines add in
/// different orders, and two sums of the same 400,000 weights can differ by no more.
pub(crate) const SUM_ROUNDING: f64 = 1e-10;

/// A lower bound may exceed the cost that it bounds by this share, which is many roundings of an
/// `f32`. A route is pruned only past that, since its own cost will be checked anyway.
const LOWER_BOUND_ROUNDING: f64 = 1e-5;

/// A lower bound on `cost + step`, if that sum overflows and may yet be below `limit`.
#[inline]
pub(crate) fn overflow_within<C: Cost>(cost: C, step: C, limit: Option<C>) -> Option<C> {
    if step.is_impassable() || cost.checked_add(step).is_some() {
        return None;
    }
    let bound = C::overflow_bound(cost, step);
    limit.is_none_or(|limit| bound < limit).then_some(bound)
}

/// `a + b`, or a lower bound on it if it overflows.
#[inline]
pub(crate) fn sum_or_bound<C: Cost>(a: C, b: C) -> C {
    a.checked_add(b).unwrap_or_else(|| C::overflow_bound(a, b))
}

/// The limit for lower bounds on a path's cost, where `max_cost` is the limit for that cost.
#[inline]
pub(crate) fn limit_for_lower_bounds<C: Cost>(max_cost: Option<C>) -> Option<C> {
    max_cost.map(|limit| C::raised_by(limit, LOWER_BOUND_ROUNDING))
}

/// Whether `a` is at most `b`, or would be but for a rounding of `share` in each part.
pub(crate) fn is_about_at_most<C: Cost>(a: C, b: C, share: f64) -> bool {
    a <= b || C::no_part_exceeds(a, C::raised_by(b, share))
}

/// Whether no part of `cost` is NaN.
#[inline]
pub(crate) fn is_number<C: Cost>(cost: C) -> bool {
    cost.partial_cmp(&cost).is_some()
}

/// Whether `cost` is a number, and zero or more.
pub(crate) fn is_valid_cost<C: Cost>(cost: C) -> bool {
    is_number(cost) && cost >= C::ZERO
}

/// Lowers `least` to `cost`, or sets it if it is `None`.
#[inline]
pub(crate) fn keep_least<C: Cost>(least: &mut Option<C>, cost: C) {
    if least.is_none_or(|least| cost < least) {
        *least = Some(cost);
    }
}
