//! Which method fills a table soonest.
//!
//! What a search takes depends on the graph, so a router counts the work of a few queries before
//! its first table. Times are estimates, in *steps*: a step is what a sweep takes for one edge.

use super::bidirectional::BidirectionalSearch;
use super::direction::Direction;
use super::length::PathLength;
use super::node_order::NodeRank;
use super::route_search::{RouteSearch, SearchOrigin};
use super::search_graph::SearchGraph;
use super::upward_search::UpwardSearch;
use crate::error::Fault;

/// A table of at most this many cells is filled pair by pair, with no estimate.
const FEW_CELLS: usize = 2;

const SAMPLE_QUERIES: u64 = 16;

/// For a node, and for each of its edges, in an upward search.
const SEARCH_STEPS_PER_NODE: f64 = 30.0;
const SEARCH_STEPS_PER_EDGE: f64 = 2.0;
/// For a node that a search settles in the core, beside its edges.
const CORE_STEPS_PER_NODE: f64 = 100.0;
/// For a cell of the transit table: one that is looked up, and one in a row that is read whole.
const STEPS_PER_TRANSIT_LOOKUP: f64 = 2.0;
const STEPS_PER_TRANSIT_CELL: f64 = 0.3;
/// For putting an entry in its bucket, and for scanning it.
const STEPS_PER_BUCKET_ENTRY: f64 = 40.0;
const STEPS_PER_SCANNED_ENTRY: f64 = 1.0;
/// For a node in a sweep, beside its edges.
const SWEEP_STEPS_PER_NODE: f64 = 1.25;

/// A column of the transit table takes about this many times as long to read as a row.
const BACKWARD_TRANSIT_HANDICAP: f64 = 8.0;

/// A way to fill a table.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TableMethod {
    /// A query for each cell.
    Pairs,
    /// An upward search for each node of both lists.
    Buckets,
    /// A sweep of the whole graph for each row.
    Sweeps,
}

/// How to fill one table.
pub(super) struct TablePlan {
    pub(super) method: TableMethod,
    /// Each source has a row if this is forward, and each target if it is backward.
    pub(super) row_direction: Direction,
}

/// Plans the tables of one hierarchy.
#[derive(Default)]
pub(super) struct TablePlanner {
    /// The first table that needs them makes them.
    estimates: Option<TableEstimates>,
}

impl TablePlanner {
    /// The plan with the least estimate for a table of this shape.
    pub(super) fn best_plan<L: PathLength>(
        &mut self,
        search: &mut BidirectionalSearch<L>,
        graph: &SearchGraph<L>,
        source_count: usize,
        target_count: usize,
    ) -> Result<TablePlan, Fault> {
        if source_count.saturating_mul(target_count) <= FEW_CELLS {
            return Ok(TablePlan {
                method: TableMethod::Pairs,
                row_direction: Direction::Forward,
            });
        }
        let estimates = match self.estimates {
            Some(estimates) => estimates,
            None => TableEstimates::sample(search, graph)?,
        };
        self.estimates = Some(estimates);

        // A row takes more than a column in every method, so the shorter list has the rows.
        let sources = source_count as f64;
        let targets = target_count as f64;
        let method = estimates.best_method(sources.min(targets), sources.max(targets));
        // The transit table is slow to read backward, which outweighs that for lists alike in
        // length.
        let reads_transit_table = method == TableMethod::Buckets && !graph.upward.has_core();
        let handicap = if reads_transit_table {
            BACKWARD_TRANSIT_HANDICAP
        } else {
            1.0
        };
        let row_direction = if handicap * targets < sources {
            Direction::Backward
        } else {
            Direction::Forward
        };
        Ok(TablePlan {
            method,
            row_direction,
        })
    }
}

/// The mean steps that the parts of each method take, on one hierarchy.
#[derive(Clone, Copy, Default)]
struct TableEstimates {
    /// One upward search.
    upward_search: f64,
    /// Joining two upward searches, across the transit table or the core.
    meeting: f64,
    /// Taking an upward search on to every node of the top.
    whole_top: f64,
    /// Putting what an upward search has reached in buckets.
    bucket_filling: f64,
    /// Scanning the entries that one column has left in the top.
    bucket_scan: f64,
    sweep: f64,
}

