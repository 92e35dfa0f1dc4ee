//! Searches of thousands of states: batched lookups, whole spaces, and many threads.

mod batches;
mod depths;
mod layers;
#[cfg(feature = "rayon")]
mod parallel;

/// Each test on random spaces takes one for each of these.
const SEEDS: std::ops::Range<u64> = 0..2;
