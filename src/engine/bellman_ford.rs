//! Bellman-Ford, for weights that may be negative, with Tarjan's subtree disassembly (1981).
//!
//! Invariant: each state in the forest costs what its route there sums to. When a state gets
//! cheaper, its descendants' costs are stale, so they leave the forest and are not expanded until
//! they are reached again. A move that would make its own ancestor cheaper closes a negative cycle.
//! All that the cycle leads to is then *unbounded*, and the search goes on without it.
//!
//! States wait in turn, so one that is expanded in the k-th round is at least k deep, and there are
//! no more rounds than states.

use super::cancel::Cancel;
use super::forest::Forest;
use super::problem::Problem;
use super::run::add_start;
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::Node;
use crate::store::{Discovery, NodeStore};
use crate::weight::{Cost, SignedWeight, Sum, SumBits};
use alloc::vec::Vec;
use core::hash::Hash;

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Unreached,
    Waiting,
    Idle,
}

/// How a search allows for weights that were rounded, each by up to some share of itself.
#[derive(Clone, Copy, Default)]
struct Allowance {
    /// A cycle that is negative by no more than this share of its weights is passed over.
    forgiven: f64,
    /// Each weight is raised by this share of itself.
    added: f64,
}

#[derive(Default)]
pub(crate) struct BellmanFord {
    /// These three are by node.
    costs: Vec<SumBits>,
    activity: Vec<Activity>,
    forest: Forest,
    /// What is left of this round, last first.
    round: Vec<Node>,
    next_round: Vec<Node>,
    /// The unbounded states that have yet to pass that on. They go first.
    newly_unbounded: Vec<Node>,
    /// The first negative cycle that was found, last state first.
    cycle: Vec<Node>,
    allowance: Allowance,
    has_forgiven_a_cycle: bool,
}

