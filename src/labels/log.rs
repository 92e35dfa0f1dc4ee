//! The discovered states in order, under a limit.

use super::Node;
use crate::error::{Error, Fault, Result};
use crate::fallible::grow_towards;
use alloc::vec::Vec;

pub(crate) struct Log<S> {
    pub(super) states: Vec<S>,
    /// How many entries repeat an earlier one. The limit does not count them.
    pub(super) repeats: usize,
    pub(super) limit: usize,
    /// How many states another search has stored under the same limit.
    pub(crate) elsewhere: usize,
    /// The most states that this search can find.
    pub(crate) expected: usize,
    /// The first error of this search. A move cannot return one, and testing for one at every
    /// step of a move would double its instructions, so it waits here for `check`.
    failure: Option<Error>,
    /// A cache of `check`, which is known to pass at any length below this.
    sound_below: usize,
}

impl<S> Log<S> {
    pub(super) fn new() -> Self {
        let (states, failure) = (Vec::new(), None);
        Self {
            states,
            repeats: 0,
            limit: 0,
            elsewhere: 0,
            expected: 0,
            failure,
            sound_below: 0,
        }
    }

    /// None of the `kept` entries may be a repeat.
    pub(super) fn truncate(&mut self, kept: usize) {
        (self.repeats, self.failure) = (0, None);
        self.share_limit(0);
        self.states.truncate(kept);
    }

    pub(crate) fn share_limit(&mut self, elsewhere: usize) {
        (self.elsewhere, self.sound_below) = (elsewhere, 0);
    }

    /// Until this is asked, the log may pass its limit, though only in memory that it has already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn check(&mut self) -> Result<()> {
        if self.states.len() < self.sound_below {
            Ok(())
        } else {
            self.check_anew()
        }
    }

    #[cold]
    fn check_anew(&mut self) -> Result<()> {
        let too_long = (self.limit + self.repeats + 1).saturating_sub(self.elsewhere);
        if self.states.len() >= too_long {
            return Err(Error::StateLimit { limit: self.limit });
        }
        self.failure
            .clone()
            .map_or(Ok(()), Err)
            .map(|()| self.sound_below = too_long)
    }

    /// Keeps an error for `check`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note(&mut self, outcome: Result<(), Fault>) {
        outcome.unwrap_or_else(|fault| self.fail(fault));
    }

    #[cold]
    #[inline(never)]
    pub(super) fn fail(&mut self, error: impl Into<Error>) {
        self.failure.get_or_insert(error.into());
        self.sound_below = 0;
    }

    /// `None` if it has failed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, state: S) -> Option<Node> {
        if self.states.len() == self.states.capacity() {
            self.grow();
        }
        let node = self.states.len();
        (node != self.states.capacity())
            .then(|| self.states.push(state))
            .map(|()| node as Node)
    }

    /// Logs a state again, because its label does not say where its first entry is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_repeat(&mut self, state: S) -> Option<Node> {
        self.push(state).inspect(|_| self.repeats += 1)
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        if self.check().is_ok() {
            grow_towards(&mut self.states, self.expected);
        }
        if self.states.len() == self.states.capacity() {
            self.fail(Fault::OutOfMemory);
        }
    }
}
