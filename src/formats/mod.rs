//! Readers for graph and map files. Feature `std`.
//!
//! | file | reader |
//! |---|---|
//! | DIMACS `.gr`, PACE | [`read_dimacs`] |
//! | an edge list: CSV, SNAP, KONECT, Matrix Market, networkx | [`read_edge_list`], or [`EdgeListOptions`] |
//! | either of those | [`read_graph`] |
//! | Moving AI `.map` and `.scen` | [`read_map`] or [`read_map_with`], [`read_scenarios`] |
//!
//! Each reads from any [`BufRead`](std::io::BufRead), in time and memory in proportion to the text
//! read. What is broken or ambiguous is a [`ReadError`] that names the line.
//!
//! ```
//! use pathseek::{Search, formats::read_graph};
//!
//! let file = read_graph("from,to,km\nOslo,Bergen,463\nBergen,Voss,107\n".as_bytes())?;
//! let graph = file.to_undirected_graph::<u32>()?;
//! let names = file.names();
//! let voss = names.node("Voss").unwrap();
//! let oslo = names.node("Oslo").unwrap();
//! let path = Search::new(&graph).start(voss).goal(oslo).path()?.unwrap();
//! assert_eq!(path.cost(), 570);
//! assert_eq!(names.name(path.states()[1]), Some("Bergen"));
//! # Ok::<(), pathseek::Error>(())
//! ```
//!
//! # In every format
//!
//! - The text is UTF-8, or UTF-16 with a byte-order mark. Other encodings are refused if they affect an
//!   id, a weight or a map, and do no harm in a comment or an unused column.
//! - Lines end in LF, CRLF or CR, and the last need not end. Blank lines are skipped.
//! - A line that begins with `#`, `%` or `//` is a comment.
//! - Keywords may be in any letter case.
//! - A weight is a finite number: `12`, `-0.5`, `5e-1`, or `0,5` where commas do not separate fields.
//!   A file uses one decimal mark. `1,234` is refused unless another weight shows that the comma is
//!   decimal, and so is `1.234` in a table with semicolons.
//!
//! # Limits
//!
//! Memory follows what has been read, and never what a large id claims. A `p` line or a map that
//! declares more nodes, arcs or cells than a limit is refused at once.
//!
//! | what | limit |
//! |---|---|
//! | a line, or a field whose quote stays open | 1 MiB |
//! | fields in a row of an edge list, up to the last that is not empty | 10,000 |
//! | nodes | 2³¹ − 1 |
//! | declared nodes that no edge touches | 262,144, and 8 more for each edge |
//! | arcs | 2³² − 1 |
//! | cells of a map | 2³¹ − 1 |

mod builder;
mod dimacs;
mod edge_list;
mod error;
mod graph_file;
mod lines;
mod map_file;
mod names;
mod number;
mod read;
mod scenario;
mod sizes;
mod weight_parser;
mod weights;

pub use edge_list::options::{Column, EdgeListOptions};
pub use error::{ReadError, ReadErrorKind};
pub use graph_file::GraphFile;
pub use map_file::{read_map, read_map_with};
pub use names::NodeNames;
pub use read::{read_dimacs, read_edge_list, read_graph};
pub use scenario::{Scenario, read_scenarios};
pub use weights::{FileWeight, WeightKind};
