//! Contraction hierarchies.

mod between;
mod building;
mod customizable;
mod customizable_building;
mod edge_ids;
mod owned_routers;
mod queries;
mod saved;
mod tables;
