//! The edges of a file, before a weight type and a direction are chosen.

use super::error::{Quoted, refuse};
use super::number::{Number, WeightParser};
use super::{NodeNames, ReadError, Result};
use crate::fallible::TryPush;
use crate::graph::Graph;
use crate::{Unit, Weight};
use std::vec::Vec;

/// What a file's weights are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeightKind {
    /// It has none, so each edge weighs 1.
    Unweighted,
    /// All are written as whole numbers.
    Integer,
    /// Some are written with a fraction or an exponent.
    Decimal,
}

/// The nodes and edges of a file that has been read.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphFile {
    names: NodeNames,
    ends: Vec<(u32, u32)>,
    /// Empty if unweighted, and the bits of `f64`s if decimal.
    weights: Vec<u64>,
    undirected: bool,
    /// The lines to blame if the weights are asked for in too narrow a type.
    first_decimal: Option<u64>,
    first_over_u32: Option<u64>,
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
        match self.first_decimal {
            Some(_) => WeightKind::Decimal,
            None if self.weights.is_empty() => WeightKind::Unweighted,
            None => WeightKind::Integer,
        }
    }

    /// The edges in the file's order, as `(from, to, weight)`.
    ///
    /// # Errors
    ///
    /// [`Weight`](super::ReadErrorKind::Weight), if a weight does not fit `W`.
    pub fn edges<W: FileWeight>(&self) -> Result<impl ExactSizeIterator<Item = (u32, u32, W)>> {
        let convert: fn(u64) -> W = match (self.first_decimal, W::FROM_DECIMAL_BITS) {
            (None, _) => W::from_integer,
            (Some(_), Some(convert)) => convert,
            (Some(line), None) => {
                refuse!(Weight, line, "the weight is not a whole number: read the weights as `f64`")
            }
        };
        if let Some(line) = self.first_over_u32.filter(|_| W::IS_NARROW) {
            refuse!(Weight, line, "the weight does not fit a `u32`: read the weights as `u64`");
        }
        let weights = move |edge| convert(self.weights.get(edge).copied().unwrap_or(1));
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

/// A type that a file's weights can be read as: `u32`, `u64`, `f64`, or [`Unit`] to ignore them.
/// This trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait FileWeight: Weight + FromFile {}
impl FileWeight for u32 {}
impl FileWeight for u64 {}
impl FileWeight for f64 {}
impl FileWeight for Unit {}

trait FromFile: Sized {
    const IS_NARROW: bool = false;

    const FROM_DECIMAL_BITS: Option<fn(u64) -> Self> = None;

    fn from_integer(weight: u64) -> Self;
}

impl FromFile for u32 {
    const IS_NARROW: bool = true;

    fn from_integer(weight: u64) -> Self {
        weight as u32
    }
}

impl FromFile for u64 {
    fn from_integer(weight: u64) -> Self {
        weight
    }
}

impl FromFile for f64 {
    const FROM_DECIMAL_BITS: Option<fn(u64) -> Self> = Some(f64::from_bits);

    fn from_integer(weight: u64) -> Self {
        weight as f64
    }
}

impl FromFile for Unit {
    const FROM_DECIMAL_BITS: Option<fn(u64) -> Self> = Some(Self::from_integer);

    fn from_integer(_: u64) -> Self {
        Unit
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
        let GraphFile { weights, first_decimal, first_over_u32, .. } = &mut self.file;
        let stored = match (weight, *first_decimal) {
            (Number::Integer(value), None) => {
                if value > u32::MAX.into() {
                    first_over_u32.get_or_insert(line);
                }
                value
            }
            (Number::Integer(value), Some(_)) => (value as f64).to_bits(),
            (Number::Decimal(value), earlier) => {
                if earlier.is_none() {
                    *first_decimal = Some(line);
                    weights.iter_mut().for_each(|weight| *weight = (*weight as f64).to_bits());
                }
                value.to_bits()
            }
        };
        weights.try_push(stored).map_err(ReadError::building(line))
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
