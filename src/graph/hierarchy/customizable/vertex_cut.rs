//! A minimum vertex cut between some sources and some sinks, by a maximum flow (Ford and
//! Fulkerson).
//!
//! Each node, even a source or a sink, is split into an *in-node* and an *out-node*, joined by an
//! arc of unit capacity. The split graph is never built. The whole flow is one array: a node's
//! *predecessor* is the node that sends it a unit, or itself if it carries none.
//!
//! In the residual graph, an in-node has just one arc, to the out-node of its predecessor. An
//! out-node leads to the in-nodes of its neighbours, and back to its own if it carries a unit. So a
//! search takes both steps at once, and marks only in-nodes.
//!
//! Invariant: the predecessors trace `path_count` paths from sources to sinks, which share no node.

use super::undirected_graph::UndirectedGraph;
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled, try_with_capacity, zeroed};
use crate::graph::hierarchy::node_order::NONE;
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;

/// The predecessor of a source that carries a unit, and the parent of every source in a search.
const OUTSIDE: u32 = NONE - 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FlowRole {
    Source,
    Inner,
    Sink,
}

/// Nodes that every path from a source to a sink must pass.
pub(super) struct VertexCut {
    pub(super) nodes: Vec<u32>,
    /// The number of nodes on the side of the cut that has fewer.
    smaller_side: usize,
}

impl VertexCut {
    /// Whether it has fewer nodes, or as many and a better balance.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let by_size = other.nodes.len().cmp(&self.nodes.len());
        by_size
            .then(self.smaller_side.cmp(&other.smaller_side))
            .is_gt()
    }
}

/// The smallest cut, or `None` as soon as it is known to have more than `max_len` nodes.
pub(super) fn minimum_vertex_cut(
    graph: &UndirectedGraph,
    roles: &[FlowRole],
    max_len: usize,
    monitor: &mut BuildMonitor,
) -> Result<Option<VertexCut>> {
    let mut flow = UnitFlow::new(graph, roles)?;
    loop {
        monitor.add_work(graph.size())?;
        let old_count = flow.path_count;
        flow.augment_from_all_sources();
        if flow.path_count > max_len {
            return Ok(None);
        }
        if flow.path_count == old_count {
            return Ok(Some(flow.cut()?));
        }
    }
}

/// An in-node that the search has reached, and the source from which it did.
#[derive(Clone, Copy)]
struct ReachedInNode {
    node: u32,
    source: u32,
}

struct UnitFlow<'a> {
    graph: &'a UndirectedGraph,
    roles: &'a [FlowRole],
    /// The sources that have a neighbour which is not one. No path needs any other.
    border_sources: Vec<u32>,
    predecessors: Vec<u32>,
    path_count: usize,
    /// For each in-node, the one from which the last search reached it, or `NONE`.
    parents: Vec<u32>,
    queue: Vec<ReachedInNode>,
}

impl<'a> UnitFlow<'a> {
    fn new(graph: &'a UndirectedGraph, roles: &'a [FlowRole]) -> Result<Self, Fault> {
        let is_source = |&node: &u32| roles[node as usize] == FlowRole::Source;
        let is_on_border = |&node: &u32| !graph.neighbors(node).iter().all(is_source);
        let mut border_sources = Vec::new();
        border_sources.try_extend(graph.nodes().filter(is_source).filter(is_on_border))?;

        let mut predecessors = try_with_capacity(graph.node_count())?;
        predecessors.extend(graph.nodes());
        Ok(Self {
            graph,
            roles,
            border_sources,
            predecessors,
            path_count: 0,
            parents: try_filled(graph.node_count(), NONE)?,
            queue: try_with_capacity(graph.node_count())?,
        })
    }

    /// Grows a breadth-first tree from each source that carries nothing yet. The trees share no
    /// node, so each that comes to a free sink adds a path, and one search adds many.
    fn augment_from_all_sources(&mut self) {
        for (parent, &role) in self.parents.iter_mut().zip(self.roles) {
            *parent = if role == FlowRole::Source {
                OUTSIDE
            } else {
                NONE
            };
        }
        self.queue.clear();
        for &source in &self.border_sources {
            self.queue.push(ReachedInNode {
                node: source,
                source,
            });
        }

        let mut queue_front = 0;
        while let Some(&in_node) = self.queue.get(queue_front) {
            queue_front += 1;
            let tree_has_its_path = self.predecessors[in_node.source as usize] == OUTSIDE;
            if !tree_has_its_path && let Some(sink) = self.expand(in_node) {
                self.augment_to(sink);
            }
        }
    }

