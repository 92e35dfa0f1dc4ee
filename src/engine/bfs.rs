//! Breadth-first search (Moore, 1959).
//!
//! Invariant: nodes are stored in order of cost. So the store is the queue, each cost is one run
//! of nodes, and no node needs a cost of its own.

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
            history: Vec::new(),
            keep_history: false,
        }
    }

    pub(super) fn open(&mut self, head: Node, end: Node, cost: C) {
        (self.head, self.end, self.cost) = (head, end, cost);
        self.history.clear();
        self.keep_history = false;
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, stored: Node) -> Result<Option<Ticket<C>>> {
        let node = self.head;
        if node == self.end {
            if node == stored {
                return Ok(None);
            }
            if self.keep_history {
                self.history.try_push((self.end, self.cost))?;
            }
            (self.end, self.cost) = (stored, self.next_cost);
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
    pub(super) fn expand_bfs<M: Moves<State = S, Weight = W>>(
        &mut self,
        problem: &Problem<'_, M, impl Space<S>>,
        from: Ticket<W::Cost>,
        step: W::Cost,
        record: &mut impl Record<W>,
        mut reached: impl FnMut(&S, Ticket<W::Cost>),
    ) -> Result<()> {
        // The depth is below the number of states, so only `max_cost` can refuse this sum.
        let Some(cost) = from.cost.add_within(step, self.max_cost, Internal) else {
            return Ok(());
        };
        self.levels.next_cost = cost;
        let next_level = self.levels.end;
        self.for_each_move(
            problem.moves,
            from.node,
            #[inline(always)]
            |sweep, to, weight| match sweep.store.discover(&problem.space, to)? {
                Lookup::New(node) => {
                    record.discovered(from.node, weight)?;
                    reached(sweep.store.state(node), Ticket { node, cost });
                    Ok(())
                }
                Lookup::Known(node) if node >= next_level => record.tied(node, from.node, weight),
                Lookup::Known(_) => Ok(()),
            },
        )
    }
}
