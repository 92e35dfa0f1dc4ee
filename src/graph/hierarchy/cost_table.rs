//! The answer to a many-to-many query.

use super::direction::Direction;
use super::length::{ByWidth, PathLength};
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;
use alloc::vec::Vec;

/// The cost from each source to each target, as [`Router::table`](super::Router::table) gives it.
///
/// An entry takes as many bytes as a weight, or twice as many if the graph's integer weights are so
/// large that all of them together come near the end of their type.
#[derive(Clone)]
#[must_use]
pub struct CostTable<W: HierarchyWeight = u32> {
    pub(super) lengths: ByWidth<LengthMatrix<W::Narrow>, LengthMatrix<W::Wide>>,
}
debug_by_name!([W: HierarchyWeight] CostTable<W>);

impl<W: HierarchyWeight> CostTable<W> {
    /// The cost from the source at `source` in its list to the target at `target` in its own. It is
    /// `None` if there is no path, or if either is past the end of its list. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, source: usize, target: usize) -> Option<W::Cost> {
        let raw = match &self.lengths {
            ByWidth::Narrow(matrix) => matrix.get(source, target)?.to_raw()?,
            ByWidth::Wide(matrix) => matrix.get(source, target)?.to_raw()?,
        };
        Some(W::cost_from_raw(raw))
    }
}

/// The length from each source to each target, row by row.
#[derive(Clone)]
pub(super) struct LengthMatrix<L> {
    /// Each source has a row if this is forward, and each target if it is backward.
    pub(super) row_direction: Direction,
    pub(super) column_count: usize,
    pub(super) lengths: Vec<L>,
}

impl<L: PathLength> LengthMatrix<L> {
    /// It is `None` if there is no path, or if an index is out of range.
    #[inline]
    fn get(&self, source: usize, target: usize) -> Option<L> {
        let (row, column) = match self.row_direction {
            Direction::Forward => (source, target),
            Direction::Backward => (target, source),
        };
        let row_start = row.checked_mul(self.column_count)?;
        let row = self.lengths.get(row_start..)?.get(..self.column_count)?;
        let length = *row.get(column)?;
        (length < L::UNREACHED).then_some(length)
    }
}
