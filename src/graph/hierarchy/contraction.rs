//! Contracts a graph's nodes, least important first (Geisberger, Sanders, Schultes and Delling,
//! 2008).
//!
//! Invariant: between any two nodes that remain, the shortest path is as long as in the graph. That
//! holds whenever the loop stops, so each limit below only leaves a larger *core*.

use super::arc_ids::id_bytes_per_edge;
use super::direction::Direction;
use super::length::PathLength;
use super::memory_budget::edge_budget;
use super::node_order::{NONE, NodeOrder, NodeRank};
use super::priority::{EdgeTally, TOO_DENSE, estimated_priority, queue_key, simulated_priority};
use super::remaining_graph::{COPY_WORK, RemainingGraph};
use super::upward_graph::UpwardGraph;
use super::weight::{HierarchyWeight, RawArc, raw_arcs};
use super::witness_search::WitnessSearch;
use crate::Result;
use crate::fallible::{try_filled, zeroed};
use crate::graph::progress::{BuildMonitor, BuildProgress};
use crate::graph::static_graph::Graph;
use crate::queue::Heap;
use alloc::vec::Vec;

/// A node is left in the core if its edges in, times its edges out, stay above this. So a via has
/// fewer than 2^16 edges.
const MAX_NEIGHBOR_PAIRS: usize = 200 * 200;

/// Contraction ends once the nodes that remain have more edges than the graph had, by one part in
/// this many. Where there is a hierarchy to find, their number falls from the start.
const GROWTH_DIVISOR: usize = 4;

/// They may have this many more besides, so that a small graph is contracted whole.
const SPARE_EDGES: usize = 1000;

/// Contraction ends once it has looked at this many edges for each node and each end of an edge.
/// Roads take up to 300, and a grid of equal weights 600.
const MAX_WORK_FACTOR: u64 = 2000;

/// A witness search may look at this many edges for each level of its node, up to the maximum.
/// Witnesses are near at first, and a graph that has none shows it before much is spent.
const WITNESS_EDGES_PER_LEVEL: usize = 64;
const MAX_WITNESS_EDGES: usize = 2000;

/// The arcs that can be on a shortest path: those that are moves, and are not loops.
pub(super) fn contractible_arcs<W: HierarchyWeight>(
    graph: &Graph<W>,
) -> impl Iterator<Item = RawArc> {
    raw_arcs(graph).filter(|arc| arc.from != arc.to)
}

/// Ranks the nodes of `graph`, and finds the shortcuts that this order needs.
pub(super) fn contract<W: HierarchyWeight, L: PathLength>(
    graph: &Graph<W>,
    cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
) -> Result<(NodeOrder, UpwardGraph<L>)> {
    let node_count = graph.node_count();
    let rank_count = node_count - graph.holes.len();
    let mut monitor = BuildMonitor::new(rank_count, cancel_if);
    monitor.report(0)?;

    let remaining = RemainingGraph::new(node_count, contractible_arcs(graph), &mut monitor)?;
    let edge_bytes = UpwardGraph::<L>::BYTES_PER_EDGE + id_bytes_per_edge::<W>(remaining.layout);
    let mut contractor = Contractor::new(remaining, edge_budget(graph) / edge_bytes)?;
    for node in 0..node_count as u32 {
        if graph.has_node(node) {
            contractor.enqueue(node)?;
        }
    }
    let ranked = contractor.run(&mut monitor)?;

    let core_len = ranked.core_len as NodeRank;
    let order = ranked.into_order(node_count)?;
    let upward = contractor
        .graph
        .into_upward_graph(&order, core_len, &mut monitor)?;
    monitor.report(rank_count)?;
    Ok((order, upward))
}

/// The state of a contraction.
struct Contractor<L> {
    graph: RemainingGraph<L>,
    witness_search: WitnessSearch<L>,
    /// The nodes that have no rank yet, by priority.
    queue: Heap<u64, u32>,
    /// A node's *level* is the length of the longest chain of contracted nodes that leads up to it.
    levels: Vec<u32>,
    initial_edge_count: usize,
    /// The most edges that fit in the hierarchy's memory.
    max_edge_count: usize,
}

impl<L: PathLength> Contractor<L> {
    fn new(graph: RemainingGraph<L>, edges_that_fit: usize) -> Result<Self> {
        Ok(Self {
            witness_search: WitnessSearch::new(graph.node_count())?,
            queue: Heap::new(),
            levels: zeroed(graph.node_count())?,
            initial_edge_count: graph.edge_count,
            max_edge_count: edges_that_fit.min(u32::MAX as usize),
            graph,
        })
    }

    fn enqueue(&mut self, node: u32) -> Result<()> {
        let out_degree = self.graph.edges(node, Direction::Forward).len();
        let in_degree = self.graph.edges(node, Direction::Backward).len();
        let priority = estimated_priority(out_degree as u64, in_degree as u64);
        self.queue.push(queue_key(priority, node), node)?;
        Ok(())
    }

