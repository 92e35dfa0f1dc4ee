//! petgraph's graphs as move sets.

mod copy;
mod edges;
mod incidence;
mod move_set;
mod view;

pub use move_set::{FromPetgraph, from_petgraph};
pub use view::PetgraphView;
