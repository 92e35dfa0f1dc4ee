//! A blocked Floyd-Warshall (1962), for dense graphs.
//!
//! Invariant: each distance is that of the best path whose inner nodes have been *pivots*. Pivots
//! are taken a block at a time. Once a block's own rows are done, each other row depends only on
//! those, so the other rows can be relaxed in parallel.
//!
//! A distance is a reduced cost as a float, since every processor has a vector minimum for floats,
//! and "no path" needs no test. A sum that is too large to be exact is also too large to be the
//! least.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use super::reweighted::ReweightedGraph;
use crate::Result;
use crate::fallible::zeroed;
use crate::graph::parallel::ParallelMap;
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;
use bytemuck::Pod;
use core::array;
use core::ops::Add;

/// This many pivot rows stay in the cache while the other rows pass by.
const PIVOTS_PER_BLOCK: usize = 32;

/// This many pivots share one pass over a row.
const PIVOTS_PER_PASS: usize = 4;

/// A float in which distances are summed: `f32` or `f64`.
pub(super) trait FloatDistance:
    Pod + PartialOrd + Add<Output = Self> + Into<f64> + Send + Sync
{
    fn from_f64(distance: f64) -> Self;

    /// Unlike `min`, this need not look for NaN, and so is one instruction.
    #[inline]
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

impl FloatDistance for f32 {
    #[inline]
    fn from_f64(distance: f64) -> Self {
        distance as Self
    }
}

impl FloatDistance for f64 {
    #[inline]
    fn from_f64(distance: f64) -> Self {
        distance
    }
}

/// Fills the table. `F` must hold the reduced cost of every path that repeats no node.
pub(super) fn fill<F: FloatDistance, C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
) -> Result<(), FillError> {
    let node_count = graph.node_count();

    // The distances take the table's own memory if they are as wide as its cells.
    let is_in_place = size_of::<F>() == size_of::<T>();
    let mut second_table: Vec<F> = Vec::new();
    if is_in_place {
        find_distances::<F, C>(graph, bytemuck::cast_slice_mut(cells), monitor)?;
    } else {
        second_table = zeroed(cells.len())?;
        find_distances(graph, &mut second_table, monitor)?;
    }

    for (from, row) in cells.chunks_mut(node_count).enumerate() {
        for (to, cell) in row.iter_mut().enumerate() {
            let distance: F = if is_in_place {
                bytemuck::cast(*cell)
            } else {
                second_table[from * node_count + to]
            };
            *cell = match distance.into() {
                f64::INFINITY => T::NO_PATH,
                distance => graph.cell_for(from, to, C::reduced_from_float(distance))?,
            };
        }
    }
    Ok(())
}

/// Writes the distance between every two nodes, row by row.
fn find_distances<F: FloatDistance, C: PairCost>(
    graph: &ReweightedGraph<C>,
    distances: &mut [F],
    monitor: &mut BuildMonitor,
) -> Result<()> {
    let node_count = graph.node_count();
    distances.fill(F::from_f64(f64::INFINITY));
    for (row, from) in distances.chunks_mut(node_count).zip(0..) {
        row[from as usize] = F::from_f64(0.0);
        for arc in graph.arcs.arcs_of(from) {
            let reduced = graph.reduced_cost(from, arc.neighbor, arc.weight);
            let distance = &mut row[arc.neighbor as usize];
            *distance = distance.lesser(F::from_f64(C::reduced_to_float(reduced)));
        }
    }

    for first_pivot in (0..node_count).step_by(PIVOTS_PER_BLOCK) {
        relax_through_block(distances, node_count, first_pivot, monitor)?;
    }
    Ok(())
}

/// Relaxes every row through the block of pivots that begins at `first_pivot`.
fn relax_through_block<F: FloatDistance>(
    distances: &mut [F],
    node_count: usize,
    first_pivot: usize,
    monitor: &mut BuildMonitor,
) -> Result<()> {
    let block_len = PIVOTS_PER_BLOCK * node_count;
    let (above, rest) = distances.split_at_mut(first_pivot * node_count);
    let (block, below) = rest.split_at_mut(rest.len().min(block_len));
    relax_within_block(block, node_count, first_pivot);

    let passes_per_row = PIVOTS_PER_BLOCK / PIVOTS_PER_PASS;
    let other_blocks = ParallelMap {
        total_steps: (above.len() + below.len()).saturating_mul(passes_per_row),
        tasks: above
            .chunks_mut(block_len)
            .chain(below.chunks_mut(block_len)),
        new_scratch: || (),
        run_task: |_: &mut (), rows: &mut [F]| {
            for row in rows.chunks_mut(node_count) {
                relax_row(row, first_pivot, block);
            }
            Ok(())
        },
    };
    other_blocks.run(&mut (), |_| monitor.report(first_pivot))
}

/// Relaxes the pivots' own rows. They depend on each other, so it takes one pivot at a time.
fn relax_within_block<F: FloatDistance>(block: &mut [F], node_count: usize, first_pivot: usize) {
    for index in 0..block.len() / node_count {
        let (before, rest) = block.split_at_mut(index * node_count);
        let (pivot_row, after) = rest.split_at_mut(node_count);
        for row in before
            .chunks_mut(node_count)
            .chain(after.chunks_mut(node_count))
        {
            relax_row(row, first_pivot + index, pivot_row);
        }
    }
}

/// Relaxes `row` through `pivot_rows`, which belong to the nodes from `first_pivot` on.
fn relax_row<F: FloatDistance>(row: &mut [F], first_pivot: usize, pivot_rows: &[F]) {
    let node_count = row.len();
    let mut pivot = first_pivot;

    let mut groups = pivot_rows.chunks_exact(PIVOTS_PER_PASS * node_count);
    for group in &mut groups {
        relax_in_one_pass::<F, PIVOTS_PER_PASS>(row, pivot, group);
        pivot += PIVOTS_PER_PASS;
    }
    for pivot_row in groups.remainder().chunks(node_count) {
        relax_in_one_pass::<F, 1>(row, pivot, pivot_row);
        pivot += 1;
    }
}

/// As `relax_row`, for exactly `N` pivots. The constant lets the compiler vectorize the loop.
#[inline]
fn relax_in_one_pass<F: FloatDistance, const N: usize>(
    row: &mut [F],
    first_pivot: usize,
    pivot_rows: &[F],
) {
    let node_count = row.len();
    let to_pivot: [F; N] = array::from_fn(|pivot| row[first_pivot + pivot]);
    let from_pivot: [&[F]; N] =
        array::from_fn(|pivot| &pivot_rows[pivot * node_count..][..node_count]);

    for (goal, distance) in row.iter_mut().enumerate() {
        let mut best = *distance;
        for pivot in 0..N {
            best = best.lesser(to_pivot[pivot] + from_pivot[pivot][goal]);
        }
        *distance = best;
    }
}
