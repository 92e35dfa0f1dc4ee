//! Sums of pairs, where each part has a limit of its own.

use crate::error::Fault;
use crate::weight::{
    Cost, FValue, is_valid_cost, keep_least, limit_for_lower_bounds, limit_with_room,
    overflow_within,
};

/// A sum of pairs. A part that overflowed is a lower bound.
#[derive(Clone, Copy)]
pub(super) struct PairSum<A, B> {
    pub(super) cost: (A, B),
    pub(super) has_overflowed: bool,
}

/// The most that each part of a path's cost may be.
#[derive(Clone, Copy)]
pub(crate) struct PartLimits<A, B> {
    first: Option<A>,
    second: Option<B>,
}

impl<A: Cost, B: Cost> PartLimits<A, B> {
    /// The limits for a caller's `max_cost` and `budget`, on weights that may each be off by
    /// `weight_rounding` of themselves.
    pub(crate) fn new(
        max_cost: Option<(A, B)>,
        budget: Option<B>,
        weight_rounding: f64,
    ) -> Result<Self, Fault> {
        if max_cost.is_some_and(|limit| !has_valid_parts(limit)) {
            return Err(Fault::InvalidLimit);
        }
        if budget.is_some_and(|budget| !is_valid_cost(budget)) {
            return Err(Fault::InvalidBudget);
        }
        let (first, mut second) = max_cost.unzip();
        if let Some(budget) = budget {
            keep_least(&mut second, budget);
        }
        Ok(Self {
            first: first.and_then(|limit| limit_with_room(limit, weight_rounding)),
            second: second.and_then(|limit| limit_with_room(limit, weight_rounding)),
        })
    }

    /// The limits for a cost plus an estimate, which may have been rounded up.
    pub(super) fn for_lower_bounds(self) -> Self {
        Self {
            first: limit_for_lower_bounds(self.first),
            second: limit_for_lower_bounds(self.second),
        }
    }

    /// `cost + step`, unless a part of it is over its limit, or a part of `step` is impassable.
    #[inline]
    pub(super) fn add(&self, cost: (A, B), step: (A, B)) -> Option<PairSum<A, B>> {
        let first = A::add_within(cost.0, step.0, self.first);
        let second = B::add_within(cost.1, step.1, self.second);
        let has_overflowed = first.is_none() || second.is_none();
        let first = first.or_else(|| overflow_within(cost.0, step.0, self.first))?;
        let second = second.or_else(|| overflow_within(cost.1, step.1, self.second))?;
        Some(PairSum {
            cost: (first, second),
            has_overflowed,
        })
    }

    /// `cost + estimate`, unless a part of it is over its limit, or marks a dead end.
    #[inline]
    pub(super) fn f_value(&self, cost: (A, B), estimate: (A, B)) -> Option<(A, B)> {
        let first = FValue::of(cost.0, estimate.0, self.first)?;
        let second = FValue::of(cost.1, estimate.1, self.second)?;
        Some((first.value, second.value))
    }
}

/// Whether each part is a number, and zero or more.
#[inline]
pub(super) fn has_valid_parts<A: Cost, B: Cost>(cost: (A, B)) -> bool {
    is_valid_cost(cost.0) && is_valid_cost(cost.1)
}
