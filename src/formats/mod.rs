//! Readers for graph and map files. Feature `std`.
//!
//! | file | reader |
//! |---|---|
//! | DIMACS `.gr`, PACE | [`read_dimacs`] |
//! | an edge list: CSV, SNAP, KONECT, Matrix Market, networkx | [`read_edge_list`], or [`EdgeListOptions`] |
//! | either of those | [`read_graph`] |
//! | Moving AI `.map` and `.scen` | [`read_map`], [`read_scenarios`] |
//!
//! Each reads from any [`BufRead`], in time and memory in proportion to the text read. What is
//! broken or ambiguous is a [`ReadError`] that names the line. `docs/formats.md` gives the rules
//! and the limits.
//!
//! ```
//! use pathseek::{Search, formats::read_graph};
//!
//! let file = read_graph("from,to,km\nOslo,Bergen,463\nBergen,Voss,107\n".as_bytes())?;
//! let (graph, names) = (file.to_undirected_graph::<u32>()?, file.names());
//! let (voss, oslo) = (names.node("Voss").unwrap(), names.node("Oslo").unwrap());
//! let path = Search::new(&graph).start(voss).goal(oslo).path()?.unwrap();
//! assert_eq!((path.cost(), names.name(path.states()[1])), (570, Some("Bergen")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dimacs;
mod edge_list;
mod error;
mod graph_file;
mod lines;
mod moving_ai;
mod names;
mod number;
mod sizes;
mod weights;

pub use edge_list::{Column, EdgeListOptions};
pub use error::{ReadError, ReadErrorKind};
pub use graph_file::GraphFile;
pub use moving_ai::{Scenario, read_map, read_scenarios};
pub use names::NodeNames;
pub use weights::{FileWeight, WeightKind};

use lines::Lines;
use std::io::BufRead;

type Result<T> = core::result::Result<T, ReadError>;

/// Reads a DIMACS shortest-path file: `c` comments, an optional `p sp NODES ARCS` line, and
/// `a FROM TO WEIGHT` lines. After `p tw`, `p edge` or the like, the lines are `FROM TO` or
/// `e FROM TO`, and the graph is undirected.
///
/// # Errors
///
/// A line that is none of those, a bad weight, or arcs or ids that disagree with the `p` line.
pub fn read_dimacs(reader: impl BufRead) -> Result<GraphFile> {
    dimacs::read(Lines::new(reader))
}

/// Reads a table of edges, one a row, and works out its delimiter, header and columns.
///
/// # Errors
///
/// A row that does not fit the others, a bad weight, other sizes than the file declares, or
/// a layout that could be read in two ways, which [`EdgeListOptions`] can settle.
pub fn read_edge_list(reader: impl BufRead) -> Result<GraphFile> {
    EdgeListOptions::new().read(reader)
}

/// Reads a DIMACS file or an edge list, whichever the text is.
///
/// # Errors
///
/// Those of [`read_dimacs`] or of [`read_edge_list`].
pub fn read_graph(reader: impl BufRead) -> Result<GraphFile> {
    let mut lines = Lines::new(reader);
    if dimacs::is_next_in(&mut lines)? {
        dimacs::read(lines)
    } else {
        EdgeListOptions::new().read_lines(lines)
    }
}
