//! What an engine notes about the moves that it follows: nothing, or each node's parent.
//! `all_paths` has a record of every best move.

use crate::labels::{ByNode, Node};
use crate::{Path, Result, Weight};
use alloc::vec::Vec;
use core::num::NonZero;

/// The last two hooks are told of a move of this `weight`, out of the node `from` and into `to`.
pub(crate) trait Record<W> {
    /// Forgets all but the first `kept` nodes, and plans for `expected` in all.
    fn reset(&mut self, _kept: usize, _expected: usize) {}

    /// The move is the cheapest way to `to` so far.
    fn better(&mut self, _from: Node, _to: Node, _weight: W) -> Result<()> {
        Ok(())
    }

    /// The move is as cheap as the best way to `to` so far.
    #[inline(always)]
    fn tied(&mut self, _from: Node, _to: Node, _weight: W) -> Result<()> {
        Ok(())
    }
}

pub(crate) struct Nothing;

impl<W> Record<W> for Nothing {}

/// No node has this bit. Set in a source, it lets the lack of one take no room.
const PRESENT: NonZero<Node> = NonZero::new(1 << 31).unwrap();

/// The last move of the best way to each node: its source and its weight.
#[derive(Clone)]
pub(crate) struct Parents<W>(ByNode<Option<(NonZero<Node>, W)>>);

impl<W: Clone> Record<W> for Parents<W> {
    fn reset(&mut self, kept: usize, expected: usize) {
        self.0.reset(kept, expected);
    }

    #[inline(always)]
    fn better(&mut self, from: Node, to: Node, weight: W) -> Result<()> {
        self.0.set(to, Some((PRESENT | from, weight)))
    }
}

impl<W: Weight> Parents<W> {
    pub(crate) fn new() -> Self {
        Self(ByNode::new(None))
    }

    /// The moves from `node` back to its seed, each as its source and weight.
    pub(super) fn back_from(&self, node: Node) -> impl Iterator<Item = (Node, &W)> + Clone {
        let move_into = |to| self.0.get(to).as_ref().map(|it| (it.0.get() ^ PRESENT.get(), &it.1));
        core::iter::successors(move_into(node), move |&(from, _)| move_into(from))
    }

    pub(crate) fn path_to<S: Clone>(&self, node: Node, states: &[S]) -> Path<S, W> {
        let moves = self.back_from(node);
        let len = moves.clone().count();
        let (mut route, mut weights) = (Vec::with_capacity(len + 1), Vec::with_capacity(len));
        route.push(states[node as usize].clone());
        for (from, weight) in moves {
            route.push(states[from as usize].clone());
            weights.push(weight.clone());
        }
        Path::from_end(route, weights)
    }
}
