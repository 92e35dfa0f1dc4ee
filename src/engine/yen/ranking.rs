//! Yen's algorithm (1971), with Lawler's partition (1972), run from the goal backwards so that one
//! forward search gives an exact heuristic for every deviation.
//!
//! Invariant: every path not yet given lies in exactly one [`Family`], or ends at a goal that the
//! forward search has not reached. A family waits under a lower bound on its paths among the logged
//! moves, and is searched only when that bound is the least. A path is given only when the log holds
//! all that are cheaper. If the log gains a move that a bound rests on, the bounds are *stale*, and
//! all are found anew.

use super::detour::{DetourSearch, Finding, SearchContext};
use super::family::{Family, Suffix, Waypoint};
use super::forward::{Extent, ForwardSearch};
use crate::engine::cancel::Cancel;
use crate::engine::dijkstra::Dijkstra;
use crate::engine::interface::Stop;
use crate::engine::problem::Problem;
use crate::engine::run::{check_exhausted, check_overflow};
use crate::error::{Error, Fault, Result};
use crate::fallible::{TryPush, try_copy};
use crate::moves::Expand;
use crate::node::Entry;
use crate::path::Path;
use crate::queue::Heap;
use crate::store::{NodeStore, StateList};
use crate::weight::{Cost, Weight, limit_for_lower_bounds, sum_or_bound};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::hash::Hash;
use core::mem::take;

/// The least comes first. Among equal costs, that is a path that is ready, and then the families of
/// the newest path in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Priority<C> {
    cost: C,
    is_only_bound: bool,
    parent: Reverse<usize>,
    root_len: usize,
}

impl<C> Priority<C> {
    fn of(family: &Family<C>, cost: C) -> Self {
        Self {
            cost,
            is_only_bound: family.detour.is_empty() && !family.is_whole_goal(),
            parent: Reverse(family.parent),
            root_len: family.root_len,
        }
    }
}

pub(crate) struct Yen<W: Weight> {
    forward: ForwardSearch<W>,
    backward: DetourSearch<W::Cost>,
    /// The parents of the families: each path that has been given, and each goal by itself.
    suffixes: Vec<Suffix<W::Cost>>,
    waiting: Heap<Priority<W::Cost>, Family<W::Cost>>,
    /// The families that have no path among the logged moves.
    empty: Vec<Family<W::Cost>>,
    has_given_a_path: bool,
    /// What ended the forward search while it was looking ahead. It is an error only once a path
    /// needs that search to go on.
    deferred_error: Option<Error>,
}

impl<C: Cost, W: Weight<Cost = C>> Yen<W> {
    pub(crate) fn new() -> Self {
        Self {
            forward: ForwardSearch::new(),
            backward: DetourSearch::new(),
            suffixes: Vec::new(),
            waiting: Heap::new(),
            empty: Vec::new(),
            has_given_a_path: false,
            deferred_error: None,
        }
    }

    /// The store must be empty at the first call. It and `dijkstra` must be left alone between calls.
    pub(crate) fn next_path<X: Expand<Weight = W, Cost = C>>(
        &mut self,
        dijkstra: &mut Dijkstra<C>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
        mut is_goal: impl FnMut(&X::State) -> bool,
    ) -> Result<Option<Path<X::State, W>>> {
        loop {
            if !self.forward.covers(self.least_bound()) {
                self.extend_log(dijkstra, problem, store, &mut is_goal)?;
                continue;
            }
            let Some((priority, family)) = self.waiting.pop() else {
                self.check_overflow_before(None)?;
                return Ok(None);
            };
            if priority.is_only_bound {
                self.search(family, problem, store)?;
                continue;
            }
            self.check_overflow_before(Some(priority.cost))?;
            let suffix = self.cheapest_of(&family)?;
            let path = self.path_along(&suffix, store.states())?;
            // A float bound is summed in another order, and so may let a path through that is just
            // over the limit. The rest of its family is no cheaper.
            if problem.max_cost.is_some_and(|limit| path.cost() > limit) {
                continue;
            }
            self.split(family, suffix, priority.cost)?;
            self.has_given_a_path = true;
            return Ok(Some(path));
        }
    }

    fn least_bound(&self) -> Option<C> {
        self.waiting.least().map(|(priority, _)| priority.cost)
    }

    fn queue(&mut self, family: Family<C>, cost: C) -> Result<(), Fault> {
        self.waiting.push(Priority::of(&family, cost), family)
    }

    /// Runs the forward search towards the least bound.
    fn extend_log<X: Expand<Weight = W, Cost = C>>(
        &mut self,
        dijkstra: &mut Dijkstra<C>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
        mut is_goal: impl FnMut(&X::State) -> bool,
    ) -> Result<()> {
        if let Some(error) = self.deferred_error.take() {
            return Err(error);
        }
        let extent = Extent::Radius(self.least_bound());
        let stop = self
            .forward
            .run(dijkstra, problem, store, &mut is_goal, extent)?;
        let is_before_first_goal = self.suffixes.is_empty();
        if is_before_first_goal {
            check_overflow(store, stop)?;
        }
        match stop {
            Stop::Goal(goal) => self.add_goal(goal)?,
            Stop::Exhausted if is_before_first_goal => {
                check_exhausted(store, problem.max_cost)?;
            }
            Stop::Exhausted | Stop::Paused(_) => {}
        }
        if self.forward.has_stale_bounds {
            self.look_ahead(dijkstra, problem, store, &mut is_goal)?;
            self.forget_bounds()?;
        }
        Ok(())
    }

