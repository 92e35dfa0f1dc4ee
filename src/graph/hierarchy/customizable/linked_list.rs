//! Lists that are linked through arrays of indexes.

use crate::graph::hierarchy::node_order::NONE;
use core::iter::successors;

/// The indexes in a list that begins at `first` and ends at `NONE`.
#[inline]
pub(super) fn linked_list(first: u32, next: impl Fn(u32) -> u32) -> impl Iterator<Item = u32> {
    let unless_none = |index: u32| (index != NONE).then_some(index);
    successors(unless_none(first), move |&index| unless_none(next(index)))
}
