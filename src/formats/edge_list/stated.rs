//! What the file and the caller state, and so need not be guessed.

use super::options::{Column, EdgeListOptions};
use super::split::splitter::Delimiter;
use crate::formats::error::ReadResult;
use crate::formats::sizes::DeclaredSizes;
use std::vec::Vec;

/// The file's declarations fill this in, and then the options. `None` is left to be guessed.
#[derive(Default)]
pub(super) struct Stated {
    /// The lines up to this one are declarations, and no rows.
    pub(super) preamble_end: u64,
    pub(super) delimiter: Option<Delimiter>,
    pub(super) has_header: Option<bool>,
    /// Whether it is the caller who says so, and not the format.
    pub(super) has_header_option: bool,
    pub(super) has_size_line: Option<bool>,
    pub(super) columns: Option<Vec<Column>>,
    pub(super) weight_column: Option<Column>,
    /// How many fields each row has.
    pub(super) width: Option<usize>,
    pub(super) sizes: Option<DeclaredSizes>,
    pub(super) is_undirected: bool,
    pub(super) is_matrix: bool,
    /// Whether rows end in networkx's attributes.
    pub(super) has_attributes: bool,
}

impl Stated {
    /// For a format whose rows begin with the ends and any weight, and have nothing above them.
    pub(super) fn bare_rows(column_count: usize) -> Self {
        Self {
            has_header: Some(false),
            has_size_line: Some(false),
            columns: Some((0..column_count).map(Column::Place).collect()),
            ..Self::default()
        }
    }

    /// Lets each option that is set overrule the file.
    pub(super) fn apply(&mut self, options: &EdgeListOptions) -> ReadResult<()> {
        if let Some(byte) = options.delimiter {
            self.delimiter = Some(Delimiter::from_byte(byte)?);
        }
        if let Some(columns) = &options.columns {
            self.columns = Some(columns.clone());
            self.width = None;
        }
        self.has_header = options.header.or(self.has_header);
        self.has_header_option = options.header.is_some();
        self.has_size_line = options.size_line.or(self.has_size_line);
        self.weight_column = options.weight_column.clone();
        Ok(())
    }

    /// The places of the ends, if they are stated by place.
    pub(super) fn end_places(&self) -> Option<[usize; 2]> {
        match self.columns.as_deref()? {
            &[Column::Place(from), Column::Place(to), ..] => Some([from, to]),
            _ => None,
        }
    }

    pub(super) fn weight(&self) -> Option<&Column> {
        let third = self.columns.as_ref().and_then(|columns| columns.get(2));
        third.or(self.weight_column.as_ref())
    }

    /// The names of the columns that are stated by name.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let columns = self.columns.iter().flatten().chain(&self.weight_column);
        columns.filter_map(|column| match column {
            Column::Name(name) => Some(name.as_str()),
            Column::Place(_) => None,
        })
    }
}
