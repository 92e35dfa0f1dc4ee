//! One step of a route, and what a graph must tell of it for the route to be unpacked.

use super::direction::Direction;
use super::node_order::NodeRank;

/// An edge, as a route takes it. It may be an arc or a shortcut.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub(super) edge: u32,
    pub(super) from: NodeRank,
    pub(super) to: NodeRank,
}

impl Hop {
    /// The direction of the search that takes this hop: forward if it leads up.
    #[inline]
    pub(super) fn direction(self) -> Direction {
        Direction::upward_along(self.from, self.to)
    }

    /// The hop to `via` by the first of `edges`, and the hop on from there by the second.
    #[inline]
    pub(super) fn split_at(self, via: NodeRank, edges: [u32; 2]) -> [Self; 2] {
        let first = Self {
            edge: edges[0],
            from: self.from,
            to: via,
        };
        let second = Self {
            edge: edges[1],
            from: via,
            to: self.to,
        };
        [first, second]
    }
}

/// A graph of arcs and shortcuts.
pub(super) trait ShortcutGraph {
    /// The hop from one node to the other, if an edge leads that way.
    fn hop_between(&self, from: NodeRank, to: NodeRank) -> Option<Hop>;

    fn is_shortcut(&self, hop: Hop) -> bool;

    /// The two hops that a shortcut stands for, in order.
    fn halves(&self, shortcut: Hop) -> [Hop; 2];
}
