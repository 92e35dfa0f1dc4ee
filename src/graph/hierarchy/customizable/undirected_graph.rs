//! Which nodes are joined, which is all that the order depends on.

use crate::error::Fault;
use crate::fallible::{TryPush, try_filled, try_with_capacity, zeroed};
use crate::graph::hierarchy::node_order::NONE;
use alloc::vec::Vec;

/// A graph with no directions, weights, loops or parallel edges, in compressed sparse rows.
pub(super) struct UndirectedGraph {
    offsets: Vec<u32>,
    neighbors: Vec<u32>,
}

impl UndirectedGraph {
    /// The graph that joins each of `pairs`, of which there are fewer than 2^31.
    pub(super) fn new(
        node_count: usize,
        pairs: impl Iterator<Item = [u32; 2]> + Clone,
    ) -> Result<Self, Fault> {
        let pairs = pairs.filter(|[from, to]| from != to);

        // Each offset is first the length of its list, then its end, and once it is full its start.
        let mut offsets: Vec<u32> = zeroed(node_count + 1)?;
        for node in pairs.clone().flatten() {
            offsets[node as usize] += 1;
        }
        let mut end = 0;
        for offset in &mut offsets {
            end += *offset;
            *offset = end;
        }
        let mut neighbors = zeroed(end as usize)?;
        for [from, to] in pairs {
            for (owner, neighbor) in [(from, to), (to, from)] {
                offsets[owner as usize] -= 1;
                neighbors[offsets[owner as usize] as usize] = neighbor;
            }
        }
        Self { offsets, neighbors }.without_parallel_edges()
    }

    fn without_parallel_edges(&self) -> Result<Self, Fault> {
        let mut simple = Self::empty()?;
        let mut last_listed_by = try_filled(self.node_count(), NONE)?;
        for node in self.nodes() {
            for &neighbor in self.neighbors(node) {
                if last_listed_by[neighbor as usize] != node {
                    last_listed_by[neighbor as usize] = node;
                    simple.push_neighbor(neighbor)?;
                }
            }
            simple.end_list()?;
        }
        Ok(simple)
    }

    /// A graph with no nodes. Add each by `push_neighbor` and `end_list`.
    pub(super) fn empty() -> Result<Self, Fault> {
        let mut offsets = Vec::new();
        offsets.try_push(0)?;
        Ok(Self {
            offsets,
            neighbors: Vec::new(),
        })
    }

    #[inline]
    pub(super) fn push_neighbor(&mut self, neighbor: u32) -> Result<(), Fault> {
        self.neighbors.try_push(neighbor)
    }

    #[inline]
    pub(super) fn end_list(&mut self) -> Result<(), Fault> {
        self.offsets.try_push(self.neighbors.len() as u32)
    }

    pub(super) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn nodes(&self) -> core::ops::Range<u32> {
        0..self.node_count() as u32
    }

    /// The nodes and the ends of edges together, which is the work of one pass over the graph.
    pub(super) fn size(&self) -> usize {
        self.node_count() + self.neighbors.len()
    }

    #[inline]
    pub(super) fn neighbors(&self, node: u32) -> &[u32] {
        let bounds = &self.offsets[node as usize..][..2];
        &self.neighbors[bounds[0] as usize..bounds[1] as usize]
    }

    /// The number of edges between `origin` and each node, in a connected graph.
    pub(super) fn bfs_distances(&self, origin: u32) -> Result<Vec<u32>, Fault> {
        let mut distances = try_filled(self.node_count(), NONE)?;
        let mut queue = try_with_capacity(self.node_count())?;
        distances[origin as usize] = 0;
        queue.push(origin);
        let mut queue_front = 0;
        while let Some(&node) = queue.get(queue_front) {
            queue_front += 1;
            for &neighbor in self.neighbors(node) {
                if distances[neighbor as usize] == NONE {
                    distances[neighbor as usize] = distances[node as usize] + 1;
                    queue.push(neighbor);
                }
            }
        }
        Ok(distances)
    }
}

/// The part of a graph that has no ranks yet, or a piece of that. Its nodes are numbered anew.
pub(super) struct Subgraph {
    pub(super) graph: UndirectedGraph,
    /// The caller's number for each node.
    pub(super) original_nodes: Vec<u32>,
}
