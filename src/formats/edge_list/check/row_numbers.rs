//! A header of unknown words that has no name for the row numbers, as R and pandas write it.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::table::{TableTop, has_rising_first_column};
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;

/// Refuses such a header, whether it was taken for a title or for the first edge.
pub(crate) fn check(top: &TableTop, stated: &Stated) -> ReadResult<()> {
    if top.header.is_some() || stated.has_header == Some(false) {
        return Ok(());
    }
    let title = top
        .titles
        .iter()
        .find(|title| heads_row_numbers(title, &top.edges));
    let Some(row) = title.or_else(|| header_among_edges(&top.edges)) else {
        return Ok(());
    };
    let message = "this could be a title, or a header over row numbers: put `# ` before a title, \
                   or set `header` and, by place, `columns`";
    Err(Ambiguous.at(row.line, message))
}

/// The first row, if it heads row numbers and has none itself. `1 2` over `2 3 4` has one.
fn header_among_edges(edges: &[Row]) -> Option<&Row> {
    let (first, others) = edges.split_first()?;
    let is_header = heads_row_numbers(first, others) && !has_rising_first_column(edges);
    is_header.then_some(first)
}

/// Whether a row is like R's `"V1" "V2"` over `"1" 5 6`: a field short, over rising numbers.
fn heads_row_numbers(row: &Row, below: &[Row]) -> bool {
    let is_one_wider = |other: &Row| other.len() == row.len() + 1;
    let is_one_short = row.len() > 1 && !below.is_empty() && below.iter().all(is_one_wider);
    is_one_short && has_rising_first_column(below)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_rows;

    #[test]
    fn such_a_header_is_a_field_short_over_rising_numbers() {
        let has_header = |text| header_among_edges(&csv_rows(text)).is_some();
        assert!(has_header("V1,V2\n1,a,b\n2,b,c") && has_header("0,1\n0,5,6\n1,6,7"));
        assert!(!has_header("V1,V2\n2,5,6\n1,6,7"));
        assert!(!has_header("V1,V2\n1,5\n2,6"));
        assert!(!has_header("1,2\n2,3,4\n3,4,5"));
    }
}
