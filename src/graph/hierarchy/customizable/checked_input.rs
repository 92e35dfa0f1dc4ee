//! Checks the caller's arcs and edits in full, before anything is built or changed.

use crate::fallible::{TryPush, try_with_capacity};
use crate::graph::hierarchy::length::check_arc_count;
use crate::graph::hierarchy::weight::HierarchyWeight;
use crate::graph::static_graph::collect_edges;
use crate::weight::checked_cost;
use crate::{Error, Result};
use alloc::vec::Vec;

/// Numbers near `u32::MAX` are markers, such as `NONE`, so no node may have one.
const MAX_NODES: usize = i32::MAX as usize;

/// The caller's arcs, with their ends in range and their weights valid.
pub(super) struct CheckedArcs<W> {
    pub(super) node_count: usize,
    pub(super) ends: Vec<[u32; 2]>,
    pub(super) weights: Vec<W>,
}

impl<W: HierarchyWeight> CheckedArcs<W> {
    pub(super) fn new(
        node_count: usize,
        arcs: impl IntoIterator<Item = (u32, u32, W)>,
    ) -> Result<Self> {
        if node_count > MAX_NODES {
            let reason =
                "a customizable hierarchy takes fewer than 2^31 nodes: give a smaller graph";
            return Err(Error::InvalidArgument { reason });
        }
        let arcs = collect_edges(node_count as u32, arcs)?;
        check_arc_count(arcs.len())?;

        let mut ends = try_with_capacity(arcs.len())?;
        let mut weights = try_with_capacity(arcs.len())?;
        for (from, to, weight) in arcs {
            checked_cost(&weight)?;
            ends.push([from, to]);
            weights.push(weight);
        }
        Ok(Self {
            node_count,
            ends,
            weights,
        })
    }
}

/// The caller's edits, with their ids below `arc_count` and their weights valid.
pub(super) fn checked_edits<W: HierarchyWeight>(
    arc_count: usize,
    edits: impl IntoIterator<Item = (u32, Option<W>)>,
) -> Result<Vec<(u32, Option<W>)>> {
    let mut checked = Vec::new();
    for (arc, weight) in edits {
        if arc as usize >= arc_count {
            let reason = "no arc has this id: give its index, from 0, in the list of arcs that the \
                          hierarchy was built from";
            return Err(Error::InvalidArgument { reason });
        }
        if let Some(weight) = &weight {
            checked_cost(weight)?;
        }
        checked.try_push((arc, weight))?;
    }
    Ok(checked)
}
