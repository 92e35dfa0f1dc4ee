//! The lengths between two lists of nodes, by buckets (Knopp, Sanders, Schultes, Schulz and Wagner,
//! 2007).
//!
//! Each node of one list is a column. Its upward search leaves an entry in the *bucket* of every
//! node that it reaches. Each node of the other list is a row. Its upward search goes on across the
//! transit table or the core, and scans the bucket of every node that it reaches.
//!
//! Invariant: a cell holds the shortest path that turns at a node whose bucket has been scanned.

use super::bidirectional::BidirectionalSearch;
use super::direction::Direction;
use super::length::PathLength;
use super::node_order::NodeRank;
use super::route_search::SearchOrigin;
use super::search_graph::SearchGraph;
use super::table_axes::TableAxes;
use super::upward_search::UpwardSearch;
use crate::Result;
use crate::fallible::TryPush;
use crate::graph::parallel::ParallelMap;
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

/// Fills `lengths`, row by row.
pub(super) fn fill_by_buckets<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    axes: TableAxes,
    lengths: &mut [L],
) -> Result<()> {
    let mut buckets = Vec::new();
    let mut first_column = 0;
    while first_column < axes.columns.len() {
        let columns_left = axes.columns[first_column..]
            .iter()
            .map(|&node| axes.rank_of(node));
        let column_search = search.side(axes.row_direction.opposite());
        let batch_len = fill_buckets(column_search, graph, columns_left, &mut buckets)?;

        let scans = ParallelMap {
            tasks: axes.rows.iter().zip(lengths.chunks_mut(axes.columns.len())),
            total_steps: scan_steps(graph, axes.rows.len(), buckets.len()),
            new_scratch: BidirectionalSearch::new,
            run_task: |search: &mut _, (&node, row): (&u32, &mut [L])| {
                let origin = axes.rank_of(node);
                let row = &mut row[first_column..];
                scan_buckets(search, graph, axes.row_direction, origin, &buckets, row)
            },
        };
        scans.run(search, |_| Ok(()))?;
        first_column += batch_len;
    }
    Ok(())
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
    upward_search: &mut UpwardSearch<L>,
    graph: &SearchGraph<L>,
    columns: impl Iterator<Item = NodeRank>,
    buckets: &mut Vec<BucketEntry<L>>,
) -> Result<usize> {
    buckets.clear();
    let mut column = 0;
    for origin in columns {
        if buckets.len() >= ENTRIES_PER_BATCH {
            break;
        }
        upward_search.run(graph, [SearchOrigin::at(origin)])?;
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
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    direction: Direction,
    origin: NodeRank,
    buckets: &[BucketEntry<L>],
    row: &mut [L],
) -> Result<()> {
    let top_len = graph.top_len();
    let (upward_search, top_distances) =
        search.run_through_top(graph, direction, origin, top_len as usize)?;

    let top_entry_count = buckets.partition_point(|entry| entry.rank < top_len);
    let (top_entries, lower_entries) = buckets.split_at(top_entry_count);
    for &rank in &upward_search.lower_nodes {
        let distance = upward_search.distance(rank);
        for entry in bucket_of(rank, lower_entries) {
            entry.relax_cell(row, distance);
        }
    }
    for entry in top_entries {
        entry.relax_cell(row, top_distances[entry.rank as usize]);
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
