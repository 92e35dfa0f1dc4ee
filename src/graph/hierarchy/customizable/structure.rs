//! The edges that an order needs, whatever the weights.
//!
//! An edge joins its *tail* to a higher node, its *head*, and serves both ways. A node's *parent*
//! is its lowest head, and the parents make the *elimination tree*.
//!
//! Invariant: any two heads of one node are joined by an edge. So all its heads are its ancestors.

use super::elimination::eliminate;
use super::linked_list::linked_list;
use super::triangle_limit::TriangleLimit;
use super::undirected_graph::UndirectedGraph;
use crate::Result;
use crate::fallible::{try_filled, zeroed};
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::node_order::{NONE, NodeOrder, NodeRank};
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::iter::from_fn;
use core::ops::Range;

/// An edge's index. The edges are in order of tail, and then of head.
pub(super) type StructureEdgeId = u32;

/// An edge and its tail, which the index alone does not tell. Edges compare by index, so a max-heap
/// pops the one with the lowest-ranked tail first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TailedEdge {
    pub(super) id: StructureEdgeId,
    pub(super) tail: NodeRank,
}

/// Where one of the caller's arcs lies.
#[derive(Clone, Copy)]
pub(super) struct ArcPlacement {
    pub(super) edge: TailedEdge,
    /// Forward if it leads up.
    pub(super) direction: Direction,
    /// The next arc on the same edge, or `NONE`.
    next_arc: u32,
}

/// A node below two others, and its edges to them.
#[derive(Clone, Copy)]
pub(super) struct LowerTriangle {
    pub(super) via: NodeRank,
    pub(super) edges: [StructureEdgeId; 2],
}

/// All of a customizable hierarchy that does not depend on its weights.
pub(super) struct Structure {
    pub(super) order: NodeOrder,
    /// Where each tail's edges begin, and where the last one's end.
    up_offsets: Vec<u32>,
    heads: Vec<NodeRank>,
    /// It is `NONE` at a root.
    parents: Vec<NodeRank>,
    /// The same edges, listed at their heads and in order of tail.
    down_offsets: Vec<u32>,
    down_edges: Vec<TailedEdge>,
    /// For each arc. A loop has none.
    pub(super) placements: Vec<Option<ArcPlacement>>,
    /// For each edge, the least id of an arc on it, or `NONE`.
    first_arcs: Vec<u32>,
    pub(super) triangle_count: u64,
}

impl Structure {
    /// The structure for the arcs that have these `ends`, which are nodes of `order`.
    pub(super) fn new(
        order: NodeOrder,
        ends: &[[u32; 2]],
        monitor: &mut BuildMonitor,
    ) -> Result<Self> {
        let ranked_ends = ends
            .iter()
            .map(|ends| ends.map(|node| order.ranks[node as usize]));
        let graph = UndirectedGraph::new(order.nodes.len(), ranked_ends)?;
        let lists = eliminate(&graph, TriangleLimit::for_arcs(ends.len()), monitor)?;
        drop(graph);

        let mut structure = Self {
            order,
            down_offsets: zeroed(lists.offsets.len())?,
            down_edges: try_filled(lists.heads.len(), TailedEdge::default())?,
            placements: try_filled(ends.len(), None)?,
            first_arcs: try_filled(lists.heads.len(), NONE)?,
            up_offsets: lists.offsets,
            heads: lists.heads,
            parents: lists.parents,
            triangle_count: lists.triangle_count,
        };
        structure.list_edges_at_heads();
        monitor.add_work(structure.edge_count())?;
        structure.place_arcs(ends);
        Ok(structure)
    }

    /// Groups the edges by head, with a counting sort.
    fn list_edges_at_heads(&mut self) {
        for &head in &self.heads {
            self.down_offsets[head as usize] += 1;
        }
        let mut end = 0;
        for offset in &mut self.down_offsets {
            end += *offset;
            *offset = end;
        }

        // Filling each list from its end leaves its offset at its start.
        for tail in (0..self.rank_count() as NodeRank).rev() {
            for edge in self.edges_up(tail) {
                let offset = &mut self.down_offsets[self.heads[edge] as usize];
                *offset -= 1;
                let id = edge as StructureEdgeId;
                self.down_edges[*offset as usize] = TailedEdge { id, tail };
            }
        }
    }

