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

use super::guide::{Guide, Outlook, outlook};
use super::limits::{Meter, Poll, no_path};
use super::{Deferred, Problem};
use crate::error::{Error, Result};
use crate::moves::Moves;
use crate::path::Path;
use crate::space::{Space, hashed};
use crate::store::{Lookup, MAX_STATES, Node, Store, state_limit};
use crate::table::Table;
use crate::weight::{Cost, Internal, Weight, checked_cost};
use alloc::vec::Vec;
use core::hash::Hash;

/// A striding pass may do this many times the work of the pass before it.
const OVERSHOOT: u64 = 8;

/// How many states that free moves led to stay marked once the route has left them. They would
/// be met again at the same cost, in every order that their cycles allow.
const FREE_STATES_KEPT: usize = 4096;

/// A move that waits to be tried. A start has no weight.
struct Branch<S, W: Weight> {
    to: S,
    weight: Option<W>,
    cost: W::Cost,
    total: W::Cost,
}

/// A state on the current route.
struct Frame<W: Weight> {
    node: usize,
    weight: Option<W>,
    cost: W::Cost,
    /// Its branches are those from here on.
    first_branch: usize,
}

pub(crate) struct Deepening<S, W: Weight> {
    /// The states that the route may not enter.
    marked: Store<S>,
    frames: Vec<Frame<W>>,
    branches: Vec<Branch<S, W>>,
    /// The cheapest route to a goal so far.
    best_states: Vec<S>,
    best_weights: Vec<W>,
}

/// What one pass was allowed, and what it found.
struct Pass<C> {
    floor: C,
    bound: C,
    work: u64,
    max_work: u64,
    max_depth: usize,
    max_cost: Option<C>,
    best: Option<C>,
    /// The least total that the bound cut off.
    least_cut: Option<C>,
    /// The least total that `max_depth` cut off.
    least_too_deep: Option<C>,
    /// The weight of some move that is not free, as a first stride.
    scale: C,
    dropped: bool,
}

fn lower<C: Cost>(least: &mut Option<C>, cost: C) {
    if least.is_none_or(|least| cost < least) {
        *least = Some(cost);
    }
}

impl<S: Clone + Eq + Hash, W: Weight> Deepening<S, W> {
    pub(crate) fn new() -> Self {
        Self {
            marked: Store::new(),
            frames: Vec::new(),
            branches: Vec::new(),
            best_states: Vec::new(),
            best_weights: Vec::new(),
        }
    }

    /// The path that [`solve`](Self::solve) found at `cost`.
    pub(crate) fn path(&self, cost: W::Cost) -> Path<S, W> {
        Path::new(self.best_states.clone(), self.best_weights.clone(), cost)
    }

    pub(crate) fn solve<M: Moves<State = S, Weight = W>>(
        &mut self,
        problem: &Problem<'_, M, impl Space<S>>,
        guide: &mut impl Guide<S, W::Cost>,
        mut is_goal: impl FnMut(&S) -> bool,
        meter: &mut Meter<impl Poll<W::Cost>>,
    ) -> Result<Option<W::Cost>> {
        let Problem { starts, limits, .. } = *problem;
        let limit = state_limit(&problem.space, limits.max_states);
        let (mut floor, mut stride, mut last_work) = (W::Cost::ZERO, None, 0_u64);
        loop {
            let bound = stride.and_then(|stride| floor.checked_add(stride));
            let mut pass = Pass {
                floor,
                bound: bound.unwrap_or(floor),
                work: 0,
                max_work: bound.map_or(u64::MAX, |_| last_work.saturating_mul(OVERSHOOT)),
                max_depth: limit,
                max_cost: limits.max_cost,
                best: None,
                least_cut: None,
                least_too_deep: None,
                scale: W::Cost::ZERO,
                dropped: false,
            };
            self.search(problem.moves, starts, &mut pass, guide, &mut is_goal, meter)?;
            if pass.work > pass.max_work {
                stride = None;
                continue;
            }
            floor = match (pass.best, pass.least_too_deep, pass.least_cut) {
                (Some(best), deep, _) if deep.is_none_or(|deep| best <= deep || best <= floor) => {
                    return Ok(Some(best));
                }
                (_, Some(_), _) => return Err(Error::StateLimit { limit }),
                (_, _, Some(least_cut)) => least_cut,
                _ => return no_path(pass.dropped, limits.max_cost),
            };
            stride = match stride {
                _ if pass.work / 2 >= last_work => stride,
                Some(stride) if stride > W::Cost::ZERO => stride.checked_add(stride),
                _ => Some(pass.scale),
            };
            last_work = pass.work;
        }
    }