    /// Queues the new in-nodes that `in-node` leads to, until one is that of a free sink.
    #[inline]
    fn expand(&mut self, in_node: ReachedInNode) -> Option<u32> {
        let out_node = self.predecessors[in_node.node as usize];
        if out_node != in_node.node {
            self.reach(out_node, in_node);
        }
        for &neighbor in self.graph.neighbors(out_node) {
            let is_new = self.reach(neighbor, in_node);
            if is_new && self.is_free_sink(neighbor) {
                return Some(neighbor);
            }
        }
        None
    }

    /// Queues the in-node of `node` if it is new, and says whether it was.
    #[inline]
    fn reach(&mut self, node: u32, parent: ReachedInNode) -> bool {
        let is_new = self.parents[node as usize] == NONE;
        if is_new {
            self.parents[node as usize] = parent.node;
            self.queue.push(ReachedInNode { node, ..parent });
        }
        is_new
    }

    #[inline]
    fn is_free_sink(&self, node: u32) -> bool {
        self.roles[node as usize] == FlowRole::Sink && self.predecessors[node as usize] == node
    }

    /// Sends a unit along the search's path to `sink`. The search came to each in-node from the
    /// out-node of its parent's predecessor, so that becomes its own predecessor.
    fn augment_to(&mut self, sink: u32) {
        let mut node = sink;
        while self.parents[node as usize] != OUTSIDE {
            let parent = self.parents[node as usize];
            self.predecessors[node as usize] = self.predecessors[parent as usize];
            node = parent;
        }
        self.predecessors[node as usize] = OUTSIDE;
        self.path_count += 1;
    }

    /// After a search that added no path: the nodes whose in-node it reached, but not their
    /// out-node.
    fn cut(&self) -> Result<VertexCut, Fault> {
        let reached = self
            .graph
            .nodes()
            .filter(|&node| self.parents[node as usize] != NONE);
        let mut is_out_node_reached: Vec<bool> = zeroed(self.graph.node_count())?;
        for node in reached.clone() {
            let predecessor = self.predecessors[node as usize];
            if predecessor != OUTSIDE {
                is_out_node_reached[predecessor as usize] = true;
            }
        }

        let mut nodes = try_with_capacity(self.path_count)?;
        nodes.extend(
            reached
                .clone()
                .filter(|&node| !is_out_node_reached[node as usize]),
        );
        let reached_count = reached.count();
        let source_side = reached_count - nodes.len();
        let sink_side = self.graph.node_count() - reached_count;
        Ok(VertexCut {
            nodes,
            smaller_side: source_side.min(sink_side),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a source reaches a sink without the nodes whose bits are in `removed`.
    fn is_connected(graph: &UndirectedGraph, roles: &[FlowRole], removed: u32) -> bool {
        let with_role = |role| {
            graph
                .nodes()
                .filter(move |&node| roles[node as usize] == role)
        };
        let mut seen = removed;
        let mut stack = Vec::from_iter(with_role(FlowRole::Source));
        while let Some(node) = stack.pop() {
            if seen & (1 << node) == 0 {
                seen |= 1 << node;
                stack.extend(graph.neighbors(node));
            }
        }
        with_role(FlowRole::Sink).any(|sink| (seen & !removed) & (1 << sink) != 0)
    }

    #[test]
    fn no_smaller_set_of_nodes_is_a_cut() {
        use FlowRole::{Inner, Sink, Source};
        let roles = [
            Source, Inner, Sink, Inner, Source, Inner, Sink, Inner, Source, Sink,
        ];
        let mut state = 1_u32;
        let mut random_node = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % 10
        };
        for edge_count in (8..24).cycle().take(400) {
            let pairs = Vec::from_iter((0..edge_count).map(|_| [random_node(), random_node()]));
            let graph = UndirectedGraph::new(10, pairs.iter().copied()).unwrap();
            let mut never = |_| false;
            let mut monitor = BuildMonitor::new(0, &mut never);
            let cut = minimum_vertex_cut(&graph, &roles, 3, &mut monitor)
                .unwrap()
                .unwrap();

            let removed = cut.nodes.iter().map(|node| 1 << node).sum();
            assert!(!is_connected(&graph, &roles, removed));
            let mut smaller =
                (0..1 << 10).filter(|set: &u32| set.count_ones() < removed.count_ones());
            assert!(smaller.all(|set| is_connected(&graph, &roles, set)));
        }
    }
}
