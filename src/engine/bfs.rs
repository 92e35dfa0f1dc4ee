//! Breadth-first search (Moore, 1959), for moves that all cost the same.
//!
//! Invariant: states are discovered in order of cost. So the store's list of states is the queue,
//! each *level* of one cost is a run of nodes, and a state is settled, and can be tested for the
//! goal, as soon as it is discovered.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use super::relax::{Frontier, relax_moves, relax_waiting};
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{StateList, Store};
use crate::weight::{Cost, next_level_cost};
use core::ops::Range;

pub(crate) struct Bfs<C> {
    /// The nodes of the current level that have not been expanded. Later nodes are in the next one.
    level: Range<Node>,
    cost: C,
    /// The seeds that have not been tested for the goal.
    untested: Range<Node>,
}

impl<C: Cost> Bfs<C> {
    pub(crate) fn new() -> Self {
        Self {
            level: 0..0,
            cost: C::ZERO,
            untested: 0..0,
        }
    }
}

impl<X: Expand> Engine<X> for Bfs<X::Cost> {
    fn clear(&mut self, _: Option<usize>) -> Result<(), Fault> {
        *self = Self::new();
        Ok(())
    }

    fn seed(&mut self, seed: Entry<X::Cost>, _: &X::State) -> Result<(), Fault> {
        if self.level.is_empty() {
            self.level.start = seed.node;
        }
        self.level.end = seed.node + 1;
        self.cost = seed.cost;
        self.untested = self.level.clone();
        Ok(())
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
        for node in &mut self.untested {
            if is_goal(store.states().get(node)) {
                let cost = self.cost;
                return Ok(Stop::Goal(Entry { node, cost }));
            }
        }
        let mut watch = GoalWatch {
            is_goal,
            source: 0,
            first_goal: None,
        };
        while !self.level.is_empty() {
            let cost = self.cost;
            // It is `None` if one more move would pass `max_cost`.
            let next_cost = next_level_cost::<X::Weight>(cost, problem.max_cost);
            let mut paused_at = None;
            for node in self.level.clone() {
                let entry = Entry { node, cost };
                if should_pause(entry, store.states()) {
                    paused_at = Some(entry);
                    break;
                }
                if next_cost.is_some() {
                    relax_moves(problem, store, recorder, &mut watch, entry)?;
                }
                if watch.first_goal.is_some() {
                    break;
                }
            }
            relax_waiting(problem, store, recorder, &mut watch, cost)?;
            if let (Some(node), Some(cost)) = (watch.first_goal, next_cost) {
                return Ok(Stop::Goal(Entry { node, cost }));
            }
            if let Some(entry) = paused_at {
                self.level.start = entry.node;
                return Ok(Stop::Paused(entry));
            }
            self.level = self.level.end..store.states().end();
            self.cost = next_cost.unwrap_or(cost);
        }
        Ok(Stop::Exhausted)
    }
}

/// Tests each new state for the goal. The store has already put it at the end of the queue.
struct GoalWatch<G> {
    is_goal: G,
    /// The node whose moves are being taken.
    source: Node,
    first_goal: Option<Node>,
}

impl<S, C: Cost, G: FnMut(&S) -> bool> Frontier<S, C> for GoalWatch<G> {
    const CAN_OVERFLOW: bool = false;

    /// A batch may hold the moves of states that come after the goal's parent.
    #[inline]
    fn leave(&mut self, node: Node) -> bool {
        if self.first_goal.is_some() {
            return node == self.source;
        }
        self.source = node;
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, entry: Entry<C>, state: &S, _: C) -> Result<(), Fault> {
        if (self.is_goal)(state) {
            keep_first(&mut self.first_goal, entry.node);
        }
        Ok(())
    }
}

/// Out of line, so that the loop over moves stays small enough to unroll.
#[cold]
#[inline(never)]
fn keep_first(goal: &mut Option<Node>, node: Node) {
    goal.get_or_insert(node);
}
