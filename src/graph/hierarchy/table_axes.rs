//! A table's two lists of nodes, as the methods that fill it see them.

use super::direction::Direction;
use super::node_order::{NodeOrder, NodeRank};

/// The nodes that have the rows and the columns. Each has a rank, and neither list is empty.
#[derive(Clone, Copy)]
pub(super) struct TableAxes<'a> {
    pub(super) order: &'a NodeOrder,
    /// That of the searches from the rows. It is forward if they are the sources.
    pub(super) row_direction: Direction,
    pub(super) rows: &'a [u32],
    pub(super) columns: &'a [u32],
}

impl TableAxes<'_> {
    #[inline]
    pub(super) fn rank_of(&self, node: u32) -> NodeRank {
        self.order.ranks[node as usize]
    }
}
