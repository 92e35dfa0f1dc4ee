//! The routes that were dropped because their cost did not fit.
//!
//! Such a route is known only to cost more than some bound. It does no harm if its target has
//! another route that costs no more than that. Until then it casts doubt on every answer above the
//! bound.

use crate::error::Fault;
use crate::queue::Heap;
use crate::weight::{Cost, keep_least};

/// The state limit also limits the targets that are listed, but never to fewer than this.
const LEAST_ROOM: usize = 1 << 16;

pub(crate) struct Overflows<S, C> {
    /// Whether any route has overflowed, harmless or not.
    pub(crate) any: bool,
    /// The targets that may have no cheaper route, by their bounds.
    targets: Heap<C, S>,
    /// The least bound among the targets that there was no room for.
    least_unlisted: Option<C>,
}

impl<S, C: Cost> Overflows<S, C> {
    pub(super) fn new() -> Self {
        Self {
            any: false,
            targets: Heap::new(),
            least_unlisted: None,
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.any = false;
        self.targets.clear();
        self.least_unlisted = None;
    }

    pub(super) fn push(&mut self, target: S, bound: C, state_limit: usize) -> Result<(), Fault> {
        if self.targets.len() < state_limit.max(LEAST_ROOM) {
            return self.targets.push(bound, target);
        }
        keep_least(&mut self.least_unlisted, bound);
        Ok(())
    }

    /// The listed target with the least bound, and that bound.
    pub(crate) fn first(&self) -> Option<(&C, &S)> {
        self.targets.least()
    }

    pub(crate) fn forget_first(&mut self) {
        self.targets.pop();
    }

    pub(crate) fn least_bound(&self) -> Option<C> {
        let mut least = self.least_unlisted;
        if let Some((&bound, _)) = self.first() {
            keep_least(&mut least, bound);
        }
        least
    }
}
