//! Grids, against a plain relaxation and plain geometry.

mod edits;
mod flow_fields;
mod jump_search;
mod moves;
mod reachability;
mod straight_lines;
mod unit_sizes;
