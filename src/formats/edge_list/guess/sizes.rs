//! Whether the first row counts the nodes and edges. One that is as wide as the edges is read as
//! an edge, and `check::first_edge` refuses it if its counts turn out to be true.

use crate::formats::edge_list::declared::matrix_market;
use crate::formats::edge_list::size_line::SizeLine;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::stated::Stated;
use crate::formats::error::ReadErrorKind::Syntax;
use crate::formats::error::ReadResult;
use std::vec::Vec;

/// Removes the first of `rows` if it is a size line, and gives it.
pub(crate) fn take_size_line(rows: &mut Vec<Row>, stated: &Stated) -> ReadResult<Option<SizeLine>> {
    let size_line = match stated.has_size_line {
        Some(false) => None,
        Some(true) => Some(stated_size_line(rows.first(), stated)?),
        None => guess(rows, stated),
    };
    if size_line.is_some() {
        rows.remove(0);
    }
    Ok(size_line)
}

fn stated_size_line(first_row: Option<&Row>, stated: &Stated) -> ReadResult<SizeLine> {
    let Some(row) = first_row else {
        return Err(Syntax.at(1, "the file ends before its size line"));
    };
    if stated.is_matrix {
        return matrix_market::size_line(row);
    }
    SizeLine::from_row(row).ok_or_else(|| Syntax.at(row.line, "expected `NODES EDGES`"))
}

/// A first row of whole numbers that is not as wide as the edges, like `3 2` over `1 2 5`.
fn guess(rows: &[Row], stated: &Stated) -> Option<SizeLine> {
    let (first, others) = rows.split_first()?;
    let size_line = SizeLine::from_row(first)?;
    // Stated columns may put the ids anywhere.
    let is_false = stated.columns.is_none() && counts_too_few(&size_line, others);
    // `0 1 2` is how pandas heads the columns.
    let counts_no_nodes = size_line.nodes == 0 && !others.is_empty();
    let is_size_line = differs_in_width(first, others) && !is_false && !counts_no_nodes;
    is_size_line.then_some(size_line)
}

/// Whether half of all the rows have another width than the first.
fn differs_in_width(first: &Row, others: &[Row]) -> bool {
    let differing = others.iter().filter(|row| row.len() != first.len());
    2 * differing.count() > others.len()
}

/// Whether the rows have more numeric ids than the count allows. So `1 2` over `2 3 5` and
/// `3 4 5` is an edge that has lost its weight.
fn counts_too_few(size_line: &SizeLine, others: &[Row]) -> bool {
    // A lone number may count the edges, and a wider table may have its ids anywhere.
    if size_line.edge_counts.is_empty() || others.iter().any(|row| row.len() > 3) {
        return false;
    }
    let ends = others.iter().flat_map(|row| row.fields().take(2));
    let mut ids: Vec<u64> = ends.filter_map(|id| id.parse().ok()).collect();
    ids.sort_unstable();
    ids.dedup();
    ids.len() as u64 > size_line.nodes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_rows;

    fn nodes(text: &str) -> Option<u64> {
        guess(&csv_rows(text), &Stated::default()).map(|size_line| size_line.nodes)
    }

    #[test]
    fn a_size_line_is_not_as_wide_as_the_edges_whatever_their_ids() {
        assert_eq!(nodes("3,2\n10,20,5\n20,30,5"), Some(3));
        assert_eq!(nodes("3,2\na,b,5\nb,c,5"), Some(3));
        assert_eq!(nodes("1\n10,20"), Some(1));
        assert_eq!(nodes("3,2\n1,2\n2,3"), None);
    }

    #[test]
    fn an_edge_that_has_lost_its_weight_is_no_size_line() {
        assert_eq!(nodes("1,2\n2,3,5\n3,4,5"), None);
        assert_eq!(nodes("1,2,40\n2,3"), None);
        assert_eq!(nodes("0,1\n0,a,b"), None);
    }
}
