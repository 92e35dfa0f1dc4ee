//! Unpacks the shortcuts of a route into the graph's own arcs, depth first.
//!
//! Invariant: no node is visited twice. Where weights are zero, a route may come back to a node. A
//! hop to a visited node is then skipped, and the walk goes on from that first visit. So the path
//! repeats no node, and no edge is unpacked twice, whatever a saved hierarchy holds.

use super::hop::{Hop, ShortcutGraph};
use super::node_order::{NONE, NodeRank};
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed};
use alloc::vec::Vec;

/// A node that the walk has reached.
#[derive(Clone, Copy)]
struct VisitedNode {
    /// The arc to it. At the start, only its `to` means anything.
    arrival: Hop,
    /// The index of the visit before this one, or `NONE` at the start.
    previous: u32,
}

/// The scratch memory for unpacking, which is reused from one path to the next.
#[derive(Default)]
pub(super) struct DepthFirstUnpacker {
    /// The hops that the walk has yet to take, with the next on top.
    pending: Vec<Hop>,
    visits: Vec<VisitedNode>,
    /// For each rank, its index in `visits`. It is never cleared, so an index counts only if that
    /// visit has this rank.
    visit_indexes: Vec<u32>,
}

impl DepthFirstUnpacker {
    /// Replaces `hops` with the arcs that they stand for, less any loops.
    pub(super) fn unpack(
        &mut self,
        graph: &impl ShortcutGraph,
        rank_count: usize,
        hops: &mut Vec<Hop>,
    ) -> Result<(), Fault> {
        let Some(first_hop) = hops.first() else {
            return Ok(());
        };
        resize_zeroed(&mut self.visit_indexes, rank_count)?;
        self.visits.clear();
        self.pending.clear();
        self.pending.try_extend(hops.iter().rev().copied())?;

        let start = Hop {
            to: first_hop.from,
            ..Hop::default()
        };
        let mut current = self.add_visit(start, NONE)?;
        while let Some(hop) = self.pending.pop() {
            current = self.take_first_arc(graph, current, hop)?;
        }
        self.trace_arcs(current, hops)
    }

    /// Takes the first arc of `hop` from the visit `current`, and leaves the rest of the hop
    /// pending. Returns the index of the visit that the walk is then at.
    #[inline]
    fn take_first_arc(
        &mut self,
        graph: &impl ShortcutGraph,
        current: u32,
        mut hop: Hop,
    ) -> Result<u32, Fault> {
        loop {
            if let Some(earlier_visit) = self.find_visit(hop.to) {
                return Ok(earlier_visit);
            }
            if !graph.is_shortcut(hop) {
                return self.add_visit(hop, current);
            }
            let [first_half, second_half] = graph.halves(hop);
            self.pending.try_push(second_half)?;
            hop = first_half;
        }
    }

    /// The index of this walk's visit to `rank`, if it has been there.
    #[inline]
    fn find_visit(&self, rank: NodeRank) -> Option<u32> {
        let index = self.visit_indexes[rank as usize];
        let visit = self.visits.get(index as usize)?;
        (visit.arrival.to == rank).then_some(index)
    }

    /// Records a visit, and returns its index.
    #[inline]
    fn add_visit(&mut self, arrival: Hop, previous: u32) -> Result<u32, Fault> {
        let index = self.visits.len() as u32;
        self.visit_indexes[arrival.to as usize] = index;
        self.visits.try_push(VisitedNode { arrival, previous })?;
        Ok(index)
    }

    /// Fills `arcs` with those from the start to the visit at index `last`.
    fn trace_arcs(&self, last: u32, arcs: &mut Vec<Hop>) -> Result<(), Fault> {
        arcs.clear();
        let mut visit = self.visits[last as usize];
        while visit.previous != NONE {
            arcs.try_push(visit.arrival)?;
            visit = self.visits[visit.previous as usize];
        }
        arcs.reverse();
        Ok(())
    }
}
