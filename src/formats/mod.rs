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
//! read. What is broken or ambiguous is a [`ReadError`] that names the line. `docs/formats.md`
//! gives the rules and the limits.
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
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
