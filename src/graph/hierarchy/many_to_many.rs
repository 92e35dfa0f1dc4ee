//! The lengths between two lists of nodes, by whichever method suits their sizes.

use super::bidirectional::BidirectionalSearch;
use super::buckets::fill_by_buckets;
use super::cost_table::LengthMatrix;
use super::direction::Direction;
use super::length::{PathLength, check_costs_fit};
use super::node_order::{NodeOrder, NodeRank};
use super::route_search::Origin;
use super::search_graph::SearchGraph;
use super::sweep::sweep;
use super::table_method::{FEW_CELLS, TableEstimates, TableMethod, TablePlan};
use crate::Result;
use crate::fallible::try_filled;
use crate::graph::parallel::ParallelMap;
use alloc::vec::Vec;

/// A table's lists, and what a router keeps from one table to the next.
#[derive(Default)]
pub(super) struct TableQuery {
    sources: Vec<NodeRank>,
    targets: Vec<NodeRank>,
    /// The first table that needs them makes them. They are of one hierarchy.
    pub(super) estimates: Option<TableEstimates>,
}

impl TableQuery {
    /// Checks the lists of the next table, and keeps them.
    pub(super) fn set_lists(
        &mut self,
        order: &NodeOrder,
        sources: &[u32],
        targets: &[u32],
    ) -> Result<()> {
        order.fill_ranks(&mut self.sources, sources)?;
        order.fill_ranks(&mut self.targets, targets)
    }

    /// The length from each source to each target.
    pub(super) fn lengths<L: PathLength>(
        &mut self,
        search: &mut BidirectionalSearch<L>,
        graph: &SearchGraph<L>,
    ) -> Result<LengthMatrix<L>> {
        let plan = self.plan(search, graph)?;
        let (rows, columns) = match plan.row_direction {
            Direction::Forward => (&self.sources, &self.targets),
            Direction::Backward => (&self.targets, &self.sources),
        };
        let fill = match plan.method {
            TableMethod::Pairs => fill_by_pairs,
            TableMethod::Buckets => fill_by_buckets,
            TableMethod::Sweeps => fill_by_sweeps,
        };
        let mut lengths = try_filled(self.cell_count(), L::UNREACHED)?;
        if !lengths.is_empty() {
            fill(
                search,
                graph,
                plan.row_direction,
                rows,
                columns,
                &mut lengths,
            )?;
        }
        check_costs_fit(&lengths)?;
        Ok(LengthMatrix {
            row_direction: plan.row_direction,
            source_count: self.sources.len(),
            target_count: self.targets.len(),
            lengths,
        })
    }

    fn cell_count(&self) -> usize {
        self.sources.len().saturating_mul(self.targets.len())
    }

    fn plan<L: PathLength>(
        &mut self,
        search: &mut BidirectionalSearch<L>,
        graph: &SearchGraph<L>,
    ) -> Result<TablePlan> {
        if self.cell_count() <= FEW_CELLS {
            return Ok(TablePlan::FOR_FEW_CELLS);
        }
        let estimates = match self.estimates {
            Some(estimates) => estimates,
            None => TableEstimates::sample(search, graph)?,
        };
        self.estimates = Some(estimates);
        Ok(estimates.best_plan(self.sources.len(), self.targets.len()))
    }
}

/// Runs a query for each cell. Without a core, those of a row share the search from its node.
fn fill_by_pairs<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    direction: Direction,
    rows: &[NodeRank],
    columns: &[NodeRank],
    lengths: &mut [L],
) -> Result<()> {
    for (&near, row) in rows.iter().zip(lengths.chunks_mut(columns.len())) {
        for (column, &far) in columns.iter().enumerate() {
            if column == 0 || graph.upward.has_core() {
                search.side(direction).run(graph, [Origin::at(near)])?;
            }
            search
                .side(direction.opposite())
                .run(graph, [Origin::at(far)])?;
            if let Some(meeting) = search.meet(graph)? {
                row[column] = meeting.length;
            }
        }
    }
    Ok(())
}

/// Runs a sweep for each of `rows`, and reads `columns` from it.
fn fill_by_sweeps<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    direction: Direction,
    rows: &[NodeRank],
    columns: &[NodeRank],
    lengths: &mut [L],
) -> Result<()> {
    let sweeps = ParallelMap {
        tasks: rows.iter().zip(lengths.chunks_mut(columns.len())),
        // An extra thread takes about one sweep's time to set up.
        total_steps: graph.upward.edge_count().saturating_mul(rows.len() - 1),
        new_scratch: BidirectionalSearch::new,
        run_task: |search: &mut _, (&origin, row): (&NodeRank, &mut [L])| {
            let distances = sweep(search, graph, direction, origin)?;
            for (cell, &rank) in row.iter_mut().zip(columns) {
                *cell = distances[rank as usize];
            }
            Ok(())
        },
    };
    sweeps.run(search, |_| Ok(()))
}
