//! The delimiter that splits the first rows best.

use super::{Ambiguous, Line, ReadResult, Row, SPACES, Vec};
use crate::formats::{edge_list::splitter::Splitter, lines::SAMPLE_ROWS, number::is_numeric};

/// The first rows that are not empty.
pub(super) fn split(sample: &[Line<'_>], delimiter: u8) -> impl Iterator<Item = ReadResult<Row>> {
    let mut splitter = Splitter::new(delimiter);
    let feed = move |&line: &Line<'_>| match splitter.open.is_none() && line.is_comment() {
        true => None,
        false => splitter.feed(line).map(|row| row.cloned()).transpose(),
    };
    sample.iter().filter_map(feed).take(SAMPLE_ROWS)
}

/// The most lines from `line` on whose rows are of one width, and how many fields are numbers.
fn fit(rows: &[Row], line: u64) -> (u64, usize) {
    // Not as `a,<tab>b` is split at the tab, or `a;b;0,5` at the comma.
    let has_mark = |row: &Row| row[0].contains([';', '\t']);
    let torn = |row: &Row| row[0].ends_with([',', ';']) || row.cells < 3 && has_mark(row);
    let split = || {
        rows.iter()
            .filter(|row| row.line >= line && row.len() > 1 && !torn(row))
    };
    let like = |(cells, width)| split().filter(move |it| it.cells == cells || it.len() == width);
    let lines = |row: &Row| {
        like((row.cells, row.len()))
            .map(|it| it.last_line + 1 - it.line)
            .sum()
    };
    let even = split().map(lines).max();
    (
        even.unwrap_or(0),
        split()
            .flat_map(|row| row.iter())
            .filter(|it| is_numeric(it))
            .count(),
    )
}

pub(super) fn find(sample: &[Line<'_>]) -> ReadResult<u8> {
    // The later half of the rows is past any title and header.
    let later = |rows: &[Row]| rows[rows.len() / 2..].to_vec();
    let most = |rows: Vec<Row>| 2 * rows.iter().filter(|it| it.len() > 1).count() >= rows.len();
    let occurs = |&&mark: &&u8| {
        sample
            .iter()
            .any(|line| line.text.as_bytes().contains(&mark))
    };
    let rows_at = |&mark| (Vec::from_iter(split(sample, mark).flatten()), mark);
    let splits = b"|,;\t"
        .iter()
        .filter(occurs)
        .map(rows_at)
        .filter(|it| most(later(&it.0)));
    let Some((rows, mark)) = splits.max_by_key(|it| fit(&it.0, 0)) else {
        return Ok(SPACES);
    };
    let Ok(spaced) = split(sample, SPACES).collect::<ReadResult<Vec<_>>>() else {
        return Ok(mark);
    };
    let line = rows
        .iter()
        .find(|row| row.len() > 1)
        .map_or(0, |row| row.line);
    let (even, spaced_even) = (fit(&rows, line).0, fit(&spaced, line).0);
    let are_numbers = later(&spaced)
        .iter()
        .all(|row| row.iter().all(|it| is_numeric(it)));
    // Such as `a b 0,5`.
    let is_weighted = |row: &Row| row.len() == 3 && is_numeric(&row[2]) && !row[1].contains(',');
    // Such as `Rome "Paris, TX"`.
    let is_cut = |row: Row| row[0].contains(" \"") && row[0].matches('"').count() == 1;
    let breaks_quotes = split(sample, mark).any(|row| row.map_or(true, is_cut));
    match spaced_even > 0 {
        true if spaced_even >= even && (breaks_quotes || are_numbers) => Ok(SPACES),
        true if mark == b'\t' && spaced_even > even => Ok(SPACES),
        true if rows.iter().all(|row| row.len() == 2) && spaced.iter().all(is_weighted) => {
            Err(Ambiguous.at(
                line,
                "spaces could separate these fields too: set `delimiter`",
            ))
        }
        _ => Ok(mark),
    }
}
