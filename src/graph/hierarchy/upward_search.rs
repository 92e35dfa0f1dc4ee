//! One half of a query: the search that only goes up, from a start or from a goal.
//!
//! Invariant: a node's distance is final when it leaves the queue. Edges only lead up, so it is
//! enough to take the nodes from the lowest rank up, and the queue need not know their distances.
//!
//! The search stops at its *access nodes*: those that it reaches in the top of the hierarchy, which
//! is the transit table or the core.

use super::direction::Direction;
use super::length::PathLength;
use super::node_order::{NONE, NodeRank};
use super::route_search::SearchOrigin;
use super::search_graph::SearchGraph;
use super::transit_table::TransitTable;
use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory, try_filled};
use alloc::{collections::BinaryHeap, vec::Vec};
use core::hint::select_unpredictable;
use core::iter::successors;

/// It is quicker to try this many access nodes than to prune them.
const FEW_ACCESS_NODES: usize = 12;

/// The best path to a node so far.
#[derive(Clone, Copy)]
struct UpwardLabel<L> {
    distance: L,
    /// It is `NONE` at an origin.
    parent: NodeRank,
}

/// A search in one direction, whose memory is reused from one query to the next.
pub(super) struct UpwardSearch<L> {
    direction: Direction,
    /// At least one for each rank. They are allocated by the first run that needs them.
    labels: Vec<UpwardLabel<L>>,
    /// The nodes that it has reached below the top.
    pub(super) lower_nodes: Vec<NodeRank>,
    /// The nodes that it has reached in the top.
    pub(super) access_nodes: Vec<NodeRank>,
    /// It pops the largest number first, which is the lowest rank.
    queue: BinaryHeap<NodeRank>,
}

impl<L: PathLength> UpwardSearch<L> {
    pub(super) fn new(direction: Direction) -> Self {
        Self {
            direction,
            labels: Vec::new(),
            lower_nodes: Vec::new(),
            access_nodes: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    pub(super) fn direction(&self) -> Direction {
        self.direction
    }

    /// It is `UNREACHED` for a node that the last run did not reach.
    #[inline]
    pub(super) fn distance(&self, rank: NodeRank) -> L {
        self.labels[rank as usize].distance
    }

    pub(super) fn reached_nodes(&self) -> impl Iterator<Item = NodeRank> {
        self.lower_nodes.iter().chain(&self.access_nodes).copied()
    }

    /// `rank`, and then each node before it, back to an origin.
    pub(super) fn path_back_from(&self, rank: NodeRank) -> impl Iterator<Item = NodeRank> {
        successors(Some(rank), |&child| {
            let parent = self.labels[child as usize].parent;
            (parent != NONE).then_some(parent)
        })
    }

    pub(super) fn run(
        &mut self,
        graph: &SearchGraph<L>,
        origins: impl IntoIterator<Item = SearchOrigin<L>>,
    ) -> Result<(), Fault> {
        self.reset(graph)?;
        let top_len = graph.top_len();
        for origin in origins {
            self.relax(origin.rank, origin.distance, NONE, top_len)?;
        }
        while let Some(rank) = self.queue.pop() {
            let distance = self.distance(rank);
            for edge in graph.upward.edges(rank, self.direction) {
                self.relax(edge.neighbor, distance.plus(edge.length), rank, top_len)?;
            }
        }
        if graph.transit.node_count() > 0 {
            self.prune_access_nodes(&graph.transit);
        }
        Ok(())
    }

    /// Forgets the last run, in time proportional to what it reached.
    fn reset(&mut self, graph: &SearchGraph<L>) -> Result<(), Fault> {
        if self.labels.len() < graph.upward.rank_count() {
            let unreached = UpwardLabel {
                distance: L::UNREACHED,
                parent: NONE,
            };
            self.labels = try_filled(graph.upward.rank_count(), unreached)?;
        }
        for rank in self.lower_nodes.drain(..) {
            self.labels[rank as usize].distance = L::UNREACHED;
        }
        for rank in self.access_nodes.drain(..) {
            self.labels[rank as usize].distance = L::UNREACHED;
        }
        self.queue.clear();
        Ok(())
    }

    /// Records the path to `rank` through `parent` if it is an improvement, and says whether it
    /// was. A new node below the top is queued.
    #[inline(always)]
    pub(super) fn relax(
        &mut self,
        rank: NodeRank,
        distance: L,
        parent: NodeRank,
        top_len: NodeRank,
    ) -> Result<bool, Fault> {
        let label = &mut self.labels[rank as usize];
        let improves = distance < label.distance;
        if label.distance == L::UNREACHED && improves {
            if rank < top_len {
                self.access_nodes.try_push(rank)?;
            } else {
                self.lower_nodes.try_push(rank)?;
                self.queue.try_reserve(1).map_err(out_of_memory)?;
                self.queue.push(rank);
            }
        }
        // A branch on `improves` would often be mispredicted.
        label.distance = label.distance.min(distance);
        label.parent = select_unpredictable(improves, parent, label.parent);
        Ok(improves)
    }

    /// Forgets the access nodes that are *dominated*, which most are: a nearer one reaches them at
    /// least as soon through the transit table.
    fn prune_access_nodes(&mut self, transit: &TransitTable<L>) {
        // The nodes before this index have been used to prune the others, and are kept.
        let mut first_open = 0;
        while self.access_nodes.len() - first_open > FEW_ACCESS_NODES {
            let open = first_open..self.access_nodes.len();
            let nearest = open.min_by_key(|&index| self.distance(self.access_nodes[index]));
            self.access_nodes
                .swap(first_open, nearest.unwrap_or(first_open));
            self.prune_dominated_by(first_open, transit);
            first_open += 1;
        }
    }

    /// Forgets each access node after the one at `pivot_index` that this one dominates.
    fn prune_dominated_by(&mut self, pivot_index: usize, transit: &TransitTable<L>) {
        let labels = self.labels.as_mut_slice();
        let nodes = self.access_nodes.as_mut_slice();
        let pivot = nodes[pivot_index];
        let pivot_distance = labels[pivot as usize].distance;

        // This moves the nodes that are kept to the front, without a branch.
        let mut kept_len = pivot_index + 1;
        for index in pivot_index + 1..nodes.len() {
            let node = nodes[index];
            let through_pivot = pivot_distance.plus(transit.length(pivot, node, self.direction));
            let is_kept = labels[node as usize].distance < through_pivot;
            nodes.swap(kept_len, index);
            kept_len += usize::from(is_kept);
        }

        for &node in &nodes[kept_len..] {
            labels[node as usize].distance = L::UNREACHED;
        }
        self.access_nodes.truncate(kept_len);
    }
}
