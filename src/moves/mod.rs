//! Describing a problem: the traits, the closure move sets and their adapters.

mod adapters;
mod backwards;
mod closures;
mod expand;
mod filter;
mod indexed;
mod move_set;
mod pointers;
mod searchable;
mod stateful;
mod unweighted;

pub use adapters::{FilterStates, Indexed, Reversed, Symmetric, Unweighted, WithMovesInto};
pub use closures::{Emitter, FromEmit, FromFn, FromNeighbors, from_emit, from_fn, from_neighbors};
pub use move_set::{Moves, Reversible};
pub use searchable::{CostOf, Searchable};
#[cfg(target_has_atomic = "ptr")]
pub use stateful::from_try_fn;
pub use stateful::{Fallible, FromFnMut, Timed, from_fn_mut, from_timed_fn};

pub(crate) use expand::{EitherWay, Expand, Travel};
