//! The routes that were dropped because their cost did not fit.
//!
//! Such a route costs more than its floor. It does no harm if its target has another that costs
//! no more than that. Until then it casts doubt on every answer above the floor.

use super::Labels;
use crate::queue::Heap;
use crate::space::Space;
use crate::weight::{Cost, lower};
use core::hash::Hash;

/// The state limit also limits the targets that are listed, but never to fewer than this.
const LEAST_ROOM: usize = 1 << 16;

pub(crate) struct Overflows<S, C> {
    pub(crate) any: bool,
    /// The targets by floor, and the least floor among those that there was no room for.
    targets: Heap<C, S>,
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

    pub(super) fn clear(&mut self) {
        self.targets.clear();
        (self.any, self.least_unlisted) = (false, None);
    }
}

impl<S: Eq + Hash, C: Cost> Labels<S, C> {
    #[cold]
    #[inline(never)]
    pub(crate) fn note_overflow(&mut self, space: &impl Space<S>, target: S, floor: C) {
        self.overflows.any = true;
        if !self.is_harmless(space, &target, floor) {
            match self.overflows.targets.len() < self.log.limit.max(LEAST_ROOM) {
                true => self.log.note(self.overflows.targets.push(floor, target)),
                false => lower(&mut self.overflows.least_unlisted, Some(floor)),
            }
        }
    }

    /// The least floor that casts doubt on `cost`, or with `None`, on there being nothing more.
    pub(crate) fn doubt(&mut self, space: &impl Space<S>, cost: Option<C>) -> Option<C> {
        while self
            .overflows
            .targets
            .least()
            .is_some_and(|it| self.is_harmless(space, it.1, *it.0))
        {
            self.overflows.targets.pop();
        }
        let mut least = self.overflows.targets.least().map(|(&floor, _)| floor);
        lower(&mut least, self.overflows.least_unlisted);
        least.filter(|&floor| cost.is_none_or(|cost| floor < cost))
    }

    fn is_harmless(&self, space: &impl Space<S>, target: &S, floor: C) -> bool {
        self.least_offer(space, target)
            .is_some_and(|known| known <= floor)
    }
}
