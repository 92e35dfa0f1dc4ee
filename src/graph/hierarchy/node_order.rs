//! The order of the nodes by importance.
//!
//! A node's *rank* is its position in that order. Rank 0 is the top: the most important node, which
//! was contracted last. So a *higher* node has a *smaller* number, and an upward edge leads to a
//! smaller number. Many papers count the other way. This way, the core and the transit table are
//! the ranks `0..n`, and a rank indexes them directly.

use crate::{Error, Result};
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
    /// It fails for a hole, and for a number past the last node.
    #[inline]
    pub(super) fn rank_of(&self, node: u32) -> Result<NodeRank> {
        match self.ranks.get(node as usize) {
            Some(&rank) if rank != NONE => Ok(rank),
            _ => Err(Error::UnknownState),
        }
    }

    /// Checks that `rank_of` would fail for none of `nodes`.
    #[inline]
    pub(super) fn check_nodes(&self, nodes: &[u32]) -> Result<()> {
        let has_holes = self.nodes.len() < self.ranks.len();
        if has_holes {
            for &node in nodes {
                self.rank_of(node)?;
            }
        } else if let Some(greatest) = nodes.iter().copied().max() {
            self.rank_of(greatest)?;
        }
        Ok(())
    }
}
