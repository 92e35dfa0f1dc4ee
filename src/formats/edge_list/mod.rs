//! Tables of edges. The first lines decide the layout, and every row must then fit it.

mod columns;
mod delimiter;
mod fields;
mod layout;
mod rows;
mod sample;

use super::error::refuse;
use super::lines::Lines;
use super::{GraphFile, Result};
use rows::Rows;
use sample::{Sample, is_delimiter, is_empty_row};
use std::io::BufRead;
use std::string::String;

/// Settles what [`read_edge_list`](super::read_edge_list) would otherwise work out or refuse.
///
/// ```
/// use pathseek::formats::EdgeListOptions;
///
/// let text = "from,to,km,minutes\na,b,12,9\n";
/// let file = EdgeListOptions::new().weight_column("minutes").read(text.as_bytes())?;
/// assert!(file.edges::<u32>()?.eq([(0, 1, 9)]));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct EdgeListOptions {
    delimiter: Option<u8>,
    header: Option<bool>,
    weight_column: Option<String>,
}

impl EdgeListOptions {
    /// Options that leave everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// The ASCII character between fields. `b' '` stands for any run of white space.
    pub fn delimiter(self, delimiter: u8) -> Self {
        Self { delimiter: Some(delimiter), ..self }
    }

    /// Whether the file has a header row.
    pub fn header(self, has_header: bool) -> Self {
        Self { header: Some(has_header), ..self }
    }

    /// The header's name for the column of weights, in any letter case.
    pub fn weight_column(self, name: impl Into<String>) -> Self {
        Self { weight_column: Some(name.into()), ..self }
    }

    /// Reads an edge list.
    ///
    /// # Errors
    ///
    /// Those of [`read_edge_list`](super::read_edge_list), a weight column that the file lacks, or
    /// a delimiter that is a quote or is not ASCII.
    pub fn read(&self, reader: impl BufRead) -> Result<GraphFile> {
        if self.delimiter.is_some_and(|delimiter| !is_delimiter(delimiter)) {
            refuse!(Syntax, 1, "the `delimiter` option must be ASCII, and not a quote");
        }
        read(Lines::new(reader), self)
    }
}

pub(super) fn read(mut lines: Lines<impl BufRead>, options: &EdgeListOptions) -> Result<GraphFile> {
    let sample = Sample::take(&mut lines)?;
    if sample.lines.is_empty() && sample.declared_edges.is_none() {
        refuse!(Syntax, lines.count(), "the file has no header and no edges");
    }
    let layout = layout::detect(&sample, options)?;
    let mut first_rows = sample.iter().skip(layout.skipped);
    let mut rows = Rows::new(layout);
    first_rows.try_for_each(|line| rows.add(line))?;
    sample.tight_comments().try_for_each(|line| rows.add(line))?;
    while let Some(line) = lines.next()? {
        if !is_empty_row(line) {
            rows.add(line)?;
        }
    }
    let file = rows.finish(lines.count())?;
    let found = file.edge_count() as u64;
    if let Some((line, declared)) = sample.declared_edges.filter(|&(_, declared)| found < declared)
    {
        refuse!(
            HeaderMismatch,
            line,
            "the header declares {declared} edges, but the file has {found}: it may be cut short"
        );
    }
    Ok(file)
}