    /// Runs the forward search further than is needed yet, so that the bounds seldom go stale.
    ///
    /// Finding them anew takes about the work that they took last time. So it does that much work
    /// first, or doubles the search if that is less, which can happen only O(log V) times.
    fn look_ahead<X: Expand<Weight = W, Cost = C>>(
        &mut self,
        dijkstra: &mut Dijkstra<C>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
        is_goal: &mut impl FnMut(&X::State) -> bool,
    ) -> Result<()> {
        let work = self.backward.work.saturating_add(self.waiting.len());
        let expanded = self.forward.expanded;
        let extent = Extent::Expanded(expanded + work.min(expanded));
        while !self.forward.is_exhausted() {
            match self
                .forward
                .run(dijkstra, problem, store, &mut *is_goal, extent)
            {
                Ok(Stop::Goal(goal)) => self.add_goal(goal)?,
                Ok(Stop::Paused(_) | Stop::Exhausted) => break,
                Err(error) if is_from_caller(&error) => return Err(error),
                Err(error) => {
                    self.deferred_error = Some(error);
                    break;
                }
            }
        }
        Ok(())
    }

    fn add_goal(&mut self, goal: Entry<C>) -> Result<(), Fault> {
        let waypoint = Waypoint {
            node: goal.node,
            onward: None,
            cost_to_goal: C::ZERO,
        };
        let family = Family::new(self.suffixes.len(), 1, Vec::new());
        self.suffixes.try_push(try_copy(&[waypoint])?)?;
        self.queue(family, goal.cost)
    }

    /// Puts every family back in the queue with no bound, but those whose cheapest path is in the tree.
    fn forget_bounds(&mut self) -> Result<(), Fault> {
        self.forward.has_stale_bounds = false;
        self.backward.work = 0;
        for (priority, mut family) in self.waiting.take() {
            if family.is_whole_goal() {
                self.queue(family, priority.cost)?;
            } else {
                family.detour.clear();
                self.queue(family, C::ZERO)?;
            }
        }
        while let Some(family) = self.empty.pop() {
            self.queue(family, C::ZERO)?;
        }
        Ok(())
    }

    /// Raises the family's bound, or finds its cheapest path, and puts it back.
    fn search<X: Expand<Weight = W, Cost = C>>(
        &mut self,
        mut family: Family<C>,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &impl NodeStore<X::State, C>,
    ) -> Result<()> {
        // The least bound of any other family.
        let rival = self.least_bound();
        let mut context = SearchContext {
            forward: &mut self.forward,
            cancel: &mut *problem.cancel,
            stored: store.states().stored(),
            cost_of: |node| store.cost_at(node).unwrap_or(C::ZERO),
            max_cost: limit_for_lower_bounds(problem.max_cost),
        };
        let parent = &self.suffixes[family.parent];
        let mut finding = self.backward.begin(&family, parent, &mut context)?;
        if let Finding::AtLeast(bound) = finding
            && rival.is_none_or(|rival| bound <= rival)
        {
            finding = self.backward.finish(&mut family, rival, &mut context)?;
        }
        match finding {
            Finding::Exactly(cost) | Finding::AtLeast(cost) => self.queue(family, cost)?,
            // The log is complete, so the family will never have one.
            Finding::NoPath if self.forward.is_exhausted() => {}
            Finding::NoPath => self.empty.try_push(family)?,
        }
        Ok(())
    }

    /// Fails if a route that overflowed may be the next path, before one of this `cost` or the end.
    /// The first path is the forward search's own, and has had a finer check there.
    fn check_overflow_before(&self, cost: Option<C>) -> Result<()> {
        let Some(bound) = self.forward.least_overflow else {
            return Ok(());
        };
        if self.has_given_a_path && cost.is_none_or(|cost| bound < cost) {
            return Err(Error::CostOverflow);
        }
        Ok(())
    }

    /// The family's root, then its detour, and then the shortest-path tree back to a start.
    fn cheapest_of(&self, family: &Family<C>) -> Result<Suffix<C>, Fault> {
        let log = &self.forward.log;
        let mut suffix = try_copy(&self.suffixes[family.parent][..family.root_len])?;
        suffix.try_extend(family.detour.iter().copied())?;
        let mut last = suffix[suffix.len() - 1];
        for id in log.tree_path(last.node) {
            last = Waypoint {
                node: log.source(id),
                onward: Some(id),
                cost_to_goal: sum_or_bound(log.step(id), last.cost_to_goal),
            };
            suffix.try_push(last)?;
        }
        Ok(suffix)
    }

    fn path_along<S: Clone + Eq + Hash>(
        &self,
        suffix: &[Waypoint<C>],
        states: &StateList<S>,
    ) -> Result<Path<S, W>> {
        let start = states.get(suffix[suffix.len() - 1].node);
        let moves = suffix.windows(2).rev().filter_map(|pair| {
            let weight = self.forward.log.weight(pair[1].onward?);
            Some((states.get(pair[0].node).clone(), weight.clone()))
        });
        Path::from_moves(start.clone(), moves)
    }

    /// Splits the rest of `family` around its cheapest path: one new family for each move at which
    /// another path can first differ from it.
    fn split(&mut self, mut family: Family<C>, path: Suffix<C>, cost: C) -> Result<(), Fault> {
        let parent = self.suffixes.len();
        for (root_len, waypoint) in path.iter().enumerate().skip(family.root_len) {
            // Only the first has the same root, and so inherits the bans.
            let mut banned = take(&mut family.banned);
            banned.try_extend(waypoint.onward)?;
            banned.sort();
            self.queue(Family::new(parent, root_len, banned), cost)?;
        }
        self.suffixes.try_push(path)
    }
}

/// Whether one of the caller's closures has ended the query, after which it must give no answer.
fn is_from_caller(error: &Error) -> bool {
    #[cfg(target_has_atomic = "ptr")]
    if matches!(error, Error::MovesFailed { .. }) {
        return true;
    }
    matches!(error, Error::Cancelled)
}
