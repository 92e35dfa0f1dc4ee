//! Dijkstra's algorithm (1959), for any weights.
//!
//! Invariant: the store has the cost of the cheapest route found to each state, and a state that has
//! not been expanded at that cost waits in the queue. No weight is negative, so the cheapest state
//! there is settled. A state that gets cheaper is pushed again, and its older entries are skipped.

use super::cancel::Cancel;
use super::interface::{Engine, Stop};
use super::parents::Recorder;
use super::problem::Problem;
use super::relax::{Frontier, relax_moves, relax_waiting};
use crate::error::{Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::queue::MonotoneQueue;
use crate::store::{StateList, Store};
use crate::weight::Cost;

/// It never expands a goal, and can run on past one.
pub(crate) struct Dijkstra<C> {
    queue: MonotoneQueue<C, Node>,
}

impl<C: Cost> Dijkstra<C> {
    pub(crate) fn new() -> Self {
        Self {
            queue: MonotoneQueue::new(),
        }
    }
}

impl<X: Expand> Engine<X> for Dijkstra<X::Cost> {
    #[inline]
    fn clear(&mut self, bound: Option<usize>) -> Result<(), Fault> {
        self.queue.clear(bound)
    }

    fn seed(&mut self, seed: Entry<X::Cost>, _: &X::State) -> Result<(), Fault> {
        self.queue.push(seed.cost, seed.node)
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
        let stop = loop {
            if !self.queue.has_ties() {
                relax_waiting(problem, store, recorder, self, self.queue.min_key())?;
            }
            let Some((cost, node)) = self.queue.pop()? else {
                break Stop::Exhausted;
            };
            let entry = Entry { node, cost };
            if store.is_stale(entry) {
                continue;
            }
            if is_goal(store.states().get(node)) {
                break Stop::Goal(entry);
            }
            if should_pause(entry, store.states()) {
                self.queue.put_back(node)?;
                break Stop::Paused(entry);
            }
            relax_moves(problem, store, recorder, self, entry)?;
        };
        relax_waiting(problem, store, recorder, self, self.queue.min_key())?;
        Ok(stop)
    }
}

impl<S, C: Cost> Frontier<S, C> for Dijkstra<C> {
    /// The target of a zero-weight move is the next to be popped. If it waited, its ties would come
    /// first, and a search along such moves would store many more states.
    #[inline]
    fn can_wait(&self, step: Option<C>) -> bool {
        step > Some(C::ZERO)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, entry: Entry<C>, _: &S, _: C) -> Result<(), Fault> {
        self.queue.push(entry.cost, entry.node)
    }
}
