//! Contraction hierarchies.

mod building;
mod queries;
mod saved;
