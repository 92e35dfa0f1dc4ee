//! What each engine promises beyond the right cost. Work is counted in calls, never timed.

mod a_star;
mod bidirectional;
mod every_engine;
mod ida_star;
