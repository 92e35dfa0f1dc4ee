//! The first lines of a file, from which its layout is found.

use super::row::Row;
use super::splitter::{Delimiter, Splitter};
use crate::formats::error::ReadResult;
use crate::formats::lines::{Blanks, Line, Lines, MAX_LINE_BYTES};
use std::{io::BufRead, vec::Vec};

pub(crate) const SAMPLE_ROWS: usize = 64;

/// The lines to come, without taking them: enough for `SAMPLE_ROWS` rows, or for fewer long ones.
pub(crate) fn peek(lines: &mut Lines<impl BufRead>) -> ReadResult<Vec<Line<'_>>> {
    let mut line_count = 0;
    let mut rows = 0;
    let mut bytes = 0;
    // A row may span lines, but counting quotes is only a guess while the delimiter is unknown.
    // So blank lines are kept from the first quote on.
    let mut seems_in_quotes = false;
    let mut blanks = Blanks::Skip;
    while rows < SAMPLE_ROWS && bytes <= MAX_LINE_BYTES {
        let Some(line) = lines.peek_with(line_count, blanks)? else {
            break;
        };
        line_count += 1;
        if line.is_comment() && !seems_in_quotes {
            continue;
        }
        bytes += line.text.len() + 1;
        let quotes = line.text.matches('"').count();
        if quotes > 0 {
            blanks = Blanks::Keep;
        }
        if quotes % 2 == 1 {
            seems_in_quotes = !seems_in_quotes;
        }
        if !seems_in_quotes && !line.is_blank() {
            rows += 1;
        }
    }
    Ok(lines.peeked().take(line_count).collect())
}

/// The first rows of `lines`, or the error of each that cannot be split.
pub(crate) fn rows(lines: &[Line<'_>], delimiter: Delimiter) -> Vec<ReadResult<Row>> {
    let mut splitter = Splitter::new(delimiter);
    let mut rows = Vec::new();
    for &line in lines {
        if line.is_comment() && !splitter.is_in_quotes() {
            continue;
        }
        match splitter.feed(line) {
            Ok(None) => {}
            Ok(Some(row)) => rows.push(Ok(row.clone())),
            Err(error) => rows.push(Err(error)),
        }
        if rows.len() == SAMPLE_ROWS {
            break;
        }
    }
    rows
}

/// The comments above `line`, split as if they had no comment marks.
pub(crate) fn comment_rows(lines: &[Line<'_>], line: u64, delimiter: Delimiter) -> Vec<Row> {
    let mut splitter = Splitter::new(delimiter);
    let mut rows = Vec::new();
    let is_comment_above = |comment: &&Line<'_>| comment.number < line && comment.is_comment();
    // Those nearest to the line are the likeliest to be a header.
    for &comment in lines
        .iter()
        .rev()
        .filter(is_comment_above)
        .take(SAMPLE_ROWS)
    {
        let text = comment.after_comment_marks();
        rows.extend(splitter.split_alone(Line { text, ..comment }).cloned());
    }
    rows
}

/// The lines that are neither blank nor comments.
pub(crate) fn content<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> {
    let lines = lines.iter().copied();
    lines.filter(|line| !line.is_blank() && !line.is_comment())
}

/// The later half of some rows or lines, which is past any title and header.
pub(crate) fn later_half<T>(rows: &[T]) -> &[T] {
    &rows[rows.len() / 2..]
}

/// Whether the line of the first of `edges` has a tab between its fields.
pub(crate) fn has_tabs(lines: &[Line<'_>], edges: &[Row]) -> bool {
    let Some(first) = edges.first() else {
        return false;
    };
    let tabs = |text: &str| text.matches('\t').count();
    let quoted_tabs: usize = first.fields().map(tabs).sum();
    let line = lines.iter().find(|line| line.number == first.line);
    line.is_some_and(|line| tabs(line.text.trim()) > quoted_tabs)
}

/// The rows of a text with commas, for tests.
#[cfg(test)]
pub(crate) fn csv_rows(text: &str) -> Vec<Row> {
    let lines = crate::formats::lines::lines_of(text);
    rows(&lines, Delimiter::COMMA)
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

#[cfg(test)]
pub(crate) fn csv_row(text: &str) -> Row {
    csv_rows(text).remove(0)
}
