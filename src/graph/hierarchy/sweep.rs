//! The lengths between one node and all the others, by PHAST (Delling, Goldberg, Nowatzyk and
//! Werneck, 2011): an upward search, and then one sweep down the ranks.
//!
//! Invariant: when the sweep comes to a rank, the distances of all higher ranks are final. A
//! shortest path to it either only goes up, or ends with an edge down from one of those.

use super::bidirectional::BidirectionalSearch;
use super::direction::Direction;
use super::length::PathLength;
use super::node_order::{NodeOrder, NodeRank};
use super::search_graph::SearchGraph;
use crate::error::Fault;
use crate::fallible::try_with_capacity;
use alloc::vec::Vec;

/// The distance of each rank from `origin`, or to it if `direction` is backward.
pub(super) fn sweep<'s, L: PathLength>(
    search: &'s mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    direction: Direction,
    origin: NodeRank,
) -> Result<&'s [L], Fault> {
    let upward = &graph.upward;
    let (upward_search, distances) =
        search.run_through_top(graph, direction, origin, upward.rank_count())?;
    for &rank in &upward_search.lower_nodes {
        distances[rank as usize] = upward_search.distance(rank);
    }

    for rank in graph.top_len()..upward.rank_count() as NodeRank {
        let mut distance = distances[rank as usize];
        for edge in upward.edges(rank, direction.opposite()) {
            distance = distance.min(distances[edge.neighbor as usize].plus(edge.length));
        }
        distances[rank as usize] = distance;
    }
    Ok(distances)
}

/// The length from `start` to each node, in order of node.
pub(super) fn lengths_from<L: PathLength>(
    search: &mut BidirectionalSearch<L>,
    graph: &SearchGraph<L>,
    order: &NodeOrder,
    start: NodeRank,
) -> Result<Vec<L>, Fault> {
    let by_rank = sweep(search, graph, Direction::Forward, start)?;
    // The rank of a hole is past the last.
    let length_at = |&rank: &NodeRank| by_rank.get(rank as usize).copied().unwrap_or(L::UNREACHED);
    let mut by_node = try_with_capacity(order.ranks.len())?;
    by_node.extend(order.ranks.iter().map(length_at));
    Ok(by_node)
}
