//! A value for each node.

use super::Node;
use crate::error::{Error, Result};
use crate::fallible::{grow_towards, push_or_grow};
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
        Self { values: Vec::new(), blank, expected: usize::MAX }
    }

    /// Keeps the values of the first `kept` nodes, and plans for `expected` in all.
    #[inline]
    pub(crate) fn reset(&mut self, kept: usize, expected: usize) {
        self.values.truncate(kept);
        self.expected = expected;
    }

    #[inline(always)]
    pub(crate) fn get(&self, node: Node) -> &T {
        self.values.get(node as usize).unwrap_or(&self.blank)
    }

    /// `None` if neither this node nor any later one was given a value.
    #[inline(always)]
    pub(crate) fn get_mut(&mut self, node: Node) -> Option<&mut T> {
        self.values.get_mut(node as usize)
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, node: Node, value: T) -> Result<()> {
        if let Some(old) = self.get_mut(node) {
            *old = value;
            return Ok(());
        }
        if self.values.len() < node as usize && !self.pad_to(node) {
            return Err(Error::OutOfMemory);
        }
        self.push(value)
    }

    /// Makes `node` the next that `push` gives a value, if there is memory for those before it.
    #[inline(never)]
    pub(crate) fn pad_to(&mut self, node: Node) -> bool {
        (self.values.len()..node as usize).all(|_| self.push(self.blank.clone()).is_ok())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, value: T) -> Result<()> {
        push_or_grow(&mut self.values, value, |values| grow_towards(values, self.expected))
    }
}
