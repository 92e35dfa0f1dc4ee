//! The costs between all pairs, and the paths that they show the way to.

use super::PairCost;
use super::cells::Cell;
use super::problem::{Meter, Problem, Stop};
use crate::fallible::{try_copy, zeroed};
use crate::graph::Adjacency;
use crate::{Error, Result, dijkstra, from_emit};
use alloc::vec::Vec;

#[derive(Clone)]
pub(super) struct Table<L> {
    /// A row for each start.
    cells: Vec<L>,
    /// Those that may be shortest paths themselves. No other is a part of one.
    arcs: Adjacency<L>,
}

/// Room for a table. Its pages cost nothing until they are written.
pub(super) fn blank_cells<L: bytemuck::Zeroable>(node_count: usize) -> Result<Vec<L>> {
    Ok(zeroed(node_count.saturating_mul(node_count))?)
}

impl<L> Table<L> {
    pub(super) fn new<C: PairCost>(
        problem: &Problem<C>,
        mut cells: Vec<L>,
        meter: &mut Meter,
    ) -> Result<Self, Stop>
    where
        L: Cell<C>,
    {
        if !cells.is_empty() {
            problem.fill(&mut cells, meter)?;
        }
        let mut arcs = problem.arcs.filter_map(|from, to, &weight| {
            let least = cells[from as usize * problem.node_count() + to as usize].cost();
            let is_needed = least.is_some_and(|least| {
                weight.may_be_least(least, problem.depth, problem.weight_rounding)
            });
            Ok(L::of(weight).filter(|_| is_needed))
        })?;
        // Unlike `shrink_to_fit`, this cannot abort.
        arcs.arcs = try_copy(&arcs.arcs)?;
        Ok(Self { cells, arcs })
    }

    #[inline]
    pub(super) fn node_count(&self) -> usize {
        self.arcs.node_count()
    }

    #[inline]
    pub(super) fn cost<C>(&self, start: u32, goal: u32) -> Option<C>
    where
        L: Cell<C>,
    {
        self.cells[start as usize * self.node_count() + goal as usize].cost()
    }

    /// Searches for the least sum of detours, which but for rounding is zero. Dijkstra takes the
    /// newest of its ties first, so it walks straight to the goal, yet cannot be caught in a cycle.
    pub(super) fn path<C: PairCost>(&self, start: u32, goal: u32) -> Result<Option<Vec<u32>>>
    where
        L: Cell<C>,
    {
        if self.cost(start, goal).is_none() {
            return Ok(None);
        }
        let detours = from_emit(|&from: &u32, out| {
            let whole = self.cost(from, goal);
            for &(to, weight) in self.arcs.at(from) {
                if let Some(((weight, rest), whole)) =
                    weight.cost().zip(self.cost(to, goal)).zip(whole)
                {
                    out.push(to, weight.detour(rest, whole));
                }
            }
        });
        // Only floats that overflow when they are summed from the other end can hide the path.
        let path = dijkstra(detours, start, |&node| node == goal)?.ok_or(Error::CostOverflow)?;
        Ok(Some(try_copy(path.states())?))
    }
}
