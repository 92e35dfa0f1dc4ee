//! Dijkstra in the core, which is the nodes that were not contracted.
//!
//! It goes on from the access nodes of an upward search, and writes to that search's labels.
//! Invariant: a node's distance is final when it is popped with that distance as its key.

use super::direction::Direction;
use super::length::PathLength;
use super::meeting_point::MeetingPoint;
use super::node_order::NodeRank;
use super::upward_graph::UpwardGraph;
use super::upward_search::UpwardSearch;
use crate::error::Fault;
use crate::queue::Heap;

/// The queues of the two directions, which are reused from one query to the next.
pub(super) struct CoreSearch<L> {
    forward_queue: Heap<L, NodeRank>,
    backward_queue: Heap<L, NodeRank>,
    /// How many entries the last call of `meet` took from them.
    pub(super) pop_count: usize,
}

impl<L: PathLength> CoreSearch<L> {
    pub(super) fn new() -> Self {
        Self {
            forward_queue: Heap::new(),
            backward_queue: Heap::new(),
            pop_count: 0,
        }
    }

    /// Runs a bidirectional Dijkstra, until no path can be shorter than `best`.
    pub(super) fn meet(
        &mut self,
        graph: &UpwardGraph<L>,
        forward: &mut UpwardSearch<L>,
        backward: &mut UpwardSearch<L>,
        best: &mut MeetingPoint<L>,
    ) -> Result<(), Fault> {
        seed(&mut self.forward_queue, forward)?;
        seed(&mut self.backward_queue, backward)?;
        self.pop_count = 0;
        while self.may_find_shorter_than(best.length) {
            self.pop_count += 1;
            // The side with the shorter queue takes the step.
            if self.forward_queue.len() <= self.backward_queue.len() {
                settle_next(graph, &mut self.forward_queue, forward, |rank, distance| {
                    best.improve_at(rank, distance.plus(backward.distance(rank)));
                })?;
            } else {
                settle_next(
                    graph,
                    &mut self.backward_queue,
                    backward,
                    |rank, distance| {
                        best.improve_at(rank, distance.plus(forward.distance(rank)));
                    },
                )?;
            }
        }
        Ok(())
    }

    /// A path that has not been found is at least as long as the two minimum keys together.
    fn may_find_shorter_than(&self, length: L) -> bool {
        match (self.forward_queue.least(), self.backward_queue.least()) {
            (Some((&forward_key, _)), Some((&backward_key, _))) => {
                forward_key.plus(backward_key) < length
            }
            _ => false,
        }
    }

    /// Takes `search` on to every node of the core that it can reach.
    pub(super) fn settle_all(
        &mut self,
        graph: &UpwardGraph<L>,
        search: &mut UpwardSearch<L>,
    ) -> Result<(), Fault> {
        let queue = match search.direction() {
            Direction::Forward => &mut self.forward_queue,
            Direction::Backward => &mut self.backward_queue,
        };
        seed(queue, search)?;
        while queue.len() > 0 {
            settle_next(graph, queue, search, |_, _| {})?;
        }
        Ok(())
    }
}

/// Makes the access nodes of `search` the only entries of `queue`.
fn seed<L: PathLength>(
    queue: &mut Heap<L, NodeRank>,
    search: &UpwardSearch<L>,
) -> Result<(), Fault> {
    queue.clear();
    for &rank in &search.access_nodes {
        queue.push(search.distance(rank), rank)?;
    }
    Ok(())
}

/// Pops one node and relaxes its edges. It calls `on_improved` with each node whose distance falls.
#[inline]
fn settle_next<L: PathLength>(
    graph: &UpwardGraph<L>,
    queue: &mut Heap<L, NodeRank>,
    search: &mut UpwardSearch<L>,
    mut on_improved: impl FnMut(NodeRank, L),
) -> Result<(), Fault> {
    let Some((distance, rank)) = queue.pop() else {
        return Ok(());
    };
    let is_stale = distance != search.distance(rank);
    if is_stale {
        return Ok(());
    }
    for edge in graph.edges(rank, search.direction()) {
        let new_distance = distance.plus(edge.length);
        let is_improved = search.relax(edge.neighbor, new_distance, rank, graph.core_len)?;
        if is_improved {
            queue.push(new_distance, edge.neighbor)?;
            on_improved(edge.neighbor, new_distance);
        }
    }
    Ok(())
}
