//! A first row that was read as an edge, but that the whole file shows could be a size line or a
//! header.

use crate::formats::edge_list::guess::header::may_be_header;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::size_line::SizeLine;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::graph_file::GraphFile;
use crate::formats::number::{is_numeric, without_remark};
use std::format;

pub(crate) fn check(layout: &Layout, file: &GraphFile) -> ReadResult<()> {
    let Some(row) = layout.top.edges.first() else {
        return Ok(());
    };
    // A first row with networkx's attributes is neither.
    if layout.stated.has_attributes || file.edge_count() < 2 || is_counted_as_edge(layout, file) {
        return Ok(());
    }
    if may_have_size_line(layout)
        && let Some(sizes) = SizeLine::from_row(row)
        && counts_the_rest(&sizes, file)
    {
        return Err(size_line_or_edge(&sizes, layout));
    }
    if looks_like_header(row, layout, file) && file.is_isolated_edge(0) {
        return Err(may_be_header(row));
    }
    Ok(())
}

/// Whether the file declares just as many edges as were read, with the first.
fn is_counted_as_edge(layout: &Layout, file: &GraphFile) -> bool {
    let edges = file.edge_count() as u64;
    let size_line = layout.size_line.as_ref().map(|line| line.sizes(edges));
    let all_sizes = size_line.into_iter().chain(layout.stated.sizes);
    let mut edge_counts = all_sizes.filter_map(|sizes| sizes.edges);
    edge_counts.any(|count| count.value() == edges)
}

/// A size line may be below a title, but not below a header that is known, or stated, or like
/// `a,b,km`.
fn may_have_size_line(layout: &Layout) -> bool {
    let top = &layout.top;
    let has_wide_header = top.header.is_some() && top.width() > 2 && is_delimited(layout);
    let is_unsettled = layout.stated.has_size_line.is_none() && layout.size_line.is_none();
    is_unsettled && !layout.has_sure_header() && !has_wide_header
}

fn is_delimited(layout: &Layout) -> bool {
    layout.delimiter != Delimiter::WhiteSpace || layout.has_tabs
}

/// Whether the counts are true of the file without its first edge, as `4 3` is over `1 2`, `2 3`
/// and `3 1`, and over `10 20`, `20 30` and `30 40`.
fn counts_the_rest(sizes: &SizeLine, file: &GraphFile) -> bool {
    let rest = &file.ends[1..];
    if !sizes.edge_counts.contains(&(rest.len() as u64)) {
        return false;
    }
    let is_within_count = |node: u32| {
        let id = file.names().name(node).unwrap_or_default();
        !is_numeric(id) || id.parse().is_ok_and(|id: u64| id <= sizes.nodes)
    };
    let mut nodes = rest.iter().flat_map(|&(from, to)| [from, to]);
    nodes_of_the_rest(file) as u64 == sizes.nodes || nodes.all(is_within_count)
}

/// How many nodes the file has without its first edge.
fn nodes_of_the_rest(file: &GraphFile) -> usize {
    let (from, to) = file.ends[0];
    let rest = &file.ends[1..];
    let is_only_in_first = |node| {
        rest.iter()
            .all(|&(tail, head)| tail != node && head != node)
    };
    let loses_from = is_only_in_first(from);
    let loses_to = to != from && is_only_in_first(to);
    file.names().len() - usize::from(loses_from) - usize::from(loses_to)
}

fn size_line_or_edge(sizes: &SizeLine, layout: &Layout) -> ReadError {
    // METIS has a row for each node, which is a row for each edge if there are as many.
    let caveat = if sizes.edge_counts == [sizes.nodes] {
        ". If it begins an adjacency list, as in METIS, write one edge in each row. Otherwise"
    } else {
        ":"
    };
    let has_rows_above = layout.top.header.is_some() || !layout.top.titles.is_empty();
    let advice = if has_rows_above {
        "put `# ` before the rows above it, and set `size_line`"
    } else {
        "set `size_line`"
    };
    let message = format!("this is an edge or `NODES EDGES`{caveat} {advice}");
    Ambiguous.at(sizes.line, message)
}

