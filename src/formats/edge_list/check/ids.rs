//! Ids which show that their row was not what it seemed.

use crate::formats::edge_list::declared::matrix_market;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::edge_list::table::TableTop;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{Quoted, ReadResult};
use crate::formats::number::is_numeric;
use std::format;

/// Checks the ends of a row that has added a node.
pub(crate) fn check(row: &Row, layout: &Layout) -> ReadResult<()> {
    let header = layout.top.header.as_ref();
    if header.is_some_and(|header| header.has_same_fields(row)) {
        return Err(Ambiguous.at(row.line, "this line repeats the header: remove it"));
    }
    for column in layout.columns.ends {
        let id = row.field(column);
        let is_vouched_for = row.is_quoted(column) || layout.stated.delimiter.is_some();
        if !is_vouched_for && let Some(cause) = why_misread(row, column, layout) {
            let message = format!(
                "{} {cause}: mend it, quote it, or set `delimiter`",
                Quoted(id)
            );
            return Err(Ambiguous.at(row.line, message));
        }
        if let Some(sizes) = &layout.size_line
            && layout.stated.is_matrix
        {
            matrix_market::check_id(id, sizes, row.line)?;
        }
    }
    Ok(())
}

/// What suggests that the id in this column was split off wrongly, if anything does.
fn why_misread(row: &Row, column: usize, layout: &Layout) -> Option<&'static str> {
    const MIXED: &str = "mixes separators";
    let id = row.field(column);
    let is_last = column + 1 == row.len();
    if layout.delimiter == Delimiter::WhiteSpace {
        let is_among_tabbed_numbers = layout.has_tabs && layout.columns.has_numeric_ids;
        if has_delimiter_at_an_end(id) {
            Some(MIXED)
        } else if is_last && row.has_remark && is_among_tabbed_numbers && !is_numeric(id) {
            Some("is followed by a remark, or by the rest of its name")
        } else {
            None
        }
    } else if id.contains('\t') || (is_last && ends_like_every_row(id, &layout.top)) {
        Some(MIXED)
    } else if is_several_numbers(id) && !has_ids_with_letters(layout) {
        Some("mixes separators, or is a row of an adjacency list, which is not read")
    } else if is_last && ends_in_remark(id) {
        Some("seems to end in a remark")
    } else {
        None
    }
}

/// As `2,` has, when `2, 3` is split at its space.
fn has_delimiter_at_an_end(id: &str) -> bool {
    id.starts_with([',', ';']) || id.ends_with([',', ';'])
}

/// As `b;` does in `a,b;` over `b,c;`. By itself it could be a name, like `caf&eacute;`.
fn ends_like_every_row(id: &str, top: &TableTop) -> bool {
    let ends_in_mark = |field: &str| field.ends_with([',', ';']);
    let mut last_fields = top.edges.iter().filter_map(|row| row.fields().next_back());
    ends_in_mark(id) && last_fields.all(ends_in_mark)
}

/// As `2 3` is, when `2 3,4` is split at its comma.
fn is_several_numbers(id: &str) -> bool {
    let mut parts = id.split([' ', ';']).filter(|part| !part.is_empty());
    id.contains([' ', ';']) && parts.all(is_numeric)
}

/// Among ids like `hero 1`, one like `2001 10` is a name too.
fn has_ids_with_letters(layout: &Layout) -> bool {
    let ends = layout.columns.ends.into_iter();
    let mut ids = ends.flat_map(|end| layout.top.values(end));
    ids.any(|id| id.contains(char::is_alphabetic))
}

/// As `2 #near` and `Oslo # by the sea` do, but not `Pier #1` or `Pier # 1`.
fn ends_in_remark(id: &str) -> bool {
    let Some((name, remark)) = id.split_once(" #") else {
        return false;
    };
    let is_sentence = remark.starts_with(' ') && remark.contains(char::is_alphabetic);
    is_sentence || is_numeric(name.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_show_in_an_id() {
        assert!(has_delimiter_at_an_end("2,"));
        assert!(!has_delimiter_at_an_end("0,1"));
        assert!(is_several_numbers("2 3") && is_several_numbers("2;3"));
        assert!(!is_several_numbers("Gate 3"));
    }

    #[test]
    fn a_number_sign_in_a_name_is_no_remark() {
        assert!(ends_in_remark("2 #near") && ends_in_remark("Oslo # by the sea"));
        assert!(!ends_in_remark("Pier #1") && !ends_in_remark("Pier # 1"));
    }

    #[test]
    fn a_mark_after_every_row_is_no_part_of_an_id() {
        let ends_alike = |text| ends_like_every_row("b;", &TableTop::without_header(text));
        assert!(ends_alike("a,b;\nb,c;"));
        assert!(!ends_alike("a,b;\nb,c"));
    }
}
