//! Which of the first rows are titles, which is the header, and where the edges begin.

use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::table::{TableTop, has_rising_first_column};
use crate::formats::edge_list::words::{SOURCES, columns_named, is_amount, named_ends, role};
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::number::{is_numeric, without_remark};
use std::vec::Vec;

/// How many rows may be above the edges, unless the caller names a column.
const MAX_ROWS_ABOVE: usize = 16;

/// Gives each of the first rows its part.
pub(crate) fn divide(rows: Vec<Row>, stated: &Stated) -> ReadResult<TableTop> {
    if stated.has_header == Some(false) {
        return Ok(below_titles(rows, 0));
    }
    if let Some(index) = known_header(&rows, stated)? {
        let mut top = below_header(rows, index);
        top.is_header_known = true;
        name_row_numbers_of_r(&mut top);
        return Ok(top);
    }

    let above = rows_of_words(&rows, stated.end_places().unwrap_or([0, 1]));
    let last_is_as_wide_as_edges = above > 0 && rows[above - 1].len() == rows[above].len();
    if last_is_as_wide_as_edges {
        return Ok(below_header(rows, above - 1));
    }
    if stated.has_header == Some(true) && !rows.is_empty() {
        return Ok(below_header(rows, 0));
    }
    if has_nameless_first_column(&rows[above..]) {
        return Err(may_be_header(&rows[above]));
    }
    Ok(below_titles(rows, above))
}

fn below_titles(mut rows: Vec<Row>, title_count: usize) -> TableTop {
    let edges = rows.split_off(title_count);
    TableTop {
        titles: rows,
        edges,
        ..TableTop::default()
    }
}

fn below_header(rows: Vec<Row>, index: usize) -> TableTop {
    let mut top = below_titles(rows, index + 1);
    top.header = top.titles.pop();
    top
}

/// The error for a first row that could be a header or an edge.
pub(crate) fn may_be_header(row: &Row) -> ReadError {
    let message = "this could be a header or an edge: put `# ` before any title, and set `header`";
    Ambiguous.at(row.line, message)
}

/// The index of a row that is the header by its words.
fn known_header(rows: &[Row], stated: &Stated) -> ReadResult<Option<usize>> {
    match row_with_stated_names(rows, stated) {
        Some(index) => Ok(Some(index)),
        None => row_that_names_ends(rows, stated),
    }
}

/// The first row that has the most of the caller's names. So an older header in a preamble, which
/// has only `length` of them, is passed over.
fn row_with_stated_names(rows: &[Row], stated: &Stated) -> Option<usize> {
    let name_count = |row: &Row| {
        let is_in_row = |name: &&str| !columns_named(name, row).is_empty();
        stated.names().filter(is_in_row).count()
    };
    let most = rows.iter().map(name_count).max().filter(|&most| most > 0)?;
    rows.iter().position(|row| name_count(row) == most)
}

/// The first row like `source,target`. Over two columns of names, its words could be nodes too.
fn row_that_names_ends(rows: &[Row], stated: &Stated) -> ReadResult<Option<usize>> {
    let mut candidates = rows.iter().take(MAX_ROWS_ABOVE);
    let Some(index) = candidates.position(|row| !named_ends(row).is_empty()) else {
        return Ok(None);
    };
    let row = &rows[index];
    let next_row = rows.get(index + 1);
    let is_over_numbers = next_row.is_some_and(|next| next.has_numbers([0, 1]));
    if row.len() > 2 || is_over_numbers {
        return Ok(Some(index));
    }

    let is_first_pair = rows[..index].iter().all(|above| above.len() != 2);
    let is_plain_or_stated = has_plain_names(row) || stated.has_header == Some(true);
    if is_first_pair && is_plain_or_stated {
        return Ok(Some(index));
    }
    // `start,end` is an edge beside `end,middle`.
    if shares_word(row, rows) {
        return Ok(None);
    }
    // `u,v` over `a,b` could be either.
    if is_first_pair {
        return Err(may_be_header(row));
    }
    // Below another pair, `u,v` is one more edge. `from,to` is the header, and a later check asks
    // whether that pair is a title.
    Ok(has_plain_names(row).then_some(index))
}

