//! IDA* (Korf, 1985): depth-first passes, each over the routes whose cost plus estimate is
//! within a bound.
//!
//! Invariant: no path costs less than `floor`, the least total that the last full pass cut off.
//! A plain pass has that for its bound, so the first goal that it meets is a cheapest one.
//!
//! On a long thin route, or with float weights, plain passes may gain one state each, which is
//! quadratic. So when a pass fails to double the work of the one before, the next reaches a
//! doubling stride past the floor, and goes on after a goal until it has the cheapest. A pass that
//! overshoots into far more work is abandoned for a plain one (after Helmert et al., 2019).

use super::job::{Job, MoveSource, Starts};
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{LabelKind, Labels, Lookup, MAX_STATES, Node, Offer};
use crate::space::Hashed;
use crate::weight::{
    Cost, CostArithmetic, Weight, checked_cost, checked_estimate, lower, total_of,
};
use crate::{Error, Path, Result};
use alloc::vec::Vec;
use core::{cmp::Ordering::Equal, hash::Hash};

/// A striding pass may do this many times the work of the pass before it.
const OVERSHOOT: u64 = 8;

/// How many states that free moves led to stay marked once the route has left them. They would
/// be met again at the same cost, in every order that their cycles allow.
const FREE_STATES_KEPT: usize = 4096;

/// `max_states` limits how many of one state's moves may wait, but never to fewer than this.
const LEAST_BRANCH_LIMIT: usize = 1 << 16;

/// A move that waits to be tried. A start has no weight.
struct Branch<S, W: Weight> {
    to: S,
    weight: Option<W>,
    cost: W::Cost,
    total: W::Cost,
}

/// A state on the current route.
struct Frame<W: Weight> {
    node: Node,
    weight: Option<W>,
    cost: W::Cost,
    /// How many states were marked before it.
    marked_before: usize,
    /// Its branches are those from here on.
    first_branch: usize,
}

/// The memory of a [`Pass`].
pub(crate) struct Route<S, W: Weight> {
    /// The states that the route may not enter: hashed, since an array would span the space.
    /// The starts come first, and only they have costs: a route that is cheaper may pass one.
    marked: Labels<S, W::Cost>,
    frames: Vec<Frame<W>>,
    branches: Vec<Branch<S, W>>,
    /// The cheapest route to a goal so far.
    best: (Vec<S>, Vec<W>),
}

/// What one pass is allowed, and what it has found.
struct Pass<C> {
    floor: C,
    bound: C,
    work: u64,
    max_work: u64,
    max_depth: usize,
    max_cost: Option<C>,
    best: Option<C>,
    /// The least total that the bound cut off, and the size of the move that led there.
    least_cut: Option<(C, C)>,
    /// The least total that `max_depth` cut off.
    least_too_deep: Option<C>,
    /// The least floor among the routes that overflowed, in this pass or an earlier one.
    least_overflow: Option<C>,
}

impl<S: Eq + Hash, W: Weight> Default for Route<S, W> {
    fn default() -> Self {
        let best = (Vec::new(), Vec::new());
        Self {
            marked: Labels::new(),
            frames: Vec::new(),
            branches: Vec::new(),
            best,
        }
    }
}

impl<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>> Route<S, W> {
    /// The path that [`solve`](Self::solve) found at `cost`.
    pub(crate) fn path(&self, cost: C) -> Path<S, W> {
        Path::new(self.best.0.clone(), self.best.1.clone(), cost)
    }