    /// Takes every node from the queue, and either contracts it or leaves it in the core.
    fn run(&mut self, monitor: &mut BuildMonitor) -> Result<RankedNodes> {
        let mut ranked = RankedNodes::new(self.queue.len())?;
        let graph_size = self.initial_edge_count + self.graph.node_count();
        let max_work = monitor.work() + MAX_WORK_FACTOR * graph_size as u64;
        let mut is_out_of_room = false;

        while let Some((old_key, node)) = self.queue.pop() {
            monitor.set_done(ranked.count());
            monitor.add_work(COPY_WORK)?;
            if is_out_of_room || monitor.work() >= max_work {
                ranked.push_core(node);
                continue;
            }

            // Priorities go out of date as neighbours are contracted, and are updated only here.
            let priority = self.simulate_contraction(node, monitor)?;
            let key = queue_key(priority, node);
            if key > old_key && self.has_smaller_key_than(key) {
                self.queue.push(key, node)?;
            } else if priority >= TOO_DENSE {
                ranked.push_core(node);
            } else if self.has_room_for_shortcuts() {
                self.contract_node(node)?;
                ranked.push_contracted(node);
            } else {
                is_out_of_room = true;
                ranked.push_core(node);
            }
        }
        Ok(ranked)
    }

    fn has_smaller_key_than(&self, key: u64) -> bool {
        self.queue.least().is_some_and(|(&least, _)| least < key)
    }

    /// Finds the shortcuts that contracting `node` would need, and returns its priority.
    fn simulate_contraction(&mut self, node: u32, monitor: &mut BuildMonitor) -> Result<u64> {
        self.graph.remove_stale_edges(node);
        let out_degree = self.graph.edges(node, Direction::Forward).len();
        let in_degree = self.graph.edges(node, Direction::Backward).len();
        monitor.add_work(out_degree + in_degree)?;
        if out_degree.saturating_mul(in_degree) > MAX_NEIGHBOR_PAIRS {
            return Ok(TOO_DENSE);
        }

        let level = self.levels[node as usize];
        let edge_limit = WITNESS_EDGES_PER_LEVEL.saturating_mul(level as usize + 2);
        let edge_limit = edge_limit.min(MAX_WITNESS_EDGES);
        let work = self
            .witness_search
            .find_shortcuts(&self.graph, node, edge_limit)?;
        monitor.add_work(work)?;

        let mut removed = EdgeTally::default();
        for &direction in self.graph.layout.directions() {
            for edge in self.graph.edges(node, direction) {
                removed.add_edge(edge.arc_count);
            }
        }
        let mut added = EdgeTally::default();
        for shortcut in self.witness_search.shortcuts() {
            added.add_edge(shortcut.edge.arc_count);
        }
        Ok(simulated_priority(level, &added, &removed))
    }

    /// Whether the shortcuts of the last simulation keep within the limits on memory and growth.
    fn has_room_for_shortcuts(&self) -> bool {
        let edge_count = self.graph.edge_count + 2 * self.witness_search.shortcuts().len();
        let remaining_count = edge_count - self.graph.contracted_edge_count;
        let max_growth = self.initial_edge_count / GROWTH_DIVISOR + SPARE_EDGES;
        edge_count <= self.max_edge_count && remaining_count <= self.initial_edge_count + max_growth
    }

    /// Contracts the node of the last simulation.
    fn contract_node(&mut self, node: u32) -> Result<()> {
        for shortcut in self.witness_search.shortcuts() {
            self.graph.add_edge(shortcut.from, shortcut.edge)?;
        }
        self.graph.remove_node(node);
        self.witness_search.exclude(node);

        let level_above = self.levels[node as usize] + 1;
        for &direction in self.graph.layout.directions() {
            for edge in self.graph.edges(node, direction) {
                let level = &mut self.levels[edge.neighbor as usize];
                *level = level_above.max(*level);
            }
        }
        Ok(())
    }
}

/// The nodes by rank. The core fills it from the front, and the contracted nodes from the back.
struct RankedNodes {
    nodes: Vec<u32>,
    core_len: usize,
    contracted_len: usize,
}

impl RankedNodes {
    fn new(rank_count: usize) -> Result<Self> {
        Ok(Self {
            nodes: zeroed(rank_count)?,
            core_len: 0,
            contracted_len: 0,
        })
    }

    /// How many nodes have a rank so far.
    #[inline]
    fn count(&self) -> usize {
        self.core_len + self.contracted_len
    }

    #[inline]
    fn push_core(&mut self, node: u32) {
        self.nodes[self.core_len] = node;
        self.core_len += 1;
    }

    #[inline]
    fn push_contracted(&mut self, node: u32) {
        self.contracted_len += 1;
        let rank = self.nodes.len() - self.contracted_len;
        self.nodes[rank] = node;
    }

    fn into_order(self, node_count: usize) -> Result<NodeOrder> {
        let nodes = self.nodes;
        let mut ranks = try_filled(node_count, NONE)?;
        for (rank, &node) in nodes.iter().enumerate() {
            ranks[node as usize] = rank as NodeRank;
        }
        Ok(NodeOrder { ranks, nodes })
    }
}
