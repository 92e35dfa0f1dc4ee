//! The graph as it is being contracted.
//!
//! Edges are deleted lazily. An edge is *stale* if it leads to a contracted node, or if a shorter
//! one is parallel to it. A list is cleaned only once a share of it may be stale, so a node with a
//! million neighbours pays no more for each than any other node does.

use super::direction::{Direction, ListLayout};
use super::length::PathLength;
use super::node_order::{NONE, NodeOrder, NodeRank};
use super::upward_graph::UpwardGraph;
use super::weight::RawArc;
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory, zeroed};
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;
use core::mem::take;

/// Copying an edge or a node takes about as long as looking at this many edges.
pub(super) const COPY_WORK: usize = 4;

/// A list is cleaned once one edge in this many may be stale.
const STALE_DIVISOR: usize = 8;

/// An arc or a shortcut, as one of its ends lists it.
#[derive(Clone, Copy)]
pub(super) struct RemainingEdge<L> {
    /// The node at its other end.
    pub(super) neighbor: u32,
    pub(super) length: L,
    /// The node that it is a shortcut over, or `NONE` for an arc.
    pub(super) via: u32,
    /// How many of the graph's arcs it stands for.
    pub(super) arc_count: u32,
}

/// The edges of one node in one direction.
#[derive(Clone)]
struct LazyEdgeList<L> {
    edges: Vec<RemainingEdge<L>>,
    /// At most this many of the edges are stale.
    max_stale: usize,
}

impl<L: PathLength> LazyEdgeList<L> {
    /// Whether both lists have the same neighbours at the same lengths, in the same order.
    fn matches(&self, other: &Self) -> bool {
        let key = |edge: &RemainingEdge<L>| (edge.neighbor, edge.length);
        self.edges.iter().map(key).eq(other.edges.iter().map(key))
    }
}

/// A graph to which shortcuts can be added, and from which nodes can be removed.
pub(super) struct RemainingGraph<L> {
    pub(super) layout: ListLayout,
    /// A contracted node's lists stay as they were, and become its upward edges.
    lists: Vec<LazyEdgeList<L>>,
    is_contracted: Vec<bool>,
    /// The number of edges in all lists.
    pub(super) edge_count: usize,
    /// The number of edges in the lists of contracted nodes.
    pub(super) contracted_edge_count: usize,
}

impl<L: PathLength> RemainingGraph<L> {
    /// The graph of `arcs`, which must have no loops. Of parallel arcs it keeps the shortest.
    pub(super) fn new(
        node_count: usize,
        arcs: impl Iterator<Item = RawArc>,
        monitor: &mut BuildMonitor,
    ) -> Result<Self> {
        let empty_list = LazyEdgeList {
            edges: Vec::new(),
            max_stale: 0,
        };
        let mut lists = Vec::new();
        lists.try_refill(node_count.saturating_mul(2), empty_list)?;
        let mut graph = Self {
            layout: ListLayout::Directed,
            lists,
            is_contracted: zeroed(node_count)?,
            edge_count: 0,
            contracted_edge_count: 0,
        };

        for arc in arcs {
            let edge = RemainingEdge {
                neighbor: arc.to,
                length: L::from_raw(arc.weight),
                via: NONE,
                arc_count: 1,
            };
            graph.add_edge(arc.from, edge)?;
            monitor.add_work(COPY_WORK)?;
        }
        for node in 0..node_count as u32 {
            graph.remove_stale_edges(node);
            monitor.add_work(COPY_WORK)?;
        }
        if graph.is_symmetric() {
            graph.drop_backward_lists();
        }
        Ok(graph)
    }

    /// Whether every node's forward list is the same as its backward list.
    fn is_symmetric(&self) -> bool {
        self.lists.chunks(2).all(|pair| pair[0].matches(&pair[1]))
    }

    /// Changes from the directed layout to the symmetric one.
    fn drop_backward_lists(&mut self) {
        let node_count = self.node_count();
        for node in 0..node_count {
            self.lists.swap(node, 2 * node);
        }
        self.lists.truncate(node_count);
        self.layout = ListLayout::Symmetric;
        self.edge_count /= 2;
    }

