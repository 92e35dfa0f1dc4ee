//! The Baekjoon hide-and-seek problems, as move sets.
//!
//! A seeker at `n` on a number line looks for a hider at `k`. From `x` the seeker walks to
//! `x - 1` or `x + 1` in one second, or teleports to `2x`.
//!
//! | problem | a teleport takes | the answer | move set | with no search |
//! |---|---|---|---|---|
//! | 1697 | 1 s | the least time | [`Classic`] | [`shortest_time`] |
//! | 12851 | 1 s | that, and the number of ways | [`CountWays`] | [`shortest_time_and_ways`] |
//! | 13549 | 0 s | the least time | [`FreeTeleport`] | [`shortest_time_free_teleport`] |
//! | 13913 | 1 s | a fastest route | [`Classic`] | [`shortest_route`] |
//!
//! ```
//! use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport, Step};
//!
//! assert_eq!(Classic::default().solve(5, 17)?, 4);
//! assert_eq!(CountWays::default().solve(5, 17)?.paths, 2);
//! assert_eq!(FreeTeleport::default().solve(5, 17)?, 2);
//! assert_eq!(Classic::up_to(7).times_from(3)?, [3, 2, 1, 0, 1, 2, 1, 2]);
//!
//! let path = pathseek::bfs(Classic::default().labeled(), 5, |&x| x == 9)?.unwrap();
//! assert!(path.labels().eq(&[Step::Teleport, Step::WalkBack]));
//! # Ok::<(), pathseek::Error>(())
//! ```

mod halving;
mod line;
mod move_sets;
mod route;
mod step;

pub use halving::{shortest_time, shortest_time_and_ways, shortest_time_free_teleport};
pub use move_sets::{Classic, CountWays, FreeTeleport, LabeledSteps};
pub use route::{Route, shortest_route};
pub use step::Step;
