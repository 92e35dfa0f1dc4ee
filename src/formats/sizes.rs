//! A line that declares how many nodes and edges a file has.

use super::{GraphFile, Result, error::refuse, graph_file::Builder, number::is_numeric};
use crate::Unit;
use std::{string::String, string::ToString, vec::Vec};

/// Declared nodes that no edge touches are kept while the declared count is at most this many
/// plus `NODES_PER_EDGE` for each edge read, so that a header alone cannot claim much memory.
const FREE_NODES: u64 = 1 << 16;
const NODES_PER_EDGE: u64 = 8;

pub(super) struct Sizes {
    pub(super) line: u64,
    pub(super) nodes: u64,
    /// The numbers that could be that of the edges. If there is none, `nodes` could be.
    pub(super) edges: Vec<u64>,
}

impl Sizes {
    /// A row as `NODES`, `NODES EDGES` and any more numbers, or a matrix's `NODES NODES EDGES`.
    pub(super) fn of(row: &[String], line: u64, is_matrix: bool) -> Option<Self> {
        let words = row.iter().flat_map(|field| field.split_whitespace());
        let numbers: Vec<u64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let edges = match numbers[..] {
            [rows, columns, _] if rows == columns => &numbers[1 + usize::from(is_matrix)..],
            _ if is_matrix => return None,
            _ => &numbers[1..numbers.len().min(2)],
        };
        Some(Self {
            line,
            nodes: numbers[0],
            edges: edges.into(),
        })
    }

    /// Whether an id is a name, or a number that is not too high.
    pub(super) fn admits(&self, id: &str) -> bool {
        !is_numeric(id) || self.holds(id)
    }

    /// Whether these could be the sizes of `file` without its first edge.
    pub(super) fn fit_the_rest_of(&self, file: &GraphFile) -> bool {
        let Ok(edges) = file.edges::<Unit>() else {
            return false;
        };
        let (count, mut ends) = (
            edges.len() as u64,
            edges.skip(1).flat_map(|it| [it.0, it.1]),
        );
        count > 1
            && self.edges.contains(&(count - 1))
            && ends.all(|end| file.names().name(end).is_some_and(|id| self.admits(id)))
    }

    pub(super) fn holds(&self, id: &str) -> bool {
        id.parse().is_ok_and(|id: u64| id <= self.nodes)
    }

    /// Checks the totals, and adds the nodes that no edge touches.
    pub(super) fn complete(&self, builder: &mut Builder) -> Result<()> {
        let (line, nodes) = (self.line, self.nodes);
        let (found, names) = (builder.file().edge_count() as u64, builder.file().names());
        if self.edges.is_empty() && found == nodes {
            return Ok(());
        } else if let Some(edges) = self.edges.last().filter(|_| !self.edges.contains(&found)) {
            refuse!(
                HeaderMismatch,
                line,
                "this declares {edges} edges, but the file has {found}"
            );
        }
        let first = u64::from(names.node("0").is_none());
        if (names.len() as u64) < nodes
            && nodes <= FREE_NODES + NODES_PER_EDGE * found
            && names.iter().all(|id| self.holds(id))
        {
            for id in first..first + nodes {
                builder.add_node(&id.to_string(), line)?;
            }
        }
        let names = builder.file().names();
        if names.len() as u64 > nodes || (first == 0 && names.node(&nodes.to_string()).is_some()) {
            refuse!(
                HeaderMismatch,
                line,
                "this declares {nodes} nodes, but the ids count more"
            );
        }
        Ok(())
    }
}
