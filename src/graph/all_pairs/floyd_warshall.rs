//! Floyd-Warshall (1962), for dense graphs.
//!
//! Invariant: each length is that of the best path whose inner nodes have been *pivots*. Pivots are
//! taken a block at a time. Once a block's own rows are done, no other row depends on any but those.
//!
//! It sums in floats, since every processor has a vector minimum for them, and "no path" needs no
//! test. A sum that is too large to be exact is also too large to be the least.

use super::PairCost;
use super::cells::Cell;
use super::problem::{Meter, Problem, Stop};
use crate::fallible::zeroed;
use crate::graph::spread::Tasks;
use alloc::vec::Vec;
use bytemuck::Pod;
use core::ops::Add;

/// So many rows stay in the cache while the others pass by.
const BLOCK: usize = 32;

/// So many pivots share one pass over a row.
const GROUP: usize = 4;

pub(super) trait Lane:
    Pod + PartialOrd + Add<Output = Self> + Into<f64> + Send + Sync
{
    fn of(length: f64) -> Self;

    /// Unlike `min`, this need not look for NaN, and so is one instruction.
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

impl Lane for f32 {
    #[inline(always)]
    fn of(length: f64) -> Self {
        length as Self
    }
}

impl Lane for f64 {
    #[inline(always)]
    fn of(length: f64) -> Self {
        length
    }
}

/// `F` must hold the length of every path that repeats no node.
pub(super) fn fill<F: Lane, C: PairCost, L: Cell<C>>(
    problem: &Problem<C>,
    cells: &mut [L],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let nodes = problem.node_count();
    // It works in the table's own memory if it can.
    let is_in_place = size_of::<F>() == size_of::<L>();
    let mut second: Vec<F> = zeroed(if is_in_place { 0 } else { cells.len() })?;
    let lengths = if is_in_place {
        bytemuck::cast_slice_mut(cells)
    } else {
        &mut second[..]
    };
    lengths.fill(F::of(f64::INFINITY));
    for (row, from) in lengths.chunks_mut(nodes).zip(0..) {
        row[from as usize] = F::of(0.0);
        for &(to, weight) in problem.arcs.at(from) {
            let length = F::of(C::length_to_float(problem.length(from, to, weight)));
            row[to as usize] = row[to as usize].lesser(length);
        }
    }
    close(lengths, nodes, meter)?;
    for (from, row) in cells.chunks_mut(nodes).enumerate() {
        for (to, cell) in row.iter_mut().enumerate() {
            let length = if is_in_place {
                bytemuck::cast(*cell)
            } else {
                second[from * nodes + to]
            };
            *cell = match length.into() {
                f64::INFINITY => L::NO_PATH,
                length => problem.cell([from, to], C::length_of_float(length))?,
            };
        }
    }
    Ok(())
}

fn close<F: Lane>(lengths: &mut [F], nodes: usize, meter: &mut Meter) -> Result<(), Stop> {
    for first in (0..nodes).step_by(BLOCK) {
        let (above, rest) = lengths.split_at_mut(first * nodes);
        let (block, below) = rest.split_at_mut(rest.len().min(BLOCK * nodes));
        for pivot in 0..block.len() / nodes {
            let (before, rest) = block.split_at_mut(pivot * nodes);
            let (pivot_row, after) = rest.split_at_mut(nodes);
            let others = before.chunks_mut(nodes).chain(after.chunks_mut(nodes));
            others.for_each(|row| lower(row, first + pivot, pivot_row));
        }
        let work = |(): &mut (), rows: &mut [F]| {
            rows.chunks_mut(nodes)
                .for_each(|row| lower(row, first, block));
            Ok(())
        };
        let steps = (above.len() + below.len()).saturating_mul(BLOCK / GROUP);
        let items = above
            .chunks_mut(BLOCK * nodes)
            .chain(below.chunks_mut(BLOCK * nodes));
        let tasks = Tasks {
            items,
            steps,
            new_scratch: || (),
            work,
        };
        tasks.run(&mut (), |_| meter.poll(first))?;
    }
    Ok(())
}

/// Lowers `row` by the paths over `pivots`, which are the rows of the nodes from `first` on.
fn lower<F: Lane>(row: &mut [F], first: usize, pivots: &[F]) {
    let nodes = row.len();
    for (group, first) in pivots.chunks(GROUP * nodes).zip((first..).step_by(GROUP)) {
        if group.len() == GROUP * nodes {
            lower_by::<F, GROUP>(row, first, group);
        } else {
            let pivots = group.chunks(nodes).zip(first..);
            pivots.for_each(|(pivot_row, pivot)| lower_by::<F, 1>(row, pivot, pivot_row));
        }
    }
}

#[inline(always)]
fn lower_by<F: Lane, const N: usize>(row: &mut [F], first: usize, pivots: &[F]) {
    let nodes = row.len();
    let ways: [_; N] = core::array::from_fn(|it| (row[first + it], &pivots[it * nodes..][..nodes]));
    for (to, least) in row.iter_mut().enumerate() {
        *least = ways
            .iter()
            .fold(*least, |least, (there, on)| least.lesser(*there + on[to]));
    }
}
