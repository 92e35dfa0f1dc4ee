//! The answer to a many-to-many query.

use super::direction::Direction;
use super::length::{ByWidth, PathLength, RawValue};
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
            ByWidth::Narrow(matrix) => matrix.get(source, target)?,
            ByWidth::Wide(matrix) => matrix.get(source, target)?,
        };
        Some(W::cost_from_raw(raw))
    }

    /// A row for each source, in order, with its cost to each target. O(1) for each cost.
    ///
    /// ```
    /// use pathseek::graph::{Graph, Hierarchy};
    ///
    /// let hierarchy = Hierarchy::new(&Graph::directed(3, [(0, 1, 4_u32), (1, 2, 5)])?)?;
    /// let table = hierarchy.router().table(&[0, 2], &[2, 1])?;
    /// let rows: Vec<Vec<_>> = table.rows().map(Iterator::collect).collect();
    /// assert_eq!(rows, [[Some(9), Some(4)], [Some(0), None]]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn rows(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Option<W::Cost>> + Clone> + Clone
    {
        let (source_count, target_count) = match &self.lengths {
            ByWidth::Narrow(matrix) => (matrix.source_count, matrix.target_count),
            ByWidth::Wide(matrix) => (matrix.source_count, matrix.target_count),
        };
        let row_of = move |source| (0..target_count).map(move |target| self.get(source, target));
        (0..source_count).map(row_of)
    }
}

/// The length from each source to each target, row by row.
#[derive(Clone)]
pub(super) struct LengthMatrix<L> {
    /// Each source has a row if this is forward, and each target if it is backward.
    pub(super) row_direction: Direction,
    pub(super) source_count: usize,
    pub(super) target_count: usize,
    pub(super) lengths: Vec<L>,
}

impl<L: PathLength> LengthMatrix<L> {
    /// It is `None` if there is no path, or if an index is out of range.
    #[inline]
    fn get(&self, source: usize, target: usize) -> Option<RawValue> {
        if source >= self.source_count || target >= self.target_count {
            return None;
        }
        let index = match self.row_direction {
            Direction::Forward => source * self.target_count + target,
            Direction::Backward => target * self.source_count + source,
        };
        self.lengths[index].to_raw_if_reached()
    }
}
