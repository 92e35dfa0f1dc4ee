//! Stored graphs: the crate's own `Graph`, and petgraph's.

mod building;
mod large;
mod petgraph_views;
mod small;
