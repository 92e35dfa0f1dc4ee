//! Finding a layout from the caller's options, the file's declarations and its first rows.

mod columns;
mod declared;
mod delimiter;
mod header;
mod words;

use super::{Column, EdgeListOptions, attributes, layout::Layout, splitter::Row, splitter::SPACES};
use crate::formats::ReadErrorKind::{Ambiguous, Syntax};
use crate::formats::{error::ReadResult, lines::Line, sizes::DeclaredSizes};
use std::vec::Vec;

pub(super) fn guess(mut sample: Vec<Line<'_>>, mut options: EdgeListOptions) -> ReadResult<Layout> {
    let mut layout = Layout::default();
    declared::read(&sample, &mut options, &mut layout)?;
    sample.retain(|line| line.number > layout.skipped);
    for line in sample.iter_mut().filter(|_| layout.has_attributes) {
        *line = attributes::cut(*line).map_or(*line, |cut| cut.0);
    }
    layout.is_delimiter_guessed = options.delimiter.is_none();
    layout.delimiter = match options.delimiter {
        Some(b'"' | 128..) => {
            return Err(Syntax.at(1, "the `delimiter` must be ASCII, and not a quote"));
        }
        stated => stated.map_or_else(|| delimiter::find(&sample), Ok)?,
    };
    let rows: Vec<_> = delimiter::split(&sample, layout.delimiter).collect::<ReadResult<_>>()?;
    find_sizes(&rows, &options, &mut layout)?;
    if rows.is_empty() && layout.doubts.is_empty() {
        layout.refuse_if(Syntax.at(1, "the file has no edges"), |file| {
            file.edge_count() == 0
        });
    }
    header::find(
        &rows[usize::from(layout.sizes.is_some())..],
        &options,
        &mut layout,
    )?;
    Ok(layout)
}

/// Takes the first row for sizes if it is said to be, or if it cannot be an edge.
fn find_sizes(rows: &[Row], options: &EdgeListOptions, layout: &mut Layout) -> ReadResult<()> {
    let line = rows.first().map_or(1, |row| row.line);
    let sizes = rows
        .first()
        .and_then(|row| DeclaredSizes::from_row(row, line, layout.is_matrix));
    let could_be_edge = |sizes: &DeclaredSizes| {
        let fits = |id: &str| options.columns.is_some() || sizes.admits(id);
        let differs = |row: &Row| row.len() != rows[0].len() && fits(&row[0]) && fits(row.field(1));
        2 * rows.iter().filter(|row| differs(row)).count() < rows.len()
    };
    match (options.size_line, sizes) {
        (Some(false), _) | (None, None) => {}
        (_, None) => {
            return Err(Syntax.at(line, "expected `NODES EDGES`, or a square `N N ENTRIES`"));
        }
        (None, Some(sizes)) if could_be_edge(&sizes) => {
            let error = Ambiguous.at(line, "this is an edge or `NODES EDGES`: set `size_line`");
            layout.refuse_if(error, move |file| sizes.fit_all_but_first_edge(file));
        }
        (_, sizes) => (layout.skipped, layout.sizes) = (line, sizes),
    }
    Ok(())
}
