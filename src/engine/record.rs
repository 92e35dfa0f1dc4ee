//! What an engine notes about the moves that it follows: nothing, or each node's parent.
//! `all_paths` has a record of every best move.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::labels::{ByNode, Node};
use crate::{Cost, Path, Weight};
use alloc::vec::Vec;
use core::num::NonZero;

/// The last two hooks are told of a move of this `weight`, out of the node `from` and into `to`.
pub(crate) trait Record<W: Weight> {
    /// Forgets all but the first `kept` nodes, and plans for `expected` in all.
    fn reset(&mut self, _kept: usize, _expected: usize) {}

    /// A start has paid this much.
    fn paid(&mut self, _start: Node, _cost: W::Cost) -> Result<(), Fault> {
        Ok(())
    }

    /// The move is the cheapest way to `to` so far.
    fn better(&mut self, _from: Node, _to: Node, _weight: W) -> Result<(), Fault> {
        Ok(())
    }

    /// The move is as cheap as the best way to `to` so far.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tied(&mut self, _from: Node, _to: Node, _weight: W) -> Result<(), Fault> {
        Ok(())
    }
}

pub(crate) struct Nothing;

impl<W: Weight> Record<W> for Nothing {}

/// No node has this bit. Set in a source, it lets the lack of one take no room.
const PRESENT: NonZero<Node> = NonZero::new(1 << 31).unwrap();

/// The best way to each node.
#[derive(Clone)]
pub(crate) struct Parents<W: Weight> {
    /// Its last move's source and weight.
    last_moves: ByNode<Option<(NonZero<Node>, W)>>,
    paid: ByNode<W::Cost>,
    /// Its start, once [`find_starts`](Self::find_starts) has run. Until then it is empty.
    starts: Vec<Node>,
}

impl<W: Weight> Record<W> for Parents<W> {
    #[inline]
    fn reset(&mut self, kept: usize, expected: usize) {
        self.last_moves.reset(kept, expected);
        self.paid.reset(0, usize::MAX);
        self.starts.clear();
    }

    fn paid(&mut self, start: Node, cost: W::Cost) -> Result<(), Fault> {
        self.paid.set(start, cost)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn better(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        self.last_moves.set(to, Some((PRESENT | from, weight)))
    }
}

impl<W: Weight> Parents<W> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new() -> Self {
        Self {
            last_moves: ByNode::new(None),
            paid: ByNode::new(Cost::ZERO),
            starts: Vec::new(),
        }
    }

    #[inline]
    fn move_into(&self, node: Node) -> Option<(Node, &W)> {
        let (from, weight) = self.last_moves.get(node).as_ref()?;
        Some((from.get() ^ PRESENT.get(), weight))
    }

    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.move_into(node).map(|(from, _)| from)
    }

    /// Notes the start of each of the first `nodes` nodes, in O(nodes) time.
    pub(crate) fn find_starts(&mut self, nodes: usize) -> Result<(), Fault> {
        const UNKNOWN: Node = Node::MAX;
        self.starts.try_refill(nodes, UNKNOWN)?;
        for node in 0..nodes as Node {
            let mut top = node;
            while self.starts[top as usize] == UNKNOWN {
                match self.parent(top) {
                    Some(parent) => top = parent,
                    None => self.starts[top as usize] = top,
                }
            }
            let (start, mut below) = (self.starts[top as usize], Some(node));
            while let Some(node) = below.filter(|&node| node != top) {
                (self.starts[node as usize], below) = (start, self.parent(node));
            }
        }
        Ok(())
    }

    /// A search from one start needs no `find_starts`, since that start is its first node.
    pub(crate) fn start_of(&self, node: Node) -> Node {
        self.starts.get(node as usize).copied().unwrap_or(0)
    }

    /// The moves from `node` back to its seed, each as its source and weight.
    pub(super) fn back_from(&self, node: Node) -> impl Iterator<Item = (Node, &W)> + Clone {
        core::iter::successors(self.move_into(node), |&(from, _)| self.move_into(from))
    }

    pub(crate) fn path_to<S: Clone>(&self, node: Node, states: &[S]) -> Path<S, W> {
        let moves = self.back_from(node);
        let (len, start) = moves
            .clone()
            .fold((0, node), |(len, _), (from, _)| (len + 1, from));
        let (mut route, mut weights) = (Vec::with_capacity(len + 1), Vec::with_capacity(len));
        route.push(states[node as usize].clone());
        for (from, weight) in moves {
            route.push(states[from as usize].clone());
            weights.push(weight.clone());
        }
        Path::from_end(route, weights, *self.paid.get(start))
    }
}
