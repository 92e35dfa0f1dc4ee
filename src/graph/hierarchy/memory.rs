//! How a hierarchy shares out the memory that it may take.

use super::length::Length;
use super::links::{Links, Place};
use crate::graph::Graph;

/// A hierarchy takes at most this many times the memory of its graph.
const MOST_TIMES_THE_GRAPH: usize = 5;

/// A node's place, and the node at that place.
const RANKING_BYTES: usize = 2 * size_of::<Place>();

/// The bytes that are left for links, beside the ranking and the offsets of their lists.
pub(super) fn room_for_links<W>(graph: &Graph<W>) -> usize {
    let directions = 1 + usize::from(graph.incoming.is_some());
    let offsets = directions * size_of_val(&graph.outgoing.offsets[..]);
    let bytes = offsets + directions * size_of_val(&graph.outgoing.arcs[..]);
    let ranking = graph.outgoing.offsets.len().saturating_mul(RANKING_BYTES);
    bytes
        .saturating_mul(MOST_TIMES_THE_GRAPH)
        .saturating_sub(offsets)
        .saturating_sub(ranking)
}

/// Half of the links' bytes, or what is left if that is less. A loaded hierarchy has no graph, so
/// this counts on the smallest that could have given these links: a graph holds each arc twice.
pub(super) fn room_for_summit<W, L: Length>(links: &Links<L>) -> usize {
    let offsets = links.place_count() * links.lists as usize * size_of::<u32>();
    let arcs = links.arc_count().saturating_mul(2 * size_of::<(u32, W)>());
    let most = offsets
        .saturating_add(arcs)
        .saturating_mul(MOST_TIMES_THE_GRAPH);
    let taken = links.bytes() + links.place_count() * RANKING_BYTES;
    most.saturating_sub(taken).min(links.bytes() / 2)
}
