//! A label for each number of a numbered space.

use super::state_list::{Failure, StateList};
use crate::error::Fault;
use crate::fallible::resize_zeroed;
use crate::node::Node;
use alloc::vec::Vec;
use bytemuck::Zeroable;

/// Whether to look for two states with one number, which costs an array and a read for every move.
const CHECKS_NUMBERING: bool = cfg!(debug_assertions);

/// Zeroing this many bytes in a row costs less than finding one state's label.
const BYTES_PER_REMOVAL: usize = 64;

/// Zero is no label, so the array comes straight from the allocator, and a search pays only for the
/// pages that it touches.
pub(super) struct LabelArray<L> {
    labels: Vec<L>,
    /// Whether any label may be set.
    is_in_use: bool,
    /// Under `CHECKS_NUMBERING`, the node that each labelled number belongs to.
    owners: Vec<Node>,
}

impl<L: Zeroable + Copy + PartialEq> LabelArray<L> {
    pub(super) fn new() -> Self {
        Self {
            labels: Vec::new(),
            is_in_use: false,
            owners: Vec::new(),
        }
    }

    /// Gets ready for the numbers below `bound`. If it was ready for them, it keeps its labels.
    #[inline]
    pub(super) fn prepare(&mut self, bound: usize) -> Result<(), Fault> {
        if CHECKS_NUMBERING {
            resize_zeroed(&mut self.owners, bound)?;
        }
        resize_zeroed(&mut self.labels, bound)?;
        self.is_in_use = true;
        Ok(())
    }

    /// The label at `number`, which is zero past the bound.
    #[inline]
    pub(super) fn get(&self, number: usize) -> L {
        self.labels.get(number).copied().unwrap_or(L::zeroed())
    }

    #[inline]
    pub(super) fn get_mut(&mut self, number: usize) -> Option<&mut L> {
        self.labels.get_mut(number)
    }

    /// The label of `state`, whose number is `index`. If it is zero, the caller lists `state` next.
    /// It is `None` if the numbering is wrong, and `states` is then told.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn label_of<S: Eq>(
        &mut self,
        state: &S,
        index: usize,
        states: &mut StateList<S>,
    ) -> Option<&mut L> {
        if index >= self.labels.len() {
            states.fail_out_of_bounds(index, self.labels.len());
            return None;
        }
        if CHECKS_NUMBERING {
            if self.labels[index] == L::zeroed() {
                self.owners[index] = states.end();
            } else if states.as_slice().get(self.owners[index] as usize) != Some(state) {
                states.fail_with(Failure::Collision { index });
                return None;
            }
        }
        Some(&mut self.labels[index])
    }

    /// Removes the label at `number`, and says whether there was one.
    #[inline]
    pub(super) fn remove(&mut self, number: usize) -> bool {
        let Some(label) = self.labels.get_mut(number) else {
            return false;
        };
        core::mem::replace(label, L::zeroed()) != L::zeroed()
    }

    /// Removes all `count` labels, which should be at `numbers`. If the numbering has changed since
    /// they were set, it takes O(bound) time.
    pub(super) fn clear(&mut self, numbers: impl Iterator<Item = usize>, count: usize) {
        if !self.is_in_use {
            return;
        }
        if size_of_val(&*self.labels) / BYTES_PER_REMOVAL < count {
            self.labels.fill(L::zeroed());
        } else {
            let mut removed = 0;
            for number in numbers {
                removed += usize::from(self.remove(number));
            }
            if removed != count {
                self.sweep();
            }
        }
        self.is_in_use = false;
    }

    /// Writes only where it must, which leaves untouched pages unmapped.
    #[cold]
    fn sweep(&mut self) {
        for label in &mut self.labels {
            if *label != L::zeroed() {
                *label = L::zeroed();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    #[test]
    fn labels_are_cleared_even_if_their_numbers_have_changed() {
        let mut states = StateList::new();
        states.set_limit(9, 1000);
        let mut labels = LabelArray::<u8>::new();
        labels.prepare(1000).unwrap();
        *labels.label_of(&'a', 700, &mut states).unwrap() = 1;
        assert_eq!(labels.get(700), 1);
        labels.clear([5].into_iter(), 1);
        assert_eq!(labels.get(700), 0);

        assert!(labels.label_of(&'b', 1000, &mut states).is_none());
        let error = states.check().unwrap_err();
        assert!(matches!(
            error,
            Error::IndexOutOfBounds {
                index: 1000,
                bound: 1000
            }
        ));
    }
}
