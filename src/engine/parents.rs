//! What a search records about the moves that it takes: nothing, or each node's parent.
//! `all_paths` has a record of every best move.

use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::path::Path;
use crate::store::ByNode;
use crate::weight::{Cost, Weight};
use alloc::vec::Vec;
use core::num::NonZero;

/// Is told how each move compares with the best way into its target. By default it keeps nothing.
pub(crate) trait Recorder<W: Weight> {
    /// Whether a move whose route overflows counts as `beaten`, if its target has a cheaper route.
    /// Otherwise it is `overflowed`, as any other such move is.
    const WANTS_EVERY_MOVE: bool = false;

    /// A start has this initial cost.
    #[inline]
    fn start(&mut self, _node: Node, _initial_cost: W::Cost) -> Result<(), Fault> {
        Ok(())
    }

    /// The move is the cheapest way to `to` so far.
    #[inline]
    fn improved(&mut self, _from: Node, _to: Node, _weight: W) -> Result<(), Fault> {
        Ok(())
    }

    /// The move is as cheap as the best way to `to` so far.
    #[inline]
    fn tied(&mut self, _from: Node, _to: Node, _weight: W) -> Result<(), Fault> {
        Ok(())
    }

    /// The move costs more than the best way to `to`. Only a `NodeStore` reports that.
    #[inline]
    fn beaten(&mut self, _from: Node, _to: Node, _weight: W) -> Result<(), Fault> {
        Ok(())
    }

    /// A route's cost overflowed, and so is above `bound`.
    #[inline]
    fn overflowed(&mut self, _bound: W::Cost) {}
}

/// For the answers that need no path.
pub(crate) struct NoRecord;

impl<W: Weight> Recorder<W> for NoRecord {}

/// Records in the [`Parents`] if `IS_ON`, and otherwise compiles to nothing.
pub(crate) struct ParentRecorder<'a, W: Weight, const IS_ON: bool>(&'a mut Parents<W>);

impl<W: Weight, const IS_ON: bool> Recorder<W> for ParentRecorder<'_, W, IS_ON> {
    #[inline]
    fn start(&mut self, node: Node, initial_cost: W::Cost) -> Result<(), Fault> {
        if IS_ON {
            self.0.initial_costs.set(node, initial_cost)
        } else {
            Ok(())
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn improved(&mut self, from: Node, to: Node, weight: W) -> Result<(), Fault> {
        if IS_ON {
            self.0.set(to, from, weight)
        } else {
            Ok(())
        }
    }
}

/// No node has this bit. Set in a parent, it lets the lack of one take no room.
const PRESENT: NonZero<Node> = NonZero::new(1 << 31).unwrap();

/// The last move of the best route to each node.
#[derive(Clone)]
pub(crate) struct Parents<W: Weight> {
    /// Each move's source and weight.
    last_moves: ByNode<Option<(NonZero<Node>, W)>>,
    initial_costs: ByNode<W::Cost>,
    /// Each node's start, once [`find_starts`](Self::find_starts) has run. Until then it is empty.
    starts: Vec<Node>,
}

impl<W: Weight> Parents<W> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            last_moves: ByNode::new(None),
            initial_costs: ByNode::new(Cost::ZERO),
            starts: Vec::new(),
        }
    }

    /// Forgets every node, and plans for `expected` of them.
    #[inline]
    pub(crate) fn clear(&mut self, expected: usize) {
        self.last_moves.clear(expected);
        self.initial_costs.clear(usize::MAX);
        self.starts.clear();
    }

    #[inline]
    pub(crate) fn recorder<const IS_ON: bool>(&mut self) -> ParentRecorder<'_, W, IS_ON> {
        ParentRecorder(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set(&mut self, node: Node, parent: Node, weight: W) -> Result<(), Fault> {
        self.last_moves.set(node, Some((PRESENT | parent, weight)))
    }

    /// The source and the weight of the last move into `node`, unless that is a start.
    #[inline]
    pub(super) fn move_into(&self, node: Node) -> Option<(Node, &W)> {
        let (parent, weight) = self.last_moves.get(node).as_ref()?;
        Some((parent.get() ^ PRESENT.get(), weight))
    }

    #[inline]
    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.move_into(node).map(|(parent, _)| parent)
    }

    pub(super) fn initial_cost(&self, start: Node) -> W::Cost {
        *self.initial_costs.get(start)
    }

    /// Notes the start of each of the first `node_count` nodes, in O(nodes) time.
    pub(crate) fn find_starts(&mut self, node_count: usize) -> Result<(), Fault> {
        const UNKNOWN: Node = Node::MAX;
        self.starts.try_refill(node_count, UNKNOWN)?;
        for node in 0..node_count as Node {
            let mut ancestor = node;
            while self.starts[ancestor as usize] == UNKNOWN {
                match self.parent(ancestor) {
                    Some(parent) => ancestor = parent,
                    None => self.starts[ancestor as usize] = ancestor,
                }
            }
            let start = self.starts[ancestor as usize];
            let mut below = node;
            while below != ancestor {
                self.starts[below as usize] = start;
                below = self.parent(below).unwrap_or(ancestor);
            }
        }
        Ok(())
    }

    /// A search from one start needs no `find_starts`, since that start is its first node.
    pub(crate) fn start_of(&self, node: Node) -> Node {
        self.starts.get(node as usize).copied().unwrap_or(0)
    }

    /// The path from a start to `end`, where `states` has the state of each node.
    pub(crate) fn path_to<S: Clone>(&self, end: Node, states: &[S]) -> Path<S, W> {
        let len = core::iter::successors(self.parent(end), |&node| self.parent(node)).count();
        let mut route = Vec::with_capacity(len + 1);
        let mut weights = Vec::with_capacity(len);
        let mut node = end;
        loop {
            route.push(states[node as usize].clone());
            let Some((parent, weight)) = self.move_into(node) else {
                break;
            };
            weights.push(weight.clone());
            node = parent;
        }
        Path::from_end(route, weights, self.initial_cost(node))
    }
}
