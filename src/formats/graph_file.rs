//! The edges of a file, before a weight type and a direction are chosen.

use super::error::{Quoted, refuse};
use super::number::WeightParser;
use super::weights::{FileWeight, WeightKind, Weights};
use super::{NodeNames, ReadError, Result};
use crate::fallible::TryPush;
use crate::graph::Graph;
use std::vec::Vec;

/// The nodes and edges of a file that has been read.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphFile {
    names: NodeNames,
    ends: Vec<(u32, u32)>,
    weights: Weights,
    undirected: bool,
    lines: u64,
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

    /// The edges in the file's order, as `(from, to, weight)`.
    ///
    /// # Errors
    ///
    /// [`Weight`](super::ReadErrorKind::Weight), if a weight does not fit `W`: it is too large, or
    /// negative, or not whole.
    pub fn edges<W: FileWeight>(&self) -> Result<impl ExactSizeIterator<Item = (u32, u32, W)>> {
        let weights = self.weights.read_as()?;
        Ok(self.ends.iter().enumerate().map(move |(edge, &(from, to))| (from, to, weights(edge))))
    }

    /// The graph, which is directed unless the file's format says otherwise. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`edges`](Self::edges), or a graph that is too large or does not fit in memory.
    pub fn to_graph<W: FileWeight>(&self) -> Result<Graph<W>> {
        if self.undirected {
            return self.to_undirected_graph();
        }
        Graph::directed(self.names.len(), self.edges()?).map_err(ReadError::building(self.lines))
    }

    /// The graph in which every edge goes both ways. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`to_graph`](Self::to_graph).
    pub fn to_undirected_graph<W: FileWeight>(&self) -> Result<Graph<W>> {
        Graph::undirected(self.names.len(), self.edges()?).map_err(ReadError::building(self.lines))
    }
}

/// Gathers a file's edges. Either all of them have weights, or none.
#[derive(Default)]
pub(super) struct Builder {
    file: GraphFile,
    parser: WeightParser,
}

impl Builder {
    pub(super) fn new(parser: WeightParser) -> Self {
        Self { file: GraphFile::default(), parser }
    }

    pub(super) fn file(&self) -> &GraphFile {
        &self.file
    }

    pub(super) fn add_node(&mut self, name: &str, line: u64) -> Result<u32> {
        if name.contains(char::REPLACEMENT_CHARACTER) {
            refuse!(
                Encoding,
                line,
                "the name {} is not UTF-8: save the file as UTF-8",
                Quoted(name)
            );
        }
        self.file.names.intern(name).map_err(ReadError::building(line))
    }

    pub(super) fn add_edge(
        &mut self,
        [from, to]: [&str; 2],
        weight: Option<&str>,
        line: u64,
    ) -> Result<()> {
        let ends = (self.add_node(from, line)?, self.add_node(to, line)?);
        self.file.ends.try_push(ends).map_err(ReadError::building(line))?;
        let Some(weight) = weight else { return Ok(()) };
        let weight = self.parser.parse(weight, line)?;
        self.file.weights.push(weight, line).map_err(ReadError::building(line))
    }

    pub(super) fn finish(self, undirected: bool, lines: u64) -> Result<GraphFile> {
        self.parser.finish()?;
        let mut file = GraphFile { undirected, lines, ..self.file };
        if let Some(renumbered) =
            file.names.sort_if_numeric().map_err(ReadError::building(lines))?
        {
            for (from, to) in &mut file.ends {
                (*from, *to) = (renumbered[*from as usize], renumbered[*to as usize]);
            }
        }
        Ok(file)
    }
}
