//! The order of the nodes by importance.
//!
//! A node's *rank* is its position in that order. Rank 0 is the top: the most important node, which
//! was contracted last. So a *higher* node has a *smaller* number, and an upward edge leads to a
//! smaller number. Many papers count the other way. This way, the core and the transit table are
//! the ranks `0..n`, and a rank indexes them directly.

use alloc::vec::Vec;

/// A node's rank. A finished hierarchy names every node by it.
pub(super) type NodeRank = u32;

/// Stands for no node, no rank or no index.
pub(super) const NONE: u32 = u32::MAX;

/// The map from nodes to ranks, and its inverse.
#[derive(Clone)]
pub(super) struct NodeOrder {
    /// The rank of each node, or `NONE` for a hole.
    pub(super) ranks: Vec<NodeRank>,
    /// The node that has each rank.
    pub(super) nodes: Vec<u32>,
}

impl NodeOrder {
    /// It is `None` for a hole, and for a number past the last node.
    #[inline]
    pub(super) fn rank_of(&self, node: u32) -> Option<NodeRank> {
        let rank = *self.ranks.get(node as usize)?;
        (rank != NONE).then_some(rank)
    }
}
