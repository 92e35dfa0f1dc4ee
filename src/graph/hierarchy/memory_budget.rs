//! How a hierarchy shares out the memory that it may take.

use super::arc_ids::id_bytes_per_edge;
use super::length::PathLength;
use super::node_order::NodeRank;
use super::upward_graph::UpwardGraph;
use super::weight::HierarchyWeight;
use crate::Weight;
use crate::graph::adjacency::ListedArc;
use crate::graph::static_graph::Graph;

/// A hierarchy takes at most this many times the memory of its graph.
const MAX_MEMORY_FACTOR: usize = 5;

/// The node order holds a node's rank, and the node at that rank.
const ORDER_BYTES_PER_NODE: usize = 2 * size_of::<NodeRank>();

/// The bytes that are left for edges, beside the node order and the offsets of their lists.
pub(super) fn edge_budget<W: Weight>(graph: &Graph<W>) -> usize {
    let directions = if graph.is_directed() { 2 } else { 1 };
    let offset_bytes = directions * graph.outgoing.offset_bytes();
    let arc_bytes = directions * graph.outgoing.arc_bytes();
    let total = (offset_bytes + arc_bytes).saturating_mul(MAX_MEMORY_FACTOR);

    let order_bytes = (graph.node_count() + 1).saturating_mul(ORDER_BYTES_PER_NODE);
    total
        .saturating_sub(offset_bytes)
        .saturating_sub(order_bytes)
}

/// The bytes for the transit table: half as many as the upward graph has, or all that are left if
/// that is fewer.
pub(super) fn transit_table_budget<W: HierarchyWeight, L: PathLength>(
    upward: &UpwardGraph<L>,
) -> usize {
    // A loaded hierarchy has no graph, so this assumes the smallest that could have given these
    // edges. A graph lists each arc twice.
    let offset_bytes = upward.rank_count() * upward.layout.lists_per_node() * size_of::<u32>();
    let arc_bytes = upward
        .arc_count()
        .saturating_mul(2 * size_of::<ListedArc<W>>());
    let graph_bytes = offset_bytes.saturating_add(arc_bytes);
    let total = graph_bytes.saturating_mul(MAX_MEMORY_FACTOR);

    let id_bytes = upward.edge_count() * id_bytes_per_edge::<W>(upward.layout);
    let used = upward.size_in_bytes() + id_bytes + upward.rank_count() * ORDER_BYTES_PER_NODE;
    total.saturating_sub(used).min(upward.size_in_bytes() / 2)
}
