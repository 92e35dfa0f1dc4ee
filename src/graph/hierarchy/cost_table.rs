//! The answer to a many-to-many query.

use super::cost_list::CostList;
use super::direction::Direction;
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;

/// The cost from each source to each target, as [`Router::table`](super::Router::table) gives it.
///
/// An entry takes as many bytes as a weight, or twice as many if the graph's integer weights are so
/// large that all of them together come near the end of their type. [`rows`](Self::rows) has an
/// example.
#[derive(Clone)]
#[must_use]
pub struct CostTable<W: HierarchyWeight = u32> {
    pub(super) shape: TableShape,
    pub(super) lengths: CostList<W>,
}
debug_by_name!([W: HierarchyWeight] CostTable<W>);

impl<W: HierarchyWeight> CostTable<W> {
    /// The cost from the source at `source` in its list to the target at `target` in its own. It is
    /// `None` if there is no path, or if either is past the end of its list. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, source: usize, target: usize) -> Option<W::Cost> {
        let shape = self.shape;
        if source >= shape.source_count || target >= shape.target_count {
            return None;
        }
        self.lengths.get(shape.cell(source, target))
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
        let shape = self.shape;
        let row_of = move |source| {
            let cost_to = move |target| self.lengths.get(shape.cell(source, target));
            (0..shape.target_count).map(cost_to)
        };
        (0..shape.source_count).map(row_of)
    }
}

/// Where a table keeps the length from each source to each target.
#[derive(Clone, Copy)]
pub(super) struct TableShape {
    source_count: usize,
    target_count: usize,
    /// How far apart the cells of one source and the next are, and of one target and the next.
    source_stride: usize,
    target_stride: usize,
}

impl TableShape {
    /// Each source has a row if `row_direction` is forward, and each target if it is backward.
    pub(super) fn new(source_count: usize, target_count: usize, row_direction: Direction) -> Self {
        let (source_stride, target_stride) = match row_direction {
            Direction::Forward => (target_count, 1),
            Direction::Backward => (1, source_count),
        };
        Self {
            source_count,
            target_count,
            source_stride,
            target_stride,
        }
    }

    #[inline]
    fn cell(self, source: usize, target: usize) -> usize {
        source * self.source_stride + target * self.target_stride
    }
}
