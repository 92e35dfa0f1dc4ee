//! The edges of a file, before a weight type and a direction are chosen.

use super::error::{ReadError, ReadResult};
use super::names::NodeNames;
use super::weights::{FileWeight, WeightColumn, WeightKind};
use crate::graph::Graph;
use std::{string::String, vec::Vec};

/// The nodes and edges of a file that has been read.
///
/// ```
/// use pathseek::formats::{WeightKind, read_graph};
///
/// let file = read_graph("from,to,km\nOslo,Moss,60\nMoss,Halden,58\n".as_bytes())?;
/// assert_eq!((file.edge_count(), file.weight_kind()), (2, WeightKind::Integer));
/// assert!(file.layout().contains("`km`"));
/// assert_eq!(file.to_graph::<u32>()?.arc_count(), 2);
///
/// let names = file.names();
/// assert_eq!((names.len(), names.is_empty()), (3, false));
/// assert!(names.iter().eq(["Oslo", "Moss", "Halden"]));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphFile {
    pub(super) names: NodeNames,
    /// Each edge's `(from, to)`.
    pub(super) ends: Vec<(u32, u32)>,
    pub(super) weights: WeightColumn,
    pub(super) is_undirected: bool,
    /// The indices of the undirected edges, in a file that marks them row by row.
    pub(super) undirected_edges: Vec<usize>,
    pub(super) layout: String,
    /// The line that is named by an error of the file as a whole.
    pub(super) last_line: u64,
}

impl GraphFile {
    /// The mapping between ids and node numbers.
    #[must_use]
    pub fn names(&self) -> &NodeNames {
        &self.names
    }

    /// The number of edges, each row of the file being one.
    #[must_use]
    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    /// What the weights are, for choosing a weight type.
    #[must_use]
    pub fn weight_kind(&self) -> WeightKind {
        self.weights.kind()
    }

    /// How the file was read, in one line for people: its format, its columns and its direction.
    #[must_use]
    pub fn layout(&self) -> &str {
        &self.layout
    }

    /// The edges in the file's order, as `(from, to, weight)`. One that goes both ways comes once.
    ///
    /// # Errors
    ///
    /// [`Weight`](super::ReadErrorKind::Weight), if a weight does not fit `W`: it is too large, or
    /// negative, or not whole.
    pub fn edges<W: FileWeight>(&self) -> ReadResult<impl ExactSizeIterator<Item = (u32, u32, W)>> {
        let weight_of = self.weights.read_as()?;
        let edges = self.ends.iter().enumerate();
        Ok(edges.map(move |(edge, &(from, to))| (from, to, weight_of(edge))))
    }

    /// The graph, which is directed except where the file says otherwise. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`edges`](Self::edges), or a graph that is too large or does not fit in memory.
    pub fn to_graph<W: FileWeight>(&self) -> ReadResult<Graph<W>> {
        if self.is_undirected {
            return self.to_undirected_graph();
        }
        let weight_of = self.weights.read_as()?;
        let reverse_arcs = self.undirected_edges.iter().filter_map(|&edge| {
            let (from, to) = self.ends[edge];
            (from != to).then(|| (to, from, weight_of(edge)))
        });
        let arcs = self.edges()?.chain(reverse_arcs);
        Graph::directed(self.names.len(), arcs).map_err(ReadError::building(self.last_line))
    }

    /// The graph in which every edge goes both ways. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`to_graph`](Self::to_graph).
    pub fn to_undirected_graph<W: FileWeight>(&self) -> ReadResult<Graph<W>> {
        Graph::undirected(self.names.len(), self.edges()?)
            .map_err(ReadError::building(self.last_line))
    }

    pub(super) fn has_undirected_edges(&self) -> bool {
        !self.undirected_edges.is_empty()
    }

    /// Whether no other edge touches either end of this one. O(edges).
    pub(super) fn is_isolated_edge(&self, edge: usize) -> bool {
        let (from, to) = self.ends[edge];
        let is_end = |node| node == from || node == to;
        let mut edges = self.ends.iter().enumerate();
        edges.all(|(other, &(tail, head))| other == edge || !(is_end(tail) || is_end(head)))
    }
}
