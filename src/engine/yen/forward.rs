//! The one Dijkstra search from the starts, which logs every move that it sees.
//!
//! Invariant: every state that costs less than the *radius* has been expanded, unless it is a goal.
//! So the log holds every path that costs less than that. The source of a logged move is settled,
//! and its cost and its shortest path never change. All this still holds after a run has failed.

use super::move_log::MoveLog;
use crate::engine::cancel::Cancel;
use crate::engine::dijkstra::Dijkstra;
use crate::engine::interface::{Engine, Stop};
use crate::engine::parents::{NoRecord, Recorder};
use crate::engine::problem::Problem;
use crate::engine::run::seed_starts;
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{StateList, Store};
use crate::weight::{Cost, Weight, keep_least};
use core::cell::Cell;

pub(super) struct ForwardSearch<W: Weight> {
    pub(super) log: MoveLog<W>,
    /// It is `None` once no state is left.
    radius: Option<W::Cost>,
    /// The starts are the first nodes. Their number is `None` until the search has begun.
    start_count: Option<Node>,
    /// How many states it has expanded.
    pub(super) expanded: usize,
    /// Whether a watched state has gained a move, so that a family's bound may be too high.
    pub(super) has_stale_bounds: bool,
    /// The least bound among the routes that were dropped because they overflowed, in either
    /// direction.
    pub(super) least_overflow: Option<W::Cost>,
}

/// Where a run of the forward search ends, unless it comes to a goal or to its last state first.
#[derive(Clone, Copy)]
pub(super) enum Extent<C> {
    /// As soon as the bounds are stale, or at this radius if there is one.
    Radius(Option<C>),
    /// Once it has expanded so many states in all.
    Expanded(usize),
}

impl<C: Cost, W: Weight<Cost = C>> ForwardSearch<W> {
    pub(super) fn new() -> Self {
        Self {
            log: MoveLog::new(),
            radius: Some(C::ZERO),
            start_count: None,
            expanded: 0,
            has_stale_bounds: false,
            least_overflow: None,
        }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.radius.is_none()
    }

    /// Whether the log holds every path that costs less than `cost`, or every path if that is `None`.
    pub(super) fn covers(&self, cost: Option<C>) -> bool {
        match (self.radius, cost) {
            (None, _) => true,
            (Some(radius), Some(cost)) => cost <= radius,
            (Some(_), None) => false,
        }
    }

    /// Goes on to the next goal, or to the end of `extent`.
    pub(super) fn run<X: Expand<Weight = W, Cost = C>>(
        &mut self,
        dijkstra: &mut Dijkstra<C>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl Store<X::State, C>,
        is_goal: impl FnMut(&X::State) -> bool,
        extent: Extent<C>,
    ) -> Result<Stop<C>> {
        if self.start_count.is_none() {
            seed_starts(dijkstra, problem, store, &mut NoRecord)?;
        }
        let has_stale_bounds = Cell::from_mut(&mut self.has_stale_bounds);
        let mut logger = Logger {
            log: &mut self.log,
            start_count: *self.start_count.get_or_insert(store.states().end()),
            has_stale_bounds,
            least_overflow: &mut self.least_overflow,
        };
        let should_pause = |next: Entry<C>, _: &StateList<X::State>| {
            self.radius = Some(next.cost);
            let is_far_enough = match extent {
                Extent::Radius(radius) => {
                    has_stale_bounds.get() || radius.is_some_and(|radius| next.cost >= radius)
                }
                Extent::Expanded(count) => self.expanded >= count,
            };
            if !is_far_enough {
                self.expanded += 1;
            }
            is_far_enough
        };
        let stop = dijkstra.run(problem, store, &mut logger, is_goal, should_pause)?;
        self.radius = match stop {
            Stop::Goal(entry) | Stop::Paused(entry) => Some(entry.cost),
            Stop::Exhausted => None,
        };
        Ok(stop)
    }
}

/// Logs every move that can be on a path: all but loops, and moves into a start.
struct Logger<'a, W: Weight> {
    log: &'a mut MoveLog<W>,
    start_count: Node,
    has_stale_bounds: &'a Cell<bool>,
    least_overflow: &'a mut Option<W::Cost>,
}

impl<W: Weight> Logger<'_, W> {
    #[inline]
    fn add(&mut self, from: Node, to: Node, weight: W, is_tree_move: bool) -> Result<(), Fault> {
        if to == from || to < self.start_count {
            return Ok(());
        }
        let is_watched = self.log.add([from, to], weight, is_tree_move)?;
        if is_watched {
            self.has_stale_bounds.set(true);
        }
        Ok(())
    }
}

impl<W: Weight> Recorder<W> for Logger<'_, W> {
    /// A move that overflows after its source's shortest path may be on a path that does not.
    const WANTS_EVERY_MOVE: bool = true;

    #[inline]
    fn improved(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.add(from, to, weight, true)
    }

    #[inline]
    fn tied(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.add(from, to, weight, false)
    }

    #[inline]
    fn beaten(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.add(from, to, weight, false)
    }

    fn overflowed(&mut self, bound: W::Cost) {
        keep_least(self.least_overflow, bound);
    }
}
