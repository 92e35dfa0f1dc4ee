//! What a caller can state of an edge list.

use std::{string::String, vec::Vec};

/// States what [`read_edge_list`](crate::formats::read_edge_list) would otherwise guess or refuse.
/// An option overrules a delimiter, a size line or a column of weights that the file declares.
///
/// ```
/// use pathseek::formats::{Column, EdgeListOptions};
///
/// let text = "road|a|b|km|minutes\nE6|Oslo|Moss|60|45\n".as_bytes();
/// let by_name = EdgeListOptions::new().columns(["a", "b", "minutes"]);
/// assert!(by_name.read(text)?.edges::<u32>()?.eq([(0, 1, 45)]));
///
/// let in_full = EdgeListOptions::new()
///     .delimiter(b'|')
///     .header(true)
///     .size_line(false)
///     .columns([Column::Place(1), Column::Place(2)])
///     .weight_column("km");
/// assert!(in_full.read(text)?.edges::<u32>()?.eq([(0, 1, 60)]));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct EdgeListOptions {
    pub(super) delimiter: Option<u8>,
    pub(super) header: Option<bool>,
    pub(super) size_line: Option<bool>,
    pub(super) columns: Option<Vec<Column>>,
    pub(super) weight_column: Option<Column>,
}

/// A column of an edge list. Make one from a `usize` or a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// Its index, from 0.
    Place(usize),
    /// Its name in the header, in any letter case, or a key of networkx's attributes.
    Name(String),
}

impl From<usize> for Column {
    fn from(place: usize) -> Self {
        Self::Place(place)
    }
}

impl From<String> for Column {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl From<&String> for Column {
    fn from(name: &String) -> Self {
        Self::Name(name.into())
    }
}

impl From<&str> for Column {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl EdgeListOptions {
    /// Options that leave everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// The columns of an edge's two ends and then, if there is one, of its weight.
    pub fn columns(self, columns: impl IntoIterator<Item: Into<Column>>) -> Self {
        // A fourth is enough for `read` to refuse the list, however long it is.
        let columns = columns.into_iter().take(4);
        Self {
            columns: Some(columns.map(Into::into).collect()),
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

    /// Whether the file has a header row. With `false` it has no title either.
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
}
