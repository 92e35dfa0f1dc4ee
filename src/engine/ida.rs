//! IDA* (Korf, 1985): depth-first passes, each over the routes whose f-value, the cost plus the
//! estimate, is within a threshold.
//!
//! Invariant: no path costs less than `lower_bound`, the least f-value that the last full pass cut
//! off. A plain pass has that for its threshold, so the first goal that it meets is a cheapest one.
//!
//! On a long thin route, or with float weights, plain passes may get one state further each, which
//! is quadratic. So when a pass fails to double the work of the one before, the next reaches a
//! doubling *stride* past the lower bound, and goes on after a goal until it has the cheapest. A pass
//! that overshoots into far more work is abandoned for a plain one (after Helmert et al., 2019).

use super::cancel::Cancel;
use super::explored::Explored;
use super::ida_path::IdaPath;
use super::parents::Recorder;
use super::problem::Problem;
use crate::error::{Error, Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::weight::{
    Cost, FValue, Weight, checked_cost, keep_least, limit_for_lower_bounds, overflow_within,
};
use alloc::vec::Vec;
use core::cmp::Ordering::Equal;
use core::hash::Hash;

/// A pass with a stride may do this many times the work of the pass before it.
const OVERSHOOT: u64 = 8;

/// `max_states` limits how many of one state's moves may wait, but never to fewer than this.
const LEAST_BRANCH_LIMIT: usize = 1 << 16;

/// A move that waits to be tried. A start has no weight.
struct Branch<S, W: Weight> {
    to: S,
    weight: Option<W>,
    cost: W::Cost,
    f_value: W::Cost,
}

/// A route that the threshold cut off.
#[derive(Clone, Copy)]
struct Cutoff<C> {
    f_value: C,
    /// What its last move cost, or its f-value if that was nothing: a first size for a stride.
    step: C,
}

/// What one pass is allowed, and what it has found.
struct Pass<C> {
    lower_bound: C,
    threshold: C,
    max_f_value: Option<C>,
    expansions: u64,
    max_expansions: u64,
    /// The cost of the cheapest route to a goal so far.
    best: Option<C>,
    least_cutoff: Option<Cutoff<C>>,
    /// The least f-value among the routes that were too long for `max_states`.
    least_too_deep: Option<C>,
    /// The least bound among the routes that overflowed, in this pass or an earlier one.
    least_overflow: Option<C>,
}

pub(crate) struct IdaStar<S, W: Weight> {
    path: IdaPath<S, W>,
    branches: Vec<Branch<S, W>>,
    /// The cheapest route to a goal so far: each state, the weight of the move into it, and its cost.
    best_route: Vec<(S, Option<W>, W::Cost)>,
}

impl<S: Clone + Eq + Hash, C: Cost, W: Weight<Cost = C>> IdaStar<S, W> {
    pub(crate) fn new() -> Self {
        Self {
            path: IdaPath::new(),
            branches: Vec::new(),
            best_route: Vec::new(),
        }
    }

    /// The cost of a shortest path.
    pub(crate) fn solve<X: Expand<State = S, Weight = W, Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        mut heuristic: impl FnMut(&S) -> Result<C, Fault>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<C>> {
        let mut lower_bound = C::ZERO;
        let mut stride = None;
        let mut last_expansions = 0_u64;
        let mut least_overflow = None;
        loop {
            let mut pass = Pass::plain(lower_bound, problem.max_cost, least_overflow);
            if let Some(threshold) = stride.and_then(|stride| lower_bound.checked_add(stride)) {
                pass.threshold = threshold;
                pass.max_expansions = last_expansions.saturating_mul(OVERSHOOT);
            }
            self.run_pass(problem, &mut pass, &mut heuristic, &mut is_goal)?;
            least_overflow = pass.least_overflow;
            if pass.expansions == pass.max_expansions {
                stride = None;
                continue;
            }
            if pass.has_a_cheapest_goal() {
                return pass.answer(problem.max_cost);
            }
            if pass.least_too_deep.is_some() {
                return Err(Error::StateLimit {
                    limit: problem.max_states,
                });
            }
            let Some(cutoff) = pass.least_cutoff else {
                return pass.answer(problem.max_cost);
            };
            if pass.expansions / 2 < last_expansions {
                stride = longer_stride(stride, cutoff.step);
            }
            lower_bound = cutoff.f_value;
            last_expansions = pass.expansions;
        }
    }

    /// Moves the path that `solve` found into `explored`, which is empty, and returns its end.
    pub(crate) fn move_path_into(
        &mut self,
        explored: &mut Explored<S, W>,
    ) -> Result<Option<Entry<C>>> {
        let mut end = None::<Entry<C>>;
        let mut recorder = explored.parents.recorder::<true>();
        for (state, weight, cost) in self.best_route.drain(..) {
            let node = explored
                .tables
                .states
                .push_uncounted(state)
                .ok_or(Error::OutOfMemory)?;
            match end.zip(weight) {
                Some((parent, weight)) => recorder.improved(parent.node, node, weight)?,
                None => recorder.start(node, cost)?,
            }
            end = Some(Entry { node, cost });
        }
        Ok(end)
    }

    /// One depth-first search.
    fn run_pass<X: Expand<State = S, Weight = W, Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        pass: &mut Pass<C>,
        heuristic: &mut impl FnMut(&S) -> Result<C, Fault>,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) -> Result<()> {
        self.push_starts(problem, pass, heuristic)?;
        loop {
            self.path.backtrack(self.branches.len());
            let Some(Branch {
                to,
                weight,
                cost,
                f_value,
            }) = self.branches.pop()
            else {
                return Ok(());
            };
            if pass.best.is_some_and(|best| f_value >= best) {
                continue;
            }
            let Some(node) = self.path.enter(to, weight, cost, self.branches.len())? else {
                continue;
            };
            if self.path.frames.len() > problem.max_states {
                keep_least(&mut pass.least_too_deep, f_value);
            } else if is_goal(self.path.state(node)) {
                pass.best = Some(cost);
                self.keep_route()?;
                if cost <= pass.lower_bound {
                    return Ok(());
                }
            } else if pass.expansions == pass.max_expansions {
                return Ok(());
            } else {
                pass.expansions += 1;
                self.push_moves(problem, pass, heuristic, node, cost)?;
            }
        }
    }

    fn push_starts<X: Expand<State = S, Cost = C>>(
        &mut self,
        problem: &Problem<X, impl Cancel<C>>,
        pass: &mut Pass<C>,
        heuristic: &mut impl FnMut(&S) -> Result<C, Fault>,
    ) -> Result<()> {
        self.path.clear();
        self.branches.clear();
        for (index, start) in problem.starts.states.iter().enumerate() {
            let Some(cost) = problem.starts.cost_within(index, problem.max_cost) else {
                continue;
            };
            if !self.path.add_start(start.clone(), cost)? {
                continue;
            }
            if let Some(f_value) = pass.admit(cost, C::ZERO, heuristic(start)?, || false) {
                self.branches.try_push(Branch {
                    to: start.clone(),
                    weight: None,
                    cost,
                    f_value,
                })?;
            }
        }
        if problem.starts.have_initial_costs() {
            // The cheapest goes first, so that the starts that it beats are not searched from.
            self.branches
                .sort_unstable_by(|a, b| b.cost.partial_cmp(&a.cost).unwrap_or(Equal));
        }
        Ok(())
    }

    /// Pushes the moves that the pass admits out of the path's last state, which is `node`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<X: Expand<State = S, Weight = W, Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        pass: &mut Pass<C>,
        heuristic: &mut impl FnMut(&S) -> Result<C, Fault>,
        node: Node,
        cost_so_far: C,
    ) -> Result<()> {
        let Self { path, branches, .. } = self;
        let first_branch = branches.len();
        let max_branches = first_branch + problem.max_states.max(LEAST_BRANCH_LIMIT);
        let max_cost = problem.max_cost;
        let lower_bound = pass.lower_bound;
        let mut has_too_many = false;
        let mut push = |to: S, weight: W| {
            let step = checked_cost(&weight)?;
            let Some(cost) = C::add_within(cost_so_far, step, max_cost) else {
                if let Some(bound) = overflow_within(cost_so_far, step, max_cost) {
                    pass.note_overflow(bound, path.has_cheaper_route(&to, bound));
                }
                return Ok(());
            };
            let is_useless = || path.has_cheaper_route(&to, cost);
            let Some(f_value) = pass.admit(cost, step, heuristic(&to)?, is_useless) else {
                return Ok(());
            };
            if branches.len() == max_branches {
                has_too_many = true;
                return Ok(());
            }
            branches.try_push(Branch {
                to,
                weight: Some(weight),
                cost,
                f_value,
            })
        };
        let mut outcome: Result<(), Fault> = Ok(());
        problem.for_each_move(
            path.state(node),
            lower_bound,
            path.frames.len(),
            |to, weight| {
                if outcome.is_ok() {
                    outcome = push(to, weight);
                }
            },
        )?;
        outcome?;
        if has_too_many {
            return Err(Error::StateLimit {
                limit: problem.max_states,
            });
        }
        // They are popped, and should be tried in the caller's order.
        branches[first_branch..].reverse();
        Ok(())
    }

    fn keep_route(&mut self) -> Result<(), Fault> {
        self.best_route.clear();
        for frame in &self.path.frames {
            let state = self.path.state(frame.node).clone();
            self.best_route
                .try_push((state, frame.weight.clone(), frame.cost))?;
        }
        Ok(())
    }
}

