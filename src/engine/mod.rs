//! The algorithms, one to a file, which opens with its invariant.
//!
//! | files | are |
//! |---|---|
//! | `bfs`, `zero_one`, `dijkstra`, `count`, `astar` | the five engines |
//! | `relax` | the step that they share: follow a state's moves, and keep the routes that improve |
//! | `interface`, `problem`, `cancel`, `run` | what an engine is, what it is given, and how it is started |
//! | `explored`, `parents` | what it leaves behind, from which the answers are read |
//! | `bidirectional`, `yen`, `all_paths` | algorithms that pause an engine and run it again |
//! | `reversal_check` | a debug build's check of a bidirectional search |
//! | `replay` | the weights of a timed path, after A* |
//! | `pareto`, `walks` | searches that settle a state many times: for each trade-off, or each walk |
//! | `closest` | a heuristic for `astar` that notes the closest state |
//! | `depths`, `parallel` | BFS that keeps little, and BFS on many threads |
//! | `ida`, `bellman_ford` | algorithms with loops of their own, over an `ida_path` and a `forest` |

pub(crate) mod all_paths;
pub(crate) mod astar;
pub(crate) mod bellman_ford;
pub(crate) mod bfs;
pub(crate) mod bidirectional;
pub(crate) mod cancel;
pub(crate) mod closest;
pub(crate) mod count;
pub(crate) mod depths;
pub(crate) mod dijkstra;
pub(crate) mod explored;
mod forest;
pub(crate) mod ida;
mod ida_path;
pub(crate) mod interface;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
pub(crate) mod parents;
pub(crate) mod pareto;
pub(crate) mod problem;
mod relax;
pub(crate) mod replay;
pub(crate) mod reversal_check;
pub(crate) mod run;
pub(crate) mod walks;
pub(crate) mod yen;
pub(crate) mod zero_one;
