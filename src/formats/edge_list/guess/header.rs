//! Where the edges begin, below any title and header.

use super::words::{SOURCES, is_in, is_value, named_ends, places_of, role};
use super::{Ambiguous, Column, EdgeListOptions, Layout, ReadResult, Row, columns::Table};
use crate::formats::number::{is_numeric, without_remark};
use crate::formats::{dimacs::declares_undirected, error::Quoted};

const MAX_TITLE_ROWS: usize = 16;
const HINT: &str = "begin the line with # if it is no edge, or set `header`";

/// Finds the header and the columns under it. A row that could be an edge is never skipped.
pub(super) fn find(rows: &[Row], options: &EdgeListOptions, layout: &mut Layout) -> ReadResult<()> {
    let named = if options.header == Some(false) {
        None
    } else {
        by_name(rows, options)?
    };
    let told = named
        .map(|at| at + 1)
        .or(options.header.map(|it| rows.len().min(it.into())));
    let (above, edges) = rows.split_at(told.unwrap_or_else(|| rows_of_words(rows, options)));
    // As pandas writes it: `,0,1`.
    if told.is_none() && edges.iter().rposition(|row| row[0].is_empty()) == Some(0) {
        return Err(Ambiguous.at(edges[0].line, format_args!("this may be a header: {HINT}")));
    }
    let header = above
        .last()
        .filter(|row| told.is_some() || row.len() == edges[0].len());
    Table {
        header: header.unwrap_or(&Row::default()),
        edges,
    }
    .set_columns(options, layout)?;
    let last_above = above.last().map_or(layout.skipped, |row| row.last_line);
    layout.skipped = edges.first().map_or(last_above, |row| row.line - 1);

    // R writes no name over its column of row numbers.
    let firsts = edges.iter().map(|row| row[0].parse::<u64>().ok());
    let may_be_numbered = header.is_none() && firsts.is_sorted_by(|a, b| a < b);
    for row in above
        .iter()
        .filter(|row| options.header.is_none() && row.len() > 1)
    {
        layout.is_undirected |= declares_undirected(row);
        let could_head = may_be_numbered && row.len() + 1 == edges[0].len();
        let is_title = header.is_none_or(|header| header.line != row.line);
        if is_title && (could_head || layout.has_attributes || layout.fits(row)) {
            return Err(Ambiguous.at(
                row.line,
                format_args!("this could be a title, a header or an edge: {HINT}"),
            ));
        }
        let is_doubted = named.is_none() || row.len().max(layout.header.len()) == 2;
        let words = layout
            .ends
            .into_iter()
            .filter_map(|end| row.get(end).cloned());
        for word in words.filter(|word| is_doubted && !is_numeric(word)) {
            let shown = Quoted(&word);
            let error = Ambiguous.at(row.line, format_args!("{shown} is a node too: {HINT}"));
            layout.refuse_if(error, move |file| file.names().node(&word).is_some());
        }
    }
    Ok(())
}

/// The place of the first row that has one of the caller's names, or whose words name two ends.
fn by_name(rows: &[Row], options: &EdgeListOptions) -> ReadResult<Option<usize>> {
    let stated = || {
        options
            .columns
            .iter()
            .flatten()
            .chain(&options.weight_column)
    };
    let by_caller = rows
        .iter()
        .position(|row| stated().any(|it| !places_of(it, row).is_empty()));
    let by_words = rows
        .iter()
        .take(MAX_TITLE_ROWS)
        .position(|row| !named_ends(row).is_empty());
    let (None, Some(at), None) = (by_caller, by_words, options.header) else {
        return Ok(by_caller.or(by_words));
    };
    // Over two columns of names, the words may be nodes too.
    let (header, below) = (&rows[at], rows.get(at + 1));
    let recurs = |row: &Row| row[..] != header[..] && row.iter().any(|it| header.contains(it));
    match header.iter().any(|name| is_in(SOURCES, &role(name))) {
        _ if header.len() > 2 || below.is_some_and(|row| row.has_numbers([0, 1])) => Ok(Some(at)),
        _ if rows.iter().any(|row| row.len() == 2 && recurs(row)) => Ok(None),
        false if at == 0 => {
            Err(Ambiguous.at(header.line, format_args!("this may be a header: {HINT}")))
        }
        is_sure => Ok(is_sure.then_some(at)),
    }
}

/// How many of the first rows are words where the rows below have numbers.
fn rows_of_words(rows: &[Row], options: &EdgeListOptions) -> usize {
    let ends = match options.columns.as_deref() {
        Some(&[Column::Place(from), Column::Place(to), ..]) => [from, to],
        _ => [0, 1],
    };
    let width = rows.last().map_or(0, |row| row.len());
    let is_words = |row: &&Row| match row.len() == width {
        true => !(row.iter().any(|it| is_numeric(it)) || width == 3 && is_value(&row[2])),
        false => !row
            .iter()
            .find(|it| !it.is_empty())
            .is_some_and(|it| is_numeric(it)),
    };
    let count = rows
        .iter()
        .take(MAX_TITLE_ROWS)
        .take_while(is_words)
        .count();
    let (above, edges) = rows.split_at(count);
    let numbers = |at| {
        edges
            .iter()
            .filter(|row| is_numeric(without_remark(row.field(at))))
            .count()
    };
    let is_end = |row: &Row, at| ends.contains(&at) && !row.field(at).is_empty();
    let heads = |row| (0..width).any(|at| 2 * numbers(at) > edges.len() && !is_end(row, at));
    // More rows of full width than a title and a header would be edges between names.
    let full = above.iter().filter(|row| row.len() == width).count();
    let is_plausible = match edges.iter().all(|row| row.has_numbers(ends)) {
        true => !edges.is_empty() && full < width.min(3),
        false => {
            full == 1
                && above
                    .last()
                    .is_some_and(|row| row.len() == width && heads(row))
        }
    };
    if is_plausible { count } else { 0 }
}
