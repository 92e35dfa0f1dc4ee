//! A query for one route: an upward search from each end, and the best point for them to meet.
//!
//! Invariant: some shortest path only goes up and then only down. Either it turns at a node that
//! both searches reach, or it crosses the top of the hierarchy between an access node of each.

use super::core_search::CoreSearch;
use super::direction::Direction;
use super::length::PathLength;
use super::meeting_point::MeetingPoint;
use super::node_order::NodeRank;
use super::route_search::{RouteSearch, SearchOrigin};
use super::search_graph::SearchGraph;
use super::transit_table::TransitTable;
use super::upward_search::UpwardSearch;
use crate::error::Fault;
use crate::fallible::TryPush;
use alloc::vec::Vec;

/// The scratch memory of the queries on a search graph.
pub(super) struct BidirectionalSearch<L> {
    forward: UpwardSearch<L>,
    backward: UpwardSearch<L>,
    pub(super) core: CoreSearch<L>,
    /// A query with one origin and many answers keeps its distances here, by rank.
    distances: Vec<L>,
}

impl<L: PathLength> BidirectionalSearch<L> {
    pub(super) fn new() -> Self {
        Self {
            forward: UpwardSearch::new(Direction::Forward),
            backward: UpwardSearch::new(Direction::Backward),
            core: CoreSearch::new(),
            distances: Vec::new(),
        }
    }

    pub(super) fn side(&mut self, direction: Direction) -> &mut UpwardSearch<L> {
        match direction {
            Direction::Forward => &mut self.forward,
            Direction::Backward => &mut self.backward,
        }
    }

    /// Joins the last runs of the two upward searches. In a core it takes both further, and so uses
    /// them up. Otherwise either can meet another.
    pub(super) fn meet(
        &mut self,
        graph: &SearchGraph<L>,
    ) -> Result<Option<MeetingPoint<L>>, Fault> {
        let mut best = MeetingPoint::NOT_FOUND;
        self.meet_at_any_of(&self.forward.lower_nodes, &mut best);
        self.meet_at_any_of(&self.forward.access_nodes, &mut best);

        if graph.upward.has_core() {
            self.core.meet(
                &graph.upward,
                &mut self.forward,
                &mut self.backward,
                &mut best,
            )?;
        } else {
            self.meet_across(&graph.transit, &mut best);
        }
        Ok(best.if_found())
    }

    /// Runs one upward search, and takes it on to every node of the top. Returns that search, and
    /// the distances of the first `rank_count` ranks. Those below the top are `UNREACHED`.
    pub(super) fn run_through_top(
        &mut self,
        graph: &SearchGraph<L>,
        direction: Direction,
        origin: NodeRank,
        rank_count: usize,
    ) -> Result<(&UpwardSearch<L>, &mut [L]), Fault> {
        let search = match direction {
            Direction::Forward => &mut self.forward,
            Direction::Backward => &mut self.backward,
        };
        search.run(graph, [SearchOrigin::at(origin)])?;

        let distances = &mut self.distances;
        distances.try_refill(rank_count, L::UNREACHED)?;
        if graph.upward.has_core() {
            self.core.settle_all(&graph.upward, search)?;
            for &rank in &search.access_nodes {
                distances[rank as usize] = search.distance(rank);
            }
        } else {
            for &rank in &search.access_nodes {
                let distance = search.distance(rank);
                graph
                    .transit
                    .relax_through(rank, distance, direction, distances);
            }
        }
        Ok((search, distances))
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
    fn meet_across(&self, transit: &TransitTable<L>, best: &mut MeetingPoint<L>) {
        let exits = &self.backward.access_nodes;
        for &entrance in &self.forward.access_nodes {
            let row = transit.row(entrance);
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
}

impl<L: PathLength> RouteSearch<L> for BidirectionalSearch<L> {
    type Graph = SearchGraph<L>;

    fn run(
        &mut self,
        graph: &SearchGraph<L>,
        starts: impl IntoIterator<Item = SearchOrigin<L>>,
        goals: impl IntoIterator<Item = SearchOrigin<L>>,
    ) -> Result<Option<MeetingPoint<L>>, Fault> {
        self.forward.run(graph, starts)?;
        self.backward.run(graph, goals)?;
        self.meet(graph)
    }

    fn trace_route(
        &self,
        graph: &SearchGraph<L>,
        meeting: MeetingPoint<L>,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        route.clear();
        route.try_extend(self.forward.path_back_from(meeting.forward_end))?;
        route.reverse();

        let SearchGraph {
            upward, transit, ..
        } = graph;
        transit.extend_route(upward, meeting.forward_end, meeting.backward_end, route)?;

        // The route already ends with the first node of the way down.
        let way_down = self.backward.path_back_from(meeting.backward_end);
        route.try_extend(way_down.skip(1))
    }
}
