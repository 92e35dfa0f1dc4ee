//! Counts the work of a build, and asks the caller's callback whether to go on.

use crate::graph::BuildProgress;
use crate::{Error, Result};

/// The callback is asked after this much work, which takes about a millisecond.
const POLL_WORK: u64 = 1 << 16;

/// Copying an edge or a node takes about as long as looking at this many edges.
pub(super) const COPY_WORK: usize = 4;

pub(super) struct Meter<'a> {
    cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool,
    pub(super) progress: BuildProgress,
    /// Counted in edges that a search has looked at.
    pub(super) work: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(total: usize, cancel_if: &'a mut dyn FnMut(BuildProgress) -> bool) -> Self {
        Self {
            cancel_if,
            progress: BuildProgress { done: 0, total },
            work: 0,
            next_poll: 0,
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work as u64;
        if self.work < self.next_poll {
            Ok(())
        } else {
            self.poll()
        }
    }

    pub(super) fn poll(&mut self) -> Result<()> {
        self.next_poll = self.work + POLL_WORK;
        if (self.cancel_if)(self.progress) {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }
}
