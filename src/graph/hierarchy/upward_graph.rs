//! The arcs and shortcuts of a finished hierarchy, with its nodes named by rank.
//!
//! Invariant: an edge is listed at its lower end only, and so leads up. An edge within the core is
//! the exception, and is listed at both ends. A shortcut's via is lower than both of its ends.

use super::direction::{Direction, ListLayout};
use super::hop::Hop;
use super::length::PathLength;
use super::node_order::{NONE, NodeRank};
use crate::error::Fault;
use crate::fallible::try_with_capacity;
use crate::{Error, Result};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

/// An edge's index among all the edges of an [`UpwardGraph`].
pub(super) type UpwardEdgeId = u32;

/// An arc or a shortcut, as a search reads it. It is packed so that a wide length adds no padding.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct UpwardEdge<L> {
    /// The node at its other end.
    pub(super) neighbor: NodeRank,
    pub(super) length: L,
}

/// The two edges that a shortcut stands for. Both are listed at the via, and are counted from its
/// first edge, to save memory.
#[derive(Clone, Copy)]
struct PackedShortcut {
    /// It is `NONE` if the edge is an arc.
    via: NodeRank,
    /// The half between the via and the shortcut's lower end.
    lower_half: u16,
    /// The half between the via and the shortcut's higher end.
    higher_half: u16,
}

/// Lists of edges in compressed sparse rows.
#[derive(Clone)]
pub(super) struct UpwardGraph<L: PathLength> {
    pub(super) layout: ListLayout,
    /// The ranks `0..core_len` are the core: the nodes that were not contracted.
    pub(super) core_len: NodeRank,
    /// Where each list begins, and where the last one ends. A list is sorted by `neighbor`.
    offsets: Vec<u32>,
    edges: Vec<UpwardEdge<L>>,
    /// One for each edge. They are kept apart from the edges, since only paths need them.
    shortcuts: Vec<PackedShortcut>,
}

impl<L: PathLength> UpwardGraph<L> {
    pub(super) const BYTES_PER_EDGE: usize =
        size_of::<UpwardEdge<L>>() + size_of::<PackedShortcut>();

    /// An empty graph. Fill it by `push_edge` and `end_list`, and then call `resolve_shortcuts`.
    pub(super) fn with_capacity(
        layout: ListLayout,
        core_len: NodeRank,
        rank_count: usize,
        edge_count: usize,
    ) -> Result<Self, Fault> {
        let mut offsets = try_with_capacity(rank_count * layout.lists_per_node() + 1)?;
        offsets.push(0);
        Ok(Self {
            layout,
            core_len,
            offsets,
            edges: try_with_capacity(edge_count)?,
            shortcuts: try_with_capacity(edge_count)?,
        })
    }

    /// Adds an edge to the current list. `via` is `NONE` for an arc.
    #[inline]
    pub(super) fn push_edge(&mut self, neighbor: NodeRank, length: L, via: NodeRank) {
        self.edges.push(UpwardEdge { neighbor, length });
        self.shortcuts.push(PackedShortcut {
            via,
            lower_half: 0,
            higher_half: 0,
        });
    }

    #[inline]
    pub(super) fn end_list(&mut self) {
        self.offsets.push(self.edges.len() as u32);
    }

