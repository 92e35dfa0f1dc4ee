//! The record of every best move into each node.

use super::{MoveId, NONE, next_id};
use crate::engine::record::Record;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{ByNode, Node};
use crate::weight::Weight;
use alloc::vec::Vec;

pub(crate) struct BestMove<W> {
    pub(crate) from: Node,
    pub(crate) weight: W,
    /// The next best move into the same node.
    pub(super) next: MoveId,
}

/// Starts have no moves into them, since a path touches a start only at its beginning.
pub(crate) struct BestMoves<W> {
    /// How many nodes the search made.
    pub(crate) nodes: usize,
    first: ByNode<MoveId>,
    pub(crate) moves: Vec<BestMove<W>>,
}

impl<W> BestMoves<W> {
    pub(crate) fn new() -> Self {
        Self {
            nodes: 0,
            first: ByNode::new(NONE),
            moves: Vec::new(),
        }
    }

    pub(super) fn first_into(&self, node: Node) -> MoveId {
        *self.first.get(node)
    }

    /// The move at `cursor` and its source; the cursor goes on to the next.
    #[inline]
    pub(super) fn advance(&self, cursor: &mut MoveId) -> Option<(MoveId, Node)> {
        let best = self.moves.get(*cursor as usize)?;
        Some((core::mem::replace(cursor, best.next), best.from))
    }

    /// The source of each best move into `node`.
    pub(crate) fn sources(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        let mut cursor = self.first_into(node);
        core::iter::from_fn(move || self.advance(&mut cursor).map(|(_, from)| from))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, from: Node, to: Node, weight: W, next: MoveId) -> Result<(), Fault> {
        let id = next_id(self.moves.len())?;
        self.moves.try_push(BestMove { from, weight, next })?;
        self.first.set(to, id)
    }
}

impl<W: Weight> Record<W> for BestMoves<W> {
    fn reset(&mut self, kept: usize, expected: usize) {
        self.moves.clear();
        self.first.reset(kept, expected);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn better(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.add(from, to, weight, NONE)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tied(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        let next = self.first_into(to);
        if next == NONE || to == from {
            Ok(())
        } else {
            self.add(from, to, weight, next)
        }
    }
}
