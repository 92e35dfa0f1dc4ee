//! The record of every best move into each node.

use super::ids::{MoveId, NONE, next_id};
use crate::engine::parents::Recorder;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::store::ByNode;
use crate::weight::Weight;
use alloc::vec::Vec;

struct BestMove<W> {
    from: Node,
    weight: W,
    /// The next best move into the same node.
    next: MoveId,
}

/// A linked list of moves for each node. A start has none, since a path touches a start only at its
/// beginning.
pub(crate) struct BestMoves<W> {
    first: ByNode<MoveId>,
    moves: Vec<BestMove<W>>,
}

impl<W> BestMoves<W> {
    pub(crate) fn new() -> Self {
        Self {
            first: ByNode::new(NONE),
            moves: Vec::new(),
        }
    }

    /// Forgets every move, and plans for `expected` nodes.
    pub(crate) fn clear(&mut self, expected: usize) {
        self.first.clear(expected);
        self.moves.clear();
    }

    /// The bound on the moves' ids.
    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn weight(&self, id: usize) -> &W {
        &self.moves[id].weight
    }

    /// A cursor at the first move into `node`.
    pub(super) fn first_into(&self, node: Node) -> MoveId {
        *self.first.get(node)
    }

    /// The move at `cursor` and its source. The cursor goes on to the next.
    #[inline]
    pub(super) fn advance(&self, cursor: &mut MoveId) -> Option<(MoveId, Node)> {
        let id = *cursor;
        let best = self.moves.get(id as usize)?;
        *cursor = best.next;
        Some((id, best.from))
    }

    /// The source of each best move into `node`.
    pub(crate) fn sources(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        let mut cursor = self.first_into(node);
        core::iter::from_fn(move || self.advance(&mut cursor).map(|(_, from)| from))
    }

    #[inline]
    fn prepend(&mut self, to: Node, best: BestMove<W>) -> Result<(), Fault> {
        let id = next_id(self.moves.len())?;
        self.moves.try_push(best)?;
        self.first.set(to, id)
    }
}

impl<W: Weight> Recorder<W> for BestMoves<W> {
    #[inline]
    fn improved(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.prepend(
            to,
            BestMove {
                from,
                weight,
                next: NONE,
            },
        )
    }

    #[inline]
    fn tied(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        let next = self.first_into(to);
        let enters_a_start = next == NONE;
        if enters_a_start || to == from {
            return Ok(());
        }
        self.prepend(to, BestMove { from, weight, next })
    }
}