impl TableEstimates {
    /// Runs a few queries between nodes that are spread over the ranks, of which there must be
    /// some.
    fn sample<L: PathLength>(
        search: &mut BidirectionalSearch<L>,
        graph: &SearchGraph<L>,
    ) -> Result<Self, Fault> {
        let upward = &graph.upward;
        let edges_per_direction = upward.edge_count() / upward.layout.lists_per_node();
        let mut estimates = Self {
            sweep: SWEEP_STEPS_PER_NODE * upward.rank_count() as f64 + edges_per_direction as f64,
            ..Self::default()
        };

        let rank_count = upward.rank_count() as u64;
        for sample in 0..SAMPLE_QUERIES {
            let start = (2 * sample + 1) * rank_count / (2 * SAMPLE_QUERIES);
            let goal = (start + rank_count / 2) % rank_count;
            estimates.add_sample(search, graph, start as NodeRank, goal as NodeRank)?;
        }
        Ok(estimates)
    }

    /// Adds the share of one query to each mean.
    fn add_sample<L: PathLength>(
        &mut self,
        search: &mut BidirectionalSearch<L>,
        graph: &SearchGraph<L>,
        start: NodeRank,
        goal: NodeRank,
    ) -> Result<(), Fault> {
        const SHARE: f64 = 1.0 / SAMPLE_QUERIES as f64;

        let forward = search.side(Direction::Forward);
        forward.run(graph, [SearchOrigin::at(start)])?;
        let access_nodes = forward.access_nodes.len() as f64;
        let entries = access_nodes + forward.lower_nodes.len() as f64;
        self.upward_search += SHARE * steps_below_top(forward, graph);
        self.bucket_filling += SHARE * STEPS_PER_BUCKET_ENTRY * entries;
        self.bucket_scan += SHARE * STEPS_PER_SCANNED_ENTRY * access_nodes;

        let top_len = f64::from(graph.top_len());
        if graph.upward.has_core() {
            search.run(graph, [SearchOrigin::at(start)], [SearchOrigin::at(goal)])?;
            let degree = graph.upward.core_list_edge_count() as f64 / top_len;
            let steps_per_node = CORE_STEPS_PER_NODE + SEARCH_STEPS_PER_EDGE * degree;
            self.meeting += SHARE * steps_per_node * search.core.pop_count as f64;
            self.whole_top += SHARE * steps_per_node * top_len;
        } else {
            self.meeting += SHARE * STEPS_PER_TRANSIT_LOOKUP * access_nodes * access_nodes;
            self.whole_top += SHARE * STEPS_PER_TRANSIT_CELL * access_nodes * top_len;
        }
        Ok(())
    }

    fn best_method(&self, rows: f64, columns: f64) -> TableMethod {
        let cells = rows * columns;

        let per_pair = self.upward_search + self.meeting;
        let per_row = self.upward_search + self.whole_top;
        let per_column = self.upward_search + self.bucket_filling;
        let by_pairs = rows * self.upward_search + cells * per_pair;
        let by_buckets = rows * per_row + columns * per_column + cells * self.bucket_scan;
        let by_sweeps = rows * (per_row + self.sweep) + cells;

        if by_pairs <= by_buckets.min(by_sweeps) {
            TableMethod::Pairs
        } else if by_buckets <= by_sweeps {
            TableMethod::Buckets
        } else {
            TableMethod::Sweeps
        }
    }
}

/// The steps that the last run of `search` took.
fn steps_below_top<L: PathLength>(search: &UpwardSearch<L>, graph: &SearchGraph<L>) -> f64 {
    let degree = |&rank: &NodeRank| graph.upward.edges(rank, search.direction()).len();
    let edges: usize = search.lower_nodes.iter().map(degree).sum();
    let nodes = search.lower_nodes.len() + search.access_nodes.len();
    SEARCH_STEPS_PER_NODE * nodes as f64 + SEARCH_STEPS_PER_EDGE * edges as f64
}
