//! Bi-objective A*, or BOA* (Hernández and others, 2020).
//!
//! Invariant: for each trade-off that has not been given, a label on its way waits in the open list,
//! with an f-value that is no greater in either part. Labels come in order of f-value, first part
//! first. So the paths to goals do too, and a path is a new trade-off just if its second part is
//! less than that of the last.

use super::labels::{LabelId, RouteLabel, RouteLabels};
use super::limits::{PairSum, PartLimits, has_valid_parts};
use crate::engine::cancel::Cancel;
use crate::engine::problem::Problem;
use crate::engine::run::add_start;
use crate::error::{Error, Fault, Result};
use crate::moves::Expand;
use crate::node::Node;
use crate::path::Path;
use crate::queue::Heap;
use crate::store::NodeStore;
use crate::weight::{Cost, Weight};
use core::hash::Hash;

pub(crate) struct ParetoSearch<A, B, W, H> {
    labels: RouteLabels<A, B, W>,
    /// By f-value.
    open: Heap<(A, B), LabelId>,
    heuristic: H,
    limits: PartLimits<A, B>,
    f_value_limits: PartLimits<A, B>,
    /// The second part of the last path that was given.
    second_to_beat: Option<B>,
}

impl<A: Cost, B: Cost, W: Weight<Cost = (A, B)>, H> ParetoSearch<A, B, W, H> {
    pub(crate) fn new(heuristic: H, limits: PartLimits<A, B>) -> Self {
        Self {
            labels: RouteLabels::new(),
            open: Heap::new(),
            heuristic,
            limits,
            f_value_limits: limits.for_lower_bounds(),
            second_to_beat: None,
        }
    }

    /// The next trade-off. The store must be empty at the first call, and be left alone between calls.
    #[inline(never)]
    pub(crate) fn next_path<X: Expand<Weight = W, Cost = (A, B)>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<(A, B)>>,
        store: &mut impl NodeStore<X::State, (A, B)>,
        mut is_goal: impl FnMut(&X::State) -> bool,
    ) -> Result<Option<Path<X::State, W>>>
    where
        H: FnMut(&X::State) -> Result<(A, B), Fault>,
    {
        if self.labels.len() == 0 {
            self.seed(problem, store)?;
        }
        while let Some((f_value, id)) = self.open.pop() {
            if self.labels.len() > problem.max_states {
                let limit = problem.max_states;
                return Err(Error::StateLimit { limit });
            }
            if !self.may_be_new_trade_off(f_value) {
                continue;
            }
            let is_in_front = self.settle(id)?;
            if !is_in_front {
                continue;
            }
            let RouteLabel {
                node,
                cost,
                has_overflowed,
                ..
            } = *self.labels.get(id);
            let state = store.states().get(node).clone();
            if is_goal(&state) {
                if has_overflowed {
                    return Err(Error::CostOverflow);
                }
                self.second_to_beat = Some(cost.1);
                return Ok(Some(self.labels.path_to(id, store.states())));
            }
            let so_far = PairSum {
                cost,
                has_overflowed,
            };
            problem.for_each_move(&state, cost, self.labels.len(), |to, weight| {
                if let Err(fault) = self.extend(store, id, so_far, to, weight) {
                    store.states_mut().fail(fault);
                }
            })?;
            store.states_mut().check()?;
        }
        Ok(None)
    }

    /// Opens a label for each start. Those join their fronts at once, so that no path passes through
    /// a start unless it gains by that.
    fn seed<X: Expand<Weight = W, Cost = (A, B)>>(
        &mut self,
        problem: &Problem<X, impl Cancel<(A, B)>>,
        store: &mut impl NodeStore<X::State, (A, B)>,
    ) -> Result<()>
    where
        H: FnMut(&X::State) -> Result<(A, B), Fault>,
    {
        for (index, start) in problem.starts.states.iter().enumerate() {
            let initial_cost = problem.starts.initial_cost(index);
            if !has_valid_parts(initial_cost) {
                return Err(Fault::InvalidInitialCost.into());
            }
            let Some(sum) = self.limits.add(Cost::ZERO, initial_cost) else {
                continue;
            };
            add_start(&problem.moves, store, start, sum.cost)?;
            let node = store.node_of(start).ok_or(Error::UnknownState)?;
            if let Some(id) = self.open(node, start, sum, None)? {
                self.labels.add_to_front(id)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn may_be_new_trade_off(&self, f_value: (A, B)) -> bool {
        self.second_to_beat.is_none_or(|second| f_value.1 < second)
    }

    /// Adds a label to its front, unless that has come to dominate it. Says whether it is there.
    #[inline]
    fn settle(&mut self, id: LabelId) -> Result<bool, Fault> {
        let label = self.labels.get(id);
        let is_start = label.last_move.is_none();
        if is_start {
            return Ok(true);
        }
        if self.labels.is_dominated(label.node, label.cost) {
            return Ok(false);
        }
        self.labels.add_to_front(id)?;
        Ok(true)
    }

    /// Takes a move out of the label `from`, whose cost is `so_far`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extend<S: Clone + Eq + Hash>(
        &mut self,
        store: &mut impl NodeStore<S, (A, B)>,
        from: LabelId,
        so_far: PairSum<A, B>,
        to: S,
        weight: W,
    ) -> Result<(), Fault>
    where
        H: FnMut(&S) -> Result<(A, B), Fault>,
    {
        let step = weight.to_cost().filter(|&step| has_valid_parts(step));
        let step = step.ok_or(Fault::InvalidWeight)?;
        let Some(mut sum) = self.limits.add(so_far.cost, step) else {
            return Ok(());
        };
        // A route that overflowed goes on, and is an error only if it comes to be a trade-off.
        sum.has_overflowed |= so_far.has_overflowed;
        let Some(discovery) = store.discover(to) else {
            return Ok(());
        };
        let node = discovery.node();
        self.open(node, store.states().get(node), sum, Some((from, weight)))?;
        Ok(())
    }

    /// Makes a label and opens it, if it can be of use.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open<S>(
        &mut self,
        node: Node,
        state: &S,
        sum: PairSum<A, B>,
        last_move: Option<(LabelId, W)>,
    ) -> Result<Option<LabelId>, Fault>
    where
        H: FnMut(&S) -> Result<(A, B), Fault>,
    {
        if self.labels.is_dominated(node, sum.cost) {
            return Ok(None);
        }
        let estimate = (self.heuristic)(state)?;
        let Some(f_value) = self.f_value_limits.f_value(sum.cost, estimate) else {
            return Ok(None);
        };
        if !self.may_be_new_trade_off(f_value) {
            return Ok(None);
        }
        let id = self.labels.push(node, sum, last_move)?;
        self.open.push(f_value, id)?;
        Ok(Some(id))
    }
}
