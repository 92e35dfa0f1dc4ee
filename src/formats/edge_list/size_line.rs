//! A row of counts above the edges, such as `NODES EDGES`.

use super::split::row::Row;
use crate::formats::sizes::{DeclaredCount, DeclaredSizes};
use std::{vec, vec::Vec};

#[derive(Debug, PartialEq)]
pub(super) struct SizeLine {
    pub(super) line: u64,
    pub(super) nodes: u64,
    /// The numbers that could count the edges. If there is none, `nodes` itself could.
    pub(super) edge_counts: Vec<u64>,
}

impl SizeLine {
    /// Reads `NODES`, or `NODES EDGES` and any more whole numbers.
    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let numbers = whole_numbers(row)?;
        let edge_counts = match numbers[..] {
            // This is either a matrix without its banner, or `NODES EDGES` and one more number.
            [first, second, third] if first == second => vec![second, third],
            [_, edges, ..] => vec![edges],
            _ => Vec::new(),
        };
        Some(Self {
            line: row.line,
            nodes: *numbers.first()?,
            edge_counts,
        })
    }

    /// What this line declares of a file that turned out to have `edges` edges.
    pub(super) fn sizes(&self, edges: u64) -> DeclaredSizes {
        let counts_only_edges = self.edge_counts.is_empty() && self.nodes == edges;
        let edge_count = if counts_only_edges || self.edge_counts.contains(&edges) {
            Some(edges)
        } else {
            self.edge_counts.last().copied()
        };
        DeclaredSizes {
            line: self.line,
            nodes: (!counts_only_edges).then_some(DeclaredCount::Exactly(self.nodes)),
            edges: edge_count.map(DeclaredCount::Exactly),
        }
    }
}

/// The row's numbers, if it has nothing else. Spaces may separate them in any table.
pub(super) fn whole_numbers(row: &Row) -> Option<Vec<u64>> {
    let words = row.fields().flat_map(str::split_whitespace);
    words.map(|word| word.parse().ok()).collect()
}
