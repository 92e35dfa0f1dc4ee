//! Breadth-first search (Moore, 1959).
//!
//! Invariant: nodes are stored in order of cost. So the store is the queue, each cost is one run
//! of nodes, and no node needs a cost of its own.

use super::guide::Guide;
use super::record::Record;
use super::{Problem, Sweep};
use crate::error::Result;
use crate::frontier::Ticket;
use crate::moves::Moves;
use crate::space::Space;
use crate::store::{Lookup, Node};
use crate::table::Table;
use crate::weight::{Cost, Internal, Weight};
use alloc::vec::Vec;
use core::hash::Hash;

#[derive(Clone)]
pub(crate) struct Levels<C> {
    /// The next node to settle.
    pub(super) head: Node,
    /// The nodes from `head` up to here cost `cost`, and later ones `next_cost`.
    end: Node,
    cost: C,
    next_cost: C,
    /// Whether `next_cost` is within `max_cost`.
    may_go_on: bool,
    /// Each finished level's end and cost.
    history: Vec<(Node, C)>,
    pub(super) keep_history: bool,
}

impl<C: Cost> Levels<C> {
    pub(super) fn new() -> Self {
        Self {
            head: 0,
            end: 0,
            cost: C::ZERO,
            next_cost: C::ZERO,
            may_go_on: false,
            history: Vec::new(),
            keep_history: false,
        }
    }

    /// Queues the stored nodes from `head` on, at `cost`.
    pub(super) fn open(&mut self, head: Node, cost: C) {
        (self.head, self.end, self.next_cost) = (head, head, cost);
        self.history.clear();
        self.keep_history = false;
    }

    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        stored: Node,
        step: C,
        max_cost: Option<C>,
    ) -> Result<Option<Ticket<C>>> {
        let node = self.head;
        if node == self.end {
            if node == stored {
                return Ok(None);
            }
            if self.keep_history {
                self.history.try_push((self.end, self.cost))?;
            }
            (self.end, self.cost) = (stored, self.next_cost);
            // The depth is below the number of states, so only `max_cost` can refuse this sum.
            let next_cost = self.cost.add_within(step, max_cost, Internal);
            (self.next_cost, self.may_go_on) =
                (next_cost.unwrap_or(self.cost), next_cost.is_some());
        }
        self.head += 1;
        let cost = self.cost;
        Ok(Some(Ticket { node, cost }))
    }

    /// Whether the last node of a level has been settled, and none of the next.
    pub(super) fn at_boundary(&self) -> bool {
        self.head == self.end
    }

    pub(crate) fn cost_of(&self, node: Node) -> C {
        let level = self.history.partition_point(|&(end, _)| end <= node);
        match self.history.get(level) {
            Some(&(_, cost)) => cost,
            None if node < self.end => self.cost,
            None => self.next_cost,
        }
    }
}

impl<S: Clone + Eq + Hash, W: Weight> Sweep<S, W> {
    #[inline(always)]
    pub(super) fn expand_bfs<M: Moves<State = S, Weight = W>, G: Guide<S, W::Cost>>(
        &mut self,
        problem: &Problem<'_, M, impl Space<S>>,
        from: Ticket<W::Cost>,
        record: &mut impl Record<W>,
        mut reached: impl FnMut(&[S], Ticket<W::Cost>),
    ) -> Result<()> {
        let Levels { next_cost: cost, end: next_level, may_go_on, .. } = self.levels;
        if !may_go_on {
            return Ok(());
        }
        self.for_each_move(
            problem.moves,
            from.node,
            #[inline(always)]
            |sweep, to, weight| {
                let node = if G::FINDS_NODES {
                    match sweep.store.discover(&problem.space, to)? {
                        Lookup::New(node) => node,
                        Lookup::Known(node) if node >= next_level => {
                            return record.tied(node, from.node, weight);
                        }
                        Lookup::Known(_) => return Ok(()),
                    }
                } else {
                    let Some(node) = sweep.store.add(&problem.space, to)? else { return Ok(()) };
                    node
                };
                reached(sweep.store.states(), Ticket { node, cost });
                record.discovered(from.node, weight, sweep.store.capacity())
            },
        )
    }
}
