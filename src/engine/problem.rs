//! A question as the engines see it.

use super::cancel::{Cancel, CancelCheck};
use crate::error::{Error, Result};
use crate::moves::Expand;
use crate::node::MAX_STATES;
use crate::space::Space;
use crate::store::Batch;
use crate::weight::{Cost, checked_cost, cost_limit};

/// The default limit on what no numbering bounds: hashed states, labels and walks.
pub(crate) const DEFAULT_MAX_STATES: usize = 50_000_000;

/// The moves, the starts and the limits of one query.
pub(crate) struct Problem<'a, X: Expand, K> {
    pub(crate) moves: X,
    pub(crate) starts: Starts<'a, X::State, X::Cost>,
    pub(crate) max_cost: Option<X::Cost>,
    pub(crate) max_states: usize,
    /// The bound on the states' numbers, if they have any.
    pub(crate) number_bound: Option<usize>,
    pub(super) cancel: &'a mut CancelCheck<K>,
    /// The moves that have been asked for and not yet relaxed. There are none between two runs.
    pub(super) batch: &'a mut Batch<X::State, X::Weight>,
    /// The last state that was expanded, if it owns memory that the next copy can reuse.
    pub(super) spare_state: Option<X::State>,
}

impl<'a, X: Expand, K> Problem<'a, X, K> {
    /// The problem with no `max_cost`, and the default limit on states.
    #[inline]
    pub(crate) fn new<P: Space<X::State>>(
        moves: X,
        space: &P,
        starts: Starts<'a, X::State, X::Cost>,
        cancel: &'a mut CancelCheck<K>,
        batch: &'a mut Batch<X::State, X::Weight>,
    ) -> Self {
        // An error or a panic may have left some.
        batch.clear();
        Self {
            moves,
            starts,
            max_cost: None,
            max_states: if P::IS_NUMBERED {
                MAX_STATES
            } else {
                DEFAULT_MAX_STATES
            },
            number_bound: P::IS_NUMBERED.then(|| space.bound()),
            cancel,
            batch,
            spare_state: None,
        }
    }

    /// The same problem under the limits that a caller has set.
    #[inline]
    pub(crate) fn limited(mut self, max_cost: Option<X::Cost>, max_states: Option<usize>) -> Self {
        self.max_cost = max_cost.and_then(cost_limit::<X::Weight>);
        if let Some(max_states) = max_states {
            self.max_states = max_states.min(MAX_STATES);
        }
        self
    }
}

impl<X: Expand, K: Cancel<X::Cost>> Problem<'_, X, K> {
    /// Calls `emit` for each move out of `state`, unless the caller cancels. The search has got as
    /// far as `cost`, and has stored so many states.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn for_each_move(
        &mut self,
        state: &X::State,
        cost: X::Cost,
        stored: usize,
        mut emit: impl FnMut(X::State, X::Weight),
    ) -> Result<()> {
        self.cancel.count_expansion(cost, stored)?;
        self.moves.expand(
            state,
            cost,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |to, weight| {
                self.cancel.count_move();
                emit(to, weight);
            },
        )
    }

    /// The first of the cheapest moves from one state to another, which must have one.
    pub(super) fn cheapest_move(
        &mut self,
        [from, to]: [&X::State; 2],
        cost: X::Cost,
        stored: usize,
    ) -> Result<X::Weight> {
        let mut cheapest = Err(Error::InconsistentMoves);
        let mut least_step = None;
        let mut has_invalid_weight = false;
        self.for_each_move(from, cost, stored, |target, weight| {
            if target != *to {
                return;
            }
            let Ok(step) = checked_cost(&weight) else {
                has_invalid_weight = true;
                return;
            };
            if !step.is_impassable() && least_step.is_none_or(|least| step < least) {
                least_step = Some(step);
                cheapest = Ok(weight);
            }
        })?;
        if has_invalid_weight {
            return Err(Error::InvalidWeight);
        }
        cheapest
    }
}

/// Where a search begins.
pub(crate) struct Starts<'a, S, C> {
    pub(crate) states: &'a [S],
    /// One for each state, or none if they are all zero. BFS, 0-1 BFS and counting take none.
    pub(crate) initial_costs: &'a [C],
}

impl<'a, S, C: Cost> Starts<'a, S, C> {
    pub(crate) fn at_zero(states: &'a [S]) -> Self {
        Self {
            states,
            initial_costs: &[],
        }
    }

    pub(super) fn have_initial_costs(&self) -> bool {
        !self.initial_costs.is_empty()
    }

    pub(super) fn initial_cost(&self, index: usize) -> C {
        self.initial_costs.get(index).copied().unwrap_or(C::ZERO)
    }

    /// The cost of the start at `index`, if that is within `max_cost`.
    #[inline]
    pub(super) fn cost_within(&self, index: usize, max_cost: Option<C>) -> Option<C> {
        match self.initial_costs.get(index) {
            Some(&cost) => C::add_within(C::ZERO, cost, max_cost),
            None => Some(C::ZERO),
        }
    }
}
