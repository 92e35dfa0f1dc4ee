//! Gives every edge its lengths, in a step for each triangle.
//!
//! Invariant: when a node's turn comes, the edges up from all lower nodes have their lengths. Those
//! are the other two sides of each triangle below one of its own edges.

use super::metric::{EdgeLengths, Metric};
use super::structure::{Structure, StructureEdgeId, TailedEdge};
use crate::error::Fault;
use crate::fallible::try_with_capacity;
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::length::PathLength;
use crate::graph::hierarchy::node_order::NodeRank;
use alloc::vec::Vec;

/// A customization that has its memory, and so cannot fail for lack of it.
pub(super) struct Customization<L> {
    /// The lengths of the current node's edges, by the rank of their heads.
    by_head: Vec<EdgeLengths<L>>,
}

impl<L: PathLength> Customization<L> {
    /// It only reserves its memory, which costs next to nothing if it never runs.
    pub(super) fn new(structure: &Structure) -> Result<Self, Fault> {
        let by_head = try_with_capacity(structure.rank_count())?;
        Ok(Self { by_head })
    }

    /// Tells `report` the steps that each node took. If that fails, `metric` is of no more use.
    pub(super) fn run<E>(
        mut self,
        metric: &mut Metric<L>,
        mut report: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let rank_count = metric.structure.rank_count();
        self.by_head.resize(rank_count, EdgeLengths::UNREACHED);
        reset_to_arcs(metric);
        for rank in (0..rank_count as NodeRank).rev() {
            let steps = self.customize_edges_up_from(rank, metric);
            report(steps)?;
        }
        Ok(())
    }

    /// Relaxes the edges of `rank` by all their lower triangles, and returns the steps it took.
    #[inline]
    fn customize_edges_up_from(&mut self, rank: NodeRank, metric: &mut Metric<L>) -> usize {
        let mut steps = 1;
        if metric.structure.edges_down(rank).is_empty() {
            return steps;
        }
        let edges = metric.structure.edges_up(rank);
        for edge in edges.clone() {
            let head = metric.structure.heads()[edge];
            self.by_head[head as usize] = metric.get(edge as StructureEdgeId);
        }
        for &lower_edge in metric.structure.edges_down(rank) {
            steps += self.relax_over_tail(lower_edge, metric);
        }
        for edge in edges {
            let head = metric.structure.heads()[edge];
            metric.set(edge as StructureEdgeId, self.by_head[head as usize]);
        }
        steps
    }

    /// Relaxes by the triangles that have `lower_edge` as their side to the current node. Returns
    /// their number.
    #[inline]
    fn relax_over_tail(&mut self, lower_edge: TailedEdge, metric: &Metric<L>) -> usize {
        let to_current = metric.get(lower_edge.id);
        // The edges that come before it in its tail's list are those with higher heads.
        let sides = metric.structure.edges_up(lower_edge.tail).start..lower_edge.id as usize;
        let heads = &metric.structure.heads()[sides.clone()];
        let ups = &metric.up_lengths[sides.clone()];
        let downs = &metric.down_lengths[sides];

        let by_head = self.by_head.as_mut_slice();
        for ((&head, &up), &down) in heads.iter().zip(ups).zip(downs) {
            let best = &mut by_head[head as usize];
            *best = best.min(EdgeLengths::over_tail(to_current, EdgeLengths { up, down }));
        }
        heads.len()
    }
}

/// Gives each edge the lengths of its cheapest arcs.
fn reset_to_arcs<L: PathLength>(metric: &mut Metric<L>) {
    metric.up_lengths.fill(L::UNREACHED);
    metric.down_lengths.fill(L::UNREACHED);
    for (placement, &length) in metric.structure.placements.iter().zip(&metric.arc_lengths) {
        let Some(placement) = placement else {
            continue;
        };
        let lengths = match placement.direction {
            Direction::Forward => &mut metric.up_lengths,
            Direction::Backward => &mut metric.down_lengths,
        };
        let best = &mut lengths[placement.edge.id as usize];
        *best = length.min(*best);
    }
}
