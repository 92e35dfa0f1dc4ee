//! The lengths between two lists of nodes, by whichever method suits their sizes.

use super::bidirectional::BidirectionalSearch;
use super::buckets::fill_by_buckets;
use super::cost_table::TableShape;
use super::direction::Direction;
use super::length::PathLength;
use super::node_order::NodeOrder;
use super::route_search::SearchOrigin;
use super::search_graph::SearchGraph;
use super::sweep::sweep;
use super::table_axes::TableAxes;
use super::table_method::{TableMethod, TablePlan, TablePlanner};
use crate::Result;
use crate::fallible::try_filled;
use crate::graph::parallel::ParallelMap;
use alloc::vec::Vec;

/// The length from each of `sources` to each of `targets`, and how they are laid out.
pub(super) fn many_to_many<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    order: &NodeOrder,
    planner: &mut TablePlanner,
    sources: &[u32],
    targets: &[u32],
) -> Result<(TableShape, Vec<L>)> {
    order.check_nodes(sources)?;
    order.check_nodes(targets)?;

    let TablePlan {
        method,
        row_direction,
    } = planner.best_plan(search, graph, sources.len(), targets.len())?;
    let (rows, columns) = match row_direction {
        Direction::Forward => (sources, targets),
        Direction::Backward => (targets, sources),
    };
    let mut lengths = try_filled(rows.len().saturating_mul(columns.len()), L::UNREACHED)?;
    if !lengths.is_empty() {
        let axes = TableAxes {
            order,
            row_direction,
            rows,
            columns,
        };
        match method {
            TableMethod::Pairs => fill_by_pairs(search, graph, axes, &mut lengths)?,
            TableMethod::Buckets => fill_by_buckets(search, graph, axes, &mut lengths)?,
            TableMethod::Sweeps => fill_by_sweeps(search, graph, axes, &mut lengths)?,
        }
    }
    let shape = TableShape::new(sources.len(), targets.len(), row_direction);
    Ok((shape, lengths))
}

/// Runs a query for each cell. Without a core, those of a row share the search from its node.
fn fill_by_pairs<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    axes: TableAxes,
    lengths: &mut [L],
) -> Result<()> {
    let origin_at = |node| [SearchOrigin::at(axes.rank_of(node))];
    for (row, &near) in axes.rows.iter().enumerate() {
        for (column, &far) in axes.columns.iter().enumerate() {
            if column == 0 || graph.upward.has_core() {
                search
                    .side(axes.row_direction)
                    .run(graph, origin_at(near))?;
            }
            search
                .side(axes.row_direction.opposite())
                .run(graph, origin_at(far))?;
            if let Some(meeting) = search.meet(graph)? {
                lengths[row * axes.columns.len() + column] = meeting.length;
            }
        }
    }
    Ok(())
}

/// Runs a sweep for each row, and reads the columns from it.
fn fill_by_sweeps<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    axes: TableAxes,
    lengths: &mut [L],
) -> Result<()> {
    let sweeps = ParallelMap {
        tasks: axes.rows.iter().zip(lengths.chunks_mut(axes.columns.len())),
        // An extra thread takes about one sweep's time to set up.
        total_steps: graph
            .upward
            .edge_count()
            .saturating_mul(axes.rows.len() - 1),
        new_scratch: BidirectionalSearch::new,
        run_task: |search: &mut _, (&near, row): (&u32, &mut [L])| {
            let distances = sweep(search, graph, axes.row_direction, axes.rank_of(near))?;
            let ranks = axes.order.ranks.as_slice();
            for (cell, &far) in row.iter_mut().zip(axes.columns) {
                *cell = distances[ranks[far as usize] as usize];
            }
            Ok(())
        },
    };
    sweeps.run(search, |_| Ok(()))
}
