//! A column that says, row by row, whether an edge goes both ways.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::words::WordList;
use crate::formats::error::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::error::{Quoted, ReadResult};
use crate::formats::graph_file::GraphFile;
use std::format;

const YES: WordList = WordList("1 1.0 true t yes y directed");
const NO: WordList = WordList("0 0.0 false f no n undirected");

/// The column's dialect and its place. An empty field means directed in both.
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
    /// The first line whose type is no direction.
    first_other_type: Option<u64>,
}

impl DirectionReader {
    pub(crate) fn new(column: Option<DirectionColumn>) -> Self {
        Self {
            column,
            first_other_type: None,
        }
    }

    pub(crate) fn is_undirected(&mut self, row: &Row) -> ReadResult<bool> {
        match self.column {
            None => Ok(false),
            Some(DirectionColumn::Gmns(column)) => is_false(row.field(column), row.line),
            Some(DirectionColumn::Gephi(column)) => Ok(self.read_type(row.field(column), row.line)),
        }
    }

    /// Refuses a column of types in which only some are directions.
    pub(crate) fn finish(&self, file: &GraphFile) -> ReadResult<()> {
        if let Some(line) = self.first_other_type
            && file.has_undirected_edges()
        {
            let message = "the type is neither `Directed` nor `Undirected`: write one";
            return Err(Ambiguous.at(line, message));
        }
        Ok(())
    }

    /// Says whether the type is `Undirected`, and notes one that is no direction.
    fn read_type(&mut self, field: &str, line: u64) -> bool {
        let is_undirected = field.eq_ignore_ascii_case("undirected");
        let is_directed = field.is_empty() || field.eq_ignore_ascii_case("directed");
        if !is_undirected && !is_directed {
            self.first_other_type.get_or_insert(line);
        }
        is_undirected
    }
}

fn is_false(field: &str, line: u64) -> ReadResult<bool> {
    if field.is_empty() || YES.has(field) {
        return Ok(false);
    }
    if NO.has(field) {
        return Ok(true);
    }
    let shown = Quoted(field);
    let message = format!("`directed` is {shown}: write `true` or `false`, or rename the column");
    Err(Syntax.at(line, message))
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
        assert!(is_false("FALSE", 1).unwrap());
        assert!(!is_false("1", 1).unwrap());
        assert!(is_false("-1", 1).is_err());
    }
}
