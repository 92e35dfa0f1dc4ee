//! The order of the nodes: found from the graph, or given by the caller.
//!
//! Any order gives right answers. A good one gives few edges, and a shallow elimination tree.

use super::dissection::dissect;
use super::low_degree::eliminate_low_degrees;
use super::triangle_limit::TriangleLimit;
use super::undirected_graph::{Subgraph, UndirectedGraph};
use crate::fallible::{TryPush, try_copy, try_filled, try_with_capacity};
use crate::graph::hierarchy::node_order::{NONE, NodeOrder};
use crate::graph::progress::BuildMonitor;
use crate::{Error, Result};
use alloc::vec::Vec;

/// An order for the graph whose arcs have these `ends`.
pub(super) fn find_order(
    node_count: usize,
    ends: &[[u32; 2]],
    monitor: &mut BuildMonitor,
) -> Result<NodeOrder> {
    let graph = UndirectedGraph::new(node_count, ends.iter().copied())?;
    let mut original_nodes = try_with_capacity(node_count)?;
    original_nodes.extend(graph.nodes());

    let mut eliminated = Vec::new();
    let rest = eliminate_low_degrees(
        Subgraph {
            graph,
            original_nodes,
        },
        &mut eliminated,
        monitor,
    )?;
    let limit = TriangleLimit::for_arcs(ends.len());
    let mut nodes = dissect(&rest, limit, eliminated.len(), monitor)?;
    nodes.try_extend(eliminated.into_iter().rev())?;
    checked_order(node_count, &nodes)
}

/// The order that lists `nodes`, most important first, once it has checked that each comes once.
pub(super) fn checked_order(node_count: usize, nodes: &[u32]) -> Result<NodeOrder> {
    let reason = "an order must list each node once: give what `order` returned for this graph";
    if nodes.len() != node_count {
        return Err(Error::InvalidArgument { reason });
    }
    let mut ranks = try_filled(node_count, NONE)?;
    for (&node, rank) in nodes.iter().zip(0..) {
        match ranks.get_mut(node as usize) {
            Some(slot) if *slot == NONE => *slot = rank,
            _ => return Err(Error::InvalidArgument { reason }),
        }
    }
    let nodes = try_copy(nodes)?;
    Ok(NodeOrder { ranks, nodes })
}
