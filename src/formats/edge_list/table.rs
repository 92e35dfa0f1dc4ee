//! The first rows of a table, each with its part.

use super::split::row::Row;
use crate::formats::number::is_numeric;
use std::vec::Vec;

/// The rows of the sample, apart from a size line.
#[derive(Default)]
pub(super) struct TableTop {
    pub(super) titles: Vec<Row>,
    pub(super) header: Option<Row>,
    /// Whether the header was found by its words, and not only by its place.
    pub(super) is_header_known: bool,
    pub(super) edges: Vec<Row>,
}

impl TableTop {
    /// A column's name, which is empty if it has none.
    pub(super) fn name(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |row| row.field(column))
    }

    /// The header, or else the first edge. It shows which columns there are.
    pub(super) fn first_row(&self) -> Option<&Row> {
        self.header.as_ref().or(self.edges.first())
    }

    pub(super) fn width(&self) -> usize {
        self.first_row().map_or(0, Row::len)
    }

    /// What the edges have in a column.
    pub(super) fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.edges.iter().map(move |row| row.field(column))
    }

    /// Whether there are edges, and all have a number in this column.
    pub(super) fn has_numbers(&self, column: usize) -> bool {
        !self.edges.is_empty() && self.values(column).all(is_numeric)
    }

    /// Whether every edge has this many fields.
    pub(super) fn has_edges_of_width(&self, width: usize) -> bool {
        self.edges.iter().all(|row| row.len() == width)
    }

    /// Whether no two edges begin alike, as no two rows of an adjacency list do.
    pub(super) fn has_distinct_first_fields(&self) -> bool {
        let mut fields: Vec<&str> = self.values(0).collect();
        fields.sort_unstable();
        fields.dedup();
        fields.len() == self.edges.len()
    }
}

/// Whether the first column rises, as row numbers do.
pub(super) fn has_rising_first_column(rows: &[Row]) -> bool {
    let numbers: Option<Vec<u64>> = rows.iter().map(|row| row.field(0).parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.is_sorted_by(|earlier, later| earlier < later))
}

#[cfg(test)]
impl TableTop {
    /// The table of a text with commas, whose first row is its header.
    pub(super) fn with_header(text: &str) -> Self {
        let mut top = Self::without_header(text);
        top.header = Some(top.edges.remove(0));
        top
    }

    /// The table of a text with commas, whose rows are all edges.
    pub(super) fn without_header(text: &str) -> Self {
        Self {
            edges: super::split::sample::csv_rows(text),
            ..Self::default()
        }
    }
}
