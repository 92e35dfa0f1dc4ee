//! Bellman-Ford, for weights that may be negative, with Tarjan's subtree disassembly (1981).
//!
//! Invariant: each state in the forest costs what its route there sums to. When a state gets
//! cheaper, its descendants' costs are stale, so they leave the forest and are not expanded until
//! they are reached again. A move that would make its own ancestor cheaper closes a negative cycle.
//! All that the cycle leads to is then *unbounded*, and the search goes on without it.
//!
//! States wait in turn, so one that is expanded in the k-th round is at least k deep, and there are
//! no more rounds than states.

use super::forest::Forest;
use super::job::{Copier, Job, MoveSource, expand};
use super::record::Nothing;
use crate::error::{Fault, Result};
use crate::fallible::TryPush;
use crate::labels::{LabelKind, Lookup, Node};
use crate::weight::{Cost, SignedWeight, Sum, SumBits};
use alloc::vec::Vec;
use core::mem::{replace, swap};

#[derive(Default)]
pub(crate) struct BellmanFord {
    /// These three are by node.
    costs: Vec<SumBits>,
    is_waiting: Vec<bool>,
    forest: Forest,
    /// What is left of this round, last first.
    round: Vec<Node>,
    next_round: Vec<Node>,
    /// The unbounded states that have yet to pass that on. They go first.
    spoiling: Vec<Node>,
    /// The first negative cycle that was found, last state first.
    pub(crate) cycle: Vec<Node>,
    /// The share of itself by which each weight may be off.
    weight_rounding: f64,
}

impl BellmanFord {
    /// Finds the least cost to every state that the starts reach, or that it has none.
    pub(crate) fn run<W: SignedWeight, M: MoveSource<Weight = W, Cost = W::Cost>>(
        &mut self,
        mut job: Job<M, Nothing>,
        weight_rounding: f64,
    ) -> Result<()> {
        self.weight_rounding = weight_rounding;
        self.start::<W::Sum, M>(&mut job)?;
        let (space, mut copier) = (job.space, Copier::NEW);
        while let Some(from) = self.pop() {
            let so_far: W::Sum = self.cost(from);
            let state = copier.copy(job.labels.state(from));
            expand!(
                job,
                state,
                W::clamped_cost(so_far),
                |labels, _record, to, weight| {
                    let Some(term) = weight.term()? else {
                        return Ok(());
                    };
                    let (to, is_new) = match labels.discover(space, to, 0) {
                        Some(Lookup::New(to)) => self.add_node::<W::Sum>().map(|()| (to, true))?,
                        Some(Lookup::Known(to)) => (to, false),
                        None => return Ok(()),
                    };
                    match self
                        .costs
                        .get(to as usize)
                        .copied()
                        .map(W::Sum::from_sum_bits)
                    {
                        // There was no memory for it, or for a state before it.
                        None => Ok(()),
                        Some(_) if so_far.is_unbounded() => self.spoil::<W::Sum>(to),
                        Some(known) if is_new || self.is_gain(to, so_far + term, known) => {
                            self.lower(from, to, so_far + term)
                        }
                        Some(_) => Ok(()),
                    }
                }
            )?;
        }
        Ok(())
    }

    fn start<S: Sum, M: MoveSource>(&mut self, job: &mut Job<M, Nothing>) -> Result<()> {
        job.labels
            .reset(job.space, LabelKind::Node, job.max_states)?;
        self.costs.clear();
        self.is_waiting.clear();
        self.forest.clear();
        for nodes in [
            &mut self.round,
            &mut self.next_round,
            &mut self.spoiling,
            &mut self.cycle,
        ] {
            nodes.clear();
        }
        for start in job.starts.states {
            if let Some(node) = job.label_start(start, Cost::ZERO, LabelKind::Node)? {
                self.add_node::<S>()?;
                self.forest.plant(node);
                self.wait(node)?;
            }
        }
        Ok(())
    }

    /// A node has a cost only once it has all the rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_node<S: Sum>(&mut self) -> Result<(), Fault> {
        self.is_waiting.try_push(false)?;
        self.forest.add_node()?;
        self.costs.try_push(S::ZERO.to_sum_bits())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn wait(&mut self, node: Node) -> Result<(), Fault> {
        let was_waiting = replace(&mut self.is_waiting[node as usize], true);
        if was_waiting {
            Ok(())
        } else {
            self.next_round.try_push(node)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop(&mut self) -> Option<Node> {
        if let Some(node) = self.spoiling.pop() {
            return Some(node);
        }
        loop {
            if self.round.is_empty() {
                swap(&mut self.round, &mut self.next_round);
                self.round.reverse();
            }
            let node = self.round.pop()?;
            self.is_waiting[node as usize] = false;
            if self.forest.holds(node) {
                return Some(node);
            }
        }
    }

    /// Rounding may lose a gain on its way down to a stale state, which must still be put back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_gain<S: Sum>(&self, node: Node, cost: S, known: S) -> bool {
        cost < known || S::ROUNDS && cost == known && !self.forest.holds(node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lower<S: Sum>(&mut self, from: Node, to: Node, cost: S) -> Result<(), Fault> {
        // An earlier move of its own has closed a cycle. It will be expanded again, as unbounded.
        if !self.forest.holds(from) {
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
        self.wait(to)
    }

    /// A cycle that is within rounding of zero is passed over, as one of zero would be.
    #[cold]
    fn close_cycle<S: Sum>(&mut self, from: Node, to: Node, cost: S) -> Result<(), Fault> {
        let cycle = self
            .forest
            .up_from(from)
            .take_while(|&node| node != to)
            .chain([to]);
        let costs = cycle.clone().map(|node| self.cost(node));
        if !cost.closes_negative_cycle(costs, self.weight_rounding) {
            return Ok(());
        }
        if self.cycle.is_empty() {
            self.cycle.try_extend(cycle)?;
        } else {
            drop(cycle);
        }
        self.spoil::<S>(to)
    }

    #[inline(never)]
    fn spoil<S: Sum>(&mut self, node: Node) -> Result<(), Fault> {
        if self.cost::<S>(node).is_unbounded() {
            return Ok(());
        }
        if self.forest.holds(node) {
            self.forest.remove_subtree(node);
        }
        self.costs[node as usize] = S::UNBOUNDED.to_sum_bits();
        self.spoiling.try_push(node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn cost<S: Sum>(&self, node: Node) -> S {
        S::from_sum_bits(self.costs[node as usize])
    }

    /// A node that is not unbounded, and then each one before it on its path.
    pub(crate) fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        self.forest.up_from(node)
    }
}
