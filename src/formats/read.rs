//! The functions that read a graph.

use super::dimacs;
use super::edge_list::options::EdgeListOptions;
use super::error::ReadResult;
use super::graph_file::GraphFile;
use super::lines::Lines;
use std::io::BufRead;

/// Reads a DIMACS shortest-path file: `c` comments, an optional `p sp NODES ARCS` line, and
/// `a FROM TO WEIGHT` lines. After `p tw`, `p edge` or the like, the lines are `FROM TO` or
/// `e FROM TO`, and the graph is undirected. A source line, `n NODE`, is skipped.
///
/// # Errors
///
/// A line that is none of those, a bad weight, arcs or ids that disagree with the `p` line, or
/// a `p` line that is past the limits.
pub fn read_dimacs(reader: impl BufRead) -> ReadResult<GraphFile> {
    dimacs::read_lines(Lines::new(reader))
}

/// Reads a table of edges, one a row, and works out its delimiter, header and columns.
///
/// # Errors
///
/// A row that does not fit the others, a bad weight, other sizes than the file declares,
/// another format such as DOT or JSON, or a layout that could be read in two ways, which
/// [`EdgeListOptions`] can settle.
pub fn read_edge_list(reader: impl BufRead) -> ReadResult<GraphFile> {
    EdgeListOptions::new().read(reader)
}

/// Reads a DIMACS file or an edge list, whichever the text is.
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
