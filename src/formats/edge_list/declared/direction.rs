//! A column that says, row by row, whether an edge goes both ways.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::words::WordList;
use crate::formats::error::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::error::{Quoted, ReadResult};
use crate::formats::graph_file::GraphFile;
use crate::formats::number::parse_decimal;
use std::format;

const YES: WordList = WordList("true t yes y directed");
const NO: WordList = WordList("false f no n undirected");

/// The column's dialect and its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DirectionColumn {
    /// `directed`, which is true or false.
    Gmns(usize),
    /// `Type`, which is `Directed` or `Undirected`. Other tables have a type too, such as `road`.
    Gephi(usize),
}

impl DirectionColumn {
    /// The column that `header` has for this, unless it `is_taken` for an end or the weight.
    pub(crate) fn find(header: &Row, is_taken: impl Fn(usize) -> bool) -> Option<Self> {
        let column_named = |name: &str| {
            let columns = header.columns_where(|field| field.eq_ignore_ascii_case(name));
            columns.into_iter().find(|&column| !is_taken(column))
        };
        let gmns = column_named("directed").map(Self::Gmns);
        gmns.or(column_named("type").map(Self::Gephi))
    }
}

pub(crate) struct DirectionReader {
    column: Option<DirectionColumn>,
    /// The first line that gives no direction. That matters only if others are undirected.
    first_unclear_line: Option<u64>,
}

impl DirectionReader {
    pub(crate) fn new(column: Option<DirectionColumn>) -> Self {
        Self {
            column,
            first_unclear_line: None,
        }
    }

    pub(crate) fn is_undirected(&mut self, row: &Row) -> ReadResult<bool> {
        let is_directed = match self.column {
            None => return Ok(false),
            Some(DirectionColumn::Gmns(column)) => read_flag(row.field(column), row.line)?,
            Some(DirectionColumn::Gephi(column)) => read_type(row.field(column)),
        };
        if is_directed.is_none() {
            self.first_unclear_line.get_or_insert(row.line);
        }
        Ok(is_directed == Some(false))
    }

    /// Refuses a column in which only some fields are directions.
    pub(crate) fn finish(&self, file: &GraphFile) -> ReadResult<()> {
        if let Some(line) = self.first_unclear_line
            && file.has_undirected_edges()
        {
            let message = "other rows are undirected, but this one gives no direction: write \
                           `Directed` or `Undirected`";
            return Err(Ambiguous.at(line, message));
        }
        Ok(())
    }
}

/// Whether Gephi's type says directed, which is its default. A type like `road` says nothing.
fn read_type(field: &str) -> Option<bool> {
    if field.is_empty() || field.eq_ignore_ascii_case("directed") {
        Some(true)
    } else if field.eq_ignore_ascii_case("undirected") {
        Some(false)
    } else {
        None
    }
}

/// Whether GMNS's flag says directed. An empty one says nothing.
fn read_flag(field: &str, line: u64) -> ReadResult<Option<bool>> {
    let number = parse_decimal(field);
    if field.is_empty() {
        Ok(None)
    } else if number == Some(1.0) || YES.has(field) {
        Ok(Some(true))
    } else if number == Some(0.0) || NO.has(field) {
        Ok(Some(false))
    } else {
        let shown = Quoted(field);
        let message =
            format!("`directed` is {shown}: write `true` or `false`, or rename the column");
        Err(Syntax.at(line, message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_row;

    #[test]
    fn a_column_that_has_another_use_gives_no_direction() {
        let header = csv_row("a,b,Type,directed");
        let find = |taken| DirectionColumn::find(&header, |column| column == taken);
        assert_eq!(find(0), Some(DirectionColumn::Gmns(3)));
        assert_eq!(find(3), Some(DirectionColumn::Gephi(2)));
    }

    #[test]
    fn directed_is_true_or_false() {
        assert_eq!(read_flag("FALSE", 1).unwrap(), Some(false));
        assert_eq!(read_flag("1.0", 1).unwrap(), Some(true));
        assert_eq!(read_flag("", 1).unwrap(), None);
        assert!(read_flag("-1", 1).is_err());
    }
}
