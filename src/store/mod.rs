//! What a search knows about each state that it has discovered.
//!
//! States are listed in order of discovery, and an index into that list is a *node*. A [`Store`]
//! finds out whether a state is in the list, and whether a route to it is an improvement.
//!
//! | store | for | finds a state by | keeps its cost |
//! |---|---|---|---|
//! | [`HashedStore`] | states with no numbering | a hash table of nodes | in a [`CostKeeper`] |
//! | [`NumberedStore`] | numbered states | an array of nodes | in a [`CostKeeper`] |
//! | [`VisitedStore`] | BFS to a goal, on numbered states | an array of bytes | not at all |
//! | [`ZeroOneStore`] | 0-1 BFS to a goal, on numbered states | an array of bytes | not at all |
//! | [`CostArrayStore`] | integer costs to a goal, on small numbered states | an array of costs | there |
//!
//! A store lives for one query, and borrows its memory from the [`Tables`], which outlive it.
//! Moves reach a `HashedStore` in a [`Batch`]. The engines with loops of their own use a [`StateSet`]
//! or a [`DepthArray`], which are no `Store`s.

mod batch;
mod by_node;
mod cost_array;
mod costs;
mod depth_array;
mod dropped_starts;
mod hash_index;
mod hashed;
mod interface;
mod label_array;
mod numbered;
mod outcome;
mod overflows;
mod state_list;
mod state_set;
mod tables;
mod visited;
mod zero_one;

pub(crate) use batch::{Batch, Successor};
pub(crate) use by_node::ByNode;
pub(crate) use cost_array::{CostArrayStore, suits_cost_array};
pub(crate) use costs::{CostKeeper, Costs, NoCosts};
pub(crate) use depth_array::DepthArray;
#[cfg(feature = "rayon")]
pub(crate) use depth_array::DepthRun;
pub(crate) use hash_index::HashIndex;
pub(crate) use hashed::HashedStore;
pub(crate) use interface::{NodeStore, Store};
pub(crate) use numbered::NumberedStore;
pub(crate) use outcome::{Discovery, Outcome};
pub(crate) use state_list::StateList;
pub(crate) use state_set::StateSet;
pub(crate) use tables::Tables;
pub(crate) use visited::VisitedStore;
pub(crate) use zero_one::ZeroOneStore;
