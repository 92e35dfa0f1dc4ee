//! The readers of graph files.

mod as_saved;
mod layouts;
mod misreads;
mod writer;
