//! The best path that the two halves of a query have found between them.

use super::length::PathLength;
use super::node_order::{NONE, NodeRank};

/// Where a path leaves the forward search, and where it joins the backward one. Those are the same
/// node, unless the path crosses the transit table.
#[derive(Clone, Copy)]
pub(super) struct MeetingPoint<L> {
    /// The length of the whole path.
    pub(super) length: L,
    pub(super) forward_end: NodeRank,
    pub(super) backward_end: NodeRank,
}

impl<L: PathLength> MeetingPoint<L> {
    pub(super) const NOT_FOUND: Self = Self {
        length: L::UNREACHED,
        forward_end: NONE,
        backward_end: NONE,
    };

    #[inline]
    pub(super) fn if_found(self) -> Option<Self> {
        (self.length < L::UNREACHED).then_some(self)
    }

    /// Takes the path on which both searches reach `rank`, if its `length` is an improvement.
    #[inline]
    pub(super) fn improve_at(&mut self, rank: NodeRank, length: L) {
        if length < self.length {
            *self = Self {
                length,
                forward_end: rank,
                backward_end: rank,
            };
        }
    }
}
