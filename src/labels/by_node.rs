//! A value for each node.

use super::{MAX_STATES, Node};
use crate::error::{Error, Result};
use crate::fallible::{MIN_GROWTH, push_or_grow};
use alloc::vec::Vec;

/// A vector that has filled this share of its expected length takes room for all of it, up to
/// `MAX_LEAP_BYTES`. Pages cost nothing until they are used, and doubling would copy them.
const LEAP_SHARE: usize = 256;
const MAX_LEAP_BYTES: usize = 16 << 20;

/// Makes room for one more item, if it can, in a vector that should hold at most `expected`.
#[cold]
#[inline(never)]
pub(super) fn grow_towards<T>(items: &mut Vec<T>, expected: usize) {
    let len = items.len();
    let may_leap =
        expected / LEAP_SHARE <= len && expected.saturating_mul(size_of::<T>()) <= MAX_LEAP_BYTES;
    let growth = match expected.checked_sub(len) {
        // The margin is for states that are logged again.
        Some(rest @ 1..) if may_leap => rest + expected / 8,
        Some(rest @ 1..) => rest.min(len.max(MIN_GROWTH)),
        _ => (len / 4).max(MIN_GROWTH),
    };
    _ = items.try_reserve_exact(growth.min(MAX_STATES.saturating_sub(len)));
}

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
