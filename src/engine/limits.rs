//! When a search stops short: by cost, by states, or at the caller's word.

use crate::error::{Error, Result};
use crate::weight::Cost;

#[derive(Clone, Copy)]
pub(crate) struct Limits<C> {
    pub(crate) max_cost: Option<C>,
    pub(crate) max_states: Option<usize>,
}

impl<C: Cost> Limits<C> {
    pub(crate) const NONE: Self = Self { max_cost: None, max_states: None };

    pub(crate) fn set_max_cost(&mut self, cost: C) -> Result<()> {
        // The second test finds a NaN behind the first part of a pair.
        if !(cost >= C::ZERO && cost.partial_cmp(&cost).is_some()) {
            let reason = "`max_cost` is negative or NaN: give a limit of zero or more";
            return Err(Error::InvalidArgument { reason });
        }
        let is_infinite = C::KEYS.is_some_and(|keys| cost > keys.largest);
        self.max_cost = (!is_infinite).then_some(cost);
        Ok(())
    }
}

/// The answer of a search that ran out of states, having `dropped` a route or not. Under
/// `max_cost`, a route that overflowed was over the limit anyway.
pub(crate) fn no_path<T, C>(dropped: bool, max_cost: Option<C>) -> Result<Option<T>> {
    if dropped && max_cost.is_none() { Err(Error::CostOverflow) } else { Ok(None) }
}

/// The work done so far, as [`cancel_if`](crate::search::Query::cancel_if) sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress<C = u64> {
    /// How many states this query has expanded, counting a state again each time it is.
    pub settled: u64,
    /// How many states are stored now.
    pub stored: usize,
    /// The cost at which the state in hand was reached. In IDA*, a lower bound on the answer.
    pub cost: C,
}

/// Says whether to give up: a closure given to [`cancel_if`](crate::search::Query::cancel_if),
/// or [`Uncancelled`]. This trait is sealed.
pub trait Cancel<C>: Poll<C> {}
impl<C, T: Poll<C>> Cancel<C> for T {}

pub trait Poll<C> {
    #[doc(hidden)]
    const ACTIVE: bool;

    #[doc(hidden)]
    fn should_cancel(&mut self, progress: Progress<C>) -> bool;
}

/// Marks a query that has no [`cancel_if`](crate::search::Query::cancel_if).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Uncancelled;

impl<C> Poll<C> for Uncancelled {
    const ACTIVE: bool = false;

    fn should_cancel(&mut self, _: Progress<C>) -> bool {
        false
    }
}

impl<C, F: FnMut(Progress<C>) -> bool> Poll<C> for F {
    const ACTIVE: bool = true;

    fn should_cancel(&mut self, progress: Progress<C>) -> bool {
        self(progress)
    }
}

/// Counts expansions, and polls for cancellation at the first and at every `POLL_INTERVAL` after.
pub(crate) struct Meter<K> {
    settled: u64,
    cancel: K,
}

impl<K> Meter<K> {
    const POLL_INTERVAL: u64 = 256;

    pub(crate) fn new(cancel: K) -> Self {
        Self { settled: 0, cancel }
    }

    #[inline(always)]
    pub(crate) fn tick<C>(&mut self, stored: usize, cost: C) -> Result<()>
    where
        K: Poll<C>,
    {
        if K::ACTIVE {
            let settled = self.settled;
            let progress = Progress { settled, stored, cost };
            if settled.is_multiple_of(Self::POLL_INTERVAL) && self.cancel.should_cancel(progress) {
                return Err(Error::Cancelled);
            }
            self.settled += 1;
        }
        Ok(())
    }
}
