//! A hash of a graph, by which a hierarchy knows what it was made from. It is saved, and so cannot
//! change.

use super::envelope;
use super::node_order::NONE;
use super::weight::{HierarchyWeight, RawArc, raw_arcs};
use crate::graph::static_graph::Graph;

/// A sum of hashes, so that the order of the arcs does not count.
pub(super) fn fingerprint<W: HierarchyWeight>(graph: &Graph<W>) -> u64 {
    let holes = graph.holes.iter().map(|&hole| RawArc {
        from: hole,
        to: NONE,
        weight: 0,
        id: 0,
    });
    let hashes = raw_arcs(graph).chain(holes).map(hash_arc::<W>);
    hashes.fold(graph.node_count() as u64, u64::wrapping_add)
}

#[inline]
fn hash_arc<W: HierarchyWeight>(arc: RawArc) -> u64 {
    let mut record = [0; 20];
    record[..4].copy_from_slice(&arc.from.to_le_bytes());
    record[4..8].copy_from_slice(&arc.to.to_le_bytes());
    record[8..16].copy_from_slice(&arc.weight.to_le_bytes());
    record[16..].copy_from_slice(&arc.id.to_le_bytes());
    let record_len = if W::HAS_ID { 20 } else { 16 };
    envelope::hash(&record[..record_len])
}
