//! Loopless paths, cheapest first.
//!
//! | file | is |
//! |---|---|
//! | `ranking` | the loop, which splits the paths into families and gives the best of each |
//! | `forward` | one Dijkstra search from the starts, which goes only as far as the loop needs |
//! | `move_log` | the moves that it has seen, by their targets |
//! | `family` | the paths that end in the same moves |
//! | `detour` | the search for a family's cheapest path, backwards over the log |

mod detour;
mod family;
mod forward;
mod move_log;
mod ranking;

pub(crate) use ranking::Yen;
