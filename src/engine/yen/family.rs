//! The paths that end in the same moves. A path is read backwards here, from its goal.

use super::move_log::LogId;
use crate::node::Node;
use alloc::vec::Vec;

/// A state on a path, and the way from there to the goal.
#[derive(Clone, Copy)]
pub(super) struct Waypoint<C> {
    pub(super) node: Node,
    /// The move by which the path goes on. The goal has none.
    pub(super) onward: Option<LogId>,
    pub(super) cost_to_goal: C,
}

/// A path or the end of one, from the goal backwards.
pub(super) type Suffix<C> = Vec<Waypoint<C>>;

/// The paths that end in the same waypoints, which are the family's *root*, and that enter the root
/// by none of the `banned` moves.
pub(super) struct Family<C> {
    /// The index of a suffix whose first `root_len` waypoints are the root.
    pub(super) parent: usize,
    pub(super) root_len: usize,
    /// They are sorted.
    pub(super) banned: Vec<LogId>,
    /// How many states a search may settle before it makes way for a family that may be cheaper.
    pub(super) patience: usize,
    /// Once found, the waypoints of its cheapest path beyond the root, as far as the one from which
    /// that path follows the shortest-path tree.
    pub(super) detour: Suffix<C>,
}

impl<C> Family<C> {
    pub(super) fn new(parent: usize, root_len: usize, banned: Vec<LogId>) -> Self {
        Self {
            parent,
            root_len,
            banned,
            patience: 0,
            detour: Vec::new(),
        }
    }

    /// Whether it holds every path to its goal, so that the one in the tree is its cheapest.
    pub(super) fn is_whole_goal(&self) -> bool {
        self.banned.is_empty()
    }

    pub(super) fn allows(&self, entering: LogId) -> bool {
        self.banned.binary_search(&entering).is_err()
    }
}
