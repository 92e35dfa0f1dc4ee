//! Adjacency lists, whose rows give a node and all its neighbours. They are not read, and no
//! message may lead to `columns`, which would keep only one edge of each row.

use super::width::wrong_width;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::sample::{SAMPLE_ROWS, content, later_half};
use crate::formats::edge_list::stated::Stated;
use crate::formats::edge_list::table::TableTop;
use crate::formats::edge_list::words::WordList;
use crate::formats::error::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::error::ReadResult;
use crate::formats::lines::Line;
use crate::formats::number::{is_integer, is_numeric, parse_decimal};
use std::vec::Vec;

const ARROWS: WordList = WordList("-> --> <-> <- -- => → :");

/// The words of a line.
type LineWords<'a> = Vec<&'a str>;

/// Refuses rows like `1: 2 3`, `1 -> 2` and `1 2,5 3,7`, before their marks pass for delimiters.
pub(crate) fn check_notation(lines: &[Line<'_>]) -> ReadResult<()> {
    let lines: Vec<Line<'_>> = content(lines).take(SAMPLE_ROWS).collect();
    let Some(first) = lines.first() else {
        return Ok(());
    };
    let words = lines.iter().map(|line| line.text.split_whitespace());
    let rows: Vec<LineWords<'_>> = words.map(Iterator::collect).collect();
    if has_arrows(&rows) || has_weighted_neighbours(&rows) {
        let message = "this looks like an adjacency list, which is not read: write one edge in \
                       each row, as `FROM TO` or `FROM TO WEIGHT`, and quote any id that holds a \
                       separator";
        return Err(Syntax.at(first.number, message));
    }
    Ok(())
}

/// Whether all rows, apart from a title, are like `1 -> 2` or `1: 2`. A colon may be part of a
/// name, as in `Re: hello`, so among names some neighbour must have a row too.
fn has_arrows(rows: &[LineWords<'_>]) -> bool {
    let is_node = |word: &&str| {
        let id = word.trim_end_matches(',');
        is_integer(id)
            || rows
                .iter()
                .any(|words| words[0].strip_suffix(':') == Some(id))
    };
    let rows_below_title = if rows.len() > 2 { &rows[1..] } else { rows };
    let all_have = |mark: fn(&[&str]) -> bool| rows_below_title.iter().all(|words| mark(words));
    let mut neighbours = rows.iter().flat_map(|words| &words[1..]);
    all_have(has_arrow) || (all_have(has_colon) && neighbours.any(is_node))
}

fn has_arrow(words: &[&str]) -> bool {
    match *words {
        [node, "-", _] => is_integer(node),
        [node, second, ..] => is_one_field(node) && ARROWS.has(second),
        _ => false,
    }
}

fn has_colon(words: &[&str]) -> bool {
    let mut colons = words.iter().filter(|word| word.contains(':'));
    is_one_field(words[0]) && words[0].ends_with(':') && colons.nth(1).is_none()
}

fn is_one_field(word: &str) -> bool {
    let opens_quote = word.matches('"').count() % 2 == 1;
    !opens_quote && !word.contains([',', ';', '|'])
}

/// Whether each later row is a node and then pairs like `2,5` or `2:5`, and some pair begins with
/// another row's node.
fn has_weighted_neighbours(rows: &[LineWords<'_>]) -> bool {
    let is_node = |id: &str| rows.iter().any(|words| words[0] == id);
    let is_listing = |words: &LineWords<'_>| {
        neighbour(words[0]).is_none() && words[1..].iter().all(|word| neighbour(word).is_some())
    };
    let pairs = rows.iter().flat_map(|words| &words[1..]);
    let mut neighbours = pairs.filter_map(|word| neighbour(word));

    let later_rows = later_half(rows);
    let rows_with_pairs = rows
        .iter()
        .filter(|words| words.len() > 1 && is_listing(words));
    later_rows.iter().all(is_listing)
        && 2 * rows_with_pairs.count() >= rows.len()
        && neighbours.any(is_node)
}

/// The `2` of `2,5` or `2:5`.
fn neighbour(word: &str) -> Option<&str> {
    let (node, weight) = word.split_once([',', ':'])?;
    let is_pair = !node.is_empty() && is_numeric(weight) && !weight.contains(',');
    is_pair.then_some(node)
}

/// Refuses rows of several widths that each begin with another node, like `1 2 3 4` over `2 3`,
/// before the first of them passes for a wide table.
pub(crate) fn check_widths(top: &TableTop, stated: &Stated) -> ReadResult<()> {
    if top.header.is_some() || stated.columns.is_some() || !top.has_distinct_first_fields() {
        return Ok(());
    }
    let width = top.width().max(2);
    match top.edges.iter().find(|row| row.len() != width) {
        Some(row) => Err(wrong_width(row, width)),
        None => Ok(()),
    }
}

/// Refuses a table whose guessed columns hold lists of neighbours, or the cells of a matrix.
pub(crate) fn check_columns(layout: &Layout) -> ReadResult<()> {
    let top = &layout.top;
    let Some(first_row) = top.first_row() else {
        return Ok(());
    };
    if layout.stated.columns.is_some() {
        return Ok(());
    }
    let is_matrix = !layout.has_sure_header() && has_nodes_for_names(top);
    let has_lists = has_lists_for_targets(top, layout.columns.ends) || has_joined_ends(top);
    if top.has_distinct_first_fields() && (is_matrix || has_lists) {
        let message = "this looks like an adjacency list or matrix, which is not read: write one \
                       edge in each row";
        return Err(Syntax.at(first_row.line, message));
    }
    if layout.stated.has_header.is_none() && is_bare_matrix(top) {
        let message = "this could be an adjacency matrix, which is not read: write one edge in \
                       each row or, if these are three edges, set `header(false)`";
        return Err(Ambiguous.at(first_row.line, message));
    }
    Ok(())
}

/// Whether there are just three rows of three numbers, with zeros on the diagonal.
fn is_bare_matrix(top: &TableTop) -> bool {
    let is_square = top.header.is_none() && top.edges.len() == 3 && top.has_edges_of_width(3);
    let has_zero = |index: usize| parse_decimal(top.edges[index].field(index)) == Some(0.0);
    is_square && (0..3).all(|column| top.has_numbers(column) && has_zero(column))
}

/// Whether each first field alone is like the `1:2` of `1:2,3` or the `a->b` of `a->b 5`, and some
/// such pair leads to another's node. Times like `8:10` do not each begin with another hour.
fn has_joined_ends(top: &TableTop) -> bool {
    let is_bare = top.header.is_none() && top.edges.iter().all(|row| !row.is_quoted(0));
    let is_joined_by = |mark: &str| {
        let pairs: Option<Vec<_>> = top.values(0).map(|field| field.split_once(mark)).collect();
        let pairs = pairs.unwrap_or_default();
        let rows_of = |node: &str| pairs.iter().filter(|&&(from, _)| from == node).count();
        let leads_on = pairs
            .iter()
            .any(|&(from, to)| from != to && rows_of(to) > 0);
        let could_be_times = mark == ":" && pairs.iter().any(|&(from, _)| rows_of(from) > 1);
        leads_on && !could_be_times && top.values(1).all(|field| !field.contains(mark))
    };
    is_bare && [":", "->", "--"].into_iter().any(is_joined_by)
}

/// Whether the header names the rows, as `,a,b` does over `a,0,1` and `b,1,0`.
fn has_nodes_for_names(top: &TableTop) -> bool {
    let names = (1..top.width()).map(|column| top.name(column));
    top.header.is_some() && top.width() > 2 && names.eq(top.values(0))
}

/// Whether each source is one word, and some target is several nodes, like `2,3` or `[b, c]`.
fn has_lists_for_targets(top: &TableTop, [from, to]: [usize; 2]) -> bool {
    let sources: Vec<Vec<&str>> = top.values(from).map(list_items).collect();
    let targets: Vec<Vec<&str>> = top.values(to).map(list_items).collect();
    let has_whole_sources = top.values(from).all(is_integer);
    let is_node = |item: &&str| {
        let stands_alone = sources
            .iter()
            .chain(&targets)
            .any(|items| items == &[*item]);
        stands_alone || (has_whole_sources && is_integer(item))
    };
    let is_list = |items: &Vec<&str>| items.len() > 1 && items.iter().all(is_node);
    sources.iter().all(|items| items.len() == 1) && targets.iter().any(is_list)
}

fn list_items(field: &str) -> Vec<&str> {
    let items = field.split([' ', ',', ';', '|', '[', ']', '{', '}', '\'']);
    items.filter(|item| !item.is_empty()).collect()
}

/// What to do about a weight that is no number. In `a b c` it may be a second neighbour.
pub(crate) fn weight_advice(layout: &Layout) -> Option<&'static str> {
    let Layout { stated, top, .. } = layout;
    if stated.is_matrix {
        None
    } else if stated.columns.is_none() && top.header.is_none() && top.has_distinct_first_fields() {
        Some("An adjacency list needs one edge in each row. Otherwise set `header` or `columns`")
    } else {
        Some("If this is no weight, set `header` or `columns`")
    }
}

/// What to do about a size line that is false. `1 2 3` over `2 3` may be a node's neighbours. In
/// Matrix Market, to read the line as an edge would hide that the file is cut short.
pub(crate) fn size_line_advice(layout: &Layout) -> Option<&'static str> {
    if layout.stated.is_matrix {
        None
    } else if layout.top.has_distinct_first_fields() {
        Some(
            "An adjacency list needs one edge in each row. If this line is an edge, set \
             `size_line(false)`",
        )
    } else {
        Some("If this line is an edge, set `size_line(false)`")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::lines::lines_of;

    fn is_refused(text: &str) -> bool {
        check_notation(&lines_of(text)).is_err()
    }

    #[test]
    fn arrows_and_colons_are_no_part_of_an_edge_list() {
        assert!(
            ["1: 2 3\n2: 3", "1 -> 2", "a -> b, c", "1 - 2"]
                .into_iter()
                .all(is_refused)
        );
        assert!(!is_refused("Re: hello,Re: again"));
        assert!(is_refused("a: b\nb: c"));
        assert!(!is_refused("Re: hello,bob"));
        assert!(!is_refused("\"a -> b\",c"));
        assert!(!is_refused("Note: roads\n1 2"));
    }

    #[test]
    fn pairs_must_lead_to_other_rows() {
        assert!(is_refused("1\t2,5\n2\t3,7"));
        assert!(is_refused("a b:5 c:1\nb c:7\nc"));
        assert!(!is_refused("Ann Lee,5\nBo Chen,7"));
        assert!(!is_refused("1 2 0,5\n0 1 1,5"));
    }

    #[test]
    fn the_header_of_a_matrix_names_its_rows() {
        assert!(has_nodes_for_names(&TableTop::with_header(
            ",a,b\na,0,1\nb,1,0"
        )));
        assert!(!has_nodes_for_names(&TableTop::with_header(
            ",a,b\n0,0,1\n1,1,0"
        )));
    }

    #[test]
    fn every_item_of_a_list_is_a_node() {
        let has_lists = |text| has_lists_for_targets(&TableTop::without_header(text), [0, 1]);
        assert!(has_lists("a,b c\nb,c") && has_lists("1,\"[7, 8]\""));
        assert!(!has_lists("oak,red oak\nelm,oak"));
    }

    #[test]
    fn ragged_rows_are_not_sent_to_columns() {
        let top = TableTop::without_header("1,2,3,4\n2,3");
        let error = check_widths(&top, &Stated::default()).unwrap_err();
        let message = std::format!("{error}");
        assert!(message.contains("adjacency") && !message.contains("`columns`"));
    }

    #[test]
    fn a_bare_matrix_has_no_loops() {
        let is_matrix = |text| is_bare_matrix(&TableTop::without_header(text));
        assert!(is_matrix("0,5,9\n5,0.0,3\n9,3,0"));
        assert!(!is_matrix("0,1,9\n1,0,3\n1,2,4"));
    }

    #[test]
    fn joined_ends_lead_to_other_rows() {
        let are_joined = |text| has_joined_ends(&TableTop::without_header(text));
        assert!(are_joined("1:2,3\n2:1,3") && are_joined("a->b,5\na->c,1\nb->c,6"));
        assert!(!are_joined("8:10,a\n8:20,b\n10:20,c") && !are_joined("8:10,9:10\n10:20,8:10"));
        assert!(!are_joined("user:1,a\nitem:2,b"));
    }
}