    pub(super) fn node_count(&self) -> usize {
        self.is_contracted.len()
    }

    /// Some of these may be stale, unless `remove_stale_edges` has just been called for `node`.
    #[inline]
    pub(super) fn edges(&self, node: u32, direction: Direction) -> &[RemainingEdge<L>] {
        &self.lists[self.layout.list_index(node, direction)].edges
    }

    /// Adds an edge that leaves `from` to the lists of both of its ends.
    pub(super) fn add_edge(&mut self, from: u32, edge: RemainingEdge<L>) -> Result<(), Fault> {
        let reversed = RemainingEdge {
            neighbor: from,
            ..edge
        };
        self.append(from, Direction::Forward, edge)?;
        self.append(edge.neighbor, Direction::Backward, reversed)
    }

    #[inline]
    fn append(
        &mut self,
        node: u32,
        direction: Direction,
        edge: RemainingEdge<L>,
    ) -> Result<(), Fault> {
        let list = &mut self.lists[self.layout.list_index(node, direction)];
        list.edges.try_reserve(1).map_err(out_of_memory)?;
        list.edges.push(edge);
        // The new edge may be parallel to an old one.
        list.max_stale += 1;
        self.edge_count += 1;
        Ok(())
    }

    /// Takes out a node that has no stale edges, and whose shortcuts have been added.
    pub(super) fn remove_node(&mut self, node: u32) {
        self.is_contracted[node as usize] = true;
        for &direction in self.layout.directions() {
            let degree = self.edges(node, direction).len();
            self.contracted_edge_count += degree;
            for index in 0..degree {
                let neighbor = self.edges(node, direction)[index].neighbor;
                self.count_stale_edge(self.layout.list_index(neighbor, direction.opposite()));
            }
        }
    }

    /// Notes that one more edge of a list is stale, and cleans the list if enough of it may be.
    fn count_stale_edge(&mut self, list_index: usize) {
        let list = &mut self.lists[list_index];
        list.max_stale += 1;
        if STALE_DIVISOR * list.max_stale >= list.edges.len() {
            self.clean_list(list_index);
        }
    }

    pub(super) fn remove_stale_edges(&mut self, node: u32) {
        for &direction in self.layout.directions() {
            self.clean_list(self.layout.list_index(node, direction));
        }
    }

    /// Removes a list's stale edges, and leaves it sorted by neighbour.
    fn clean_list(&mut self, list_index: usize) {
        let list = &mut self.lists[list_index];
        if list.max_stale == 0 {
            return;
        }
        list.max_stale = 0;

        let edges = &mut list.edges;
        let old_len = edges.len();
        edges.retain(|edge| !self.is_contracted[edge.neighbor as usize]);
        edges.sort_unstable_by_key(|edge| (edge.neighbor, edge.length, edge.arc_count));
        edges.dedup_by_key(|edge| edge.neighbor);
        self.edge_count -= old_len - edges.len();
    }

    /// Renames the nodes by rank, and lays out their lists in that order.
    pub(super) fn into_upward_graph(
        mut self,
        order: &NodeOrder,
        core_len: NodeRank,
        monitor: &mut BuildMonitor,
    ) -> Result<UpwardGraph<L>> {
        for &node in &order.nodes[..core_len as usize] {
            self.remove_stale_edges(node);
        }

        let rank_count = order.nodes.len();
        let mut upward =
            UpwardGraph::with_capacity(self.layout, core_len, rank_count, self.edge_count)?;
        for &node in &order.nodes {
            for &direction in self.layout.directions() {
                // Taking the list frees its memory as soon as it has been copied.
                let list_index = self.layout.list_index(node, direction);
                let mut edges = take(&mut self.lists[list_index].edges);
                monitor.add_work(COPY_WORK * (1 + edges.len()))?;

                for edge in &mut edges {
                    edge.neighbor = order.ranks[edge.neighbor as usize];
                    if edge.via != NONE {
                        edge.via = order.ranks[edge.via as usize];
                    }
                }
                edges.sort_unstable_by_key(|edge| edge.neighbor);
                for edge in edges {
                    upward.push_edge(edge.neighbor, edge.length, edge.via);
                }
                upward.end_list();
            }
        }
        Ok(upward)
    }
}
