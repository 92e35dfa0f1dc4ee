//! Which state is next. BFS and 0-1 BFS need nothing from here: their queue is the list of states.
//!
//! | queue | for |
//! |---|---|
//! | [`MonotoneQueue`] | Dijkstra. It is a `ring` of buckets, a `radix` queue or a [`Heap`], by its keys |
//! | [`OpenList`] | A*. It is a `MonotoneQueue`, and a heap for the f-values that have `fallen` |

mod fallen;
mod heap;
mod monotone;
mod open_list;
mod radix;
mod ring;

pub(crate) use heap::Heap;
pub(crate) use monotone::MonotoneQueue;
pub(crate) use open_list::OpenList;
