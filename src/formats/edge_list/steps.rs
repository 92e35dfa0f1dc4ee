//! The steps by which an edge list is read.
//!
//! A row is skipped only if it cannot be an edge, and is an edge only if nothing shows it to be
//! something else. A file with a row that could be either is refused.

use super::check::{adjacency, commented_header, first_edge, other_formats};
use super::check::{row_numbers, rule, skipped_rows};
use super::declared::preamble;
use super::edges;
use super::guess::{columns, delimiter, header, sizes};
use super::layout::Layout;
use super::options::EdgeListOptions;
use super::split::sample;
use super::split::splitter::Delimiter;
use super::stated::Stated;

use crate::formats::error::ReadResult;
use crate::formats::graph_file::GraphFile;
use crate::formats::lines::{Line, Lines};
use std::io::BufRead;

impl EdgeListOptions {
    /// Reads an edge list.
    ///
    /// # Errors
    ///
    /// Those of [`read_edge_list`](crate::formats::read_edge_list), a column that the file lacks,
    /// other than two or three different `columns`, or a delimiter that is a quote, a line break
    /// or not ASCII.
    pub fn read(&self, reader: impl BufRead) -> ReadResult<GraphFile> {
        self.read_lines(Lines::new(reader))
    }

    pub(in crate::formats) fn read_lines(
        &self,
        mut lines: Lines<impl BufRead>,
    ) -> ReadResult<GraphFile> {
        // Decode the first lines. They alone decide the layout.
        let sample = sample::peek(&mut lines)?;
        other_formats::check(&sample)?;

        // Take what the file declares, and let the options overrule it.
        let mut stated = preamble::read(&sample)?;
        stated.apply(self)?;

        // Split the rows below the declarations, and guess the rest.
        let body = preamble::body(&sample, &stated);
        let layout = guess_layout(&body, stated)?;
        adjacency::check_columns(&layout)?;
        commented_header::check(&body, &layout)?;
        skipped_rows::check_shapes(&layout)?;

        // Read every row by that layout, and check the guesses against the whole graph.
        let file = edges::read(lines, &layout)?;
        skipped_rows::check_words(&layout, &file)?;
        first_edge::check(&layout, &file)?;
        Ok(file)
    }
}

fn guess_layout(body: &[Line<'_>], stated: Stated) -> ReadResult<Layout> {
    let delimiter = match stated.delimiter {
        Some(delimiter) => delimiter,
        None => {
            adjacency::check_notation(body)?;
            delimiter::guess(body)?
        }
    };
    let outcomes = sample::rows(body, delimiter);
    let mut rows = outcomes.into_iter().collect::<ReadResult<_>>()?;
    let size_line = sizes::take_size_line(&mut rows, &stated)?;
    let top = header::divide(rows, &stated)?;
    // These would derail the guess of the columns, and its message would name the wrong cause.
    rule::check(&top)?;
    row_numbers::check(&top, &stated)?;
    adjacency::check_widths(&top, &stated)?;
    let columns = columns::guess(&top, &stated, delimiter)?;
    Ok(Layout {
        has_tabs: delimiter == Delimiter::WhiteSpace && sample::has_tabs(body, &top.edges),
        stated,
        delimiter,
        size_line,
        top,
        columns,
    })
}
