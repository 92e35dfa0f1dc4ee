//! Jump point search (Harabor and Grastien, 2011 and 2014).
//!
//! Read `astar` first, and then `expander`, which finds a jump point's successors in the
//! `jump_table`. `connectivity` answers at once for a goal that cannot be reached.

mod astar;
mod connectivity;
mod directions;
mod expander;
mod jump_points;
mod jump_search;
mod jump_table;
mod length;
mod open_list;
mod patch;
mod path;
mod rectangle;

pub use jump_search::JumpSearch;
