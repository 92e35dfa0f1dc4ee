//! Tables of edges. The first lines decide the layout, and every row must then fit it.

mod columns;
mod delimiter;
mod fields;
mod layout;

use super::error::{Quoted, refuse};
use super::graph_file::Builder;
use super::lines::{Line, Lines};
use super::number::is_numeric;
use super::{GraphFile, Result};
use fields::{Fields, SPACES};
use layout::{HOW_TO_SETTLE, Layout};
use std::io::BufRead;
use std::string::String;
use std::vec::Vec;

const SAMPLE_LINES: usize = 64;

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

fn is_delimiter(byte: u8) -> bool {
    byte.is_ascii() && byte != b'"'
}

/// Whether a line holds no edge: a comment, or a spreadsheet's empty row.
fn is_ignored(line: Line<'_>) -> bool {
    line.is_comment()
        || line.text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

/// The first lines that are not ignored, and what the comments among them declare.
#[derive(Default)]
struct Sample {
    lines: Vec<(u64, String)>,
    /// From a spreadsheet's `sep=;` line.
    delimiter: Option<u8>,
    /// From a SNAP comment such as `# Nodes: 3 Edges: 5`: its line, and the number of edges.
    declared_edges: Option<(u64, u64)>,
}

impl Sample {
    fn take(lines: &mut Lines<impl BufRead>) -> Result<Self> {
        let mut sample = Self::default();
        while sample.len() < SAMPLE_LINES {
            let Some(line) = lines.next()? else { break };
            let lower = line.text.to_lowercase();
            match lower.as_bytes() {
                _ if lower.starts_with("%%matrixmarket") => refuse!(
                    Syntax,
                    line.number,
                    "this is a Matrix Market file, whose size line would pass for an edge: remove this line and that one"
                ),
                &[b's', b'e', b'p', b'=', delimiter] if is_delimiter(delimiter) => {
                    sample.delimiter = Some(delimiter)
                }
                _ if !is_ignored(line) => sample.lines.push((line.number, line.text.into())),
                _ if sample.lines.is_empty() => {
                    let declared = declared_edges(&lower).map(|edges| (line.number, edges));
                    sample.declared_edges = sample.declared_edges.or(declared);
                }
                _ => {}
            }
        }
        Ok(sample)
    }

    fn len(&self) -> usize {
        self.lines.len()
    }

    fn number(&self, index: usize) -> u64 {
        self.lines.get(index).map_or(1, |line| line.0)
    }

    fn iter(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines.iter().map(|(number, text)| Line { number: *number, text })
    }

    /// Each line's fields, or none if it cannot be split.
    fn split(&self, delimiter: u8) -> Vec<Vec<String>> {
        let mut fields = Fields::new(delimiter);
        let split = |line| match fields.split(line) {
            Ok(()) => fields.iter().map(String::from).collect(),
            Err(_) => Vec::new(),
        };
        self.iter().map(split).collect()
    }
}

fn declared_edges(comment: &str) -> Option<u64> {
    let count = comment.split_once("edges:")?.1.split_whitespace().next()?;
    count.replace(',', "").parse().ok()
}

pub(super) fn read(mut lines: Lines<impl BufRead>, options: &EdgeListOptions) -> Result<GraphFile> {
    let sample = Sample::take(&mut lines)?;
    let layout = layout::detect(&sample, options)?;
    let (mut builder, mut fields) = (Builder::default(), Fields::new(layout.delimiter));
    let mut add_row = |line: Line<'_>| {
        fields.split(line)?;
        check_row(&fields, &layout, options, line)?;
        let weight = layout.columns.weight.map(|column| fields.get(column));
        builder.add_edge(layout.columns.ends.map(|end| fields.get(end)), weight, line.number)
    };
    sample.iter().skip(layout.skipped).try_for_each(&mut add_row)?;
    while let Some(line) = lines.next()? {
        if !is_ignored(line) {
            add_row(line)?;
        }
    }
    let file = builder.finish(false, lines.count())?;
    let found = file.edge_count() as u64;
    if let Some((line, declared)) = sample.declared_edges.filter(|&(_, declared)| found < declared)
    {
        refuse!(
            HeaderMismatch,
            line,
            "the header declares {declared} edges, but the file has {found}: it may be cut short"
        );
    }
    if let Some((line, word)) =
        layout.suspects.iter().find(|(_, word)| file.names().node(word).is_some())
    {
        refuse!(
            Ambiguous,
            *line,
            "this line looks like a header or a title, but {} is also a node: mend it, or {HOW_TO_SETTLE}",
            Quoted(word)
        );
    }
    Ok(file)
}

fn check_row(
    fields: &Fields,
    layout: &Layout,
    options: &EdgeListOptions,
    line: Line<'_>,
) -> Result<()> {
    let (columns, found, shown) = (layout.columns, fields.len(), Quoted(line.text));
    let by_spaces = layout.delimiter == SPACES;
    let mut needed = columns.ends.into_iter().chain(columns.weight);
    if found > columns.width
        || (by_spaces && found < columns.width)
        || needed.any(|column| fields.get(column).is_empty())
    {
        let (width, filled) =
            (columns.width, fields.iter().filter(|field| !field.is_empty()).count());
        refuse!(
            Syntax,
            line.number,
            "expected {width} fields but found {filled} in {shown}: mend the row, name the columns in a header, or begin the line with # if it is not an edge"
        );
    }
    if !layout.header.is_empty() && fields.iter().eq(&layout.header) {
        refuse!(Ambiguous, line.number, "this line repeats the header: remove it");
    }
    // Digits with a separator among them are a row split at the wrong character, not a name.
    let is_misread = |id: &str| match by_spaces {
        true => id.ends_with([',', ';']),
        false => {
            id.contains([' ', '\t', ';'])
                && id.split([' ', '\t', ';']).all(|part| part.is_empty() || is_numeric(part))
        }
    };
    let may_guess = options.delimiter.is_none() && !line.text.contains('"');
    if may_guess && columns.ends.iter().any(|&end| is_misread(fields.get(end))) {
        refuse!(
            Ambiguous,
            line.number,
            "{shown} mixes separators: use one throughout, quote the names, or set `delimiter`"
        );
    }
    Ok(())
}
