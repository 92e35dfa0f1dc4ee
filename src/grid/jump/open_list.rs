//! The jump points that wait to be expanded.

use super::length::ScaledLength;
use crate::error::Fault;
use crate::fallible::TryPush;
use crate::node::Node;
use crate::queue::Heap;
use alloc::vec::Vec;

/// Gives the nodes back by least f-value. No node may be pushed below the last f-value popped.
pub(super) struct JumpOpenList {
    /// The f-value of the last node popped.
    min_f: ScaledLength,
    /// Nodes that were pushed at `min_f`. Such ties are common, and need no heap.
    ties: Vec<Node>,
    heap: Heap<ScaledLength, Node>,
}

impl JumpOpenList {
    pub(super) fn new() -> Self {
        Self {
            min_f: 0,
            ties: Vec::new(),
            heap: Heap::new(),
        }
    }

    /// Empties the list, for a search whose start has the f-value `min_f`.
    pub(super) fn reset(&mut self, min_f: ScaledLength) {
        self.min_f = min_f;
        self.ties.clear();
        self.heap.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, f: ScaledLength, node: Node) -> Result<(), Fault> {
        if f == self.min_f {
            self.ties.try_push(node)
        } else {
            self.heap.push(f, node)
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Node> {
        if let Some(node) = self.ties.pop() {
            return Some(node);
        }
        let (f, node) = self.heap.pop()?;
        self.min_f = f;
        Some(node)
    }
}
