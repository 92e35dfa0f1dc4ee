//! What the test files share: inputs, oracles and assertions.

mod assertions;
pub mod commands;
mod edge_list;
pub mod engines;
pub mod files;
pub mod heap;
pub mod map;
pub mod network;
pub mod oracle;
pub mod random;
pub mod roads;
pub mod signed;
pub mod spaces;

pub(crate) use assertions::{assert_all_fail, assert_fails};
pub use assertions::{check, sorted};
pub use edge_list::{EdgeMoves, EdgePath, Edges, Route, edges};