    /// Finds the edge of each arc, and links the arcs of each edge in order of id.
    fn place_arcs(&mut self, ends: &[[u32; 2]]) {
        for (arc, ends) in ends.iter().enumerate().rev() {
            let [from, to] = ends.map(|node| self.order.ranks[node as usize]);
            if let Some(edge) = self.edge_between(from, to) {
                self.placements[arc] = Some(ArcPlacement {
                    edge,
                    direction: Direction::upward_along(from, to),
                    next_arc: self.first_arcs[edge.id as usize],
                });
                self.first_arcs[edge.id as usize] = arc as u32;
            }
        }
    }

    pub(super) fn rank_count(&self) -> usize {
        self.parents.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.heads.len()
    }

    /// It is `NONE` at a root.
    #[inline]
    pub(super) fn parent(&self, rank: NodeRank) -> NodeRank {
        self.parents[rank as usize]
    }

    /// The indexes of the edges whose tail is `rank`, with the highest head first.
    #[inline]
    pub(super) fn edges_up(&self, rank: NodeRank) -> Range<usize> {
        let bounds = &self.up_offsets[rank as usize..][..2];
        bounds[0] as usize..bounds[1] as usize
    }

    /// The head of each edge.
    #[inline]
    pub(super) fn heads(&self) -> &[NodeRank] {
        &self.heads
    }

    /// The edges whose head is `rank`, with the highest tail first.
    #[inline]
    pub(super) fn edges_down(&self, rank: NodeRank) -> &[TailedEdge] {
        let bounds = &self.down_offsets[rank as usize..][..2];
        &self.down_edges[bounds[0] as usize..bounds[1] as usize]
    }

    /// The edge that joins two ranks, in either order.
    #[inline]
    pub(super) fn edge_between(&self, first: NodeRank, second: NodeRank) -> Option<TailedEdge> {
        let tail = first.max(second);
        let edges = self.edges_up(tail);
        let index = self.heads[edges.clone()]
            .binary_search(&first.min(second))
            .ok()?;
        let id = (edges.start + index) as StructureEdgeId;
        Some(TailedEdge { id, tail })
    }

    /// The ids of the arcs that run along `edge` in `direction`, least first.
    #[inline]
    pub(super) fn arcs_along(
        &self,
        edge: StructureEdgeId,
        direction: Direction,
    ) -> impl Iterator<Item = u32> {
        let placement = |arc: u32| self.placements[arc as usize];
        let next_arc = move |arc| placement(arc).map_or(NONE, |placed| placed.next_arc);
        let runs_along =
            move |&arc: &u32| placement(arc).is_some_and(|placed| placed.direction == direction);
        linked_list(self.first_arcs[edge as usize], next_arc).filter(runs_along)
    }

    /// Each node that has an edge up to both of `ends`, with those edges in the same order.
    #[inline]
    pub(super) fn lower_triangles(
        &self,
        ends: [NodeRank; 2],
    ) -> impl Iterator<Item = LowerTriangle> {
        // The higher end may have many edges from nodes that are not below the other.
        let lower_end = ends[0].max(ends[1]);
        let [mut first, mut second] = ends.map(|end| {
            let edges = self.edges_down(end);
            &edges[edges.partition_point(|edge| edge.tail <= lower_end)..]
        });
        // Both lists are sorted by tail, so a merge finds the tails that they share.
        from_fn(move || {
            loop {
                let edges = [first.first()?, second.first()?];
                let order = edges[0].tail.cmp(&edges[1].tail);
                first = &first[usize::from(order.is_le())..];
                second = &second[usize::from(order.is_ge())..];
                if order == Ordering::Equal {
                    return Some(LowerTriangle {
                        via: edges[0].tail,
                        edges: edges.map(|edge| edge.id),
                    });
                }
            }
        })
    }
}
