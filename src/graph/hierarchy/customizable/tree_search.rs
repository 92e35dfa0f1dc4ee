//! A query by the elimination tree, which needs no priority queue.
//!
//! All that an upward search can reach are the ancestors of its origins. Invariant: they are taken
//! from the lowest rank up, so a node's distance is final when its turn comes, unless it is too
//! great to beat the best route so far.

use super::metric::Metric;
use super::structure::Structure;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled};
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::length::PathLength;
use crate::graph::hierarchy::meeting_point::MeetingPoint;
use crate::graph::hierarchy::node_order::{NONE, NodeRank};
use crate::graph::hierarchy::route_search::{RouteSearch, SearchOrigin};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The scratch memory of the queries on a metric.
pub(super) struct TreeSearch<L> {
    forward: AncestorSearch<L>,
    backward: AncestorSearch<L>,
}

impl<L: PathLength> TreeSearch<L> {
    pub(super) fn new() -> Self {
        Self {
            forward: AncestorSearch::new(Direction::Forward),
            backward: AncestorSearch::new(Direction::Backward),
        }
    }
}

impl<L: PathLength> RouteSearch<L> for TreeSearch<L> {
    type Graph = Metric<L>;

    fn run(
        &mut self,
        metric: &Metric<L>,
        starts: impl IntoIterator<Item = SearchOrigin<L>>,
        goals: impl IntoIterator<Item = SearchOrigin<L>>,
    ) -> Result<Option<MeetingPoint<L>>, Fault> {
        let Self { forward, backward } = self;
        forward.start(&metric.structure, starts)?;
        backward.start(&metric.structure, goals)?;

        let mut best = MeetingPoint::NOT_FOUND;
        while let (Some(forward_rank), Some(backward_rank)) = (forward.peek(), backward.peek()) {
            // The greater number is the lower node.
            let rank = forward_rank.max(backward_rank);
            if forward_rank == backward_rank {
                best.improve_at(rank, forward.distance(rank).plus(backward.distance(rank)));
            }
            if forward_rank == rank {
                forward.settle(rank, metric, best.length);
            }
            if backward_rank == rank {
                backward.settle(rank, metric, best.length);
            }
        }
        Ok(best.if_found())
    }

    fn trace_route(
        &self,
        metric: &Metric<L>,
        meeting: MeetingPoint<L>,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        route.clear();
        route.try_push(meeting.forward_end)?;
        self.forward
            .extend_route_down(meeting.forward_end, metric, route)?;
        route.reverse();
        self.backward
            .extend_route_down(meeting.backward_end, metric, route)
    }
}

/// One half of a query.
struct AncestorSearch<L> {
    direction: Direction,
    /// At least one for each rank. All are `UNREACHED` but those of `ancestors`.
    distances: Vec<L>,
    /// The origins and all their ancestors, lowest first.
    ancestors: Vec<NodeRank>,
    settled_count: usize,
    origins: Vec<SearchOrigin<L>>,
}

impl<L: PathLength> AncestorSearch<L> {
    fn new(direction: Direction) -> Self {
        Self {
            direction,
            distances: Vec::new(),
            ancestors: Vec::new(),
            settled_count: 0,
            origins: Vec::new(),
        }
    }

    /// Forgets the last search, and lists the nodes that the next will take.
    fn start(
        &mut self,
        structure: &Structure,
        origins: impl IntoIterator<Item = SearchOrigin<L>>,
    ) -> Result<(), Fault> {
        self.reset_distances();
        self.ancestors.clear();
        self.settled_count = 0;
        if self.distances.len() < structure.rank_count() {
            self.distances = try_filled(structure.rank_count(), L::UNREACHED)?;
        }
        self.origins.clear();
        self.origins.try_extend(origins)?;
        self.list_ancestors(structure)?;
        for origin in &self.origins {
            let distance = &mut self.distances[origin.rank as usize];
            *distance = origin.distance.min(*distance);
        }
        Ok(())
    }

    /// Fills `ancestors` by walking up the tree from each origin, as far as a node that is listed.
    #[inline]
    fn list_ancestors(&mut self, structure: &Structure) -> Result<(), Fault> {
        // A distance of zero marks a node that is listed, which saves an array of marks.
        for origin in &self.origins {
            let mut rank = origin.rank;
            while rank != NONE && self.distances[rank as usize] != L::ZERO {
                self.ancestors.try_push(rank)?;
                self.distances[rank as usize] = L::ZERO;
                rank = structure.parent(rank);
            }
        }
        self.reset_distances();

        // The walk from a single origin is in order already.
        if self.origins.len() > 1 {
            self.ancestors.sort_unstable_by_key(|&rank| Reverse(rank));
        }
        Ok(())
    }

    fn reset_distances(&mut self) {
        for &rank in &self.ancestors {
            self.distances[rank as usize] = L::UNREACHED;
        }
    }

    #[inline]
    fn distance(&self, rank: NodeRank) -> L {
        self.distances[rank as usize]
    }

    /// The lowest node that is not settled.
    #[inline]
    fn peek(&self) -> Option<NodeRank> {
        self.ancestors.get(self.settled_count).copied()
    }

    /// Settles the next node, `rank`. It relaxes its edges if they may lead to a route below
    /// `bound`.
    #[inline]
    fn settle(&mut self, rank: NodeRank, metric: &Metric<L>, bound: L) {
        self.settled_count += 1;
        let distance = self.distance(rank);
        if distance >= bound {
            return;
        }
        let edges = metric.structure.edges_up(rank);
        let heads = &metric.structure.heads()[edges.clone()];
        let lengths = &metric.lengths(self.direction)[edges];
        let distances = self.distances.as_mut_slice();
        for (&head, &length) in heads.iter().zip(lengths) {
            let best = &mut distances[head as usize];
            *best = distance.plus(length).min(*best);
        }
    }

    /// Appends the nodes after `top` on the way back down to an origin. The search keeps no
    /// parents, which makes it quicker, so each is found again by its distance.
    fn extend_route_down(
        &self,
        top: NodeRank,
        metric: &Metric<L>,
        route: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        let lengths = metric.lengths(self.direction);
        let mut current = top;
        for &lower in self.ancestors.iter().rev().filter(|&&rank| rank > top) {
            if let Some(edge) = metric.structure.edge_between(lower, current)
                && self.distance(lower).plus(lengths[edge.id as usize]) == self.distance(current)
            {
                route.try_push(lower)?;
                current = lower;
            }
        }
        Ok(())
    }
}
