//! A* (Hart, Nilsson and Raphael, 1968): Dijkstra's algorithm, with states ordered by *f-value*, the
//! cost so far plus an estimate of the rest.
//!
//! Invariant: some state on a shortest path waits in the open list at its true cost, with an f-value
//! that is at most the answer. To keep that so, a state that gets cheaper is opened again, even if
//! it has been expanded. With a consistent heuristic that never happens.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use super::relax::{Frontier, relax_moves};
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::Entry;
use crate::queue::OpenList;
use crate::store::{ByNode, StateList, Store};
use crate::weight::{Cost, FValue, limit_for_lower_bounds};

/// What A* keeps between two runs.
pub(crate) struct AStarMemory<C> {
    open: OpenList<C>,
    /// The entry at which it paused. Pushing it again could change the order of the rest.
    paused_at: Option<Entry<C>>,
    /// Kept only for costs that round.
    was_expanded: ByNode<bool>,
}

impl<C: Cost> AStarMemory<C> {
    pub(crate) fn new() -> Self {
        Self {
            open: OpenList::new(),
            paused_at: None,
            was_expanded: ByNode::new(false),
        }
    }
}

/// Which states' costs must be right.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Goal,
    /// The answer may be the closest state, if no goal is found. Or the estimates are inflated. Either
    /// way, an f-value says nothing of the answer's cost.
    AnyState,
}

/// It never expands a goal, and can run on past one.
pub(crate) struct AStar<'a, C, H> {
    memory: &'a mut AStarMemory<C>,
    /// Is given each state that is new or gets cheaper, and returns its estimate, or `None` if
    /// that state is not to be opened.
    heuristic: H,
    aim: Aim,
    /// A state with a larger f-value is not opened.
    max_f_value: Option<C>,
}

impl<X, H> Engine<X> for AStar<'_, X::Cost, H>
where
    X: Expand,
    H: FnMut(Entry<X::Cost>, &X::State) -> Result<Option<X::Cost>, Fault>,
{
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.memory.paused_at = None;
        self.memory.was_expanded.clear(bound.unwrap_or(usize::MAX));
        self.memory.open.clear(bound)
    }

    fn seed(&mut self, seed: Entry<X::Cost>, state: &X::State) -> Result<(), Fault> {
        // An initial cost stands for a move into the start.
        self.push(seed, state, seed.cost)
    }

    /// A goal's f-value is its cost, so no tie has a larger one.
    fn keep_to_ties(&mut self, cost: X::Cost) {
        self.max_f_value = Some(cost);
        self.memory.open.stop_rising();
    }

    #[inline(never)]
    fn run(
        &mut self,
        problem: &mut Problem<X, impl Cancel<X::Cost>>,
        store: &mut impl Store<X::State, X::Cost>,
        recorder: &mut impl Recorder<X::Weight>,
        mut is_goal: impl FnMut(&X::State) -> bool,
        mut should_pause: impl FnMut(Entry<X::Cost>, &StateList<X::State>) -> bool,
    ) -> Result<Stop<X::Cost>> {
        while let Some(entry) = self.pop(store.states().distinct())? {
            if store.is_stale(entry) {
                continue;
            }
            if is_goal(store.states().get(entry.node)) {
                return Ok(Stop::Goal(entry));
            }
            if should_pause(entry, store.states()) {
                self.memory.paused_at = Some(entry);
                return Ok(Stop::Paused(entry));
            }
            if X::Cost::ROUNDS {
                self.memory.was_expanded.set(entry.node, true)?;
            }
            relax_moves(problem, store, recorder, self, entry)?;
        }
        Ok(Stop::Exhausted)
    }
}

impl<S, C: Cost, H: FnMut(Entry<C>, &S) -> Result<Option<C>, Fault>> Frontier<S, C>
    for AStar<'_, C, H>
{
    /// Any move may lead to the next state to expand. So a batch is one state's moves, which is still
    /// a tenth faster than none.
    #[inline]
    fn can_wait(&self, _: Option<C>) -> bool {
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, entry: Entry<C>, state: &S, step: C) -> Result<(), Fault> {
        let Some(estimate) = (self.heuristic)(entry, state)? else {
            return Ok(());
        };
        match FValue::of(entry.cost, estimate, self.max_f_value) {
            Some(f_value) => self.memory.open.push(entry, f_value, step),
            None => Ok(()),
        }
    }

    /// Rounding must not reopen a whole region, so an expanded state must improve by more than the
    /// rounding in the answer. A state that waits need only improve by more than the rounding in one
    /// move, which cannot add up along a path. For exact costs this is `cost < known`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_improvement(&self, entry: Entry<C>, step: C, known: C) -> bool {
        let Entry { node, cost } = entry;
        if !C::is_clearly_below(cost, known, step) {
            return false;
        }
        if !C::ROUNDS || !self.memory.was_expanded.get(node) {
            return true;
        }
        let least_answer = match self.aim {
            Aim::Goal => self.memory.open.max_popped(),
            Aim::AnyState => cost,
        };
        C::is_clearly_below(cost, known, least_answer)
    }
}

impl<'a, C: Cost, H> AStar<'a, C, H> {
    #[inline]
    pub(crate) fn new(
        memory: &'a mut AStarMemory<C>,
        heuristic: H,
        aim: Aim,
        max_cost: Option<C>,
    ) -> Self {
        let max_f_value = match aim {
            Aim::Goal => limit_for_lower_bounds(max_cost),
            Aim::AnyState => None,
        };
        Self {
            memory,
            heuristic,
            aim,
            max_f_value,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop(&mut self, state_count: usize) -> Result<Option<Entry<C>>, Fault> {
        if self.memory.paused_at.is_some() {
            return Ok(self.memory.paused_at.take());
        }
        self.memory.open.pop(state_count)
    }
}
