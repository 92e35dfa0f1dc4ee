//! The edges of a file, before a weight type and a direction are chosen.

use super::error::{Quoted, refuse};
use super::number::{WeightParser, is_cell_error, whole_decimal};
use super::weights::{FileWeight, WeightKind, Weights};
use super::{NodeNames, ReadError, Result};
use crate::fallible::TryPush;
use crate::graph::Graph;
use std::{format, string::String, vec::Vec};

/// The nodes and edges of a file that has been read.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphFile {
    names: NodeNames,
    ends: Vec<(u32, u32)>,
    weights: Weights,
    undirected: bool,
    /// The edges that go both ways, in a file that says so row by row.
    two_way: Vec<usize>,
    layout: String,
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
    pub fn edges<W: FileWeight>(&self) -> Result<impl ExactSizeIterator<Item = (u32, u32, W)>> {
        let weights = self.weights.read_as()?;
        Ok(self
            .ends
            .iter()
            .enumerate()
            .map(move |(edge, &(from, to))| (from, to, weights(edge))))
    }

    /// The graph, which is directed except where the file says otherwise. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`edges`](Self::edges), or a graph that is too large or does not fit in memory.
    pub fn to_graph<W: FileWeight>(&self) -> Result<Graph<W>> {
        if self.undirected {
            return self.to_undirected_graph();
        }
        let weights = self.weights.read_as()?;
        let back = self
            .two_way
            .iter()
            .map(|&it| (self.ends[it].1, self.ends[it].0, weights(it)));
        let arcs = self.edges()?.chain(back.filter(|(from, to, _)| from != to));
        Graph::directed(self.names.len(), arcs).map_err(ReadError::building(self.lines))
    }

    /// The graph in which every edge goes both ways. O(nodes + edges).
    ///
    /// # Errors
    ///
    /// Those of [`to_graph`](Self::to_graph).
    pub fn to_undirected_graph<W: FileWeight>(&self) -> Result<Graph<W>> {
        Graph::undirected(self.names.len(), self.edges()?).map_err(ReadError::building(self.lines))
    }

    pub(super) fn has_two_way_edges(&self) -> bool {
        !self.two_way.is_empty()
    }
}

/// Gathers a file's edges. Either all of them have weights, or none.
#[derive(Default)]
pub(super) struct Builder {
    file: GraphFile,
    parser: WeightParser,
    /// The ids that are spelled like `12.0`, as their lines and values.
    decimal_ids: Vec<(u64, u64)>,
}

impl Builder {
    pub(super) fn new(parser: WeightParser) -> Self {
        Self {
            parser,
            ..Self::default()
        }
    }

    pub(super) fn file(&self) -> &GraphFile {
        &self.file
    }

    pub(super) fn add_node(&mut self, name: &str, line: u64) -> Result<u32> {
        let known = self.file.names.len();
        let node = self
            .file
            .names
            .intern(name)
            .map_err(ReadError::building(line))?;
        if self.file.names.len() == known {
            return Ok(node);
        } else if name.contains(char::REPLACEMENT_CHARACTER) {
            refuse!(
                Encoding,
                line,
                "the name {} is not UTF-8: save as UTF-8",
                Quoted(name)
            );
        } else if is_cell_error(name) {
            refuse!(
                Syntax,
                line,
                "an id is the spreadsheet error {name}: mend that cell"
            );
        } else if let Some(id) = whole_decimal(name) {
            self.decimal_ids
                .try_push((line, id))
                .map_err(ReadError::building(line))?;
        }
        Ok(node)
    }

    pub(super) fn add_edge(
        &mut self,
        [from, to]: [&str; 2],
        weight: Option<&str>,
        line: u64,
    ) -> Result<()> {
        let is_weighted = self.file.weight_kind() != WeightKind::Unweighted;
        if is_weighted != weight.is_some() && !self.file.ends.is_empty() {
            refuse!(
                Syntax,
                line,
                "only some edges have a weight: give one to all, or to none"
            );
        }
        let ends = (self.add_node(from, line)?, self.add_node(to, line)?);
        self.file
            .ends
            .try_push(ends)
            .map_err(ReadError::building(line))?;
        let Some(weight) = weight else { return Ok(()) };
        let weight = self.parser.parse(weight, line)?;
        self.file
            .weights
            .push(weight, line)
            .map_err(ReadError::building(line))
    }

    /// Makes the last edge go both ways.
    pub(super) fn make_two_way(&mut self, line: u64) -> Result<()> {
        self.file
            .two_way
            .try_push(self.file.ends.len() - 1)
            .map_err(ReadError::building(line))
    }

    pub(super) fn finish(self, format: &str, undirected: bool, lines: u64) -> Result<GraphFile> {
        self.parser.finish()?;
        let is_node = |it: &&(u64, u64)| self.file.names.node(&format!("{}", it.1)).is_some();
        if let Some((line, id)) = self.decimal_ids.iter().find(is_node) {
            refuse!(
                Ambiguous,
                *line,
                "the id {id} is spelled in two ways: spell each id one way"
            );
        }
        let (two_way, edges) = (self.file.two_way.len(), self.file.ends.len());
        let undirected = undirected || (two_way > 0 && two_way == edges);
        let layout = match two_way {
            _ if undirected => format!("{format}; undirected"),
            0 => format!("{format}; directed"),
            _ => format!("{format}; {two_way} of {edges} edges undirected"),
        };
        let mut file = GraphFile {
            undirected,
            layout,
            lines,
            ..self.file
        };
        if let Some(renumbered) = file
            .names
            .sort_if_numeric()
            .map_err(ReadError::building(lines))?
        {
            for (from, to) in &mut file.ends {
                (*from, *to) = (renumbered[*from as usize], renumbered[*to as usize]);
            }
        }
        Ok(file)
    }
}
