//! The answer to a one-to-all query.

use super::cost_list::CostList;
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;

/// The cost from one node to each, as [`Router::costs_from`](super::Router::costs_from) gives it.
/// That method has an example.
///
/// It borrows nothing. A node takes as many bytes as an entry of a [`CostTable`](super::CostTable).
#[derive(Clone)]
#[must_use]
pub struct CostsByNode<W: HierarchyWeight = u32> {
    pub(super) lengths: CostList<W>,
}
debug_by_name!([W: HierarchyWeight] CostsByNode<W>);

impl<W: HierarchyWeight> CostsByNode<W> {
    /// The cost to `node`. It is `None` if there is no path, or no such node. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, node: u32) -> Option<W::Cost> {
        self.lengths.get(node as usize)
    }
}
