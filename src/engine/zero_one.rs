//! 0-1 BFS: breadth-first search on a deque, for moves that cost 0 or 1.
//!
//! Invariant: the deque is in order of cost, and holds two costs at most. A zero-weight move leads
//! to its front, and any other to its back. So its first state is settled, as in Dijkstra's
//! algorithm. A state at the back that a zero-weight move then reaches is pushed again, and its
//! older entry is skipped.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use super::relax::{Arrival, Frontier, relax_moves};
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::queue::ZeroOneDeque;
use crate::store::{StateList, Store};
use crate::weight::Cost;

pub(crate) struct ZeroOneBfs<C> {
    deque: ZeroOneDeque<C, Node>,
}

impl<C: Cost> ZeroOneBfs<C> {
    pub(crate) fn new() -> Self {
        Self {
            deque: ZeroOneDeque::new(),
        }
    }
}

impl<X: Expand> Engine<X> for ZeroOneBfs<X::Cost> {
    fn clear(&mut self, _: Option<usize>) -> Result<(), Fault> {
        self.deque.clear();
        Ok(())
    }

    fn seed(&mut self, seed: Entry<X::Cost>, _: &X::State) -> Result<(), Fault> {
        self.deque.push_front(seed.node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        problem: &mut Problem<X, impl Cancel<X::Cost>>,
        store: &mut impl Store<X::State, X::Cost>,
        recorder: &mut impl Recorder<X::Weight>,
        mut is_goal: impl FnMut(&X::State) -> bool,
        mut should_pause: impl FnMut(Entry<X::Cost>, &StateList<X::State>) -> bool,
    ) -> Result<Stop<X::Cost>> {
        while let Some((cost, node)) = self.deque.pop_front() {
            let entry = Entry { node, cost };
            if store.is_stale(entry) {
                continue;
            }
            if is_goal(store.states().get(node)) {
                return Ok(Stop::Goal(entry));
            }
            if should_pause(entry, store.states()) {
                self.deque.push_front(node)?;
                return Ok(Stop::Paused(entry));
            }
            relax_moves(problem, store, recorder, self, entry)?;
        }
        Ok(Stop::Exhausted)
    }
}

impl<S, C: Cost> Frontier<S, C> for ZeroOneBfs<C> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, arrival: Arrival<C>, _: &S) -> Result<(), Fault> {
        if arrival.step == C::ZERO {
            self.deque.push_front(arrival.to.node)
        } else {
            self.deque.push_back(arrival.to.cost, arrival.to.node)
        }
    }
}
