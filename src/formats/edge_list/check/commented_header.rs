//! A header in a comment, like `# km from to`. It declares nothing, but must not contradict the
//! columns that were taken.

use crate::formats::edge_list::guess::header::{has_plain_names, may_be_header};
use crate::formats::edge_list::guess::weight;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::sample::comment_rows;
use crate::formats::edge_list::split::splitter::Delimiter;
use crate::formats::edge_list::table::TableTop;
use crate::formats::edge_list::words::named_ends;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use crate::formats::lines::Line;

pub(crate) fn check(lines: &[Line<'_>], layout: &Layout) -> ReadResult<()> {
    if let Some(header) = &layout.top.header
        && is_edge_below_commented_header(header, lines, layout)
    {
        return Err(may_be_header(header));
    }
    if layout.has_sure_header() || layout.stated.columns.is_some() {
        return Ok(());
    }
    // The first edge may be a title, with the comment below it.
    let Some(line) = layout.top.edges.iter().take(2).map(|row| row.line).max() else {
        return Ok(());
    };
    let mut comments = comment_rows(lines, line, layout.delimiter);
    if layout.has_tabs {
        // Over numbers that are split at any white space, a name may hold a space.
        comments.extend(comment_rows(lines, line, Delimiter::TAB));
    }
    for row in &comments {
        if row.len() == layout.top.width() && names_other_columns(row, &layout.top) {
            let message = "this comment names other columns than the usual `FROM TO WEIGHT`: \
                           remove its mark to make it the header, or set `columns`";
            return Err(Ambiguous.at(row.line, message));
        }
    }
    Ok(())
}

/// Whether the header could be the first edge, as `start,end,flat` could below `#from,to,note`.
fn is_edge_below_commented_header(header: &Row, lines: &[Line<'_>], layout: &Layout) -> bool {
    if layout.stated.has_header.is_some() || !layout.columns.could_be_edge(header) {
        return false;
    }
    let is_other_header = |comment: &Row| {
        let names_ends = !named_ends(comment).is_empty();
        names_ends && comment.len() == header.len() && !comment.has_same_fields(header)
    };
    let comments = comment_rows(lines, header.line, layout.delimiter);
    !has_plain_names(header) && comments.iter().any(is_other_header)
}

/// Whether `row` puts the ends elsewhere, as `to,from` does, or shows that the third column is no
/// weight, as `from,to,year` does.
fn names_other_columns(row: &Row, top: &TableTop) -> bool {
    let Some(&ends) = named_ends(row).first() else {
        return false;
    };
    let with_header = TableTop {
        header: Some(row.clone()),
        edges: top.edges.clone(),
        ..TableTop::default()
    };
    let has_no_weight = matches!(weight::guess(&with_header, ends), Ok(None));
    ends != [0, 1] || (row.len() > 2 && has_no_weight)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::edge_list::split::sample::csv_row;

    #[test]
    fn a_comment_may_name_only_the_usual_columns() {
        let top = TableTop::without_header("1,2,3");
        let contradicts = |text| names_other_columns(&csv_row(text), &top);
        assert!(contradicts("km,from,to") && contradicts("from,to,year"));
        assert!(!contradicts("from,to,km") && !contradicts("some,other,words"));
    }

    #[test]
    fn a_second_header_may_be_an_edge() {
        let is_read = |text: &str| crate::formats::read_edge_list(text.as_bytes()).is_ok();
        assert!(!is_read("#from,to,note\nstart,end,flat\nend,a,steep"));
        assert!(is_read("#from,to,km\nstart,end,km\nend,a,5"));
    }
}