/// Whether a row would be taken for a header, given that its ends appear nowhere else.
fn looks_like_header(row: &Row, layout: &Layout, file: &GraphFile) -> bool {
    let top = &layout.top;
    if top.is_header_known || layout.stated.has_header == Some(false) {
        return false;
    }
    // R puts spaces between the fields of a table, and quotes its header.
    let is_table = is_delimited(layout) || (0..row.len()).all(|column| row.is_quoted(column));
    // A bare list that goes on with node 2 counts from 0.
    let is_numbered = is_header_of_pandas(row) && (is_table || file.names().node("2").is_none());
    // What was taken for the header may be a title, and is one if it has a single field.
    if top.header.is_some() && top.width() > 1 {
        return is_numbered && layout.stated.has_header.is_none();
    }
    let is_unknown = is_table && is_all_words(row) && other_names_recur(file);
    let mut ends = layout.columns.ends.into_iter();
    is_numbered || is_unknown || ends.any(|end| is_odd_one_out(&top.edges, end))
}

/// As `person,friend` is.
fn is_all_words(row: &Row) -> bool {
    !row.fields().map(without_remark).any(is_numeric)
}

/// Whether the edges after the first have fewer nodes than ends.
fn other_names_recur(file: &GraphFile) -> bool {
    nodes_of_the_rest(file) < 2 * (file.edge_count() - 1)
}

/// As `0,1,2` is: pandas numbers the columns that have no names.
fn is_header_of_pandas(row: &Row) -> bool {
    let mut fields = row.fields().enumerate();
    fields.all(|(column, field)| field.parse() == Ok(column))
}

/// Whether the first row alone has a word in this column, as `user item` has over `ann 5` and
/// `bob 7`; or alone has a number; or alone has no digit, as over `n1 n2` and `n2 n3`.
fn is_odd_one_out(rows: &[Row], column: usize) -> bool {
    let has_number = |row: &Row| is_numeric(row.field(column));
    let has_digit = |row: &Row| row.field(column).bytes().any(|byte| byte.is_ascii_digit());
    let [first, others @ ..] = rows else {
        return false;
    };
    let differs_in_kind = others
        .iter()
        .all(|row| has_number(row) != has_number(first));
    let alone_lacks_digits =
        is_all_words(first) && !has_digit(first) && others.iter().all(has_digit);
    others.len() >= 2 && (differs_in_kind || alone_lacks_digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::options::EdgeListOptions;
    use crate::formats::edge_list::split::sample::{csv_row, csv_rows};

    fn all_edges(text: &str) -> GraphFile {
        let options = EdgeListOptions::new().header(false).size_line(false);
        options.read(text.as_bytes()).unwrap()
    }

    #[test]
    fn true_counts_are_noticed_whatever_the_ids() {
        let counts = |text| {
            let sizes = SizeLine::from_row(&csv_row(text)).unwrap();
            counts_the_rest(&sizes, &all_edges(text))
        };
        assert!(counts("4,3\n1,2\n2,3\n3,1"));
        assert!(counts("4,3\n10,20\n20,30\n30,40"));
        assert!(counts("3,2\na,b\nb,c"));
        assert!(!counts("5,3\n10,20\n20,30\n30,40"));
        assert!(!counts("4,2\n1,2\n2,3\n3,1"));
    }

    #[test]
    fn an_unknown_header_is_words_over_names_that_recur() {
        assert!(is_all_words(&csv_row("person,friend")));
        assert!(!is_all_words(&csv_row("ann,bob,5")));
        assert!(other_names_recur(&all_edges("x,y\na,b\nb,c")));
        assert!(!other_names_recur(&all_edges("x,y\na,b\nc,d")));
    }

    #[test]
    fn pandas_counts_from_zero() {
        assert!(is_header_of_pandas(&csv_row("0,1,2")));
        assert!(!is_header_of_pandas(&csv_row("0,1,3")));
    }

    #[test]
    fn a_word_over_numbers_is_the_odd_one_out() {
        let rows = csv_rows("user,item\nann,5\nbob,7");
        assert!(is_odd_one_out(&rows, 1));
        assert!(!is_odd_one_out(&rows, 0));
        assert!(is_odd_one_out(&csv_rows("left,right\nn1,n2\nn2,n3"), 0));
    }
}
