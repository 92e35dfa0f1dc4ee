//! A line that declares how many nodes and edges a file has.

use super::builder::GraphFileBuilder;
use super::error::ReadErrorKind::HeaderMismatch;
use super::error::ReadResult;
use super::graph_file::GraphFile;
use super::number::is_numeric;
use std::string::{String, ToString};
use std::{format, vec, vec::Vec};

/// Declared nodes that no edge touches are kept while the declared count is at most this many plus
/// `NODES_PER_EDGE` for each edge read, so that a header alone cannot claim much memory.
const NODE_ALLOWANCE: u64 = 1 << 16;
const NODES_PER_EDGE: u64 = 8;

/// The counts on a size line, or on a DIMACS `p` line.
pub(super) struct DeclaredSizes {
    pub(super) line: u64,
    pub(super) nodes: u64,
    /// The numbers that could be the edge count. If there is none, `nodes` itself could be.
    pub(super) edge_counts: Vec<u64>,
}

impl DeclaredSizes {
    /// Reads `NODES`, `NODES EDGES` and any more numbers, or a matrix's `NODES NODES EDGES`.
    pub(super) fn from_row(row: &[String], line: u64, is_matrix: bool) -> Option<Self> {
        let words = row.iter().flat_map(|field| field.split_whitespace());
        let numbers: Vec<u64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let edge_counts = match numbers[..] {
            [rows, columns, entries] if is_matrix && rows == columns => vec![entries],
            _ if is_matrix => return None,
            // This is either a matrix without its banner, or `NODES EDGES` and one more number.
            [first, second, third] if first == second => vec![second, third],
            [_, edges, ..] => vec![edges],
            _ => Vec::new(),
        };
        Some(Self {
            line,
            nodes: *numbers.first()?,
            edge_counts,
        })
    }

    /// Whether an id is a whole number that is no higher than the node count.
    pub(super) fn holds(&self, id: &str) -> bool {
        id.parse().is_ok_and(|id: u64| id <= self.nodes)
    }

    /// Whether an id is a name, or a number that is not too high.
    pub(super) fn admits(&self, id: &str) -> bool {
        !is_numeric(id) || self.holds(id)
    }

    /// Whether these could be the sizes of `file` without its first edge.
    pub(super) fn fit_all_but_first_edge(&self, file: &GraphFile) -> bool {
        let Some((_, rest)) = file.ends.split_first() else {
            return false;
        };
        let count_fits = !rest.is_empty() && self.edge_counts.contains(&(rest.len() as u64));
        let admits = |node| file.names().name(node).is_some_and(|id| self.admits(id));
        count_fits && rest.iter().all(|&(from, to)| admits(from) && admits(to))
    }

    /// Checks the counts against what was read, and adds the nodes that no edge touches.
    pub(super) fn complete(&self, builder: &mut GraphFileBuilder) -> ReadResult<()> {
        let edges = builder.file().edge_count() as u64;
        let declares_only_edges = self.edge_counts.is_empty() && edges == self.nodes;
        if declares_only_edges {
            return Ok(());
        }
        self.check_edge_count(edges)?;
        let counts_from_zero = builder.file().names().node("0").is_some();
        if self.should_add_isolated_nodes(builder.file()) {
            let first_id = if counts_from_zero { 0 } else { 1 };
            for id in first_id..first_id + self.nodes {
                builder.add_node(&id.to_string(), self.line)?;
            }
        }
        self.check_node_count(builder.file(), counts_from_zero)
    }

    fn check_edge_count(&self, found: u64) -> ReadResult<()> {
        if let Some(declared) = self.edge_counts.last()
            && !self.edge_counts.contains(&found)
        {
            let message = format!("this declares {declared} edges, but the file has {found}");
            return Err(HeaderMismatch.at(self.line, message));
        }
        Ok(())
    }

    fn should_add_isolated_nodes(&self, file: &GraphFile) -> bool {
        let names = file.names();
        let some_are_missing = (names.len() as u64) < self.nodes;
        let most_nodes = NODE_ALLOWANCE + NODES_PER_EDGE * file.edge_count() as u64;
        some_are_missing && self.nodes <= most_nodes && names.iter().all(|id| self.holds(id))
    }

    fn check_node_count(&self, file: &GraphFile, counts_from_zero: bool) -> ReadResult<()> {
        let declared = self.nodes;
        let names = file.names();
        // The ids from 0 to the declared count are one too many, even if some are not used.
        let spans_too_many = counts_from_zero && names.node(&declared.to_string()).is_some();
        if names.len() as u64 > declared || spans_too_many {
            let message = format!("this declares {declared} nodes, but the ids count more");
            return Err(HeaderMismatch.at(self.line, message));
        }
        Ok(())
    }
}
