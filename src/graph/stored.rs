//! The form in which serde stores a [`Graph`].

use super::Graph;
use crate::Weight;
use crate::stored::Version;
use alloc::vec::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
        let nodes = (0..self.node_count() as u32)
            .map(|node| self.has_node(node))
            .collect();
        let (directed, edges) = (self.incoming.is_some(), self.edges_in_order());
        StoredGraph {
            version: Version,
            directed,
            nodes,
            edges,
        }
        .serialize(serializer)
    }
}

impl<'de, W: Weight + Deserialize<'de>> Deserialize<'de> for Graph<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGraph {
            directed,
            nodes,
            edges,
            ..
        } = StoredGraph::deserialize(deserializer)?;
        let mut ends = edges.iter().flat_map(|&(from, to, _)| [from, to]);
        if let Some(end) = ends.find(|&end| nodes.get(end as usize) != Some(&true)) {
            return Err(D::Error::custom(format_args!(
                "an edge ends at {end}, which is no node"
            )));
        }
        let graph = Self::build(nodes.len(), edges, directed);
        graph
            .and_then(|graph| graph.with_holes(|node| nodes[node]))
            .map_err(D::Error::custom)
    }
}

impl<W: Weight> Graph<W> {
    /// The edges, in an order that gives every node its moves out and in as they are now, so that
    /// ties break the same way after loading. An edge is next once it is first at both its ends.
    fn edges_in_order(&self) -> Vec<(u32, u32, &W)> {
        let lists = [&self.outgoing, self.incoming()];
        let (outward, inward) = (0, usize::from(self.incoming.is_some()));
        let mut taken = alloc::vec![[0; 2]; self.node_count()];
        let first = |taken: &[[usize; 2]], way: usize, node: u32| {
            lists[way].at(node).get(taken[node as usize][way])
        };
        let (mut edges, mut sources) = (Vec::new(), Vec::from_iter((0..taken.len() as u32).rev()));
        while let Some(from) = sources.pop() {
            let Some(&(to, ref weight)) = first(&taken, outward, from) else {
                continue;
            };
            if first(&taken, inward, to).is_some_and(|arc| arc.0 == from) {
                edges.push((from, to, weight));
                taken[from as usize][outward] += 1;
                // An undirected loop is in one list, once.
                taken[to as usize][inward] += usize::from((from, outward) != (to, inward));
                sources.extend(first(&taken, inward, to).map(|arc| arc.0));
                sources.push(from);
            }
        }
        edges
    }
}
