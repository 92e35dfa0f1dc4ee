//! The body of the saved form, as `docs/stored-data.md` describes it. Version 2 is version 1 with
//! an id beside each arc's weight. A hierarchy without ids is still written in version 1.
//!
//! It holds only what contraction decided: the order of the nodes, the arcs and the shortcuts. The
//! width of the lengths, the shortcuts' lengths and the transit table are worked out on loading.

use super::arc_ids::{ArcIds, id_bytes_per_edge};
use super::direction::ListLayout;
use super::envelope::{self, damaged};
use super::length::{PathLength, RawValue};
use super::node_order::{NONE, NodeOrder, NodeRank};
use super::search_graph::SearchGraph;
use super::upward_graph::{UpwardEdgeId, UpwardGraph};
use super::weight::HierarchyWeight;
use crate::fallible::{try_filled, try_with_capacity};
use crate::{Error, Result};
use alloc::vec::Vec;
use core::slice::ChunksExact;

const VERSION_WITHOUT_IDS: u32 = 1;
const VERSION_WITH_IDS: u32 = 2;

/// The weight types of a version. Each is saved as its index here.
fn weight_types(version: u32) -> [&'static str; 3] {
    if version == VERSION_WITHOUT_IDS {
        ["u32", "u64", "f64"]
    } else {
        [
            "Labeled<u32, u32>",
            "Labeled<u32, u64>",
            "Labeled<u32, f64>",
        ]
    }
}

/// An edge as it is saved.
struct SavedEdge {
    neighbor: NodeRank,
    /// It is `NONE` for an arc.
    via: NodeRank,
}

impl SavedEdge {
    #[inline]
    fn to_bytes(&self) -> [u8; 8] {
        let both = u64::from(self.neighbor) | (u64::from(self.via) << 32);
        both.to_le_bytes()
    }

    #[inline]
    fn from_bytes(bytes: [u8; 8]) -> Self {
        let both = u64::from_le_bytes(bytes);
        Self {
            neighbor: both as NodeRank,
            via: (both >> 32) as NodeRank,
        }
    }
}

/// The saved form of a hierarchy whose weights are of type `W`.
pub(super) fn write<W: HierarchyWeight, L: PathLength>(
    order: &NodeOrder,
    search_graph: &SearchGraph<L>,
    fingerprint: u64,
) -> Vec<u8> {
    let graph = &search_graph.upward;
    let version = if W::HAS_ID {
        VERSION_WITH_IDS
    } else {
        VERSION_WITHOUT_IDS
    };
    let earlier_types = weight_types(version)
        .into_iter()
        .take_while(|&name| name != W::TYPE_NAME);
    let mut header = Vec::new();
    push_u32(&mut header, earlier_types.count());
    push_u32(&mut header, graph.layout.lists_per_node());
    push_u32(&mut header, order.ranks.len());
    push_u32(&mut header, order.nodes.len());
    push_u32(&mut header, graph.core_len as usize);
    push_u32(&mut header, graph.edge_count());
    header.extend(fingerprint.to_le_bytes());

    let ranks: Vec<[u8; 4]> = order.ranks.iter().map(|rank| rank.to_le_bytes()).collect();

    let mut degrees = Vec::new();
    let mut edges = Vec::new();
    let mut arcs = Vec::new();
    for rank in 0..graph.rank_count() as NodeRank {
        for &direction in graph.layout.directions() {
            let list = graph.edge_ids(rank, direction);
            push_u32(&mut degrees, list.len());
            for edge in list {
                let neighbor = graph.neighbor_of(edge);
                let via = graph.via_of(edge);
                edges.extend_from_slice(&SavedEdge { neighbor, via }.to_bytes());
                if via == NONE {
                    push_arc::<W, L>(&mut arcs, search_graph, edge);
                }
            }
        }
    }
    envelope::seal(
        version,
        &[&header, ranks.as_flattened(), &degrees, &edges, &arcs],
    )
}

