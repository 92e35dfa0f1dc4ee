//! Unpacks the shortcuts of a route into the graph's own arcs.
//!
//! Invariant: no node is visited twice. Where weights are zero, a route may come back to a node. An
//! edge to a visited node is then skipped, and the walk goes on from that first visit. So the path
//! repeats no node, and no edge is unpacked twice, whatever a saved hierarchy holds.

use super::length::{PathLength, RawValue};
use super::node_order::{NONE, NodeOrder, NodeRank};
use super::upward_graph::{UpwardEdgeId, UpwardGraph};
use super::weight::HierarchyWeight;
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed, try_with_capacity};
use crate::weight::Cost;
use crate::{Error, Path, Result};
use alloc::vec::Vec;

/// A node that the walk has reached.
#[derive(Clone, Copy)]
struct VisitedNode {
    rank: NodeRank,
    /// The index of the visit before this one, or `NONE` at the start.
    previous: u32,
    /// The weight of the arc from there.
    weight: RawValue,
}

/// An edge that the walk has yet to follow, and the node that it leads to.
#[derive(Clone, Copy)]
struct PendingEdge {
    id: UpwardEdgeId,
    to: NodeRank,
}

/// The scratch memory for unpacking, which is reused from one path to the next.
#[derive(Default)]
pub(super) struct PathUnpacker {
    /// The input: nodes from the start to the goal, each joined to the next by an edge.
    pub(super) route: Vec<NodeRank>,
    /// A stack, with the next edge on top.
    pending: Vec<PendingEdge>,
    visits: Vec<VisitedNode>,
    /// For each rank, its index in `visits`. It is never cleared, so an index counts only if that
    /// visit has this rank.
    visit_indexes: Vec<u32>,
}

impl PathUnpacker {
    /// The path along `route`.
    pub(super) fn unpack<L: PathLength, W: HierarchyWeight>(
        &mut self,
        graph: &UpwardGraph<L>,
        order: &NodeOrder,
    ) -> Result<Path<u32, W>> {
        resize_zeroed(&mut self.visit_indexes, order.nodes.len())?;
        self.pending.clear();
        self.visits.clear();

        for pair in self.route.windows(2).rev() {
            let to = pair[1];
            let Some(id) = graph.edge_between(pair[0], to) else {
                return Err(Error::InconsistentMoves);
            };
            self.pending.try_push(PendingEdge { id, to })?;
        }

        let mut current = self.add_visit(VisitedNode {
            rank: self.route[0],
            previous: NONE,
            weight: 0,
        })?;
        while let Some(edge) = self.pending.pop() {
            current = self.take_first_arc(graph, current, edge)?;
        }
        self.path_to(current, order)
    }

    /// Follows the first arc of `edge` from the visit `current`, and leaves the rest of the edge
    /// pending. Returns the index of the visit that the walk is then at.
    #[inline]
    fn take_first_arc<L: PathLength>(
        &mut self,
        graph: &UpwardGraph<L>,
        current: u32,
        mut edge: PendingEdge,
    ) -> Result<u32, Fault> {
        let from = self.visits[current as usize].rank;
        loop {
            if let Some(earlier_visit) = self.find_visit(edge.to) {
                return Ok(earlier_visit);
            }
            let Some(shortcut) = graph.shortcut(edge.id) else {
                return self.add_visit(VisitedNode {
                    rank: edge.to,
                    previous: current,
                    weight: graph.length_of(edge.id).to_raw().unwrap_or_default(),
                });
            };

            let leads_up = from > edge.to;
            let (first_half, second_half) = if leads_up {
                (shortcut.lower_half, shortcut.higher_half)
            } else {
                (shortcut.higher_half, shortcut.lower_half)
            };
            self.pending.try_push(PendingEdge {
                id: second_half,
                to: edge.to,
            })?;
            edge = PendingEdge {
                id: first_half,
                to: shortcut.via,
            };
        }
    }

    /// The index of this walk's visit to `rank`, if it has been there.
    #[inline]
    fn find_visit(&self, rank: NodeRank) -> Option<u32> {
        let index = self.visit_indexes[rank as usize];
        let visit = self.visits.get(index as usize)?;
        (visit.rank == rank).then_some(index)
    }

    /// Records a visit, and returns its index.
    #[inline]
    fn add_visit(&mut self, visit: VisitedNode) -> Result<u32, Fault> {
        let index = self.visits.len() as u32;
        self.visit_indexes[visit.rank as usize] = index;
        self.visits.try_push(visit)?;
        Ok(index)
    }

    /// The path from the start to the visit at index `last`.
    fn path_to<W: HierarchyWeight>(&self, last: u32, order: &NodeOrder) -> Result<Path<u32, W>> {
        let mut states = try_with_capacity(self.visits.len())?;
        let mut weights = try_with_capacity(self.visits.len())?;
        let mut index = last;
        while let Some(visit) = self.visits.get(index as usize) {
            states.push(order.nodes[visit.rank as usize]);
            weights.push(W::from_raw(visit.weight));
            index = visit.previous;
        }
        // No arc leads to the start.
        weights.pop();
        states.reverse();
        weights.reverse();

        let cost = checked_sum(&weights).ok_or(Error::CostOverflow)?;
        Ok(Path::new(states, weights, cost))
    }
}

/// The sum of `weights` in their order, or `None` if it does not fit.
fn checked_sum<W: HierarchyWeight>(weights: &[W]) -> Option<W::Cost> {
    let mut sum = W::Cost::ZERO;
    for weight in weights {
        sum = sum.checked_add(weight.to_cost()?)?;
    }
    Some(sum)
}
