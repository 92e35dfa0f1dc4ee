//! Unpacks the shortcuts of a route into the graph's own arcs, breadth first.
//!
//! Invariant: the pieces, in the order of their links, are the route, and each that may still be a
//! shortcut is in the current level.
//!
//! Nearly every shortcut is a cache miss. Depth first, each waits for the one before, but those of
//! a level do not depend on each other, so their misses overlap. This order cannot skip the loops
//! that zero weights allow, so it gives up on a route that has one.

use super::hop::{Hop, ShortcutGraph};
use super::node_order::NodeRank;
use crate::error::Fault;
use crate::fallible::{TryPush, out_of_memory, resize_zeroed};
use alloc::vec::Vec;

/// A hop, in a linked list.
#[derive(Clone, Copy, Default)]
struct RoutePiece {
    hop: Hop,
    /// The index of the piece after this one. That of the last piece means nothing.
    next: u32,
}

/// The scratch memory for unpacking, which is reused from one path to the next.
#[derive(Default)]
pub(super) struct BreadthFirstUnpacker {
    /// The first piece of the route stays at index 0.
    pieces: Vec<RoutePiece>,
    /// The indexes of the pieces that may still be shortcuts.
    level: Vec<u32>,
    /// A bit for each rank. All are clear between calls.
    is_on_path: Vec<u64>,
}

impl BreadthFirstUnpacker {
    /// Replaces `hops` with the arcs that they stand for, and returns `true`. If those would repeat
    /// a node, it leaves `hops` as they are and returns `false`.
    pub(super) fn unpack(
        &mut self,
        graph: &impl ShortcutGraph,
        rank_count: usize,
        hops: &mut Vec<Hop>,
    ) -> Result<bool, Fault> {
        let Some(first_hop) = hops.first() else {
            return Ok(true);
        };
        resize_zeroed(&mut self.is_on_path, rank_count.div_ceil(64))?;
        self.pieces.clear();
        self.level.clear();
        for (&hop, index) in hops.iter().zip(0..) {
            let next = index + 1;
            self.pieces.try_push(RoutePiece { hop, next })?;
            self.level.try_push(index)?;
        }

        while !self.level.is_empty() {
            self.drop_arcs_from_level(graph);
            let must_repeat_a_node = self.pieces.len() + self.level.len() >= rank_count;
            if must_repeat_a_node {
                return Ok(false);
            }
            self.split_level(graph)?;
        }
        if self.repeats_a_node(first_hop.from) {
            return Ok(false);
        }

        hops.try_refill(self.pieces.len(), Hop::default())?;
        let mut index = 0;
        for arc in hops {
            let piece = self.pieces[index];
            *arc = piece.hop;
            index = piece.next as usize;
        }
        Ok(true)
    }

    /// Leaves only shortcuts in the level. Unlike `retain`, it has no branch to mispredict, which
    /// would hold up the next cache miss.
    fn drop_arcs_from_level(&mut self, graph: &impl ShortcutGraph) {
        let mut kept_len = 0;
        for position in 0..self.level.len() {
            let index = self.level[position];
            self.level[kept_len] = index;
            kept_len += usize::from(graph.is_shortcut(self.pieces[index as usize].hop));
        }
        self.level.truncate(kept_len);
    }

    /// Puts the first half of each shortcut in its place, and adds a piece for the second.
    fn split_level(&mut self, graph: &impl ShortcutGraph) -> Result<(), Fault> {
        let old_len = self.pieces.len();
        let added = self.level.len();
        self.pieces.try_reserve(added).map_err(out_of_memory)?;
        self.level.try_reserve(added).map_err(out_of_memory)?;
        self.pieces.resize(old_len + added, RoutePiece::default());

        let (old_pieces, new_pieces) = self.pieces.split_at_mut(old_len);
        let new_indexes = old_len as u32..(old_len + added) as u32;
        let second_halves = new_pieces.iter_mut().zip(new_indexes.clone());
        for (&index, (second, second_index)) in self.level.iter().zip(second_halves) {
            let first = &mut old_pieces[index as usize];
            [first.hop, second.hop] = graph.halves(first.hop);
            second.next = first.next;
            first.next = second_index;
        }
        self.level.extend(new_indexes);
        Ok(())
    }

    /// Whether two pieces lead to the same node, or one leads back to `start`.
    fn repeats_a_node(&mut self, start: NodeRank) -> bool {
        let mut is_repeated = false;
        for piece in &self.pieces {
            let rank = piece.hop.to;
            let word = &mut self.is_on_path[rank as usize / 64];
            let bit = 1 << (rank % 64);
            is_repeated |= *word & bit != 0 || rank == start;
            *word |= bit;
        }
        for piece in &self.pieces {
            self.is_on_path[piece.hop.to as usize / 64] = 0;
        }
        is_repeated
    }
}
