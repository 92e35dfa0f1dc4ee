//! The markers that say how a query looks for its goal. `solve` runs them.

use crate::debug::debug_by_name;
use crate::error::Fault;
use crate::node::Entry;
use crate::weight::{Cost, Estimate, checked_estimate};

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
    ) -> impl FnMut(Entry<C>, &S) -> Result<C, Fault>
    where
        H: FnMut(&S) -> T,
    {
        let Self(mut estimate) = self;
        #[cfg_attr(not(debug_assertions), inline(always))]
        move |_, state| checked_estimate(estimate(state))
    }
}

/// Marks a query that runs IDA* with the heuristic `H`.
pub struct Deepening<H>(pub(super) H);
debug_by_name!([H] Deepening<H>);

/// Marks a query that searches from both ends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TwoWay;