/// Twice the stride, but at least `step`: doubling alone would never carry a stride into the first
/// part of a pair.
fn longer_stride<C: Cost>(stride: Option<C>, step: C) -> Option<C> {
    let Some(stride) = stride else {
        return Some(step);
    };
    let doubled = stride.checked_add(stride)?;
    Some(if doubled < step { step } else { doubled })
}

impl<C: Cost> Pass<C> {
    fn plain(lower_bound: C, max_cost: Option<C>, least_overflow: Option<C>) -> Self {
        Self {
            lower_bound,
            threshold: lower_bound,
            max_f_value: limit_for_lower_bounds(max_cost),
            expansions: 0,
            max_expansions: u64::MAX,
            best: None,
            least_cutoff: None,
            least_too_deep: None,
            least_overflow,
        }
    }

    /// The f-value of a state that a move of `step` reaches at `cost`, if it is within the threshold.
    /// If not, it may set the next threshold, unless the route `is_useless`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn admit(&mut self, cost: C, step: C, estimate: C, is_useless: impl Fn() -> bool) -> Option<C> {
        let f_value = FValue::of(cost, estimate, self.max_f_value)?.value;
        if f_value <= self.threshold {
            return Some(f_value);
        }
        if self
            .least_cutoff
            .is_none_or(|least| f_value < least.f_value)
            && !is_useless()
        {
            let step = if step > C::ZERO { step } else { f_value };
            self.least_cutoff = Some(Cutoff { f_value, step });
        }
        None
    }

    /// A route to a state that has a cheaper one casts doubt on no cost, but only on `None`.
    #[cold]
    fn note_overflow(&mut self, bound: C, has_cheaper_route: bool) {
        let bound = match C::LARGEST {
            Some(largest) if has_cheaper_route => largest,
            _ => bound,
        };
        keep_least(&mut self.least_overflow, bound);
    }

    /// Whether it found a goal, and no route that was too long may be cheaper.
    fn has_a_cheapest_goal(&self) -> bool {
        let Some(best) = self.best else { return false };
        best <= self.lower_bound || self.least_too_deep.is_none_or(|f_value| best <= f_value)
    }

    /// The result of the last pass, unless a route that overflowed may be cheaper.
    fn answer(&self, max_cost: Option<C>) -> Result<Option<C>> {
        let to_beat = self.best.or(max_cost);
        match self.least_overflow {
            Some(bound) if to_beat.is_none_or(|cost| bound < cost) => Err(Error::CostOverflow),
            _ => Ok(self.best),
        }
    }
}
