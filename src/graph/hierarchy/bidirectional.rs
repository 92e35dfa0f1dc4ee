//! A query for one pair: an upward search from each end, and the best point for them to meet.
//!
//! Invariant: some shortest path only goes up and then only down. Either it turns at a node that
//! both searches reach, or it crosses the top of the hierarchy between an access node of each.

use super::core_search::CoreSearch;
use super::direction::Direction;
use super::length::PathLength;
use super::meeting_point::MeetingPoint;
use super::node_order::NodeRank;
use super::search_graph::SearchGraph;
use super::upward_search::UpwardSearch;
use crate::error::Fault;
use crate::fallible::TryPush;
use alloc::vec::Vec;

/// A search graph, and the scratch memory of the queries on it.
pub(super) struct BidirectionalSearch<'h, L: PathLength> {
    pub(super) graph: &'h SearchGraph<L>,
    pub(super) forward: UpwardSearch<L>,
    pub(super) backward: UpwardSearch<L>,
    pub(super) core: CoreSearch<L>,
    /// A many-to-many query keeps a source's distance to each transit node here.
    pub(super) transit_distances: Vec<L>,
}

impl<'h, L: PathLength> BidirectionalSearch<'h, L> {
    pub(super) fn new(graph: &'h SearchGraph<L>) -> Self {
        Self {
            graph,
            forward: UpwardSearch::new(Direction::Forward),
            backward: UpwardSearch::new(Direction::Backward),
            core: CoreSearch::new(),
            transit_distances: Vec::new(),
        }
    }

    /// Finds the meeting point of a shortest path, or `None` if there is no path.
    pub(super) fn run(
        &mut self,
        start: NodeRank,
        goal: NodeRank,
    ) -> Result<Option<MeetingPoint<L>>, Fault> {
        self.forward.run(self.graph, start)?;
        self.backward.run(self.graph, goal)?;

        let mut best = MeetingPoint::NOT_FOUND;
        self.meet_at_any_of(&self.forward.lower_nodes, &mut best);
        self.meet_at_any_of(&self.forward.access_nodes, &mut best);

        let upward = &self.graph.upward;
        if upward.has_core() {
            self.core
                .meet(upward, &mut self.forward, &mut self.backward, &mut best)?;
        } else {
            self.meet_across_transit_table(&mut best);
        }

        let is_found = best.length < L::UNREACHED;
        Ok(is_found.then_some(best))
    }

    /// Improves `best` by the paths that turn at one of `nodes`.
    #[inline]
    fn meet_at_any_of(&self, nodes: &[NodeRank], best: &mut MeetingPoint<L>) {
        for &rank in nodes {
            let length = self
                .forward
                .distance(rank)
                .plus(self.backward.distance(rank));
            best.improve_at(rank, length);
        }
    }

    /// Improves `best` by the paths between each forward access node and each backward one.
    fn meet_across_transit_table(&self, best: &mut MeetingPoint<L>) {
        let exits = &self.backward.access_nodes;
        for &entrance in &self.forward.access_nodes {
            let row = self.graph.transit.row(entrance);
            let rest_through =
                |exit: NodeRank| row[exit as usize].plus(self.backward.distance(exit));

            // Finding only the least length takes no branch. Its exit is seldom needed.
            let mut least_rest = L::UNREACHED;
            for &exit in exits {
                least_rest = least_rest.min(rest_through(exit));
            }
            let length = self.forward.distance(entrance).plus(least_rest);
            if length < best.length
                && let Some(&exit) = exits.iter().find(|&&exit| rest_through(exit) == least_rest)
            {
                *best = MeetingPoint {
                    length,
                    forward_end: entrance,
                    backward_end: exit,
                };
            }
        }
    }

    /// Fills `route` with the nodes of the path that the last run found, from start to goal. Its
    /// shortcuts are not unpacked.
    pub(super) fn trace_route(
        &self,
        meeting: MeetingPoint<L>,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        route.clear();
        route.try_extend(self.forward.path_back_from(meeting.forward_end))?;
        route.reverse();

        let SearchGraph {
            upward, transit, ..
        } = self.graph;
        transit.extend_route(upward, meeting.forward_end, meeting.backward_end, route)?;

        // The route already ends with the first node of the way down.
        let way_down = self.backward.path_back_from(meeting.backward_end);
        route.try_extend(way_down.skip(1))
    }
}