    pub(crate) fn solve<R>(
        &mut self,
        job: Job<impl MoveSource<State = S, Weight = W, Cost = C>, R>,
        mut estimate: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<C>> {
        let Job {
            mut moves,
            starts,
            max_cost,
            max_states: limit,
            ..
        } = job;
        let (mut floor, mut stride, mut last_work, mut least_overflow) =
            (C::ZERO, None, 0_u64, None);
        loop {
            let bound = stride.and_then(|stride| floor.checked_add(stride));
            let mut pass = Pass {
                floor,
                bound: bound.unwrap_or(floor),
                work: 0,
                max_work: bound.map_or(u64::MAX, |_| last_work.saturating_mul(OVERSHOOT)),
                max_depth: limit,
                max_cost,
                best: None,
                least_cut: None,
                least_too_deep: None,
                least_overflow,
            };
            self.search(&mut moves, &starts, &mut pass, &mut estimate, &mut is_goal)?;
            least_overflow = pass.least_overflow;
            if pass.work == pass.max_work {
                stride = None;
                continue;
            }
            let is_sure = |best| {
                pass.least_too_deep
                    .is_none_or(|it| best <= it || best <= floor)
            };
            let (least_cut, step) = match (pass.least_too_deep, pass.least_cut) {
                _ if pass.best.is_some_and(is_sure) => return pass.answer(),
                (Some(_), _) => return Err(Error::StateLimit { limit }),
                (None, None) => return pass.answer(),
                (None, Some(cut)) => cut,
            };
            stride = match stride {
                _ if pass.work / 2 >= last_work => stride,
                // Doubling alone would never carry a stride into the first part of a pair.
                Some(stride) => stride
                    .checked_add(stride)
                    .map(|it| if it < step { step } else { it }),
                None => Some(step),
            };
            (floor, last_work) = (least_cut, pass.work);
        }
    }

    fn search(
        &mut self,
        moves: &mut impl MoveSource<State = S, Weight = W, Cost = C>,
        starts: &Starts<S, C>,
        pass: &mut Pass<C>,
        estimate: &mut impl FnMut(&S) -> C,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) -> Result<()> {
        self.marked.reset(&Hashed, LabelKind::Node, MAX_STATES)?;
        self.frames.clear();
        self.branches.clear();
        for (start, cost) in starts.within(pass.max_cost) {
            if let Some(Offer::Better(_)) =
                self.marked
                    .offer::<true>(&Hashed, start.clone(), cost, |_, known| cost < known)
                && let Some(total) = pass.admit([cost, C::ZERO, estimate(start)], || false)?
            {
                self.branches.try_push(Branch {
                    to: start.clone(),
                    weight: None,
                    cost,
                    total,
                })?;
            }
        }
        self.marked.log.check()?;
        if !starts.paid.is_empty() {
            // The cheapest goes first, so that the starts that it beats are not searched from.
            self.branches
                .sort_unstable_by(|a, b| b.cost.partial_cmp(&a.cost).unwrap_or(Equal));
        }
        let roots = self.marked.stored();
        while let Some(Branch {
            to,
            weight,
            cost,
            total,
        }) = self.next_branch(roots)
        {
            if pass.best.is_some_and(|best| total >= best) {
                continue;
            }
            let marked_before = self.marked.stored();
            let node = match self.marked.discover(&Hashed, to, 0) {
                Some(Lookup::New(node)) => node,
                Some(Lookup::Known(node)) if self.may_enter(node, cost, weight.is_none()) => node,
                Some(Lookup::Known(_)) => continue,
                None => break,
            };
            let first_branch = self.branches.len();
            self.frames.try_push(Frame {
                node,
                weight,
                cost,
                marked_before,
                first_branch,
            })?;
            if self.frames.len() > pass.max_depth {
                lower(&mut pass.least_too_deep, Some(total));
            } else if is_goal(self.marked.state(node)) {
                pass.best = Some(cost);
                self.keep_route()?;
                if cost <= pass.floor {
                    break;
                }
            } else if pass.work == pass.max_work {
                break;
            } else {
                pass.work += 1;
                self.branch_out(moves, node, cost, pass, estimate)?;
                // They are popped, and should be tried in the caller's order.
                self.branches[first_branch..].reverse();
            }
        }
        self.marked.log.check()
    }

    /// Whether a route may go through a marked state, which only a start at its least cost can be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn may_enter(&mut self, node: Node, cost: C, is_first: bool) -> bool {
        let costs = &mut self.marked.costs;
        if is_first {
            costs.of(node) == cost
        } else {
            costs.lower(node, cost)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn branch_out(
        &mut self,
        moves: &mut impl MoveSource<State = S, Weight = W, Cost = C>,
        node: Node,
        from: C,
        pass: &mut Pass<C>,
        estimate: &mut impl FnMut(&S) -> C,
    ) -> Result<()> {
        let full = self.branches.len() + pass.max_depth.max(LEAST_BRANCH_LIMIT);
        let (standing, mut outcome, mut is_full) = ((pass.floor, self.frames.len()), Ok(()), false);
        let mut follow = |to: S, weight: W| {
            let is_marked = |cost| {
                self.marked
                    .find(&Hashed, &to)
                    .is_some_and(|it| self.marked.costs.of(it) <= cost)
            };
            let step = checked_cost(&weight)?;
            let Some(cost) = from.add_within(step, pass.max_cost) else {
                // A marked state has a cheaper route, so one to it casts doubt on no cost.
                let floor = from.overflow_within(step, pass.max_cost);
                let floor = floor.map(|it| C::LARGEST.filter(|_| is_marked(it)).unwrap_or(it));
                lower(&mut pass.least_overflow, floor);
                return Ok(());
            };
            let Some(total) = pass.admit([cost, step, estimate(&to)], || is_marked(cost))? else {
                return Ok(());
            };
            if self.branches.len() == full {
                is_full = true;
                return Ok(());
            }
            self.branches.try_push(Branch {
                to,
                weight: Some(weight),
                cost,
                total,
            })
        };
        moves.try_moves(self.marked.state(node), standing, |to, weight| {
            outcome = outcome.and(follow(to, weight));
        })?;
        outcome?;
        if is_full {
            Err(Error::StateLimit {
                limit: pass.max_depth,
            })
        } else {
            Ok(())
        }
    }

    /// Backs out of the states that have no branches left, and takes the next branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_branch(&mut self, roots: usize) -> Option<Branch<S, W>> {
        while let Some(left) = self
            .frames
            .pop_if(|top| top.first_branch == self.branches.len())
        {
            let was_free = self.frames.last().is_some_and(|top| top.cost == left.cost);
            if !was_free || self.marked.stored() > roots + self.frames.len() + FREE_STATES_KEPT {
                self.marked.truncate(&Hashed, left.marked_before);
            }
        }
        self.branches.pop()
    }

    fn keep_route(&mut self) -> Result<()> {
        let (states, weights) = &mut self.best;
        states.clear();
        weights.clear();
        states.try_extend(
            self.frames
                .iter()
                .map(|frame| self.marked.state(frame.node).clone()),
        )?;
        Ok(weights.try_extend(self.frames.iter().filter_map(|frame| frame.weight.clone()))?)
    }
}

impl<C: Cost> Pass<C> {
    /// The total of a state that a move of `step` reaches at `cost`, if it is within the bound.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn admit(&mut self, costs: [C; 3], is_marked: impl Fn() -> bool) -> Result<Option<C>, Fault> {
        let [cost, step, estimate] = costs;
        let Some((total, _)) = total_of(cost, checked_estimate(estimate)?, self.max_cost) else {
            return Ok(None);
        };
        if total > self.bound && self.least_cut.is_none_or(|cut| total < cut.0) && !is_marked() {
            self.least_cut = Some((total, if step > C::ZERO { step } else { total }));
        }
        Ok((total <= self.bound).then_some(total))
    }

    /// The result of the last pass, unless a route that overflowed may be cheaper.
    fn answer(&self) -> Result<Option<C>> {
        let casts_doubt = |floor| self.best.or(self.max_cost).is_none_or(|cost| floor < cost);
        let doubt = self.least_overflow.filter(|&floor| casts_doubt(floor));
        doubt.map_or(Ok(self.best), |_| Err(Error::CostOverflow))
    }
}
