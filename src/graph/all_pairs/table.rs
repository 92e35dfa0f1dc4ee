//! The table of costs between all pairs, and how a path is read from it.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use super::method;
use super::reweighted::ReweightedGraph;
use crate::fallible::{try_copy, zeroed};
use crate::graph::adjacency::Adjacency;
use crate::graph::progress::BuildMonitor;
use crate::{Error, Result, dijkstra, from_emit};
use alloc::vec::Vec;

/// The cost between every two nodes, in cells of type `T`.
#[derive(Clone)]
pub(super) struct PairTable<T> {
    /// It has a row for each start.
    cells: Vec<T>,
    /// The arcs that may be shortest paths themselves. No other arc is part of a shortest path.
    tight_arcs: Adjacency<T>,
}

/// Allocates the cells of a table. Most systems map their pages only as they are written.
pub(super) fn allocate_cells<T: bytemuck::Zeroable>(node_count: usize) -> Result<Vec<T>> {
    Ok(zeroed(node_count.saturating_mul(node_count))?)
}

impl<T> PairTable<T> {
    /// Fills `cells`, which come from `allocate_cells`.
    pub(super) fn new<C: PairCost>(
        graph: &ReweightedGraph<C>,
        mut cells: Vec<T>,
        monitor: &mut BuildMonitor,
    ) -> Result<Self, FillError>
    where
        T: TableCell<C>,
    {
        if !cells.is_empty() {
            method::fill(graph, &mut cells, monitor)?;
        }

        let mut tight_arcs = graph.arcs.filter_map(|from, to, &weight| {
            let cell = cells[from as usize * graph.node_count() + to as usize];
            let is_tight = cell.cost().is_some_and(|table_cost| {
                weight.may_be_shortest(table_cost, graph.potential_range, graph.weight_rounding)
            });
            Ok(if is_tight { T::from_cost(weight) } else { None })
        })?;
        tight_arcs.try_shrink()?;
        Ok(Self { cells, tight_arcs })
    }

    #[inline]
    pub(super) fn node_count(&self) -> usize {
        self.tight_arcs.node_count()
    }

    #[inline]
    pub(super) fn cost<C>(&self, start: u32, goal: u32) -> Option<C>
    where
        T: TableCell<C>,
    {
        self.cells[start as usize * self.node_count() + goal as usize].cost()
    }

    /// Searches for the path with the least sum of detours, which is zero but for rounding.
    /// Dijkstra takes the newest of its ties first, so it walks straight to the goal. Unlike a
    /// greedy walk, it cannot be caught in a cycle of zero cost.
    pub(super) fn path<C: PairCost>(&self, start: u32, goal: u32) -> Result<Option<Vec<u32>>>
    where
        T: TableCell<C>,
    {
        if self.cost(start, goal).is_none() {
            return Ok(None);
        }
        let detours = from_emit(|&from: &u32, out| {
            let Some(cost_before) = self.cost(from, goal) else {
                return;
            };
            for arc in self.tight_arcs.arcs_of(from) {
                if let Some(weight) = arc.weight.cost()
                    && let Some(cost_after) = self.cost(arc.neighbor, goal)
                {
                    out.push(arc.neighbor, weight.detour(cost_before, cost_after));
                }
            }
        });
        let Some(path) = dijkstra(detours, start, |&node| node == goal)? else {
            // Only floats that overflow when they are summed from the other end can hide the path.
            return Err(Error::CostOverflow);
        };
        Ok(Some(try_copy(path.states())?))
    }
}
