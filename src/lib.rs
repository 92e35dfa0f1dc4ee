//! Fast, checked shortest paths over any state space.
//!
//! Describe a problem once, as a [`Moves`]: a state's neighbours and their weights. Every engine
//! then runs on it.
//!
//! ```
//! use pathseek::{Moves, Search, dijkstra, from_fn};
//!
//! let moves = from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
//! let path = dijkstra(&moves, 1, |&x| x == 8)?.unwrap();
//! assert_eq!((path.cost(), path.states()), (13, &[1, 2, 4, 8][..]));
//!
//! // Numbered states run on arrays, and a `Search` keeps those from query to query.
//! let mut search = Search::new(moves.filter_states(|&x| x < 1000).indexed(1000, |&x| x as usize));
//! assert_eq!(search.start(1).goal(8).cost()?, Some(13));
//! assert_eq!(search.start(1).tree()?.len(), 999);
//! # Ok::<(), pathseek::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | describe a problem | [`from_fn`], [`from_neighbors`], [`from_emit`], [`from_fn_mut`], [`from_try_fn`], [`from_timed_fn`], or your own [`Moves`] and [`Weight`] |
//! | search a graph or a map | [`graph`], [`grid`], `from_petgraph`, `formats` |
//! | ask once | [`bfs`], [`zero_one_bfs`], [`dijkstra`], [`count_shortest_paths`] |
//! | ask again, or ask for more: many starts, limits, trees, all shortest paths, A*, IDA*, bidirectional search, a search in steps | [`Search`] and its [`Query`](search::Query) |
//! | weigh one cost against another | [`pareto_paths`](search::Query::pareto_paths), [`path_within`](search::Query::path_within) |
//! | map a whole puzzle | [`level_sizes`](search::Query::level_sizes), [`depths`](search::Query::depths) |
//! | ask a road graph for many routes, or a table of costs | [`graph::Hierarchy`], or [`graph::CustomizableHierarchy`] if its weights change |
//! | steer many units across a map | [`grid::FlowField`] |
//! | use negative weights | [`bellman_ford`](search::Query::bellman_ford) |
//! | know the cost between every two nodes | [`graph::AllPairs`] |
//! | solve Baekjoon's hide and seek | [`shortest_time`], [`hide_and_seek`] |
//!
//! `Ok(Some(_))` is a shortest answer, or one within the factor that was asked for. `Ok(None)`
//! means that no path exists. A search that met bad input or gave up is always an [`Error`]. A
//! closure's weights are checked only as the search meets them. What these pages hide, such as a
//! `Deref` that only words a compile error, is no part of the API.
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`, and has no `unsafe` code. `std` and `petgraph` are on by
//! default.
//!
//! - `std`: the file readers in `formats`.
//! - `petgraph`: `from_petgraph`, and conversions to and from petgraph 0.8.
//! - `rayon`: [`graph::AllPairs`] and a hierarchy's tables use rayon's current pool, which
//!   changes no answer. A query gets the option `parallel`.
//! - `serde`: [`Path`], [`Count`], the weights, [`graph::Graph`], [`grid::Grid`] and
//!   [`grid::CostGrid`] can be saved, and are checked as they are read.

#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod debug;
mod engine;
mod error;
mod fallible;
#[cfg(feature = "std")]
pub mod formats;
pub mod graph;
pub mod grid;
pub mod hide_and_seek;
#[cfg(all(doctest, feature = "std", feature = "petgraph"))]
mod manual;
pub mod moves;
mod node;
mod path;
#[cfg(feature = "petgraph")]
mod petgraph_view;
mod queue;
pub mod search;
pub mod space;
mod store;
#[cfg(feature = "serde")]
mod stored;
mod weight;

pub use error::{Error, Result};
pub use hide_and_seek::{
    shortest_route, shortest_time, shortest_time_and_ways, shortest_time_free_teleport,
};
#[cfg(target_has_atomic = "ptr")]
pub use moves::from_try_fn;
pub use moves::{
    CostOf, Moves, Reversible, from_emit, from_fn, from_fn_mut, from_neighbors, from_timed_fn,
};
pub use path::{Count, Path};
#[cfg(feature = "petgraph")]
pub use petgraph::{self, visit::EdgeRef};
#[cfg(feature = "petgraph")]
pub use petgraph_view::{FromPetgraph, PetgraphView, from_petgraph};
pub use search::{
    Depths, OwnedTree, Progress, Reached, Search, ShortestPathDag, ShortestPaths, SignedTree,
    Stepper, Tree, bfs, count_shortest_paths, dijkstra, zero_one_bfs,
};
pub use weight::{
    Cost, Estimate, ExactWeight, Labeled, SignedWeight, Unit, UnitWeight, Weight, ZeroOne,
    ZeroOneWeight,
};
