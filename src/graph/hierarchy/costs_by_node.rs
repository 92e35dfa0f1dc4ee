//! The answer to a one-to-all query.

use super::length::{ByWidth, PathLength};
use super::weight::HierarchyWeight;
use crate::debug::debug_by_name;
use alloc::vec::Vec;

/// The cost from one node to each, as [`Router::costs_from`](super::Router::costs_from) gives it.
///
/// It borrows nothing. A node takes as many bytes as an entry of a [`CostTable`](super::CostTable).
#[derive(Clone)]
#[must_use]
pub struct CostsByNode<W: HierarchyWeight = u32> {
    /// They are in order of node, and each fits its cost type unless it is `UNREACHED`.
    pub(super) lengths: ByWidth<Vec<W::Narrow>, Vec<W::Wide>>,
}
debug_by_name!([W: HierarchyWeight] CostsByNode<W>);

impl<W: HierarchyWeight> CostsByNode<W> {
    /// The cost to `node`. It is `None` if there is no path, or no such node. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, node: u32) -> Option<W::Cost> {
        let raw = match &self.lengths {
            ByWidth::Narrow(lengths) => lengths.get(node as usize)?.to_raw_if_reached()?,
            ByWidth::Wide(lengths) => lengths.get(node as usize)?.to_raw_if_reached()?,
        };
        Some(W::cost_from_raw(raw))
    }
}
