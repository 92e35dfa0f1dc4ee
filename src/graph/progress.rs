//! How a long build reports its progress, and checks for cancellation.

use crate::{Error, Result};

/// The work between two cancellation checks, which takes about a millisecond.
const WORK_BETWEEN_CHECKS: u64 = 1 << 16;

/// How far a build has come, as the callback of
/// [`Hierarchy::with_progress`](super::Hierarchy::with_progress),
/// [`CustomizableHierarchy::with_progress`](super::CustomizableHierarchy::with_progress) or
/// [`AllPairs::with_progress`](super::AllPairs::with_progress) sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildProgress {
    /// The nodes that have been dealt with. It never falls.
    pub done: usize,
    /// The nodes in all.
    pub total: usize,
}

/// Tracks a build, and asks the caller's callback whether to cancel it.
///
/// A build of large steps calls `report` after each. One of small steps calls `add_work`, which
/// checks only now and then.
pub(super) struct BuildMonitor<'a> {
    cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool,
    progress: BuildProgress,
    /// This is remembered, because another thread's failure may overtake the cancellation and
    /// make the build start again.
    is_cancelled: bool,
    work: u64,
    work_at_next_check: u64,
}

impl<'a> BuildMonitor<'a> {
    pub(super) fn new(total: usize, cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool) -> Self {
        Self {
            cancel_if,
            progress: BuildProgress { done: 0, total },
            is_cancelled: false,
            work: 0,
            work_at_next_check: 0,
        }
    }

    /// The work so far. The unit is one edge that a search has looked at.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Notes how many nodes are done. A build that starts again shows no progress until it has
    /// caught up.
    #[inline]
    pub(super) fn set_done(&mut self, done: usize) {
        self.progress.done = self.progress.done.max(done);
    }

    /// Notes how many nodes are done, and checks for cancellation.
    pub(super) fn report(&mut self, done: usize) -> Result<()> {
        self.set_done(done);
        self.check_cancelled()
    }

    /// Counts `work`, and checks for cancellation if a check is due.
    #[inline]
    pub(super) fn add_work(&mut self, work: usize) -> Result<()> {
        self.work += work as u64;
        if self.work < self.work_at_next_check {
            return Ok(());
        }
        self.check_cancelled()
    }

    pub(super) fn check_cancelled(&mut self) -> Result<()> {
        self.work_at_next_check = self.work + WORK_BETWEEN_CHECKS;
        if !self.is_cancelled {
            self.is_cancelled = (self.cancel_if)(self.progress);
        }
        if self.is_cancelled {
            return Err(Error::Cancelled);
        }
        Ok(())
    }
}
