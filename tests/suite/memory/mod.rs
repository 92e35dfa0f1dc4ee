//! How much memory the crate takes, and what it does when there is none.

mod allocations;
mod depths;
#[cfg(target_os = "linux")]
mod exhaustion;
