//! Everything that has been stated or guessed of a file, before its edges are read.

use super::declared::direction::DirectionColumn;
use super::size_line::SizeLine;
use super::split::row::Row;
use super::split::splitter::Delimiter;
use super::stated::Stated;
use super::table::TableTop;
use crate::formats::error::Quoted;
use crate::formats::number::{is_numeric, without_remark};
use std::{format, string::String};

pub(super) struct Layout {
    pub(super) stated: Stated,
    pub(super) delimiter: Delimiter,
    /// Whether the rows are split at any white space, and the first edge has a tab there.
    pub(super) has_tabs: bool,
    pub(super) size_line: Option<SizeLine>,
    pub(super) top: TableTop,
    pub(super) columns: EdgeColumns,
}

/// Where a row has the parts of its edge.
pub(super) struct EdgeColumns {
    pub(super) ends: [usize; 2],
    pub(super) weight: WeightSource,
    pub(super) direction: Option<DirectionColumn>,
    /// How many fields a row has, unless any number will do.
    pub(super) width: Option<usize>,
    /// Whether both ends of all the first edges are numbers.
    pub(super) has_numeric_ids: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum WeightSource {
    None,
    Column(usize),
    /// The key of one of networkx's attributes.
    Attribute(String),
}

impl EdgeColumns {
    pub(super) fn weight_column(&self) -> Option<usize> {
        match self.weight {
            WeightSource::Column(column) => Some(column),
            _ => None,
        }
    }

    /// Whether a row has as many fields as an edge, two ends, and a number for any weight.
    pub(super) fn has_shape_of_edge(&self, row: &Row) -> bool {
        let widths = row.len()..=row.cells();
        let is_as_wide = self.width.is_none_or(|width| widths.contains(&width));
        let has_ends = self.ends.iter().all(|&end| !row.field(end).is_empty());
        let is_weight = |column| is_numeric(without_remark(row.field(column)));
        is_as_wide && has_ends && self.weight_column().is_none_or(is_weight)
    }

    /// Whether a row has the shape of an edge, and numbers for ids if the edges do.
    pub(super) fn could_be_edge(&self, row: &Row) -> bool {
        let has_like_ids = !self.has_numeric_ids || row.has_numbers(self.ends);
        has_like_ids && self.has_shape_of_edge(row)
    }
}

impl Layout {
    /// The first line that can hold an edge.
    pub(super) fn first_edge_line(&self) -> u64 {
        if let Some(edge) = self.top.edges.first() {
            return edge.line;
        }
        let last_line_above = match (&self.top.header, &self.size_line) {
            (Some(header), _) => header.last_line,
            (None, Some(size_line)) => size_line.line,
            (None, None) => self.stated.preamble_end,
        };
        last_line_above + 1
    }

    /// Whether the header is known by its words or stated, and so is no title.
    pub(super) fn has_sure_header(&self) -> bool {
        self.top.is_header_known || self.stated.has_header == Some(true)
    }

    /// The layout in one line, for people.
    pub(super) fn describe(&self, is_weighted: bool) -> String {
        let format = if self.stated.is_matrix {
            "Matrix Market"
        } else {
            "an edge list"
        };
        let sizes = match self.size_line {
            Some(_) => "with a size line, ",
            None => "",
        };
        let mark = char::from(self.delimiter.byte());
        let line = self.first_edge_line();
        let [from, to] = self.columns.ends.map(|end| self.describe_column(end));
        let weight = match &self.columns.weight {
            &WeightSource::Column(column) => format!("weights in {}", self.describe_column(column)),
            WeightSource::Attribute(key) if is_weighted => {
                format!("weights in the attribute {}", Quoted(key))
            }
            _ => "no weights".into(),
        };
        format!("{format}, {sizes}split at {mark:?} from line {line}: {from} to {to}, {weight}")
    }

    fn describe_column(&self, column: usize) -> String {
        match self.top.name(column) {
            "" => format!("column {column}"),
            name => format!("column {column} ({})", Quoted(name)),
        }
    }
}
