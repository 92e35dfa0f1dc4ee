//! Grids, against a plain relaxation.

mod edits;
mod jump_search;
mod moves;
