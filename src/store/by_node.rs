//! A value for each node.

use crate::error::Fault;
use crate::fallible::grow_towards;
use crate::node::Node;
use alloc::vec::Vec;

/// A vector by node, in which a node that was given no value has a blank one.
#[derive(Clone)]
pub(crate) struct ByNode<T> {
    values: Vec<T>,
    blank: T,
    /// How many nodes to plan for.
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

    /// Forgets every value, and plans for `expected` nodes.
    #[inline]
    pub(crate) fn clear(&mut self, expected: usize) {
        self.values.clear();
        self.expected = expected;
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> &T {
        self.values.get(node as usize).unwrap_or(&self.blank)
    }

    /// A node that was given no value has the blank if it is within the vector, and `None` if not.
    #[inline]
    pub(crate) fn get_mut(&mut self, node: Node) -> Option<&mut T> {
        self.values.get_mut(node as usize)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn set(&mut self, node: Node, value: T) -> Result<(), Fault> {
        if node as usize >= self.values.len() {
            self.fill_past(node as usize);
        }
        *self.get_mut(node).ok_or(Fault::OutOfMemory)? = value;
        Ok(())
    }

    /// Blanks are laid a run at a time, so that setting a value is one store, and not a push.
    #[cold]
    #[inline(never)]
    fn fill_past(&mut self, node: usize) {
        // A tiny search lays few, and a large one no more than stay in the cache until they are set.
        const SHORTEST_RUN: usize = 16;
        const LONGEST_RUN: usize = 256;
        let wanted_len = node + (2 * node).clamp(SHORTEST_RUN, LONGEST_RUN);
        while self.values.len() <= node {
            if self.values.len() == self.values.capacity() {
                grow_towards(&mut self.values, self.expected);
            }
            let len = wanted_len.min(self.values.capacity());
            if len == self.values.len() {
                return;
            }
            self.values.resize(len, self.blank.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_that_were_skipped_or_forgotten_are_blank() {
        let mut letters = ByNode::new('-');
        letters.set(1, 'a').unwrap();
        letters.set(1000, 'b').unwrap();
        assert_eq!(
            [0, 1, 999, 1000, 9999].map(|node| *letters.get(node)),
            ['-', 'a', '-', 'b', '-']
        );
        letters.clear(9);
        letters.set(1001, 'c').unwrap();
        assert_eq!([1000, 1001].map(|node| *letters.get(node)), ['-', 'c']);
    }
}