/// Whether a row is like `from,to`, and not like `u,v` or `start,end`, which often name nodes.
pub(crate) fn has_plain_names(row: &Row) -> bool {
    row.fields().any(|name| SOURCES.has(&role(name)))
}

/// Whether another row of two fields has a word of `row`, as `end,middle` has of `start,end`.
fn shares_word(row: &Row, rows: &[Row]) -> bool {
    let is_other_pair = |other: &&Row| other.len() == 2 && !other.has_same_fields(row);
    let mut other_words = rows.iter().filter(is_other_pair).flat_map(Row::fields);
    other_words.any(|word| row.fields().any(|name| name == word))
}

/// R writes `"from" "to"` over `"1" 10 20`, with no name for its row numbers. This gives them an
/// empty one. Their quotes tell them from ids over which a weight's name is missing.
fn name_row_numbers_of_r(top: &mut TableTop) {
    let has_row_number = |row: &Row| {
        let has_quoted_number_next = row.is_quoted(1) && is_numeric(row.field(1));
        row.is_quoted(0) && !has_quoted_number_next
    };
    let is_one_name_short = !top.edges.is_empty() && top.has_edges_of_width(top.width() + 1);
    let has_row_numbers =
        has_rising_first_column(&top.edges) && top.edges.iter().all(has_row_number);
    if let Some(header) = &mut top.header
        && is_one_name_short
        && has_row_numbers
    {
        header.prepend_empty_field();
    }
}

/// Whether only the first row begins with an empty field, as pandas' header `,0,1` does.
fn has_nameless_first_column(rows: &[Row]) -> bool {
    let last_nameless = rows.iter().rposition(|row| row.field(0).is_empty());
    last_nameless == Some(0)
}

/// How many of the first rows are words where the rows below have numbers: one in `Von,Nach` over
/// `1,2`, and two in `Roads` over `a,b,km` over `Oslo,Moss,60`.
fn rows_of_words(rows: &[Row], ends: [usize; 2]) -> usize {
    let width = rows.last().map_or(0, Row::len);
    let candidates = rows.iter().take(MAX_ROWS_ABOVE);
    let count = candidates.take_while(|row| is_words(row, width)).count();
    let (above, edges) = rows.split_at(count);
    if edges.is_empty() {
        return 0;
    }
    let are_no_edges = if edges.iter().all(|row| row.has_numbers(ends)) {
        are_few_enough_over_numeric_ids(above, width)
    } else {
        end_in_header_over_names(above, edges, ends)
    };
    if are_no_edges { count } else { 0 }
}

/// One row as wide as the edges is a header. Two are a title and a header, as `Roads of Rome` and
/// `von nach km` are, unless they are pairs. More are edges between names.
fn are_few_enough_over_numeric_ids(above: &[Row], width: usize) -> bool {
    let full_rows = above.iter().filter(|row| row.len() == width).count();
    match full_rows {
        0 => true,
        1 => width > 1,
        2 => width > 2,
        _ => false,
    }
}

/// Whether only the last of the rows `above` is as wide as the edges, and is like `a,b,km` over
/// `Oslo,Moss,60`.
fn end_in_header_over_names(above: &[Row], edges: &[Row], ends: [usize; 2]) -> bool {
    let width = edges.last().map_or(0, Row::len);
    let Some((header, titles)) = above.split_last() else {
        return false;
    };
    let is_only_full_row = header.len() == width && titles.iter().all(|title| title.len() != width);
    is_only_full_row && heads_numbers(header, edges, ends)
}

