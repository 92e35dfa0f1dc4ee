//! A petgraph graph, copied into a compact one.

use super::edges::edges_from;
use super::view::PetgraphView;
use crate::fallible::{TryPush, zeroed};
use crate::graph::Graph;
use crate::{Result, Weight};
use alloc::vec::Vec;

impl<W: Weight> Graph<W> {
    /// A copy of anything that [`from_petgraph`](crate::from_petgraph) takes. A node's number is
    /// its `NodeIndexable::to_index`, which for a `NodeIndex` is its `index()`; removed and
    /// filtered nodes stay missing. O(nodes + edges).
    ///
    /// ```
    /// use pathseek::graph::Graph;
    ///
    /// let theirs = pathseek::petgraph::Graph::<(), u32>::from_edges([(0, 1, 4), (1, 2, 5)]);
    /// let ours = Graph::from_petgraph(&theirs, |edge| *edge.weight())?;
    /// assert_eq!(ours.arc_count(), 2);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`directed`](Self::directed).
    pub fn from_petgraph<G: PetgraphView>(
        graph: G,
        weight: impl Fn(G::EdgeRef) -> W,
    ) -> Result<Self> {
        let number = |node| graph.to_index(node) as u32;
        let mut arcs = Vec::new();
        for from in graph.node_identifiers() {
            // The visitor cannot return an error, so the first one is kept until it is done.
            let mut stored = Ok(());
            edges_from(graph, from, |to, edge| {
                if stored.is_ok() {
                    stored = arcs.try_push((number(from), number(to), weight(edge)));
                }
            });
            stored?;
        }
        let copy = Self::directed(graph.node_bound(), arcs)?;
        let mut exists: Vec<bool> = zeroed(graph.node_bound())?;
        for node in graph.node_identifiers() {
            exists[graph.to_index(node)] = true;
        }
        copy.with_holes(|node| exists[node])
    }
}