/// Appends the record of an arc: its weight, and then its ids.
#[inline]
fn push_arc<W: HierarchyWeight, L: PathLength>(
    bytes: &mut Vec<u8>,
    graph: &SearchGraph<L>,
    arc: UpwardEdgeId,
) {
    let weight = graph.upward.length_of(arc).to_raw().unwrap_or_default();
    bytes.extend_from_slice(&weight.to_le_bytes()[..W::NUMBER_BYTES]);
    for id in graph.ids.of_edge(arc) {
        bytes.extend_from_slice(&id.to_le_bytes());
    }
}

#[inline]
fn push_u32(bytes: &mut Vec<u8>, value: usize) {
    bytes.extend_from_slice(&(value as u32).to_le_bytes());
}

/// A body that has been cut into its sections. No count in it is more than its bytes can hold.
pub(super) struct SavedBody<'a> {
    layout: ListLayout,
    rank_count: NodeRank,
    core_len: NodeRank,
    pub(super) fingerprint: u64,
    ranks: &'a [[u8; 4]],
    degrees: &'a [[u8; 4]],
    edges: &'a [[u8; 8]],
    /// A record for each arc: its weight, and then its ids.
    arcs: &'a [u8],
}

impl<'a> SavedBody<'a> {
    /// Opens a saved form whose weights should be of type `W`.
    pub(super) fn read<W: HierarchyWeight>(bytes: &'a [u8]) -> Result<Self> {
        let (version, mut reader) = envelope::open(bytes)?;

        let weight_type = reader.read_u32()?;
        let Some(&saved) = weight_types(version).get(weight_type as usize) else {
            return Err(damaged("its weight type is unknown"));
        };
        if saved != W::TYPE_NAME {
            return Err(Error::OtherWeightType { saved });
        }

        let layout = match reader.read_u32()? {
            1 => ListLayout::Symmetric,
            2 => ListLayout::Directed,
            _ => return Err(damaged("a node has neither one list nor two")),
        };
        let node_count = reader.read_u32()?;
        let rank_count = reader.read_u32()?;
        let core_len = reader.read_u32()?;
        let edge_count = reader.read_u32()?;
        if core_len > rank_count {
            return Err(damaged("its core is larger than its graph"));
        }
        let list_count = (rank_count as usize).saturating_mul(layout.lists_per_node());

        let fingerprint = reader.read_u64()?;
        let ranks = reader.read_array(node_count as usize)?;
        let degrees = reader.read_array(list_count)?;
        let edges = reader.read_array(edge_count as usize)?;
        Ok(Self {
            layout,
            rank_count,
            core_len,
            fingerprint,
            ranks,
            degrees,
            edges,
            arcs: reader.into_rest(),
        })
    }