    /// Finds the halves of every shortcut, and sets its length to their sum. It works from the
    /// lowest rank up, so the halves already have their own lengths.
    pub(super) fn resolve_shortcuts(&mut self) -> Result<()> {
        for rank in (0..self.rank_count() as NodeRank).rev() {
            for &direction in self.layout.directions() {
                for edge in self.list_range(rank, direction) {
                    if self.shortcuts[edge].via != NONE {
                        self.resolve_shortcut(edge, rank, direction)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Resolves the shortcut `edge`, which `owner` lists for `direction`.
    fn resolve_shortcut(
        &mut self,
        edge: usize,
        owner: NodeRank,
        direction: Direction,
    ) -> Result<()> {
        let neighbor = self.edges[edge].neighbor;
        let via = self.shortcuts[edge].via;
        let first_edge = self.first_edge_of(via);

        let find_half = |direction, end| {
            let half = self.find_edge(via, direction, end)?;
            u16::try_from(half - first_edge).ok()
        };
        let owner_half = find_half(direction.opposite(), owner);
        let neighbor_half = find_half(direction, neighbor);
        let (Some(owner_half), Some(neighbor_half)) = (owner_half, neighbor_half) else {
            let reason = "half of a shortcut is missing";
            return Err(Error::Damaged { reason });
        };

        let length_of_half = |half| self.length_of(first_edge + UpwardEdgeId::from(half));
        let length = length_of_half(owner_half).plus(length_of_half(neighbor_half));
        self.edges[edge].length = length.min(L::UNREACHED);

        // Only in the core can the owner be the higher end.
        let shortcut = &mut self.shortcuts[edge];
        if owner > neighbor {
            shortcut.lower_half = owner_half;
            shortcut.higher_half = neighbor_half;
        } else {
            shortcut.lower_half = neighbor_half;
            shortcut.higher_half = owner_half;
        }
        Ok(())
    }

    pub(super) fn has_core(&self) -> bool {
        self.core_len > 0
    }

    pub(super) fn rank_count(&self) -> usize {
        (self.offsets.len() - 1) / self.layout.lists_per_node()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// How many edges the nodes of the core list, for one direction.
    pub(super) fn core_list_edge_count(&self) -> usize {
        self.first_edge_of(self.core_len) as usize / self.layout.lists_per_node()
    }

    /// How many of the edges are not shortcuts.
    pub(super) fn arc_count(&self) -> usize {
        let vias = self.shortcuts.iter().map(|shortcut| shortcut.via);
        vias.filter(|&via| via == NONE).count()
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        size_of_val(self.offsets.as_slice()) + self.edges.len() * Self::BYTES_PER_EDGE
    }

    /// The edges by which a search in `direction` leaves `rank`.
    #[inline]
    pub(super) fn edges(&self, rank: NodeRank, direction: Direction) -> &[UpwardEdge<L>] {
        &self.edges[self.list_range(rank, direction)]
    }

    /// The ids of the same edges.
    pub(super) fn edge_ids(&self, rank: NodeRank, direction: Direction) -> Range<UpwardEdgeId> {
        let list = self.list_range(rank, direction);
        list.start as UpwardEdgeId..list.end as UpwardEdgeId
    }

    #[inline]
    pub(super) fn neighbor_of(&self, edge: UpwardEdgeId) -> NodeRank {
        self.edges[edge as usize].neighbor
    }

    /// It is `NONE` for an arc.
    #[inline]
    pub(super) fn via_of(&self, edge: UpwardEdgeId) -> NodeRank {
        self.shortcuts[edge as usize].via
    }

    #[inline]
    pub(super) fn length_of(&self, edge: UpwardEdgeId) -> L {
        self.edges[edge as usize].length
    }

    /// Whether each edge of the core is listed at both of its ends.
    pub(super) fn is_core_listed_at_both_ends(&self) -> bool {
        for rank in 0..self.core_len {
            for &direction in self.layout.directions() {
                for edge in self.edges(rank, direction) {
                    let twin = self.find_edge(edge.neighbor, direction.opposite(), rank);
                    if twin.is_none() {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Looks for `neighbor` in the list that `owner` has for `direction`.
    #[inline]
    pub(super) fn find_edge(
        &self,
        owner: NodeRank,
        direction: Direction,
        neighbor: NodeRank,
    ) -> Option<UpwardEdgeId> {
        let range = self.list_range(owner, direction);
        let list = &self.edges[range.clone()];
        let index = list
            .binary_search_by_key(&neighbor, |edge| edge.neighbor)
            .ok()?;
        Some((range.start + index) as UpwardEdgeId)
    }

    #[inline]
    fn first_edge_of(&self, rank: NodeRank) -> UpwardEdgeId {
        self.offsets[self.layout.list_index(rank, Direction::Forward)]
    }

    #[inline]
    fn list_range(&self, rank: NodeRank, direction: Direction) -> Range<usize> {
        let list = self.layout.list_index(rank, direction);
        self.offsets[list] as usize..self.offsets[list + 1] as usize
    }

    /// The two hops that a shortcut stands for, in order.
    #[inline]
    pub(super) fn halves(&self, hop: Hop) -> [Hop; 2] {
        let shortcut = self.shortcuts[hop.edge as usize];
        let first_edge = self.first_edge_of(shortcut.via);
        let lower = first_edge + UpwardEdgeId::from(shortcut.lower_half);
        let higher = first_edge + UpwardEdgeId::from(shortcut.higher_half);
        let leads_up = hop.direction() == Direction::Forward;
        let first = select_unpredictable(leads_up, lower, higher);
        let second = select_unpredictable(leads_up, higher, lower);
        hop.split_at(shortcut.via, [first, second])
    }
}
