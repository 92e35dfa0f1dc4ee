//! Whether a row has the fields that its edge needs, and no more.

use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::error::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::error::{Quoted, ReadError, ReadResult};
use crate::formats::lines::check_is_text;
use std::{format, vec::Vec};

pub(crate) fn check(row: &Row, layout: &Layout) -> ReadResult<()> {
    let columns = &layout.columns;
    if let Some(width) = columns.width
        && !has_width(row, width, layout.delimiter)
    {
        return Err(explain_width(row, width, layout));
    }
    let [from, to] = columns.ends;
    check_is_filled(row, from)?;
    check_is_filled(row, to)?;
    if let Some(weight) = columns.weight_column() {
        check_is_filled(row, weight)?;
    }
    let is_guessed_tab = layout.delimiter == Delimiter::TAB && layout.stated.delimiter.is_none();
    if is_guessed_tab && has_swallowed_rows(row) {
        let message = "a quote that opens here takes in the rows below: quote the whole field and \
                       double that quote or, if they are one field, set `delimiter`";
        return Err(Ambiguous.at(row.line, message));
    }
    Ok(())
}

#[inline]
fn check_is_filled(row: &Row, column: usize) -> ReadResult<()> {
    if row.is_filled(column) {
        return Ok(());
    }
    let message = format!("column {column} is empty: fill it in, or put `# ` before the row");
    Err(Syntax.at(row.line, message))
}

/// A delimited row may leave out its last fields. Between spaces, any field could be the one lost.
fn has_width(row: &Row, width: usize, delimiter: Delimiter) -> bool {
    let may_be_short = delimiter != Delimiter::WhiteSpace && row.len() > 1;
    row.len() <= width && (row.cells() >= width || may_be_short)
}

/// Whether a row of several lines has a tab in a field. Many programs write tabs with no quoting,
/// and two bare quotes in such a file would join the rows between them.
fn has_swallowed_rows(row: &Row) -> bool {
    row.last_line > row.line && row.fields().any(|field| field.contains('\t'))
}

#[cold]
fn explain_width(row: &Row, width: usize, layout: &Layout) -> ReadError {
    let top = &layout.top;
    let all_have_one_more = row.len() == width + 1 && top.has_edges_of_width(row.len());
    if all_have_one_more && (top.header.is_some() || layout.stated.is_matrix) {
        let message = format!(
            "the header gives {width} fields, but the rows have {}: mend the header or, by place, \
             set `columns`",
            row.len()
        );
        return Syntax.at(row.line, message);
    }
    wrong_width(row, width)
}

/// The error for a row that differs in width from the others.
pub(super) fn wrong_width(row: &Row, width: usize) -> ReadError {
    let found = row.len();
    let text = Vec::from_iter(row.fields()).join(" ");
    if let Err(error) = check_is_text(&text, row.line) {
        return error;
    }
    let shown = Quoted(&text);
    let message = format!(
        "expected {width} fields but found {found} in {shown}. If this is an adjacency list, write \
         one edge in each row. Otherwise mend the row, put `# ` before a title, or set `delimiter`"
    );
    Syntax.at(row.line, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_row;

    #[test]
    fn only_a_delimited_row_may_be_short() {
        assert!(has_width(&csv_row("a,b"), 3, Delimiter::COMMA));
        assert!(!has_width(&csv_row("a,b"), 3, Delimiter::WhiteSpace));
        assert!(!has_width(&csv_row("a,b,c"), 2, Delimiter::COMMA));
    }

    #[test]
    fn a_swallowed_row_brings_its_tabs() {
        assert!(has_swallowed_rows(&csv_row("a,\"b\nc\td\"")));
        assert!(!has_swallowed_rows(&csv_row("a,\"b\nc\"")));
    }
}
