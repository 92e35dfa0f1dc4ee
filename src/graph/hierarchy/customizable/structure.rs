//! The edges that an order needs, whatever the weights.
//!
//! An edge joins its *tail* to a higher node, its *head*, and serves both ways. A node's *parent* is
//! its lowest head, and the parents make the *elimination tree*.
//!
//! Invariant: any two heads of one node are joined by an edge. So all its heads are its ancestors.

use super::triangle_limit::{TriangleLimit, too_many_triangles};
use super::undirected_graph::UndirectedGraph;
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, try_copy, try_filled, zeroed};
use crate::graph::adjacency::count_as_u32;
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::node_order::{NONE, NodeOrder, NodeRank};
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::iter::{from_fn, successors};
use core::ops::Range;

/// An edge's index. The edges are in order of tail, and then of head.
pub(super) type StructureEdgeId = u32;

/// An edge, with the tail that its index alone does not tell. The lower tail is the greater.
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
        let mut structure = Self {
            order,
            up_offsets: Vec::new(),
            heads: Vec::new(),
            parents: Vec::new(),
            down_offsets: Vec::new(),
            down_edges: Vec::new(),
            placements: Vec::new(),
            first_arcs: Vec::new(),
            triangle_count: 0,
        };
        structure.contract(&graph, TriangleLimit::for_arcs(ends.len()), monitor)?;
        structure.list_edges_at_heads()?;
        monitor.add_work(structure.edge_count())?;
        structure.place_arcs(ends)?;
        Ok(structure)
    }

    /// Finds the edges and the parents, from the lowest rank up. A node's heads are its own higher
    /// neighbours, and the other heads of its children.
    fn contract(
        &mut self,
        graph: &UndirectedGraph,
        limit: TriangleLimit,
        monitor: &mut BuildMonitor,
    ) -> Result<()> {
        let rank_count = graph.node_count();
        self.parents = try_filled(rank_count, NONE)?;
        let mut first_children = try_filled(rank_count, NONE)?;
        let mut next_siblings = try_filled(rank_count, NONE)?;
        let mut last_listed_by = try_filled(rank_count, NONE)?;
        // The lists are made back to front: `list_ends[rank]` is where that of `rank` ends.
        let mut list_ends: Vec<u32> = zeroed(rank_count + 1)?;
        let mut heads: Vec<NodeRank> = Vec::new();
        let mut list = Vec::new();

        for rank in graph.nodes().rev() {
            let children = linked_list(first_children[rank as usize], |child| {
                next_siblings[child as usize]
            });
            let heads_of = |child: NodeRank| {
                &heads[list_ends[child as usize + 1] as usize..list_ends[child as usize] as usize]
            };
            list.clear();
            for &head in children.flat_map(heads_of).chain(graph.neighbors(rank)) {
                if head < rank && last_listed_by[head as usize] != rank {
                    last_listed_by[head as usize] = rank;
                    list.try_push(head)?;
                }
            }
            list.sort_unstable();

            let degree = list.len() as u64;
            self.triangle_count += degree * degree.saturating_sub(1) / 2;
            if !limit.allows(self.triangle_count) {
                return Err(too_many_triangles());
            }
            heads.try_extend(list.iter().rev().copied())?;
            list_ends[rank as usize] = count_as_u32(heads.len())?;
            if let Some(&parent) = list.last() {
                self.parents[rank as usize] = parent;
                next_siblings[rank as usize] = first_children[parent as usize];
                first_children[parent as usize] = rank;
            }
            monitor.add_work(1 + list.len())?;
        }

        heads.reverse();
        self.heads = try_copy(&heads)?;
        self.up_offsets = list_ends;
        for offset in &mut self.up_offsets {
            *offset = heads.len() as u32 - *offset;
        }
        Ok(())
    }

    /// Groups the edges by head, with a counting sort.
    fn list_edges_at_heads(&mut self) -> Result<(), Fault> {
        let mut offsets: Vec<u32> = zeroed(self.rank_count() + 1)?;
        for &head in &self.heads {
            offsets[head as usize] += 1;
        }
        let mut end = 0;
        for offset in &mut offsets {
            end += *offset;
            *offset = end;
        }

        // Filling each list from its end leaves its offset at its start.
        self.down_edges = try_filled(self.edge_count(), TailedEdge::default())?;
        for tail in (0..self.rank_count() as NodeRank).rev() {
            for edge in self.edges_up(tail) {
                let offset = &mut offsets[self.heads[edge] as usize];
                *offset -= 1;
                let id = edge as StructureEdgeId;
                self.down_edges[*offset as usize] = TailedEdge { id, tail };
            }
        }
        self.down_offsets = offsets;
        Ok(())
    }

    /// Finds the edge of each arc, and links the arcs of each edge in order of id.
    fn place_arcs(&mut self, ends: &[[u32; 2]]) -> Result<(), Fault> {
        self.first_arcs = try_filled(self.edge_count(), NONE)?;
        self.placements = try_filled(ends.len(), None)?;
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
        Ok(())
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

/// The indexes in a list that begins at `first` and ends at `NONE`.
#[inline]
fn linked_list(first: u32, next: impl Fn(u32) -> u32) -> impl Iterator<Item = u32> {
    let unless_none = |index: u32| (index != NONE).then_some(index);
    successors(unless_none(first), move |&index| unless_none(next(index)))
}
