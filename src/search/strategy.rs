//! The markers that say how a query looks for its goal. `solve` runs them.

use crate::debug::debug_by_name;
use crate::error::Fault;
use crate::node::Entry;
use crate::weight::{
    Cost, Estimate, FValue, Factor, Scalable, checked_estimate, limit_for_lower_bounds,
};

/// Marks a query that searches outwards evenly, with no heuristic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Blind;

/// Marks a query that runs A* with the heuristic `H`.
pub struct Guided<H>(pub(super) H);
debug_by_name!([H] Guided<H>);

impl<H> Guided<H> {
    /// The heuristic in the form that the A* engine calls.
    #[inline]
    pub(super) fn into_heuristic<S, C: Cost, T: Estimate<C>>(
        self,
    ) -> impl FnMut(Entry<C>, &S) -> Result<Option<C>, Fault>
    where
        H: FnMut(&S) -> T,
    {
        let Self(mut estimate) = self;
        #[cfg_attr(not(debug_assertions), inline(always))]
        move |_, state| checked_estimate(estimate(state)).map(Some)
    }
}

/// Marks a query that runs weighted A* with the heuristic `H`.
pub struct Weighted<H> {
    pub(super) estimate: H,
    pub(super) factor: Factor,
}
debug_by_name!([H] Weighted<H>);

impl<H> Weighted<H> {
    /// The inflated heuristic (Pohl, 1970). A state is ruled out only if its own estimate takes it
    /// past `max_cost`, so that a path within that is still found.
    #[inline]
    pub(super) fn into_heuristic<S, C: Cost + Scalable, T: Estimate<C>>(
        mut self,
        max_cost: Option<C>,
    ) -> impl FnMut(Entry<C>, &S) -> Result<Option<C>, Fault>
    where
        H: FnMut(&S) -> T,
    {
        let limit = limit_for_lower_bounds(max_cost);
        #[cfg_attr(not(debug_assertions), inline(always))]
        move |entry, state| {
            let estimate = checked_estimate((self.estimate)(state))?;
            let is_within_limit = FValue::of(entry.cost, estimate, limit).is_some();
            Ok(is_within_limit.then(|| estimate.times(self.factor)))
        }
    }
}

/// Marks a query that runs IDA* with the heuristic `H`.
pub struct Deepening<H>(pub(super) H);
debug_by_name!([H] Deepening<H>);

/// Marks a query that searches from both ends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TwoWay;

/// A strategy that only bounds the cost that is left, and so goes with any algorithm.
#[diagnostic::on_unimplemented(
    message = "trade-offs are found by a plain search, or with a heuristic that returns a pair",
    note = "leave out `.bidirectional()` or `.iterative_deepening()`"
)]
pub(super) trait LowerBounds<S, C> {
    fn lower_bound(&mut self, state: &S) -> Result<C, Fault>;
}

impl<S, C: Cost> LowerBounds<S, C> for Blind {
    #[inline]
    fn lower_bound(&mut self, _: &S) -> Result<C, Fault> {
        Ok(C::ZERO)
    }
}

impl<S, C: Cost, T: Estimate<C>, H: FnMut(&S) -> T> LowerBounds<S, C> for Guided<H> {
    #[inline]
    fn lower_bound(&mut self, state: &S) -> Result<C, Fault> {
        checked_estimate((self.0)(state))
    }
}
