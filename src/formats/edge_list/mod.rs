//! Tables of edges: `guess` finds a `layout` or refuses, and `reader` follows it.

mod attributes;
mod guess;
mod layout;
mod reader;
mod splitter;

use super::{GraphFile, error::ReadResult, lines::Lines};
use std::{io::BufRead, string::String, vec::Vec};

/// Settles what [`read_edge_list`](super::read_edge_list) would work out or refuse.
///
/// ```
/// let text = "road,a,b,km,minutes\nE6,Oslo,Moss,60,45\n";
/// let options = pathseek::formats::EdgeListOptions::new().columns(["a", "b", "minutes"]);
/// assert!(options.read(text.as_bytes())?.edges::<u32>()?.eq([(0, 1, 45)]));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct EdgeListOptions {
    delimiter: Option<u8>,
    header: Option<bool>,
    size_line: Option<bool>,
    columns: Option<Vec<Column>>,
    weight_column: Option<Column>,
}

/// A column of an edge list. Make one from a `usize` or a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// Its place, from 0.
    Place(usize),
    /// Its name in the header, in any letter case, or a key of networkx's attributes.
    Name(String),
}

macro_rules! columns_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Column {
            fn from(column: $type) -> Self {
                Self::$variant(column.into())
            }
        }
    )*};
}
columns_from!(usize => Place, &str => Name, &String => Name, String => Name);

impl EdgeListOptions {
    /// Options that leave everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// The columns of an edge's two ends and then, if there is one, of its weight.
    pub fn columns(self, columns: impl IntoIterator<Item: Into<Column>>) -> Self {
        Self {
            columns: Some(columns.into_iter().take(4).map(Into::into).collect()),
            ..self
        }
    }

    /// The name of the column of weights, where `columns` gives none.
    pub fn weight_column(self, name: impl Into<String>) -> Self {
        Self {
            weight_column: Some(Column::Name(name.into())),
            ..self
        }
    }

    /// The ASCII character between fields. `b' '` stands for any run of white space.
    pub fn delimiter(self, delimiter: u8) -> Self {
        Self {
            delimiter: Some(delimiter),
            ..self
        }
    }

    /// Whether the file has a header row.
    pub fn header(self, has_header: bool) -> Self {
        Self {
            header: Some(has_header),
            ..self
        }
    }

    /// Whether the first line gives sizes, such as `NODES EDGES`, which the file must then fit.
    pub fn size_line(self, has_size_line: bool) -> Self {
        Self {
            size_line: Some(has_size_line),
            ..self
        }
    }

    /// Reads an edge list.
    ///
    /// # Errors
    ///
    /// Those of [`read_edge_list`](super::read_edge_list), a column that the file lacks,
    /// other than two or three different `columns`, or a delimiter that is a quote or not ASCII.
    pub fn read(&self, reader: impl BufRead) -> ReadResult<GraphFile> {
        self.read_lines(Lines::new(reader))
    }

    pub(super) fn read_lines(&self, mut lines: Lines<impl BufRead>) -> ReadResult<GraphFile> {
        let layout = guess::guess(lines.sample()?, self.clone())?;
        reader::read(lines, layout)
    }
}
