//! The caller's id for each arc of a hierarchy whose weights are `Labeled`.
//!
//! Contraction knows nothing of ids: they are looked up once it is done. So a directed graph whose
//! weights are the same both ways keeps one edge for both, and that edge has an id for each way.

use super::direction::{Direction, ListLayout};
use super::length::PathLength;
use super::node_order::NodeOrder;
use super::upward_graph::{UpwardEdgeId, UpwardGraph};
use super::weight::{HierarchyWeight, raw_arcs};
use crate::error::Fault;
use crate::fallible::try_filled;
use crate::graph::static_graph::Graph;
use alloc::vec::Vec;

/// How many ids an edge has, for weights of type `W`.
pub(super) fn ids_per_edge<W: HierarchyWeight>(layout: ListLayout) -> usize {
    if !W::HAS_ID {
        return 0;
    }
    match layout {
        ListLayout::Directed => 1,
        ListLayout::Symmetric => 2,
    }
}

/// The bytes that an edge's ids take, for weights of type `W`.
pub(super) fn id_bytes_per_edge<W: HierarchyWeight>(layout: ListLayout) -> usize {
    ids_per_edge::<W>(layout) * size_of::<u32>()
}

/// The ids of the edges of an [`UpwardGraph`]. Those of a shortcut mean nothing.
#[derive(Clone)]
pub(super) struct ArcIds {
    ids_per_edge: usize,
    /// An edge with two has the one for a forward search first.
    ids: Vec<u32>,
}

impl ArcIds {
    /// Room for the ids of `upward`. Each begins as `u32::MAX`, so that a minimum replaces it.
    pub(super) fn blank<W: HierarchyWeight, L: PathLength>(
        upward: &UpwardGraph<L>,
    ) -> Result<Self, Fault> {
        let ids_per_edge = ids_per_edge::<W>(upward.layout);
        let ids = try_filled(upward.edge_count().saturating_mul(ids_per_edge), u32::MAX)?;
        Ok(Self { ids_per_edge, ids })
    }

    /// Gives each arc of `upward` the id of the cheapest arc of `graph` between its ends. Of
    /// several, it takes the least id, so that the order of the arcs does not count.
    pub(super) fn of_graph<W: HierarchyWeight, L: PathLength>(
        graph: &Graph<W>,
        order: &NodeOrder,
        upward: &UpwardGraph<L>,
    ) -> Result<Self, Fault> {
        let mut arc_ids = Self::blank::<W, L>(upward)?;
        if !W::HAS_ID {
            return Ok(arc_ids);
        }
        for arc in raw_arcs(graph) {
            let from = order.ranks[arc.from as usize];
            let to = order.ranks[arc.to as usize];
            // In the core, both ends list the edge.
            let listings = [
                (from, Direction::Forward, to),
                (to, Direction::Backward, from),
            ];
            for (owner, direction, neighbor) in listings {
                if let Some(edge) = upward.find_edge(owner, direction, neighbor)
                    && upward.length_of(edge).to_raw() == Some(arc.weight)
                {
                    let index = arc_ids.index(edge, direction);
                    arc_ids.ids[index] = arc.id.min(arc_ids.ids[index]);
                }
            }
        }
        Ok(arc_ids)
    }

    /// The id of the arc that a search in `direction` takes by `edge`, or 0 if there are no ids.
    #[inline]
    pub(super) fn get(&self, edge: UpwardEdgeId, direction: Direction) -> u32 {
        if self.ids_per_edge == 0 {
            return 0;
        }
        self.ids[self.index(edge, direction)]
    }

    pub(super) fn of_edge(&self, edge: UpwardEdgeId) -> &[u32] {
        &self.ids[edge as usize * self.ids_per_edge..][..self.ids_per_edge]
    }

    pub(super) fn of_edge_mut(&mut self, edge: UpwardEdgeId) -> &mut [u32] {
        &mut self.ids[edge as usize * self.ids_per_edge..][..self.ids_per_edge]
    }

    #[inline]
    fn index(&self, edge: UpwardEdgeId, direction: Direction) -> usize {
        let way = (direction as usize).min(self.ids_per_edge - 1);
        edge as usize * self.ids_per_edge + way
    }
}
