//! Rows that only look like comments, because their first id begins with `#`, `%` or `//`.

use crate::fallible::TryPush;
use crate::formats::edge_list::declared::networkx;
use crate::formats::edge_list::guess::delimiter::MARKS;
use crate::formats::edge_list::layout::Layout;
use crate::formats::edge_list::split::row::Row;
use crate::formats::edge_list::split::sample::SAMPLE_ROWS;
use crate::formats::edge_list::split::splitter::{Delimiter, Splitter};
use crate::formats::edge_list::words::named_ends;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::graph_file::GraphFile;
use crate::formats::lines::Line;
use crate::formats::number::{is_cell_error, is_numeric};
use std::{string::String, vec::Vec};

pub(crate) struct CommentCheck<'a> {
    layout: &'a Layout,
    splitter: Splitter,
    shaped_comments: Vec<ShapedComment>,
    /// The first comment below a lone edge that would be an edge in another layout.
    other_edge_line: Option<u64>,
}

/// A comment with the shape of an edge. It stays a comment unless `id` turns out to be a node.
struct ShapedComment {
    line: u64,
    id: String,
}

impl<'a> CommentCheck<'a> {
    pub(crate) fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            splitter: Splitter::new(layout.delimiter),
            shaped_comments: Vec::new(),
            other_edge_line: None,
        }
    }

    /// Refuses a comment like `#rust,bob` among edges like `ann,bob`.
    pub(crate) fn check(&mut self, line: Line<'_>) -> ReadResult<()> {
        let layout = self.layout;
        if line.number <= layout.stated.preamble_end {
            return Ok(());
        }
        if self.other_edge_line.is_none()
            && is_near_lone_edge(line, layout)
            && is_edge_of_other_layout(line, layout.delimiter)
        {
            self.other_edge_line = Some(line.number);
        }
        let (line, _) = networkx::cut_if(layout.stated.has_attributes, line);
        let Some(row) = self.splitter.split_alone(line) else {
            return Ok(());
        };
        let first_field = row.field(0);
        if is_cell_error(first_field) {
            return Err(comment_or_edge(line.number));
        }
        let is_tight = is_tight(line, layout.delimiter);
        if is_tight && is_cut_short_by_remark(row, layout) {
            return Err(comment_or_edge(line.number));
        }
        if !layout.columns.has_shape_of_edge(row) {
            return Ok(());
        }
        if is_tight && !is_plainly_comment(row, layout) {
            return Err(comment_or_edge(line.number));
        }

        let last = self.shaped_comments.last();
        if last.is_none_or(|comment| comment.id != first_field) {
            let comment = ShapedComment {
                line: line.number,
                id: first_field.into(),
            };
            self.shaped_comments
                .try_push(comment)
                .map_err(ReadError::building(line.number))?;
        }
        Ok(())
    }

    /// Refuses a comment like `# 1 fan,bob` in a file that has the node `# 1 fan`. Also refuses
    /// `#rust,bob,5` below `Road map` or `2 1` alone, which could be a title or a size line.
    pub(crate) fn finish(&self, file: &GraphFile) -> ReadResult<()> {
        if let Some(line) = self.other_edge_line
            && file.edge_count() == 1
        {
            return Err(comment_or_edge(line));
        }
        let is_edge = |comment: &&ShapedComment| file.names().node(&comment.id).is_some();
        match self.shaped_comments.iter().find(is_edge) {
            Some(comment) => {
                let message = "this could be a comment or an edge, since it begins with the id of \
                               a node: quote the id, or remove the line";
                Err(Ambiguous.at(comment.line, message))
            }
            None => Ok(()),
        }
    }
}

/// Whether no space sets the mark apart, so that it could begin a name: `#rust`, but not `# rust`.
fn is_tight(line: Line<'_>, delimiter: Delimiter) -> bool {
    match line.after_comment_marks().chars().next() {
        Some('\t') => delimiter == Delimiter::TAB,
        Some(next) => !next.is_whitespace(),
        None => false,
    }
}

/// Whether the file has one edge, and this line is among the first below it. To try every delimiter
/// on more lines would be slow.
fn is_near_lone_edge(line: Line<'_>, layout: &Layout) -> bool {
    let [edge] = &layout.top.edges[..] else {
        return false;
    };
    (edge.line..edge.line + SAMPLE_ROWS as u64).contains(&line.number)
}

/// Whether a comment is like `#rust bob 5` or `#rust bob {}`, or like `#rust,bob` in a file whose
/// `delimiter` is another. Two bare words, as in `#the end`, are too usual in a comment.
fn is_edge_of_other_layout(line: Line<'_>, delimiter: Delimiter) -> bool {
    let (bare, _) = networkx::cut_if(true, line);
    let has_attributes = bare.text.len() < line.text.len();
    let is_edge = |other: Delimiter| {
        let is_other_mark = other != delimiter && other != Delimiter::WhiteSpace;
        match Splitter::new(other).split_alone(bare) {
            Some(row) if row.len() == 2 => is_other_mark || has_attributes,
            Some(row) => row.len() == 3 && is_numeric(row.field(2)),
            None => false,
        }
    };
    let marks = MARKS.map(Delimiter::Mark);
    let mut others = marks.into_iter().chain([Delimiter::WhiteSpace]);
    is_tight(line, delimiter) && others.any(is_edge)
}

/// Whether a comment with the shape of an edge is like `#source,target` above the edges. Among
/// numeric ids, any comment there is plain, and so is an edge that was switched off, like `#9,9`.
fn is_plainly_comment(row: &Row, layout: &Layout) -> bool {
    let columns = &layout.columns;
    let is_above_edges = row.line < layout.first_edge_line();
    let is_number = |end| is_numeric(row.field(end).trim_start_matches(['#', '%', '/']));
    let is_header = is_above_edges && !named_ends(row).is_empty();
    let is_switched_off = columns.ends.into_iter().all(is_number);
    is_header || (columns.has_numeric_ids && (is_above_edges || is_switched_off))
}

/// Whether an end of the row may have been taken for a remark, as in `#rust 4 #go` between spaces.
fn is_cut_short_by_remark(row: &Row, layout: &Layout) -> bool {
    let columns = &layout.columns;
    row.has_remark && columns.ends.contains(&row.len()) && !columns.has_numeric_ids
}

fn comment_or_edge(line: u64) -> ReadError {
    let message = "this could be a comment or an edge: put a space after the mark of a comment, \
                   or quote the first field of an edge";
    Ambiguous.at(line, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_space_sets_the_mark_apart() {
        let is_tight = |text, delimiter| is_tight(Line { number: 1, text }, delimiter);
        assert!(is_tight("#rust,bob", Delimiter::COMMA));
        assert!(is_tight("#\tbob", Delimiter::TAB));
        assert!(!is_tight("#\tbob", Delimiter::WhiteSpace));
        assert!(!is_tight("## rust,bob", Delimiter::COMMA));
    }

    #[test]
    fn a_comment_may_be_an_edge_that_is_wider_or_split_elsewhere() {
        let is_edge =
            |text| is_edge_of_other_layout(Line { number: 1, text }, Delimiter::WhiteSpace);
        assert!(is_edge("#rust bob 5") && is_edge("#rust,bob"));
        assert!(!is_edge("#the end") && !is_edge("# rust,bob"));
    }
}
