//! Tables of edges. `steps` calls everything else, in order: begin there.

mod check;
mod declared;
mod edges;
mod guess;
mod layout;
pub(super) mod options;
mod size_line;
mod split;
mod stated;
mod steps;
mod table;
mod words;
