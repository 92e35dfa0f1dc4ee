//! Titles and headers that could be edges. To skip one would lose it.

use crate::formats::edge_list::guess::header::may_be_header;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{Quoted, ReadError, ReadResult};
use crate::formats::graph_file::GraphFile;
use crate::formats::number::is_numeric;
use std::format;

const IF_TITLE: &str = "put `# ` before it if it is a title, and move any header above it if not. \
                        If every row is an edge, set `header(false)`";

/// Refuses a title or a header by its shape alone.
pub(crate) fn check_shapes(layout: &Layout) -> ReadResult<()> {
    let titles = layout.top.titles.iter().enumerate();
    for (index, title) in titles.filter(|(_, title)| title.len() > 1) {
        // The caller's header is this row or one below, so this is no edge in either case.
        let is_vouched_for = index == 0
            && layout.stated.has_header == Some(true)
            && !title.has_numbers(layout.columns.ends);
        // Of a file with attributes, the first row is known to have them.
        let could_be_edge = layout.stated.has_attributes || layout.columns.could_be_edge(title);
        if could_be_edge && !is_vouched_for {
            let message = format!("this could be a title or an edge: {IF_TITLE}");
            return Err(Ambiguous.at(title.line, message));
        }
    }
    if let Some(header) = &layout.top.header
        && layout.stated.has_attributes
        && layout.stated.has_header.is_none()
    {
        return Err(may_be_header(header));
    }
    Ok(())
}

/// Refuses a title or a header whose words have turned out to be nodes.
pub(crate) fn check_words(layout: &Layout, file: &GraphFile) -> ReadResult<()> {
    let top = &layout.top;
    let is_node = |id: &&str| file.names().node(id).is_some();
    // Known names over more than two columns leave no doubt.
    if top.is_header_known && top.width() > 2 {
        return Ok(());
    }
    for title in top.titles.iter().filter(|title| title.len() > 1) {
        let words = words_in_place_of_ends(title, layout);
        let mut ids = words.chain(target_after_spaced_name(title, layout));
        if let Some(id) = ids.find(is_node) {
            return Err(is_node_too(id, title, IF_TITLE));
        }
    }
    if let Some(header) = &top.header
        && layout.stated.has_header.is_none()
        && let Some(id) = words_in_place_of_ends(header, layout).find(is_node)
    {
        let advice = "to say whether this is a header, set `header`";
        return Err(is_node_too(id, header, advice));
    }
    Ok(())
}

fn words_in_place_of_ends<'a>(row: &'a Row, layout: &Layout) -> impl Iterator<Item = &'a str> {
    let ends = layout.columns.ends.map(|end| row.field(end));
    ends.into_iter().filter(|field| !is_numeric(field))
}

/// The `1` of `New York 1 2` over `1 2 5`, which could be an edge from a name with a space.
fn target_after_spaced_name<'a>(row: &'a Row, layout: &Layout) -> Option<&'a str> {
    let width = layout.top.width();
    let is_bare_table = layout.delimiter == Delimiter::WhiteSpace && layout.top.header.is_none();
    if !is_bare_table || row.len() <= width {
        return None;
    }
    let target = row.len() - width + 1;
    let ends_in_numbers = row.fields().skip(target).all(is_numeric);
    ends_in_numbers.then(|| row.field(target))
}

fn is_node_too(id: &str, row: &Row, advice: &str) -> ReadError {
    Ambiguous.at(row.line, format!("{} is a node too: {advice}", Quoted(id)))
}

#[cfg(test)]
mod tests {
    use crate::formats::read_edge_list;

    fn is_read(text: &str) -> bool {
        read_edge_list(text.as_bytes()).is_ok()
    }

    #[test]
    fn only_a_wide_header_of_known_words_may_name_nodes() {
        assert!(is_read("u,v,kind\nu,a,x"));
        assert!(!is_read("a,b,km\na,c,5"));
    }

    #[test]
    fn a_title_may_not_end_like_an_edge() {
        assert!(!is_read("New York 1 2\n1 2 5"));
        assert!(is_read("New York 7 2\n1 2 5"));
    }
}
