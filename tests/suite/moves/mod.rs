//! The ways to describe a move set.

mod adapters;
mod fallible;
mod states;
