//! The closest state that A* has reached, for a goal that it may never find.
//!
//! Invariant: no state is dropped for its estimate, so a search that finds no goal has reached every
//! state at its least cost.

use crate::node::Entry;
use crate::weight::Cost;

/// The cheapest of the entries that have the least measure so far.
struct Nearest<D, C>(Option<(D, Entry<C>)>);

impl<D: Copy + PartialOrd, C: Cost> Nearest<D, C> {
    #[inline]
    fn consider(&mut self, measure: D, entry: Entry<C>) {
        if self
            .0
            .is_none_or(|(least, best)| (measure, entry.cost) < (least, best.cost))
        {
            self.0 = Some((measure, entry));
        }
    }

    fn entry(&self) -> Option<Entry<C>> {
        self.0.map(|(_, entry)| entry)
    }
}

/// Watches the estimates of a search.
pub(crate) struct Closest<C> {
    by_estimate: Nearest<C, C>,
    /// On a map whose heuristic is zero everywhere, the distance to the goal takes its place.
    by_distance: Nearest<f64, C>,
    has_only_zero_estimates: bool,
}

impl<C: Cost> Closest<C> {
    pub(crate) fn new() -> Self {
        Self {
            by_estimate: Nearest(None),
            by_distance: Nearest(None),
            has_only_zero_estimates: true,
        }
    }

    /// Notes a state that has been reached, and returns the estimate for A* to use.
    #[inline]
    pub(crate) fn observe(
        &mut self,
        entry: Entry<C>,
        estimate: C,
        distance_to_goal: impl FnOnce() -> Option<f64>,
    ) -> C {
        self.by_estimate.consider(estimate, entry);
        self.has_only_zero_estimates &= estimate == C::ZERO;
        if self.has_only_zero_estimates
            && let Some(distance) = distance_to_goal()
        {
            self.by_distance.consider(distance, entry);
        }
        without_dead_end(estimate)
    }

    pub(crate) fn has_only_zero_estimates(&self) -> bool {
        self.has_only_zero_estimates
    }

    pub(crate) fn entry(&self) -> Option<Entry<C>> {
        match self.by_distance.entry() {
            Some(entry) if self.has_only_zero_estimates => Some(entry),
            _ => self.by_estimate.entry(),
        }
    }
}

/// The closest state may lie beyond a dead end, which must therefore wait rather than be dropped.
#[inline]
fn without_dead_end<C: Cost>(estimate: C) -> C {
    if !estimate.is_impassable() {
        return estimate;
    }
    match C::LARGEST {
        Some(largest) if largest < estimate => largest,
        Some(_) => estimate,
        None => C::ZERO,
    }
}
