//! A value for each node.

use super::Node;
use crate::error::Fault;
use crate::fallible::grow_towards;
use alloc::vec::Vec;

/// A node that was given no value has the blank one.
#[derive(Clone)]
pub(crate) struct ByNode<T> {
    values: Vec<T>,
    blank: T,
    expected: usize,
}

impl<T: Clone> ByNode<T> {
    pub(crate) fn new(blank: T) -> Self {
        Self {
            values: Vec::new(),
            blank,
            expected: usize::MAX,
        }
    }

    /// Keeps the values of the first `kept` nodes, and plans for `expected` in all.
    #[inline]
    pub(crate) fn reset(&mut self, kept: usize, expected: usize) {
        self.values.truncate(kept);
        self.expected = expected;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn get(&self, node: Node) -> &T {
        self.values.get(node as usize).unwrap_or(&self.blank)
    }

    /// The values of the first `count` nodes.
    #[inline]
    pub(crate) fn first(&mut self, count: usize) -> Result<&[T], Fault> {
        if count > self.values.len() {
            self.fill_past(count - 1);
        }
        self.values.get(..count).ok_or(Fault::OutOfMemory)
    }

    /// `None`, or the blank, if the node was given no value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn get_mut(&mut self, node: Node) -> Option<&mut T> {
        self.values.get_mut(node as usize)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn set(&mut self, node: Node, value: T) -> Result<(), Fault> {
        if node as usize >= self.values.len() {
            self.fill_past(node as usize);
        }
        self.get_mut(node)
            .map(|old| *old = value)
            .ok_or(Fault::OutOfMemory)
    }

    /// Blanks are laid a run at a time, so that setting a value is one store, and not a push.
    #[cold]
    #[inline(never)]
    fn fill_past(&mut self, node: usize) {
        while self.values.len() <= node {
            if self.values.len() == self.values.capacity() {
                grow_towards(&mut self.values, self.expected);
            }
            let len = (node + (2 * node).clamp(16, 256)).min(self.values.capacity());
            if len == self.values.len() {
                return;
            }
            self.values.resize(len, self.blank.clone());
        }
    }
}