    fn arc_records<W: HierarchyWeight>(&self) -> ChunksExact<'a, u8> {
        let record_len = W::NUMBER_BYTES + id_bytes_per_edge::<W>(self.layout);
        self.arcs.chunks_exact(record_len)
    }

    /// The weights of the arcs, once it has checked that `write` could have written each.
    pub(super) fn weights<W: HierarchyWeight>(
        &self,
    ) -> Result<impl Iterator<Item = RawValue> + Clone> {
        let records = self.arc_records::<W>();
        let is_cut_short = !records.remainder().is_empty();
        let weights = records.map(|record| {
            let mut padded = [0; 8];
            padded[..W::NUMBER_BYTES].copy_from_slice(&record[..W::NUMBER_BYTES]);
            RawValue::from_le_bytes(padded)
        });

        let is_valid = |raw| W::from_raw(raw, 0).to_raw() == Some(raw);
        if is_cut_short || !weights.clone().all(is_valid) {
            return Err(damaged("a weight is cut short, negative or not finite"));
        }
        Ok(weights)
    }

    /// The node order, once it has checked that each rank belongs to exactly one node.
    pub(super) fn node_order(&self) -> Result<NodeOrder> {
        let mut ranks = try_with_capacity(self.ranks.len())?;
        ranks.extend(self.ranks.iter().copied().map(NodeRank::from_le_bytes));

        let mut nodes = try_filled(self.rank_count as usize, NONE)?;
        for (node, &rank) in ranks.iter().enumerate() {
            if rank == NONE {
                continue;
            }
            let is_free = nodes.get(rank as usize) == Some(&NONE);
            if !is_free {
                return Err(damaged("a node's rank is taken, or past the last"));
            }
            nodes[rank as usize] = node as u32;
        }
        if nodes.contains(&NONE) {
            return Err(damaged("a rank has no node"));
        }
        Ok(NodeOrder { ranks, nodes })
    }

    /// All that a query searches. `weights` are those of the arcs.
    pub(super) fn search_graph<W: HierarchyWeight, L: PathLength>(
        &self,
        weights: impl Iterator<Item = RawValue>,
    ) -> Result<SearchGraph<L>> {
        let upward = self.upward_graph(weights)?;
        let ids = self.arc_ids::<W, L>(&upward)?;
        SearchGraph::new::<W>(upward, ids)
    }

    /// The ids of the arcs of `upward`, which has as many as there are records.
    fn arc_ids<W: HierarchyWeight, L: PathLength>(
        &self,
        upward: &UpwardGraph<L>,
    ) -> Result<ArcIds> {
        let mut ids = ArcIds::blank::<W, L>(upward)?;
        if !W::HAS_ID {
            return Ok(ids);
        }
        let edges = 0..upward.edge_count() as UpwardEdgeId;
        let arcs = edges.filter(|&edge| upward.via_of(edge) == NONE);
        for (arc, record) in arcs.zip(self.arc_records::<W>()) {
            let (fields, _) = record[W::NUMBER_BYTES..].as_chunks();
            for (id, &field) in ids.of_edge_mut(arc).iter_mut().zip(fields) {
                *id = u32::from_le_bytes(field);
            }
        }
        Ok(ids)
    }

    /// The edges, with their shortcuts still to be resolved.
    fn upward_graph<L: PathLength>(
        &self,
        mut weights: impl Iterator<Item = RawValue>,
    ) -> Result<UpwardGraph<L>> {
        let rank_count = self.rank_count as usize;
        let mut graph =
            UpwardGraph::with_capacity(self.layout, self.core_len, rank_count, self.edges.len())?;

        let mut edges_left = self.edges;
        let degrees_by_rank = self.degrees.chunks(self.layout.lists_per_node());
        for (degrees, rank) in degrees_by_rank.zip(0..) {
            for &degree in degrees {
                let degree = u32::from_le_bytes(degree) as usize;
                let Some((list, rest)) = edges_left.split_at_checked(degree) else {
                    return Err(damaged("its lists hold more edges than it has"));
                };
                edges_left = rest;
                self.read_list(rank, list, &mut weights, &mut graph)?;
            }
        }

        let spare_weight = weights.next();
        if !edges_left.is_empty() || spare_weight.is_some() {
            return Err(damaged("edges or weights are left over"));
        }
        if !graph.is_core_listed_at_both_ends() {
            return Err(damaged("an edge of its core is listed at only one end"));
        }
        Ok(graph)
    }

    /// Adds one list of `owner` to `graph`. It checks all that the searches rely on to end: that
    /// edges lead up or stay in the core, and that vias lie below both ends.
    fn read_list<L: PathLength>(
        &self,
        owner: NodeRank,
        list: &[[u8; 8]],
        weights: &mut impl Iterator<Item = RawValue>,
        graph: &mut UpwardGraph<L>,
    ) -> Result<()> {
        let first_lower_rank = self.core_len.max(owner + 1);
        let valid_vias = first_lower_rank..self.rank_count;
        let mut valid_neighbors = 0..first_lower_rank;

        for &bytes in list {
            let SavedEdge { neighbor, via } = SavedEdge::from_bytes(bytes);
            if neighbor == owner || !valid_neighbors.contains(&neighbor) {
                return Err(damaged("an edge is out of order, or does not lead up"));
            }
            valid_neighbors.start = neighbor + 1;

            let weight = if via == NONE {
                weights.next()
            } else if valid_vias.contains(&via) {
                // A shortcut gets its length when it is resolved.
                Some(0)
            } else {
                None
            };
            let Some(weight) = weight else {
                return Err(damaged(
                    "an edge has neither a weight nor a via below its ends",
                ));
            };
            graph.push_edge(neighbor, L::from_raw(weight).min(L::UNREACHED), via);
        }
        graph.end_list();
        Ok(())
    }
}
