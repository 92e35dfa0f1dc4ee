//! Flow fields: a shortest route from every cell to its nearest goal, kept true through edits.
//!
//! | file | job |
//! |---|---|
//! | `field` | the public type, which checks its input and edits the map |
//! | `moves` | what differs between four-way and eight-way moves |
//! | `routes` | each cell's cost and next step |
//! | `cell_queue` | the cells that wait in a search |
//! | `settle` | Dijkstra's algorithm, backwards from the goals or from around some damage |
//! | `grow` | a whole field, by a quicker search where the moves are four-way |
//! | `repair` | which routes an edit breaks |

mod cell_queue;
mod field;
mod grow;
mod moves;
mod repair;
mod routes;
mod settle;

pub use field::{FlowField, FlowMoves};
