//! The form in which serde stores a [`Graph`].

use super::adjacency::ListedArc;
use super::static_graph::Graph;
use crate::Weight;
use crate::stored::Version;
use alloc::{vec, vec::Vec};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The stored fields, whose names and order cannot change.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Graph", deny_unknown_fields)]
struct StoredGraph<W> {
    version: Version,
    directed: bool,
    /// Whether each number is a node. A mere count could claim memory out of all proportion.
    nodes: Vec<bool>,
    edges: Vec<(u32, u32, W)>,
}

impl<W: Weight + Serialize> Serialize for Graph<W> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let numbers = 0..self.node_count() as u32;
        let stored = StoredGraph {
            version: Version,
            directed: self.is_directed(),
            nodes: numbers.map(|number| self.has_node(number)).collect(),
            edges: edges_in_order(self),
        };
        stored.serialize(serializer)
    }
}

impl<'de, W: Weight + Deserialize<'de>> Deserialize<'de> for Graph<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGraph::deserialize(deserializer)?;
        if let Some(end) = stored.first_unknown_end() {
            return Err(D::Error::custom(format_args!(
                "an edge ends at {end}, which is no node"
            )));
        }
        stored.into_graph().map_err(D::Error::custom)
    }
}

impl<W: Weight> StoredGraph<W> {
    /// The first end of an edge that is a hole, or is past the last node.
    fn first_unknown_end(&self) -> Option<u32> {
        let mut ends = self.edges.iter().flat_map(|&(from, to, _)| [from, to]);
        ends.find(|&end| self.nodes.get(end as usize) != Some(&true))
    }

    fn into_graph(self) -> crate::Result<Graph<W>> {
        let graph = Graph::build(self.nodes.len(), self.edges, self.directed)?;
        graph.with_holes(|node| self.nodes[node])
    }
}

/// The edges, in an order that rebuilds every list of arcs as it is now, so that ties break the
/// same way after loading. An edge is written once it is the next one at both of its ends.
fn edges_in_order<W: Weight>(graph: &Graph<W>) -> Vec<(u32, u32, &W)> {
    let mut unwritten = UnwrittenArcs::new(graph);
    let mut edges = Vec::new();
    // These are the nodes whose next arc may be ready.
    let mut candidates: Vec<u32> = (0..graph.node_count() as u32).rev().collect();

    while let Some(from) = candidates.pop() {
        let Some(arc) = unwritten.next_out_of(from) else {
            continue;
        };
        let to = arc.neighbor;
        if unwritten.next_source_into(to) != Some(from) {
            continue;
        }
        edges.push((from, to, &arc.weight));
        unwritten.advance(from, to);

        if let Some(source) = unwritten.next_source_into(to) {
            candidates.push(source);
        }
        candidates.push(from);
    }
    edges
}

/// A cursor into each node's outgoing list, and one into its incoming list.
struct UnwrittenArcs<'g, W> {
    graph: &'g Graph<W>,
    next_outgoing: Vec<usize>,
    next_incoming: Vec<usize>,
}

impl<'g, W: Weight> UnwrittenArcs<'g, W> {
    fn new(graph: &'g Graph<W>) -> Self {
        Self {
            graph,
            next_outgoing: vec![0; graph.node_count()],
            next_incoming: vec![0; graph.node_count()],
        }
    }

    fn next_out_of(&self, node: u32) -> Option<&'g ListedArc<W>> {
        let arcs = self.graph.outgoing.arcs_of(node);
        arcs.get(self.next_outgoing[node as usize])
    }

    fn next_source_into(&self, node: u32) -> Option<u32> {
        let arcs = self.graph.incoming().arcs_of(node);
        let arc = arcs.get(self.next_incoming[node as usize])?;
        Some(arc.neighbor)
    }

    /// Moves past an edge that has been written.
    fn advance(&mut self, from: u32, to: u32) {
        self.next_outgoing[from as usize] += 1;
        self.next_incoming[to as usize] += 1;

        let has_reverse_arc = !self.graph.is_directed() && from != to;
        if has_reverse_arc {
            self.next_outgoing[to as usize] += 1;
            self.next_incoming[from as usize] += 1;
        }
    }
}
