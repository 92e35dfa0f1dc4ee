//! Matrix Market: a first line like `%%MatrixMarket matrix coordinate real symmetric`, any
//! comments, the sizes `N N ENTRIES`, and then entries whose ids count from 1.

use super::banner;
use crate::formats::edge_list::size_line::{SizeLine, whole_numbers};
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::stated::Stated;
use crate::formats::error::ReadErrorKind::{HeaderMismatch, Syntax};
use crate::formats::error::{Quoted, ReadResult};
use crate::formats::lines::Line;
use std::{format, string::String, vec, vec::Vec};

const EXPECTED: &str = "expected a `coordinate` matrix of `pattern`, `integer` or `real` entries, \
                        `general` or `symmetric`: save it as a sparse matrix of such a kind";

pub(super) fn is_banner(line: Line<'_>) -> bool {
    match &banner::words(line)[..] {
        [keyword, object, ..] => keyword == "matrixmarket" && object == "matrix",
        _ => false,
    }
}

/// What the comments above the rows declare, if the first is a banner.
pub(super) fn read(comments: &[Line<'_>]) -> ReadResult<Option<Stated>> {
    let (Some(&first), Some(last)) = (comments.first(), comments.last()) else {
        return Ok(None);
    };
    let words = banner::words(first);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (entries, symmetry) = match words[..] {
        ["matrixmarket", _, "coordinate", entries, symmetry] => (entries, symmetry),
        ["matrixmarket", ..] => return Err(Syntax.at(first.number, EXPECTED)),
        _ => return Ok(None),
    };
    let width = match entries {
        "pattern" => 2,
        "integer" | "unsigned-integer" | "real" | "double" => 3,
        _ => return Err(Syntax.at(first.number, EXPECTED)),
    };
    let is_undirected = match symmetry {
        "general" => false,
        "symmetric" => true,
        _ => return Err(Syntax.at(first.number, EXPECTED)),
    };
    Ok(Some(Stated {
        preamble_end: last.number,
        has_size_line: Some(true),
        width: Some(width),
        is_undirected,
        is_matrix: true,
        ..Stated::bare_rows(width)
    }))
}

/// Reads `N N ENTRIES`. Only a square matrix is a graph.
pub(crate) fn size_line(row: &Row) -> ReadResult<SizeLine> {
    match whole_numbers(row).as_deref() {
        Some(&[rows, columns, entries]) if rows == columns => Ok(SizeLine {
            line: row.line,
            nodes: rows,
            edge_counts: vec![entries],
        }),
        _ => {
            let message = "expected the sizes of a square matrix, `N N ENTRIES`. If this line is \
                           an entry, set `size_line(false)`";
            Err(Syntax.at(row.line, message))
        }
    }
}

/// Refuses an id that is not the number of one of the matrix's rows.
pub(crate) fn check_id(id: &str, sizes: &SizeLine, line: u64) -> ReadResult<()> {
    let ids = 1..=sizes.nodes;
    if !id.parse().is_ok_and(|id| ids.contains(&id)) {
        let message = format!("{} is outside the matrix, which counts from 1", Quoted(id));
        return Err(HeaderMismatch.at(line, message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;

    #[test]
    fn only_the_first_line_is_a_banner() {
        let banner = "%%MatrixMarket matrix coordinate pattern symmetric";
        let stated = read(&lines_of(banner)).unwrap().unwrap();
        assert!(stated.is_undirected);
        assert_eq!(stated.width, Some(2));
        assert!(read(&lines_of(&format!("%\n{banner}"))).unwrap().is_none());
    }
}
