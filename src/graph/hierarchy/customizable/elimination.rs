//! Finds the edges that an order needs, by contracting the nodes from the lowest rank up.
//!
//! Contracting a node joins all its heads to each other. It is enough to hand them to its parent,
//! which joins them in its own turn. Invariant: when a node's turn comes, its heads are its own
//! higher neighbours and the other heads of its children.

use super::linked_list::linked_list;
use super::triangle_limit::{TriangleLimit, too_many_triangles};
use super::undirected_graph::UndirectedGraph;
use crate::Result;
use crate::error::Fault;
use crate::fallible::{TryPush, try_filled, try_with_capacity, zeroed};
use crate::graph::adjacency::count_as_u32;
use crate::graph::hierarchy::node_order::{NONE, NodeRank};
use crate::graph::progress::BuildMonitor;
use alloc::vec::Vec;

/// The heads of each rank, highest first, in compressed sparse rows.
pub(super) struct HeadLists {
    pub(super) offsets: Vec<u32>,
    pub(super) heads: Vec<NodeRank>,
    /// The lowest head of each rank, or `NONE` if it has none.
    pub(super) parents: Vec<NodeRank>,
    pub(super) triangle_count: u64,
}

/// Contracts `graph`, whose nodes are ranks. It stops as soon as it passes `limit`.
pub(super) fn eliminate(
    graph: &UndirectedGraph,
    limit: TriangleLimit,
    monitor: &mut BuildMonitor,
) -> Result<HeadLists> {
    let mut elimination = Elimination::new(graph.node_count())?;
    let mut list = Vec::new();
    for rank in graph.nodes().rev() {
        elimination.collect_heads(rank, graph.neighbors(rank), &mut list)?;
        elimination.contract(rank, &list)?;
        if !limit.allows(elimination.triangle_count) {
            return Err(too_many_triangles());
        }
        monitor.add_work(1 + list.len())?;
    }
    Ok(elimination.finish()?)
}

/// The nodes that have been contracted. Their lists are kept back to front until the end.
struct Elimination {
    reversed_heads: Vec<NodeRank>,
    /// Where the list of each rank ends, and so where that of the next higher rank begins.
    list_ends: Vec<u32>,
    parents: Vec<NodeRank>,
    first_children: Vec<NodeRank>,
    next_siblings: Vec<NodeRank>,
    /// It keeps a head from being listed twice.
    last_listed_by: Vec<NodeRank>,
    triangle_count: u64,
}

impl Elimination {
    fn new(rank_count: usize) -> Result<Self, Fault> {
        Ok(Self {
            reversed_heads: Vec::new(),
            list_ends: zeroed(rank_count + 1)?,
            parents: try_filled(rank_count, NONE)?,
            first_children: try_filled(rank_count, NONE)?,
            next_siblings: try_filled(rank_count, NONE)?,
            last_listed_by: try_filled(rank_count, NONE)?,
            triangle_count: 0,
        })
    }

    /// Fills `list` with the heads of `rank`, highest first.
    fn collect_heads(
        &mut self,
        rank: NodeRank,
        neighbors: &[NodeRank],
        list: &mut Vec<NodeRank>,
    ) -> Result<(), Fault> {
        let next_sibling = |child: NodeRank| self.next_siblings[child as usize];
        let children = linked_list(self.first_children[rank as usize], next_sibling);
        let heads_of = |child: NodeRank| {
            let start = self.list_ends[child as usize + 1] as usize;
            let end = self.list_ends[child as usize] as usize;
            &self.reversed_heads[start..end]
        };

        list.clear();
        for &head in children.flat_map(heads_of).chain(neighbors) {
            if head < rank && self.last_listed_by[head as usize] != rank {
                self.last_listed_by[head as usize] = rank;
                list.try_push(head)?;
            }
        }
        list.sort_unstable();
        Ok(())
    }

    /// Records the `heads` of `rank`, and makes it a child of the lowest.
    fn contract(&mut self, rank: NodeRank, heads: &[NodeRank]) -> Result<()> {
        self.reversed_heads
            .try_extend(heads.iter().rev().copied())?;
        self.list_ends[rank as usize] = count_as_u32(self.reversed_heads.len())?;
        if let Some(&parent) = heads.last() {
            self.parents[rank as usize] = parent;
            self.next_siblings[rank as usize] = self.first_children[parent as usize];
            self.first_children[parent as usize] = rank;
            let degree = heads.len() as u64;
            self.triangle_count += degree * (degree - 1) / 2;
        }
        Ok(())
    }

    /// Turns the lists the right way round.
    fn finish(self) -> Result<HeadLists, Fault> {
        let mut heads = try_with_capacity(self.reversed_heads.len())?;
        heads.extend(self.reversed_heads.iter().rev());
        let mut offsets = self.list_ends;
        for offset in &mut offsets {
            *offset = heads.len() as u32 - *offset;
        }
        Ok(HeadLists {
            offsets,
            heads,
            parents: self.parents,
            triangle_count: self.triangle_count,
        })
    }
}
