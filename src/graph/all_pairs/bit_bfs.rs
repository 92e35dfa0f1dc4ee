//! A bit-parallel BFS from 64 starts at once (Then and others, 2014).
//!
//! Invariant: after `k` steps, the frontier pairs each node with exactly the starts that are `k`
//! arcs away from it.
//!
//! The starts that reach a node in the same level share one pass over its arcs. Only the nodes of
//! the frontier are visited, so it never does more than the 64 searches would.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use super::reweighted::ReweightedGraph;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::graph::adjacency::Adjacency;
use crate::graph::parallel::ParallelMap;
use crate::graph::progress::BuildMonitor;
use crate::{Cost, Error};
use alloc::vec::Vec;
use core::mem::take;

/// A set of the starts of one batch, with a bit for each.
type StartMask = u64;

const BATCH_SIZE: usize = StartMask::BITS as usize;

/// Fills the table of a graph whose arcs all have this `weight`, which is zero or more.
pub(super) fn fill<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    weight: C,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
) -> Result<(), FillError> {
    // Without their weights, more of the arcs fit in the cache.
    let arcs = graph.arcs.filter_map(|_, _, _| Ok(Some(())))?;
    let arc_cost = weight.reduce(C::default(), C::default());

    let cells_per_batch = graph.node_count().saturating_mul(BATCH_SIZE);
    let first_starts = (0..).step_by(BATCH_SIZE);
    let batches = ParallelMap {
        tasks: cells.chunks_mut(cells_per_batch).zip(first_starts),
        total_steps: graph.dijkstra_steps() / BATCH_SIZE,
        new_scratch: BitBfs::default,
        run_task: |bfs: &mut BitBfs, (rows, first_start)| {
            fill_batch(graph, &arcs, arc_cost, bfs, first_start, rows)
        },
    };
    batches.run(&mut BitBfs::default(), |started| {
        Ok(monitor.report(started * BATCH_SIZE)?)
    })
}

/// Fills `rows`, which belong to the nodes from `first_start` on.
fn fill_batch<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    arcs: &Adjacency<()>,
    arc_cost: C::Reduced,
    bfs: &mut BitBfs,
    first_start: usize,
    rows: &mut [T],
) -> Result<(), FillError> {
    let node_count = graph.node_count();
    rows.fill(T::NO_PATH);
    bfs.reset(node_count, first_start, rows.len() / node_count)?;

    // An overflow is an error only if the level that it belongs to has a node.
    let mut level_cost = Some(C::Reduced::ZERO);
    while !bfs.frontier.is_empty() {
        let cost = level_cost.ok_or(Error::CostOverflow)?;
        // Every potential is zero, so one cell serves for any two ends.
        let cell = graph.cell_for(first_start, first_start, cost)?;
        for &FrontierNode { node, mut starts } in &bfs.frontier {
            while starts != 0 {
                let row = starts.trailing_zeros() as usize;
                rows[row * node_count + node as usize] = cell;
                starts &= starts - 1;
            }
        }
        bfs.advance(arcs)?;
        level_cost = cost.checked_add(arc_cost);
    }
    Ok(())
}

/// A node, and the starts that first reach it in the current level.
struct FrontierNode {
    node: u32,
    starts: StartMask,
}

/// The state of one batch of searches.
#[derive(Default)]
struct BitBfs {
    frontier: Vec<FrontierNode>,
    /// For each node, the starts that have reached it.
    seen: Vec<StartMask>,
    /// For each node, the starts that arrive at it from the frontier. It is empty between steps.
    arriving: Vec<StartMask>,
    /// The nodes at which any start arrives. It has room for every node, and one spare slot.
    touched: Vec<u32>,
}

impl BitBfs {
    fn reset(
        &mut self,
        node_count: usize,
        first_start: usize,
        start_count: usize,
    ) -> Result<(), Fault> {
        self.seen.try_refill(node_count, 0)?;
        self.arriving.try_refill(node_count, 0)?;
        self.touched.try_refill(node_count + 1, 0)?;
        self.frontier.clear();
        for bit in 0..start_count {
            let node = (first_start + bit) as u32;
            let starts = 1 << bit;
            self.seen[node as usize] = starts;
            self.frontier.try_push(FrontierNode { node, starts })?;
        }
        Ok(())
    }

    /// Replaces the frontier by the next level.
    fn advance(&mut self, arcs: &Adjacency<()>) -> Result<(), Fault> {
        let arriving = self.arriving.as_mut_slice();
        let touched = self.touched.as_mut_slice();

        let mut touched_count = 0;
        for FrontierNode { node, starts } in self.frontier.drain(..) {
            for arc in arcs.arcs_of(node) {
                // The slot is always written, but kept only for a new node. A branch here would
                // often be mispredicted.
                let to = arc.neighbor;
                touched[touched_count] = to;
                touched_count += usize::from(arriving[to as usize] == 0);
                arriving[to as usize] |= starts;
            }
        }

        for &node in &touched[..touched_count] {
            let arrived = take(&mut arriving[node as usize]);
            let starts = arrived & !self.seen[node as usize];
            if starts != 0 {
                self.seen[node as usize] |= starts;
                self.frontier.try_push(FrontierNode { node, starts })?;
            }
        }
        Ok(())
    }
}
