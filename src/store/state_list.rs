//! The discovered states in order, under a limit.

use crate::error::{Error, Fault, Result};
use crate::fallible::grow_towards;
use crate::node::Node;
use alloc::vec::Vec;

/// What went wrong during an expansion.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Fault(Fault),
    OverLimit { limit: usize },
    OutOfBounds { index: usize, bound: usize },
    Collision { index: usize },
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Fault(fault) => fault.into(),
            Failure::OverLimit { limit } => Self::StateLimit { limit },
            Failure::OutOfBounds { index, bound } => Self::IndexOutOfBounds { index, bound },
            Failure::Collision { index } => Self::IndexCollision { index },
        }
    }
}

/// The states by node, and the first failure of the search that lists them.
///
/// A move set's `emit` cannot return an error, and testing for one at each step of a move would
/// double its instructions. So failures and the limit wait for [`check`](Self::check).
pub(crate) struct StateList<S> {
    states: Vec<S>,
    /// How many nodes came from `push_uncounted`.
    uncounted: usize,
    limit: usize,
    /// How many states another search has stored under the same limit.
    stored_elsewhere: usize,
    /// The most states that this search can find.
    expected: usize,
    failure: Option<Failure>,
    /// `check` is known to pass at any length below this.
    checked_below: usize,
}

impl<S> StateList<S> {
    pub(crate) fn new() -> Self {
        Self {
            states: Vec::new(),
            uncounted: 0,
            limit: 0,
            stored_elsewhere: 0,
            expected: 0,
            failure: None,
            checked_below: 0,
        }
    }

    /// Allows `limit` states, of which at most `bound` exist.
    pub(crate) fn set_limit(&mut self, limit: usize, bound: usize) {
        self.limit = limit;
        self.expected = limit.min(bound);
        self.checked_below = 0;
    }

    /// Counts the states of a bidirectional search's other side against the limit too.
    pub(crate) fn share_limit(&mut self, stored_elsewhere: usize) {
        self.stored_elsewhere = stored_elsewhere;
        self.checked_below = 0;
    }

    /// Forgets any failure, and all but the first `kept` nodes, which must all be counted.
    pub(crate) fn truncate(&mut self, kept: usize) {
        self.uncounted = 0;
        self.failure = None;
        self.share_limit(0);
        self.states.truncate(kept);
    }

    /// Empties the list into a vector.
    pub(crate) fn take(&mut self) -> Vec<S> {
        core::mem::take(&mut self.states)
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> &S {
        &self.states[node as usize]
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[S] {
        &self.states
    }

    /// The node that will be made next.
    #[inline]
    pub(crate) fn end(&self) -> Node {
        self.states.len() as Node
    }

    /// The number of different states.
    #[inline]
    pub(crate) fn distinct(&self) -> usize {
        self.states.len() - self.uncounted
    }

    /// The number of states that count against the limit.
    #[inline]
    pub(crate) fn stored(&self) -> usize {
        self.distinct() + self.stored_elsewhere
    }

    #[inline]
    pub(super) fn has_uncounted(&self) -> bool {
        self.uncounted != 0
    }

    pub(super) fn limit(&self) -> usize {
        self.limit
    }

    pub(crate) fn expected(&self) -> usize {
        self.expected
    }

    /// Lists a new state. It is `None` if that fails.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push(&mut self, state: S) -> Option<Node> {
        if self.states.len() == self.states.capacity() {
            self.grow();
            if self.states.len() == self.states.capacity() {
                return None;
            }
        }
        let node = self.end();
        self.states.push(state);
        Some(node)
    }

    /// Lists a state that the limit does not count: one that is listed already, or one that only
    /// carries a path. No store will find it by this node.
    #[inline]
    pub(crate) fn push_uncounted(&mut self, state: S) -> Option<Node> {
        let node = self.push(state)?;
        self.uncounted += 1;
        Some(node)
    }

    /// The list may pass its limit between two checks, but only in memory that it has already.
    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        if self.failure.is_none() && self.stored() <= self.limit {
            grow_towards(&mut self.states, self.expected);
        }
        if self.states.len() == self.states.capacity() {
            self.fail(Fault::OutOfMemory);
        }
    }

    /// Keeps `fault` for `check`, unless something has failed before.
    #[cold]
    #[inline(never)]
    pub(crate) fn fail(&mut self, fault: Fault) {
        self.fail_with(Failure::Fault(fault));
    }

    /// As `fail`, for a move to a state whose number is past the bound.
    #[cold]
    #[inline(never)]
    pub(crate) fn fail_out_of_bounds(&mut self, index: usize, bound: usize) {
        self.fail_with(Failure::OutOfBounds { index, bound });
    }

    /// What went wrong first is kept, and that may be the limit. How far the list gets past either
    /// depends on the memory that earlier queries have left, and so must not decide the error.
    #[cold]
    pub(super) fn fail_with(&mut self, failure: Failure) {
        let first = if self.stored() > self.limit {
            Failure::OverLimit { limit: self.limit }
        } else {
            failure
        };
        self.failure.get_or_insert(first);
        self.checked_below = 0;
    }

    /// Fails if the list is over its limit, or if anything else has failed.
    #[inline]
    pub(crate) fn check(&mut self) -> Result<()> {
        if self.states.len() < self.checked_below {
            return Ok(());
        }
        self.check_anew()
    }

    #[cold]
    #[inline(never)]
    fn check_anew(&mut self) -> Result<()> {
        if let Some(failure) = self.failure {
            return Err(failure.into());
        }
        let Some(room) = self.limit.checked_sub(self.stored()) else {
            return Err(Error::StateLimit { limit: self.limit });
        };
        self.checked_below = (self.states.len() + 1).saturating_add(room);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_of(limit: usize) -> StateList<char> {
        let mut states = StateList::new();
        states.set_limit(limit, usize::MAX);
        states
    }

    #[test]
    fn the_limit_counts_the_other_side_but_not_a_state_listed_again() {
        let mut states = list_of(3);
        assert_eq!(states.push('a'), Some(0));
        assert_eq!(states.push_uncounted('a'), Some(1));
        assert_eq!(states.push('b'), Some(2));
        states.share_limit(1);
        assert!(states.check().is_ok());
        states.push('c');
        assert!(matches!(
            states.check(),
            Err(Error::StateLimit { limit: 3 })
        ));
    }

    #[test]
    fn the_first_failure_is_kept_until_the_list_is_truncated() {
        let mut states = list_of(9);
        assert!(states.check().is_ok());
        states.fail(Fault::InvalidWeight);
        states.fail(Fault::OutOfMemory);
        assert!(matches!(states.check(), Err(Error::InvalidWeight)));
        states.truncate(0);
        assert!(states.check().is_ok());
    }
}