/// Whether a row could be a title or a header, in a table of this width. `Roads in 2024` could,
/// unless it is as wide as an edge. `Oslo,Bergen,N/A` and `Oslo,Bergen,{}` could not.
fn is_words(row: &Row, width: usize) -> bool {
    if row.len() != width {
        let first_word = row.fields().find(|field| !field.is_empty());
        return !first_word.is_some_and(is_numeric);
    }
    let has_bad_weight = width == 3 && (is_amount(row.field(2)) || row.field(2).starts_with('{'));
    !has_bad_weight && !row.fields().any(is_numeric)
}

/// Whether `row` is over a column of numbers that are no ids, as `km` is in `a,b,km`.
fn heads_numbers(row: &Row, edges: &[Row], ends: [usize; 2]) -> bool {
    let is_mostly_numbers = |column: usize| {
        let has_number = |edge: &&Row| is_numeric(without_remark(edge.field(column)));
        2 * edges.iter().filter(has_number).count() > edges.len()
    };
    let could_be_id = |column: usize| ends.contains(&column) && !row.field(column).is_empty();
    (0..row.len()).any(|column| !could_be_id(column) && is_mostly_numbers(column))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::options::EdgeListOptions;
    use crate::formats::edge_list::split::sample::{csv_row, csv_rows};

    #[test]
    fn the_header_has_the_most_of_the_stated_names() {
        let mut stated = Stated::default();
        let options = EdgeListOptions::new().columns(["a", "b", "km"]);
        stated.apply(&options).unwrap();
        let rows = csv_rows("tail,head,km\na,b,km\na,b,5");
        assert_eq!(row_with_stated_names(&rows, &stated), Some(1));
    }

    #[test]
    fn names_of_ends_over_names_may_be_nodes() {
        let find = |text| row_that_names_ends(&csv_rows(text), &Stated::default());
        assert_eq!(find("Roads\nfrom,to\na,b").unwrap(), Some(1));
        assert_eq!(find("u,v\n1,2").unwrap(), Some(0));
        assert_eq!(find("start,end\nend,middle").unwrap(), None);
        assert_eq!(find("s,t\nu,v").unwrap(), None);
        assert!(find("u,v\na,b").is_err());
    }

    #[test]
    fn only_quoted_row_numbers_are_those_of_r() {
        let first_name = |text| {
            let mut top = TableTop::with_header(text);
            name_row_numbers_of_r(&mut top);
            std::string::String::from(top.name(0))
        };
        assert_eq!(first_name("from,to\n\"1\",10,20\n\"2\",20,30"), "");
        assert_eq!(first_name("from,to\n1,2,5\n2,3,6"), "from");
        assert_eq!(first_name("from,to\n\"1\",\"2\",5\n\"2\",\"3\",6"), "from");
    }

    #[test]
    fn only_a_header_leaves_the_first_column_empty() {
        assert!(has_nameless_first_column(&csv_rows(",0,1\n0,5,6")));
        assert!(!has_nameless_first_column(&csv_rows(",0,1\n,5,6")));
    }

    #[test]
    fn rows_of_words_are_over_numbers() {
        let count = |text| rows_of_words(&csv_rows(text), [0, 1]);
        assert_eq!(count("Von,Nach\n1,2"), 1);
        assert_eq!(count("Roads\na,b,km\nOslo,Moss,60"), 2);
        assert_eq!(count("Roads,of,Rome\nvon,nach,km\n1,2,5"), 2);
        assert_eq!(count("a,b\nb,c\n1,2"), 0);
        assert_eq!(count("a,b,c\nb,c,d\nOslo,Moss,60"), 0);
        assert_eq!(count("user,item\nann,5"), 0);
    }

    #[test]
    fn a_missing_weight_is_no_word() {
        assert!(is_words(&csv_row("Roads,2024"), 3));
        assert!(!is_words(&csv_row("Roads,2024"), 2));
        assert!(!is_words(&csv_row("Oslo,Bergen,N/A"), 3));
        assert!(!is_words(&csv_row("Oslo,Bergen,{}"), 3));
    }
}