    fn search(
        &mut self,
        moves: &impl Moves<State = S, Weight = W>,
        starts: &[S],
        pass: &mut Pass<W::Cost>,
        guide: &mut impl Guide<S, W::Cost>,
        is_goal: &mut impl FnMut(&S) -> bool,
        meter: &mut Meter<impl Poll<W::Cost>>,
    ) -> Result<()> {
        // Always hashed: an array would take memory for the whole space.
        let space = hashed();
        self.marked.reset(&space, MAX_STATES, true)?;
        self.frames.clear();
        self.branches.clear();
        for start in starts {
            if let Lookup::New(_) = self.marked.discover(&space, start.clone())? {
                let branch = (start.clone(), None, W::Cost::ZERO);
                pass.offer(branch, guide, &mut self.branches, |_| false)?;
            }
        }
        let roots = self.marked.len();
        while let Some(branch) = self.next_branch(roots) {
            if pass.best.is_some_and(|best| branch.total >= best) {
                continue;
            }
            let node = match self.marked.discover(&space, branch.to)? {
                Lookup::Known(_) if branch.weight.is_some() => continue,
                Lookup::New(node) | Lookup::Known(node) => node,
            };
            self.frames.try_push(Frame {
                node: node as usize,
                weight: branch.weight,
                cost: branch.cost,
                first_branch: self.branches.len(),
            })?;
            let state = self.marked.state(node);
            if self.frames.len() > pass.max_depth {
                lower(&mut pass.least_too_deep, branch.total);
            } else if is_goal(state) {
                pass.best = Some(branch.cost);
                self.keep_route()?;
                if branch.cost <= pass.floor {
                    break;
                }
            } else {
                meter.tick(self.frames.len(), pass.floor)?;
                pass.work += 1;
                if pass.work > pass.max_work {
                    break;
                }
                self.branch_out(moves, node, branch.cost, pass, guide)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn branch_out(
        &mut self,
        moves: &impl Moves<State = S, Weight = W>,
        node: Node,
        cost: W::Cost,
        pass: &mut Pass<W::Cost>,
        guide: &mut impl Guide<S, W::Cost>,
    ) -> Result<()> {
        let first_branch = self.branches.len();
        let is_marked = |state: &S| self.marked.find(&hashed(), state).is_some();
        let mut follow = |to: S, weight: W| {
            let step = checked_cost(&weight)?;
            match cost.add_within(step, pass.max_cost, Internal) {
                _ if step.is_impassable() => {}
                Some(cost) => {
                    pass.scale = if step > W::Cost::ZERO { step } else { pass.scale };
                    pass.offer((to, Some(weight), cost), guide, &mut self.branches, is_marked)?;
                }
                None => pass.dropped = true,
            }
            Ok(())
        };
        let mut error = Deferred::default();
        moves.moves(self.marked.state(node), |to, weight| error.note(follow(to, weight)));
        // They are popped, and should be tried in the caller's order.
        self.branches[first_branch..].reverse();
        error.check()
    }

    /// Backs out of the states that have no branches left, and takes the next branch.
    #[inline(always)]
    fn next_branch(&mut self, roots: usize) -> Option<Branch<S, W>> {
        while let Some(left) = self.frames.pop_if(|top| top.first_branch == self.branches.len()) {
            let was_free = self.frames.last().is_some_and(|top| top.cost == left.cost);
            if !was_free || self.marked.len() > roots + self.frames.len() + FREE_STATES_KEPT {
                self.marked.truncate_hashed(left.node.max(roots));
            }
        }
        self.branches.pop()
    }

    fn keep_route(&mut self) -> Result<()> {
        self.best_states.clear();
        self.best_weights.clear();
        for frame in &self.frames {
            self.best_states.try_push(self.marked.states()[frame.node].clone())?;
            self.best_weights.try_extend(frame.weight.clone())?;
        }
        Ok(())
    }
}

impl<C: Cost> Pass<C> {
    /// Queues a move to a state at a cost, or notes why not.
    #[inline(always)]
    fn offer<S, W: Weight<Cost = C>>(
        &mut self,
        (to, weight, cost): (S, Option<W>, C),
        guide: &mut impl Guide<S, C>,
        branches: &mut Vec<Branch<S, W>>,
        is_marked: impl Fn(&S) -> bool,
    ) -> Result<()> {
        match outlook(cost, guide.estimate(&to), self.max_cost)? {
            Outlook::Total(total) if total <= self.bound => {
                branches.try_push(Branch { to, weight, cost, total })?;
            }
            Outlook::Total(total) => {
                if self.least_cut.is_none_or(|least| total < least) && !is_marked(&to) {
                    self.least_cut = Some(total);
                }
            }
            Outlook::TooDear => self.dropped = true,
            Outlook::DeadEnd => {}
        }
        Ok(())
    }
}
