//! Maps of square cells.
//!
//! A [`Grid`] of open cells and walls gives [`FourWay`] and [`EightWay`] moves, and a
//! [`JumpSearch`]. A [`CostGrid`] gives each cell a cost of entry. Each move set is numbered and
//! [`Reversible`](crate::Reversible), and has an admissible `heuristic`. A start or goal on a
//! wall or off the map is [`UnknownState`](crate::Error::UnknownState).
//!
//! Both kinds of map can be edited. To keep a search warm through edits, let it own its map, as
//! [`Grid::into_eight_way`] shows. A [`FlowField`] leads any number of units to the same goals, and
//! repairs itself after each edit.
//!
//! Each move set also says whether a goal [`is_reachable`](CostGrid::is_reachable). A map can
//! [`smooth`](Grid::smooth) a path, and give the map [`for_unit_size`](Grid::for_unit_size) of a
//! wider unit. A `Grid` has [`line_of_sight`](Grid::line_of_sight).
//!
//! ```
//! use pathseek::{Search, grid::Grid};
//!
//! let grid = Grid::from_text("..#.\n..#.\n....", |c| c != '#')?;
//! let moves = grid.four_way();
//! let goal = (3, 0);
//! let path = Search::new(moves).start((0, 0)).goal(goal).heuristic(moves.heuristic(goal)).path()?;
//! assert_eq!(path.unwrap().cost(), 7);
//! # Ok::<(), pathseek::Error>(())
//! ```

// The maps, and what they are made of.
mod bitmap;
mod cell;
mod costs;
mod direction;
mod least_cost;
mod map;
mod shape;
#[cfg(feature = "serde")]
mod stored;
mod terrain;

// The moves and searches over them.
mod eight_way;
mod flood;
mod flow;
mod four_way;
mod jump;
mod steps;

// Straight lines, and wide units.
mod sight;
mod smooth;
mod unit_size;

pub use cell::Cell;
pub use costs::CostGrid;
pub use eight_way::{EightWay, OwnedEightWay};
pub use flow::{FlowField, FlowMoves};
pub use four_way::{FourWay, OwnedFourWay};
pub use jump::JumpSearch;
pub use map::Grid;
pub use steps::Diagonals;
pub use terrain::Terrain;
