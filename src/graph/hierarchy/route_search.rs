//! What a router asks of a search, in either kind of hierarchy.

use super::length::PathLength;
use super::meeting_point::MeetingPoint;
use super::node_order::NodeRank;
use crate::error::Fault;
use alloc::vec::Vec;

/// A node at which one half of a search begins.
#[derive(Clone, Copy)]
pub(super) struct SearchOrigin<L> {
    pub(super) rank: NodeRank,
    /// An origin at `UNREACHED` is ignored.
    pub(super) distance: L,
}

impl<L: PathLength> SearchOrigin<L> {
    #[inline]
    pub(super) fn at(rank: NodeRank) -> Self {
        Self {
            rank,
            distance: L::ZERO,
        }
    }
}

/// A search from both ends, and its scratch memory. It may be given another graph at each run.
pub(super) trait RouteSearch<L> {
    type Graph;

    /// Finds the meeting point of a shortest route from any of `starts` to any of `goals`. It is
    /// `None` if no route is shorter than `UNREACHED`, with the distances of its origins.
    fn run(
        &mut self,
        graph: &Self::Graph,
        starts: impl IntoIterator<Item = SearchOrigin<L>>,
        goals: impl IntoIterator<Item = SearchOrigin<L>>,
    ) -> Result<Option<MeetingPoint<L>>, Fault>;

    /// Fills `route` with the nodes of the route that the last run found, from start to goal. Its
    /// shortcuts are not unpacked.
    fn trace_route(
        &self,
        graph: &Self::Graph,
        meeting: MeetingPoint<L>,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault>;
}
