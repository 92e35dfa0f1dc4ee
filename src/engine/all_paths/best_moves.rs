//! The record of every best move into each node.

use super::{MoveId, NONE, next_id};
use crate::engine::record::Record;
use crate::error::Result;
use crate::store::Node;
use crate::table::Table;
use alloc::vec::Vec;

pub(crate) struct BestMove<W> {
    pub(crate) from: Node,
    pub(crate) weight: W,
    /// The next best move into the same node.
    pub(super) next: MoveId,
}

/// Roots have no moves into them, since a path touches a start only at its beginning.
pub(crate) struct BestMoves<W> {
    roots: Node,
    first: Vec<MoveId>,
    pub(crate) moves: Vec<BestMove<W>>,
}

impl<W> BestMoves<W> {
    pub(crate) fn new() -> Self {
        Self { roots: 0, first: Vec::new(), moves: Vec::new() }
    }

    pub(crate) fn nodes(&self) -> usize {
        self.first.len()
    }

    pub(super) fn first_into(&self, node: Node) -> MoveId {
        self.first[node as usize]
    }

    /// The move at `cursor` and its source; the cursor goes on to the next.
    #[inline]
    pub(super) fn advance(&self, cursor: &mut MoveId) -> Option<(MoveId, Node)> {
        let best = self.moves.get(*cursor as usize)?;
        Some((core::mem::replace(cursor, best.next), best.from))
    }

    #[inline(always)]
    fn add(&mut self, from: Node, weight: W, next: MoveId) -> Result<MoveId> {
        let id = next_id(self.moves.len())?;
        self.moves.try_push(BestMove { from, weight, next })?;
        Ok(id)
    }
}

impl<W> Record<W> for BestMoves<W> {
    fn reset(&mut self, roots: usize) -> Result<()> {
        self.roots = roots as Node;
        self.moves.clear();
        self.first.try_refill(roots, NONE)
    }

    #[inline(always)]
    fn discovered(&mut self, from: Node, weight: W, capacity: usize) -> Result<()> {
        let id = self.add(from, weight, NONE)?;
        self.first.try_push_towards(id, capacity)
    }

    #[inline(always)]
    fn improved(&mut self, node: Node, from: Node, weight: W) -> Result<()> {
        *self.first.of_node(node)? = self.add(from, weight, NONE)?;
        Ok(())
    }

    #[inline(always)]
    fn tied(&mut self, node: Node, from: Node, weight: W) -> Result<()> {
        if node >= self.roots && node != from {
            let next = *self.first.of_node(node)?;
            self.first[node as usize] = self.add(from, weight, next)?;
        }
        Ok(())
    }
}
