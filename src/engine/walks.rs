//! The k cheapest walks to each state: Dijkstra's algorithm, in which a state is settled k times.
//!
//! Invariant: each of a state's k cheapest walks is a start, or goes one move beyond one of the k
//! cheapest walks to the state before. So it waits in the queue once that one has been expanded.

use super::cancel::Cancel;
use super::problem::Problem;
use super::run::add_start;
use crate::error::{Error, Fault, Result};
use crate::moves::Expand;
use crate::node::{Entry, Node};
use crate::queue::{Heap, MonotoneQueue};
use crate::store::{ByNode, NodeStore};
use crate::weight::{Cost, Weight, checked_cost, overflow_within};
use core::hash::Hash;

pub(crate) struct Walks<C> {
    walks_per_state: u32,
    /// How many walks to each node have been given.
    given: ByNode<u32>,
    queue: MonotoneQueue<C, Node>,
    /// The ends of the walks that overflowed, by their bounds.
    overflowed: Heap<C, Node>,
    /// How many walks have been given or wait, which is what the limit on states counts.
    count: usize,
    /// The walk that was given last, whose moves have not been followed. At first there is none.
    unexpanded: Option<Entry<C>>,
}

impl<C: Cost> Walks<C> {
    pub(crate) fn new(walks_per_state: usize) -> Self {
        Self {
            // The limit on states ends a search before any state has `u32::MAX` walks.
            walks_per_state: walks_per_state.try_into().unwrap_or(u32::MAX),
            given: ByNode::new(0),
            queue: MonotoneQueue::new(),
            overflowed: Heap::new(),
            count: 0,
            unexpanded: None,
        }
    }

    /// The end and the cost of the next walk. The store must keep costs by node, be empty at the
    /// first call, and be left alone between calls.
    #[inline]
    pub(crate) fn next_walk<X: Expand<Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
    ) -> Result<Option<Entry<C>>> {
        match self.unexpanded {
            Some(walk) => self.expand(problem, store, walk)?,
            None => self.seed(problem, store)?,
        }
        if self.count > problem.max_states {
            let limit = problem.max_states;
            return Err(Error::StateLimit { limit });
        }
        while let Some((cost, node)) = self.queue.pop()? {
            if !self.wants_walk_to(node) {
                self.count -= 1;
                continue;
            }
            self.check_overflow_before(Some(cost))?;
            self.given.set(node, self.given.get(node) + 1)?;
            self.unexpanded = Some(Entry { node, cost });
            return Ok(self.unexpanded);
        }
        self.check_overflow_before(None)?;
        Ok(None)
    }

    #[inline]
    fn wants_walk_to(&self, node: Node) -> bool {
        *self.given.get(node) < self.walks_per_state
    }

    /// Queues the empty walk of each start. The store keeps the least cost of one that is repeated.
    fn seed<X: Expand<Cost = C>>(
        &mut self,
        problem: &Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
    ) -> Result<()> {
        self.queue.clear(problem.number_bound)?;
        for (index, start) in problem.starts.states.iter().enumerate() {
            if let Some(cost) = problem.starts.cost_within(index, problem.max_cost) {
                add_start(&problem.moves, store, start, cost)?;
            }
        }
        for node in 0..store.states().end() {
            let cost = store.cost_at(node).unwrap_or(C::ZERO);
            self.queue.push(cost, node)?;
            self.count += 1;
        }
        Ok(())
    }

    #[inline]
    fn expand<X: Expand<Cost = C>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<C>>,
        store: &mut impl NodeStore<X::State, C>,
        walk: Entry<C>,
    ) -> Result<()> {
        let state = store.states().get(walk.node).clone();
        let max_cost = problem.max_cost;
        problem.for_each_move(&state, walk.cost, self.count, |to, weight| {
            if let Err(fault) = self.extend(store, walk.cost, to, &weight, max_cost) {
                store.states_mut().fail(fault);
            }
        })?;
        store.states_mut().check()
    }

    /// Queues the walk that goes one move beyond a walk of this `cost`, if it may be wanted.
    #[inline]
    fn extend<S: Clone + Eq + Hash>(
        &mut self,
        store: &mut impl NodeStore<S, C>,
        cost: C,
        to: S,
        weight: &impl Weight<Cost = C>,
        max_cost: Option<C>,
    ) -> Result<(), Fault> {
        let step = checked_cost(weight)?;
        let sum = C::add_within(cost, step, max_cost);
        let Some(key) = sum.or_else(|| overflow_within(cost, step, max_cost)) else {
            return Ok(());
        };
        let Some(discovery) = store.discover(to) else {
            return Ok(());
        };
        let node = discovery.node();
        if !self.wants_walk_to(node) {
            return Ok(());
        }
        self.count += 1;
        if sum.is_some() {
            self.queue.push(key, node)
        } else {
            self.overflowed.push(key, node)
        }
    }

    /// Fails if a walk that overflowed may be wanted before one of this `cost`, or before the end.
    #[inline]
    fn check_overflow_before(&mut self, cost: Option<C>) -> Result<()> {
        while let Some((&bound, &node)) = self.overflowed.least()
            && cost.is_none_or(|cost| bound < cost)
        {
            if self.wants_walk_to(node) {
                return Err(Error::CostOverflow);
            }
            self.overflowed.pop();
            self.count -= 1;
        }
        Ok(())
    }
}
