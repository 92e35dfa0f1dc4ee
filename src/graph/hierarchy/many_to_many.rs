//! The lengths between two lists of nodes, by buckets (Knopp, Sanders, Schultes, Schulz and Wagner,
//! 2007).
//!
//! Each node of one list is a column. Its upward search leaves an entry in the *bucket* of every
//! node that it reaches. Each node of the other list is a row. Its upward search goes on across the
//! transit table or the core, and scans the bucket of every node that it reaches.
//!
//! Invariant: a cell holds the shortest path that turns at a node whose bucket has been scanned.

use super::bidirectional::BidirectionalSearch;
use super::cost_table::LengthMatrix;
use super::direction::Direction;
use super::length::PathLength;
use super::node_order::NodeRank;
use super::search_graph::SearchGraph;
use super::transit_table::relax_row;
use crate::fallible::{TryPush, try_filled};
use crate::graph::parallel::ParallelMap;
use crate::{Error, Result};
use alloc::vec::Vec;

/// Once the buckets hold this many entries they are scanned and emptied, so that a long list takes
/// little memory.
const ENTRIES_PER_BATCH: usize = 1 << 17;

/// What an extra thread must spend on its labels before its first row.
const SETUP_STEPS_PER_NODE: usize = 4;

/// Says that the search of a column reached `rank`. The buckets are one list, sorted by rank.
#[derive(Clone, Copy)]
struct BucketEntry<L> {
    rank: NodeRank,
    /// It is counted from the first column of the batch.
    column: u32,
    distance: L,
}

impl<L: PathLength> BucketEntry<L> {
    /// Relaxes this entry's cell of `row`, whose own search reached the same node at `distance`.
    #[inline]
    fn relax_cell(&self, row: &mut [L], distance: L) {
        let cell = &mut row[self.column as usize];
        *cell = distance.plus(self.distance).min(*cell);
    }
}

/// The length from each of `sources` to each of `targets`.
pub(super) fn many_to_many<L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    sources: &[NodeRank],
    targets: &[NodeRank],
) -> Result<LengthMatrix<L>> {
    // A row searches the whole of a core, so there the shorter list has the rows.
    let matrix = if search.graph.upward.has_core() && targets.len() < sources.len() {
        fill_matrix(search, Direction::Backward, targets, sources)?
    } else {
        fill_matrix(search, Direction::Forward, sources, targets)?
    };

    let overflows_cost = |&length: &L| length < L::UNREACHED && length.to_raw().is_none();
    if matrix.lengths.iter().any(overflows_cost) {
        return Err(Error::CostOverflow);
    }
    Ok(matrix)
}

/// Searches from `rows` in `row_direction`, and from `columns` in the opposite one.
fn fill_matrix<L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    row_direction: Direction,
    rows: &[NodeRank],
    columns: &[NodeRank],
) -> Result<LengthMatrix<L>> {
    let graph = search.graph;
    let mut lengths = try_filled(rows.len().saturating_mul(columns.len()), L::UNREACHED)?;
    let mut buckets = Vec::new();

    let mut first_column = 0;
    while first_column < columns.len() && !rows.is_empty() {
        let columns_left = &columns[first_column..];
        let batch_len = fill_buckets(search, row_direction.opposite(), columns_left, &mut buckets)?;

        let scans = ParallelMap {
            tasks: rows.iter().zip(lengths.chunks_mut(columns.len())),
            total_steps: scan_steps(graph, rows.len(), buckets.len()),
            new_scratch: || BidirectionalSearch::new(graph),
            run_task: |search: &mut _, (&origin, row): (&NodeRank, &mut [L])| {
                scan_buckets(
                    search,
                    row_direction,
                    origin,
                    &buckets,
                    &mut row[first_column..],
                )
            },
        };
        scans.run(search, |_| Ok(()))?;
        first_column += batch_len;
    }
    Ok(LengthMatrix {
        row_direction,
        column_count: columns.len(),
        lengths,
    })
}

/// About how many steps the rows take to scan one batch, less what a thread takes to set up.
fn scan_steps<L: PathLength>(
    graph: &SearchGraph<L>,
    row_count: usize,
    entry_count: usize,
) -> usize {
    let steps_per_row = entry_count + graph.upward.core_len as usize;
    let setup_steps = graph
        .upward
        .rank_count()
        .saturating_mul(SETUP_STEPS_PER_NODE);
    steps_per_row
        .saturating_mul(row_count)
        .saturating_sub(setup_steps)
}

/// Refills `buckets` for a batch of the first `columns`. Returns how many columns it took.
fn fill_buckets<L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    direction: Direction,
    columns: &[NodeRank],
    buckets: &mut Vec<BucketEntry<L>>,
) -> Result<usize> {
    let upward_search = match direction {
        Direction::Forward => &mut search.forward,
        Direction::Backward => &mut search.backward,
    };
    buckets.clear();

    let mut column = 0;
    while column < columns.len() && buckets.len() < ENTRIES_PER_BATCH {
        upward_search.run(search.graph, columns[column])?;
        for rank in upward_search.reached_nodes() {
            buckets.try_push(BucketEntry {
                rank,
                column: column as u32,
                distance: upward_search.distance(rank),
            })?;
        }
        column += 1;
    }
    buckets.sort_unstable_by_key(|entry| entry.rank);
    Ok(column)
}

/// Searches from `origin`, and fills in `row`, which begins at the first column of the batch.
fn scan_buckets<L: PathLength>(
    search: &mut BidirectionalSearch<'_, L>,
    direction: Direction,
    origin: NodeRank,
    buckets: &[BucketEntry<L>],
    row: &mut [L],
) -> Result<()> {
    let graph = search.graph;
    let upward_search = match direction {
        Direction::Forward => &mut search.forward,
        Direction::Backward => &mut search.backward,
    };
    upward_search.run(graph, origin)?;

    let top_entry_count = buckets.partition_point(|entry| entry.rank < graph.top_len());
    let (top_entries, lower_entries) = buckets.split_at(top_entry_count);
    for &rank in &upward_search.lower_nodes {
        let distance = upward_search.distance(rank);
        for entry in bucket_of(rank, lower_entries) {
            entry.relax_cell(row, distance);
        }
    }

    if graph.upward.has_core() {
        search.core.settle_all(&graph.upward, upward_search)?;
        for entry in top_entries {
            entry.relax_cell(row, upward_search.distance(entry.rank));
        }
    } else {
        // Without a core, rows always search forward, as the transit table's rows do.
        let distances = &mut search.transit_distances;
        distances.try_refill(graph.transit.node_count(), L::UNREACHED)?;
        for &rank in &upward_search.access_nodes {
            relax_row(
                distances,
                upward_search.distance(rank),
                graph.transit.row(rank),
            );
        }
        for entry in top_entries {
            entry.relax_cell(row, distances[entry.rank as usize]);
        }
    }
    Ok(())
}

/// Those of the sorted `entries` that are in the bucket of `rank`.
fn bucket_of<L>(
    rank: NodeRank,
    entries: &[BucketEntry<L>],
) -> impl Iterator<Item = &BucketEntry<L>> {
    let first = entries.partition_point(|entry| entry.rank < rank);
    entries[first..]
        .iter()
        .take_while(move |entry| entry.rank == rank)
}
