//! Counts a query's work, and asks `cancel_if` whether to go on.

use crate::error::{Error, Result};

/// The work done so far, as [`cancel_if`](crate::search::Query::cancel_if) sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress<C = u64> {
    /// How many states this query has expanded, counting a state again each time it is.
    pub settled: u64,
    /// How many states are stored now.
    pub stored: usize,
    /// The cost at which the state in hand was reached. In IDA*, a lower bound on the answer. In
    /// `bellman_ford` it may fall, and it is zero where it would be less.
    pub cost: C,
}

/// Says whether to give up: a closure given to [`cancel_if`](crate::search::Query::cancel_if),
/// or [`Uncancelled`]. This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Cancel<C>: AskToCancel<C> {}
impl<C, T: AskToCancel<C>> Cancel<C> for T {}

pub(crate) trait AskToCancel<C> {
    /// If this is false, the counting is compiled away.
    const IS_ACTIVE: bool;

    fn should_cancel(&mut self, progress: Progress<C>) -> bool;
}

/// Marks a query that has no [`cancel_if`](crate::search::Query::cancel_if).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Uncancelled;

impl<C> AskToCancel<C> for Uncancelled {
    const IS_ACTIVE: bool = false;

    fn should_cancel(&mut self, _: Progress<C>) -> bool {
        false
    }
}

impl<C, F: FnMut(Progress<C>) -> bool> AskToCancel<C> for F {
    const IS_ACTIVE: bool = true;

    fn should_cancel(&mut self, progress: Progress<C>) -> bool {
        self(progress)
    }
}

/// Polls before the first expansion, and then after so many expansions or so many moves.
const POLL_EXPANSIONS: u64 = 256;
const POLL_MOVES: u64 = 1 << 14;

/// A query's `cancel_if`, and the work that has been done since it was last asked.
pub(crate) struct CancelCheck<K> {
    expansions: u64,
    moves_since_poll: u64,
    cancel: K,
}

impl<K> CancelCheck<K> {
    pub(crate) fn new(cancel: K) -> Self {
        Self {
            expansions: 0,
            moves_since_poll: 0,
            cancel,
        }
    }

    /// Counts the expansion of a state at `cost`, and fails if it is time to ask and the caller
    /// cancels.
    #[inline]
    pub(super) fn count_expansion<C>(&mut self, cost: C, stored: usize) -> Result<()>
    where
        K: Cancel<C>,
    {
        if !K::IS_ACTIVE {
            return Ok(());
        }
        let settled = self.expansions;
        if settled.is_multiple_of(POLL_EXPANSIONS) || self.moves_since_poll >= POLL_MOVES {
            self.moves_since_poll = 0;
            if self.cancel.should_cancel(Progress {
                settled,
                stored,
                cost,
            }) {
                return Err(Error::Cancelled);
            }
        }
        self.expansions += 1;
        Ok(())
    }

    /// Asks at once, before a block of states at `cost` is expanded on other threads.
    #[cfg(feature = "rayon")]
    pub(super) fn ask_before_block<C>(&mut self, cost: C, stored: usize) -> Result<()>
    where
        K: Cancel<C>,
    {
        let settled = self.expansions;
        if self.cancel.should_cancel(Progress {
            settled,
            stored,
            cost,
        }) {
            return Err(Error::Cancelled);
        }
        Ok(())
    }

    #[cfg(feature = "rayon")]
    pub(super) fn count_block(&mut self, expansions: usize) {
        self.expansions += expansions as u64;
    }

    #[inline]
    pub(super) fn count_move<C>(&mut self)
    where
        K: Cancel<C>,
    {
        if K::IS_ACTIVE {
            self.moves_since_poll += 1;
        }
    }
}
