//! Repairs only the edges whose lengths a few changed arcs may affect.
//!
//! Invariant: an edge whose lengths do not follow from its arcs and its lower triangles is in the
//! queue. That gives the lowest tail first, so the triangles below an edge are right by its turn.

use super::metric::{EdgeLengths, Metric};
use super::structure::{Structure, StructureEdgeId, TailedEdge};
use crate::error::Fault;
use crate::fallible::out_of_memory;
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::length::PathLength;
use alloc::collections::BinaryHeap;

/// A step of a repair takes about as long as this many steps of a whole customization. A repair
/// gives up once it has spent as long as a whole customization would.
const WHOLE_STEPS_PER_STEP: u64 = 4;

/// It also gives up when the queue holds one edge in this many.
const EDGES_PER_QUEUE_ENTRY: usize = 32;

/// Both limits are higher by this much, so that a small graph has some room too.
const SPARE_ROOM: usize = 256;

/// So much has changed that it is quicker to customize every edge.
pub(super) struct TooManyChanges;

/// A repair that has its memory, and so cannot fail for lack of it.
pub(super) struct PartialCustomization {
    /// It may hold an edge more than once.
    queue: BinaryHeap<TailedEdge>,
    max_queue_len: usize,
    steps_left: u64,
}

impl PartialCustomization {
    pub(super) fn new(structure: &Structure) -> Result<Self, Fault> {
        let max_queue_len = structure.edge_count() / EDGES_PER_QUEUE_ENTRY + SPARE_ROOM;
        let mut queue = BinaryHeap::new();
        queue
            .try_reserve_exact(max_queue_len)
            .map_err(out_of_memory)?;
        let whole_steps = structure.triangle_count + structure.edge_count() as u64;
        Ok(Self {
            queue,
            max_queue_len,
            steps_left: whole_steps / WHOLE_STEPS_PER_STEP + SPARE_ROOM as u64,
        })
    }

    /// Brings `metric` up to date with the lengths of `changed_arcs`, or gives up part of the way.
    pub(super) fn run<L: PathLength>(
        mut self,
        metric: &mut Metric<L>,
        changed_arcs: impl ExactSizeIterator<Item = u32>,
    ) -> Result<(), TooManyChanges> {
        if changed_arcs.len() > self.max_queue_len {
            return Err(TooManyChanges);
        }
        for arc in changed_arcs {
            if let Some(placement) = metric.structure.placements[arc as usize] {
                self.enqueue(placement.edge)?;
            }
        }

        while let Some(edge) = self.queue.pop() {
            let is_duplicate = self.queue.peek() == Some(&edge);
            if is_duplicate {
                continue;
            }
            let old_lengths = metric.get(edge.id);
            let new_lengths = self.recompute(edge, metric)?;
            if new_lengths != old_lengths {
                metric.set(edge.id, new_lengths);
                self.enqueue_edges_above(edge, old_lengths, metric)?;
            }
        }
        Ok(())
    }

    /// The lengths of `edge`, from its arcs and its lower triangles.
    fn recompute<L: PathLength>(
        &mut self,
        edge: TailedEdge,
        metric: &Metric<L>,
    ) -> Result<EdgeLengths<L>, TooManyChanges> {
        let structure = &metric.structure;
        let ends = [edge.tail, structure.heads()[edge.id as usize]];
        self.spend(ends.map(|end| structure.edges_down(end).len()).iter().sum())?;

        let cheapest_arc = |direction| {
            let arcs = structure.arcs_along(edge.id, direction);
            let lengths = arcs.map(|arc| metric.arc_lengths[arc as usize]);
            lengths.min().unwrap_or(L::UNREACHED)
        };
        let mut best = EdgeLengths {
            up: cheapest_arc(Direction::Forward),
            down: cheapest_arc(Direction::Backward),
        };
        for triangle in structure.lower_triangles(ends) {
            let [to_tail, to_head] = triangle.edges.map(|side| metric.get(side));
            best = best.min(EdgeLengths::over_tail(to_tail, to_head));
        }
        Ok(best)
    }

    /// Queues the top of each triangle that has `changed` as a side, if its lengths may change too.
    fn enqueue_edges_above<L: PathLength>(
        &mut self,
        changed: TailedEdge,
        old_lengths: EdgeLengths<L>,
        metric: &Metric<L>,
    ) -> Result<(), TooManyChanges> {
        let structure = &metric.structure;
        let heads = structure.heads();
        let head = heads[changed.id as usize];
        let new_lengths = metric.get(changed.id);
        let sides = structure.edges_up(changed.tail);
        self.spend(sides.len())?;

        for side in sides {
            // Only the changed edge itself makes no triangle.
            let Some(top) = structure.edge_between(head, heads[side]) else {
                continue;
            };
            let side_lengths = metric.get(side as StructureEdgeId);
            let [before, after] = [old_lengths, new_lengths].map(|lengths| {
                if top.tail == head {
                    EdgeLengths::over_tail(lengths, side_lengths)
                } else {
                    EdgeLengths::over_tail(side_lengths, lengths)
                }
            });
            let current = metric.get(top.id);
            if may_change(before.up, after.up, current.up)
                || may_change(before.down, after.down, current.down)
            {
                self.enqueue(top)?;
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, edge: TailedEdge) -> Result<(), TooManyChanges> {
        if self.queue.len() == self.max_queue_len {
            return Err(TooManyChanges);
        }
        self.queue.push(edge);
        Ok(())
    }

    fn spend(&mut self, steps: usize) -> Result<(), TooManyChanges> {
        self.steps_left = self
            .steps_left
            .checked_sub(steps as u64)
            .ok_or(TooManyChanges)?;
        Ok(())
    }
}

/// Whether an edge's `current` length may change when that of a triangle below it does: either the
/// triangle gave it its length, or it is now shorter.
#[inline]
fn may_change<L: PathLength>(before: L, after: L, current: L) -> bool {
    after < current || (before == current && after != current)
}
