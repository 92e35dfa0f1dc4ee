//! 0-1 BFS: breadth-first search on a deque, for moves that cost 0 or 1.
//!
//! Invariant: the deque is in order of cost, and holds two costs at most. A zero-weight move leads
//! to its front, and any other to its back. So its first state is settled, as in Dijkstra's
//! algorithm.
//!
//! The front is a stack. The back is the store's list of states, as in plain BFS. A state that has
//! gone to the front is still in that list, so the store is asked whether each one still waits.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use super::relax::{Frontier, relax_moves, relax_waiting};
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::store::{StateList, Store};
use crate::weight::{Cost, next_level_cost};
use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;

pub(crate) struct ZeroOneBfs<C> {
    front: Vec<Node>,
    /// The cost of the states in `front`, and of those in `level` that still wait.
    cost: C,
    /// The nodes that come after `front`. Later nodes are in the next level.
    level: Range<Node>,
}

impl<C: Cost> ZeroOneBfs<C> {
    pub(crate) fn new() -> Self {
        Self {
            front: Vec::new(),
            cost: C::ZERO,
            level: 0..0,
        }
    }

    /// The next state of the current cost.
    #[inline]
    fn pop_front<S: Clone + Eq + Hash>(&mut self, store: &mut impl Store<S, C>) -> Option<Node> {
        if let Some(node) = self.front.pop() {
            return Some(node);
        }
        for node in &mut self.level {
            let cost = self.cost;
            if store.take_from_back(Entry { node, cost }) {
                return Some(node);
            }
        }
        None
    }
}

impl<X: Expand> Engine<X> for ZeroOneBfs<X::Cost> {
    fn clear(&mut self, _: Option<usize>) -> Result<(), Fault> {
        self.front.clear();
        self.cost = Cost::ZERO;
        self.level = 0..0;
        Ok(())
    }

    fn seed(&mut self, seed: Entry<X::Cost>, _: &X::State) -> Result<(), Fault> {
        // The back begins after the seeds, one of which may share its number with another state.
        self.level = seed.node + 1..seed.node + 1;
        self.front.try_push(seed.node)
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
        loop {
            let cost = self.cost;
            store.set_front_cost(cost);
            while let Some(node) = self.pop_front(store) {
                let entry = Entry { node, cost };
                if is_goal(store.states().get(node)) {
                    relax_waiting(problem, store, recorder, self, cost)?;
                    return Ok(Stop::Goal(entry));
                }
                if should_pause(entry, store.states()) {
                    relax_waiting(problem, store, recorder, self, cost)?;
                    self.front.try_push(node)?;
                    return Ok(Stop::Paused(entry));
                }
                relax_moves(problem, store, recorder, self, entry)?;
            }
            relax_waiting(problem, store, recorder, self, cost)?;
            // The moves that waited may have had zero weight.
            if !self.front.is_empty() {
                continue;
            }
            self.level = self.level.end..store.states().end();
            match next_level_cost::<X::Weight>(cost, problem.max_cost) {
                Some(next_cost) if !self.level.is_empty() => self.cost = next_cost,
                _ => return Ok(Stop::Exhausted),
            }
        }
    }
}

/// Unlike Dijkstra, it lets zero-weight moves wait in a batch. They are so common here that batches
/// would otherwise be short.
impl<S, C: Cost> Frontier<S, C> for ZeroOneBfs<C> {
    const CAN_OVERFLOW: bool = false;

    /// The store has already put every new state at the back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, entry: Entry<C>, _: &S, step: C) -> Result<(), Fault> {
        if step == C::ZERO {
            self.front.try_push(entry.node)
        } else {
            Ok(())
        }
    }
}
