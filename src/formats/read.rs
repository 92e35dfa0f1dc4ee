//! The functions that read a graph.

use super::dimacs;
use super::edge_list::options::EdgeListOptions;
use super::error::ReadResult;
use super::graph_file::GraphFile;
use super::lines::Lines;
use std::io::BufRead;

/// Reads a DIMACS shortest-path file, or an undirected graph in the style of PACE.
///
/// ```
/// let file = pathseek::formats::read_dimacs("p sp 3 2\na 1 2 40\na 2 3 2\n".as_bytes())?;
/// assert!(file.edges::<u32>()?.eq([(0, 1, 40), (1, 2, 2)]));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
///
/// | line | meaning |
/// |---|---|
/// | `c ...`, or any other line that begins with `c` | a comment |
/// | `p sp NODES ARCS` | the [sizes](read_edge_list#declared-sizes), which are optional |
/// | `a FROM TO WEIGHT` | an arc; loops, parallel arcs and zero weights are kept |
/// | `n NODE` | a proposed source, which is skipped |
/// | `p edge NODES EDGES`, `col`, or PACE's `tw`, `td`, `tdp`, `tww`, `vc`, `cep`, `ds`, `ocr` | an undirected graph, whose lines are `FROM TO` or `e FROM TO` |
///
/// Ids are numbers, so `007` is node `7`.
///
/// # Errors
///
/// A line that is none of those, a bad weight, arcs or ids that disagree with the `p` line, or
/// a `p` line that is past the limits.
pub fn read_dimacs(reader: impl BufRead) -> ReadResult<GraphFile> {
    dimacs::read_lines(Lines::new(reader))
}

/// Reads a table with one edge in each row. It takes what the file declares, and guesses the rest:
/// the delimiter, the header and the columns. To state those yourself, use [`EdgeListOptions`].
///
/// ```
/// let file = pathseek::formats::read_edge_list("to;from;km\nMoss;Oslo;59,5\n".as_bytes())?;
/// let (from, _, km) = file.edges::<f64>()?.next().unwrap();
/// assert_eq!((file.names().name(from), km), (Some("Oslo"), 59.5));
/// # Ok::<(), pathseek::formats::ReadError>(())
/// ```
///
#[doc = include_str!("edge_list/rules.md")]
///
/// # Errors
///
/// A row that does not fit the others, a bad weight, other sizes than the file declares,
/// another format such as DOT or JSON, or a layout that could be read in two ways, which
/// [`EdgeListOptions`] can settle.
pub fn read_edge_list(reader: impl BufRead) -> ReadResult<GraphFile> {
    EdgeListOptions::new().read(reader)
}

/// Reads a DIMACS file or an edge list. The text is DIMACS if its first line, apart from comments,
/// is a `p` or an `a` line.
///
/// # Errors
///
/// Those of [`read_dimacs`] or of [`read_edge_list`].
pub fn read_graph(reader: impl BufRead) -> ReadResult<GraphFile> {
    let mut lines = Lines::new(reader);
    if dimacs::is_dimacs(&mut lines)? {
        dimacs::read_lines(lines)
    } else {
        EdgeListOptions::new().read_lines(lines)
    }
}
