//! Contraction hierarchies.

mod building;
mod edge_ids;
mod queries;
mod saved;
