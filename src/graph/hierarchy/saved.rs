//! The body of the saved form, version 1, as `docs/stored-data.md` describes it.
//!
//! It holds only what contraction decided: the order of the nodes, the arcs and the shortcuts. The
//! width of the lengths, the shortcuts' lengths and the transit table are worked out on loading.

use super::direction::ListLayout;
use super::envelope::{self, damaged};
use super::length::{PathLength, RawValue};
use super::node_order::{NONE, NodeOrder, NodeRank};
use super::upward_graph::UpwardGraph;
use super::weight::HierarchyWeight;
use crate::fallible::{try_filled, try_with_capacity};
use crate::{Error, Result};
use alloc::vec::Vec;

/// A weight type is saved as its index here.
const WEIGHT_TYPES: [&str; 3] = ["u32", "u64", "f64"];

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
    graph: &UpwardGraph<L>,
    fingerprint: u64,
) -> Vec<u8> {
    let earlier_types = WEIGHT_TYPES
        .iter()
        .take_while(|&&name| name != W::TYPE_NAME);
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
    let mut weights = Vec::new();
    for rank in 0..graph.rank_count() as NodeRank {
        for &direction in graph.layout.directions() {
            let list = graph.edges_with_vias(rank, direction);
            push_u32(&mut degrees, list.len());
            for (edge, via) in list {
                let neighbor = edge.neighbor;
                edges.extend_from_slice(&SavedEdge { neighbor, via }.to_bytes());
                if via == NONE {
                    let weight = edge.length.to_raw().unwrap_or_default();
                    weights.extend_from_slice(&weight.to_le_bytes()[..size_of::<W>()]);
                }
            }
        }
    }
    envelope::seal(&[&header, ranks.as_flattened(), &degrees, &edges, &weights])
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
    weights: &'a [u8],
}

impl<'a> SavedBody<'a> {
    /// Opens a saved form whose weights should be of type `W`.
    pub(super) fn read<W: HierarchyWeight>(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = envelope::open(bytes)?;

        let weight_type = reader.read_u32()?;
        let Some(&saved) = WEIGHT_TYPES.get(weight_type as usize) else {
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
            weights: reader.into_rest(),
        })
    }

    /// The weights of the arcs, once it has checked that `write` could have written each.
    pub(super) fn weights<W: HierarchyWeight>(
        &self,
    ) -> Result<impl Iterator<Item = RawValue> + Clone> {
        let fields = self.weights.chunks_exact(size_of::<W>());
        let is_cut_short = !fields.remainder().is_empty();
        let weights = fields.map(|field| {
            let mut padded = [0; 8];
            padded[..size_of::<W>()].copy_from_slice(field);
            RawValue::from_le_bytes(padded)
        });

        let is_valid = |raw| W::from_raw(raw).to_raw() == Some(raw);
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

    /// The edges, with their shortcuts still to be resolved. `weights` are those of the arcs.
    pub(super) fn upward_graph<L: PathLength>(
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
