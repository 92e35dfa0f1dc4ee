//! The lengths that one set of weights gives to a structure.
//!
//! Invariant, once it is customized: an edge's length in each direction is that of a shortest path
//! between its ends whose other nodes are all lower. That path is an arc, or a lower triangle.

use super::structure::{LowerTriangle, Structure, StructureEdgeId};
use crate::graph::hierarchy::direction::Direction;
use crate::graph::hierarchy::hop::{Hop, ShortcutGraph};
use crate::graph::hierarchy::length::PathLength;
use crate::graph::hierarchy::node_order::NodeRank;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// An edge's length from its tail to its head, and back. Each is `UNREACHED` if there is no way.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct EdgeLengths<L> {
    pub(super) up: L,
    pub(super) down: L,
}

impl<L: PathLength> EdgeLengths<L> {
    pub(super) const UNREACHED: Self = Self {
        up: L::UNREACHED,
        down: L::UNREACHED,
    };

    /// The lengths between the heads of two edges, by way of the tail that they share.
    #[inline]
    pub(super) fn over_tail(to_lower_head: Self, to_higher_head: Self) -> Self {
        Self {
            up: to_lower_head.down.plus(to_higher_head.up),
            down: to_higher_head.down.plus(to_lower_head.up),
        }
    }

    /// The shorter of the two in each direction.
    #[inline]
    pub(super) fn min(self, other: Self) -> Self {
        Self {
            up: self.up.min(other.up),
            down: self.down.min(other.down),
        }
    }
}

/// A structure with lengths. A clone shares the structure.
#[derive(Clone)]
pub(super) struct Metric<L> {
    pub(super) structure: Arc<Structure>,
    /// By id. A closed arc's is `UNREACHED`.
    pub(super) arc_lengths: Vec<L>,
    /// By edge. The two directions are kept apart, since a search reads only one.
    pub(super) up_lengths: Vec<L>,
    pub(super) down_lengths: Vec<L>,
}

impl<L: PathLength> Metric<L> {
    /// The length of each edge, for a search that goes in `direction`.
    #[inline]
    pub(super) fn lengths(&self, direction: Direction) -> &[L] {
        match direction {
            Direction::Forward => &self.up_lengths,
            Direction::Backward => &self.down_lengths,
        }
    }

    #[inline]
    pub(super) fn get(&self, edge: StructureEdgeId) -> EdgeLengths<L> {
        EdgeLengths {
            up: self.up_lengths[edge as usize],
            down: self.down_lengths[edge as usize],
        }
    }

    #[inline]
    pub(super) fn set(&mut self, edge: StructureEdgeId, lengths: EdgeLengths<L>) {
        self.up_lengths[edge as usize] = lengths.up;
        self.down_lengths[edge as usize] = lengths.down;
    }

    /// The id of the first arc that is as short as `hop`, or `None` if the hop is a shortcut.
    #[inline]
    pub(super) fn arc_of(&self, hop: Hop) -> Option<u32> {
        let length = self.length_of(hop);
        let mut arcs = self.structure.arcs_along(hop.edge, hop.direction());
        arcs.find(|&arc| self.arc_lengths[arc as usize] == length)
    }

    #[inline]
    fn length_of(&self, hop: Hop) -> L {
        self.lengths(hop.direction())[hop.edge as usize]
    }
}

impl<L: PathLength> ShortcutGraph for Metric<L> {
    fn hop_between(&self, from: NodeRank, to: NodeRank) -> Option<Hop> {
        let edge = self.structure.edge_between(from, to)?.id;
        Some(Hop { edge, from, to })
    }

    fn is_shortcut(&self, hop: Hop) -> bool {
        self.arc_of(hop).is_none()
    }

    /// No via is kept, since that would slow customization. It is found again by its length.
    fn halves(&self, shortcut: Hop) -> [Hop; 2] {
        let length = self.length_of(shortcut);
        let is_as_short = |triangle: &LowerTriangle| {
            let [down, up] = triangle.edges;
            self.down_lengths[down as usize].plus(self.up_lengths[up as usize]) == length
        };
        let mut triangles = self.structure.lower_triangles([shortcut.from, shortcut.to]);
        let triangle = triangles
            .find(is_as_short)
            .expect("a shortcut has the length of a lower triangle");
        shortcut.split_at(triangle.via, triangle.edges)
    }
}
