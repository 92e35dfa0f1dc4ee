//! The options that end a search early.

mod cancellation;
mod max_cost;
mod max_states;