impl BellmanFord {
    /// Finds the least cost to every state that the starts reach, or that it has none. The store must
    /// be empty. Each weight may be off by `weight_rounding` of itself.
    pub(crate) fn run<W: SignedWeight, X: Expand<Weight = W, Cost = W::Cost>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<W::Cost>>,
        store: &mut impl NodeStore<X::State, W::Cost>,
        weight_rounding: f64,
    ) -> Result<()> {
        for start in problem.starts.states {
            add_start(&problem.moves, store, start, Cost::ZERO)?;
        }
        let start_count = store.states().end();
        self.search(
            problem,
            store,
            start_count,
            Allowance {
                forgiven: weight_rounding,
                added: 0.0,
            },
        )?;
        if !self.has_forgiven_a_cycle {
            return Ok(());
        }
        // A forgiven cycle of large weights can hide a real one of small weights. With every weight
        // at the most that it can stand for, only the real cycles are negative.
        let mut raised = Self::default();
        raised.search(
            problem,
            store,
            start_count,
            Allowance {
                forgiven: 0.0,
                added: weight_rounding,
            },
        )?;
        for node in 0..self.costs.len().min(raised.costs.len()) as Node {
            if raised.cost::<W::Sum>(node).is_unbounded() {
                self.make_unbounded::<W::Sum>(node)?;
            }
        }
        if self.cycle.is_empty() {
            self.cycle = raised.cycle;
        }
        Ok(())
    }

    /// Searches from the first `start_count` nodes of the store.
    fn search<W: SignedWeight, X: Expand<Weight = W, Cost = W::Cost>>(
        &mut self,
        problem: &mut Problem<X, impl Cancel<W::Cost>>,
        store: &mut impl NodeStore<X::State, W::Cost>,
        start_count: Node,
        allowance: Allowance,
    ) -> Result<()> {
        self.clear(allowance);
        for start in 0..start_count {
            self.make_room_for(start)?;
            self.costs[start as usize] = W::Sum::ZERO.to_sum_bits();
            self.forest.plant(start);
            self.enqueue(start)?;
        }
        while let Some(from) = self.pop() {
            let cost: W::Sum = self.cost(from);
            let state = store.states().get(from).clone();
            problem.for_each_move(
                &state,
                W::clamped_cost(cost),
                store.states().stored(),
                #[cfg_attr(not(debug_assertions), inline(always))]
                |to, weight| {
                    if let Err(fault) = self.relax(store, from, cost, to, weight) {
                        store.states_mut().fail(fault);
                    }
                },
            )?;
            store.states_mut().check()?;
        }
        Ok(())
    }

    fn clear(&mut self, allowance: Allowance) {
        self.costs.clear();
        self.activity.clear();
        self.forest.clear();
        self.round.clear();
        self.next_round.clear();
        self.newly_unbounded.clear();
        self.cycle.clear();
        self.allowance = allowance;
        self.has_forgiven_a_cycle = false;
    }

    /// A node has a cost only once it has all the rest, so a failure leaves no node half made.
    #[inline]
    fn make_room_for(&mut self, node: Node) -> Result<(), Fault> {
        while self.costs.len() <= node as usize {
            self.activity.try_push(Activity::Unreached)?;
            self.forest.add_node()?;
            self.costs.try_push(0)?;
        }
        Ok(())
    }

    #[inline]
    fn enqueue(&mut self, node: Node) -> Result<(), Fault> {
        if self.activity[node as usize] == Activity::Waiting {
            return Ok(());
        }
        self.activity[node as usize] = Activity::Waiting;
        self.next_round.try_push(node)
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        if let Some(node) = self.newly_unbounded.pop() {
            return Some(node);
        }
        loop {
            if self.round.is_empty() {
                core::mem::swap(&mut self.round, &mut self.next_round);
                self.round.reverse();
            }
            let node = self.round.pop()?;
            self.activity[node as usize] = Activity::Idle;
            if self.forest.holds(node) {
                return Some(node);
            }
        }
    }

    /// Takes a move out of `from`, which cost `from_cost` when its expansion began.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn relax<S: Clone + Eq + Hash, W: SignedWeight>(
        &mut self,
        store: &mut impl NodeStore<S, W::Cost>,
        from: Node,
        from_cost: W::Sum,
        to: S,
        weight: W,
    ) -> Result<(), Fault> {
        let Some(step) = weight.term()? else {
            return Ok(());
        };
        let Some(to) = store.discover(to).map(Discovery::node) else {
            return Ok(());
        };
        self.make_room_for(to)?;
        if from_cost.is_unbounded() {
            return self.make_unbounded::<W::Sum>(to);
        }
        let cost = from_cost + step.raised_by(self.allowance.added);
        // An earlier move out of `from` may have closed a cycle. It will be expanded again then.
        if !self.is_improvement(to, cost) || !self.forest.holds(from) {
            return Ok(());
        }
        if self.forest.holds(to) {
            if self.forest.is_above(to, from) {
                return self.close_cycle(from, to, cost);
            }
            self.forest.remove_subtree(to);
        }
        self.costs[to as usize] = cost.to_sum_bits();
        self.forest.attach(to, from);
        self.enqueue(to)
    }

    #[inline]
    fn is_improvement<T: Sum>(&self, node: Node, cost: T) -> bool {
        let known: T = self.cost(node);
        // Rounding may lose an improvement on its way down to a stale state, which must still be put
        // back in the forest.
        let restores_stale = T::ROUNDS && cost == known && !self.forest.holds(node);
        cost < known || restores_stale || self.activity[node as usize] == Activity::Unreached
    }

    /// The move from `from` leads back to its ancestor `to`, at a lower `cost`. A cycle that is within
    /// rounding of zero is passed over, as one of zero would be.
    #[cold]
    fn close_cycle<T: Sum>(&mut self, from: Node, to: Node, cost: T) -> Result<(), Fault> {
        let cycle = || {
            self.forest
                .up_from(from)
                .take_while(|&node| node != to)
                .chain([to])
        };
        let costs = || cycle().map(|node| self.cost(node));
        if !cost.closes_negative_cycle(costs(), 0.0) {
            return Ok(());
        }
        if !cost.closes_negative_cycle(costs(), self.allowance.forgiven) {
            self.has_forgiven_a_cycle = true;
            return Ok(());
        }
        if self.cycle.is_empty() {
            self.cycle.try_extend(cycle())?;
        }
        self.make_unbounded::<T>(to)
    }

    #[inline(never)]
    fn make_unbounded<T: Sum>(&mut self, node: Node) -> Result<(), Fault> {
        if self.cost::<T>(node).is_unbounded() {
            return Ok(());
        }
        if self.forest.holds(node) {
            self.forest.remove_subtree(node);
        }
        self.costs[node as usize] = T::UNBOUNDED.to_sum_bits();
        if self.activity[node as usize] == Activity::Unreached {
            self.activity[node as usize] = Activity::Idle;
        }
        self.newly_unbounded.try_push(node)
    }

    #[inline]
    pub(crate) fn cost<T: Sum>(&self, node: Node) -> T {
        T::from_sum_bits(self.costs[node as usize])
    }

    /// A node that is not unbounded, and then each one before it on its path.
    pub(crate) fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        self.forest.up_from(node)
    }

    /// The nodes of a negative cycle in order, or none.
    pub(crate) fn cycle(&self) -> impl Iterator<Item = Node> {
        self.cycle.iter().rev().copied()
    }
}
