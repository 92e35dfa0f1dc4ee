//! An acyclic graph whose paths are the shortest paths, and how to count them.

use super::ids::{MoveId, next_id};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;
use num_traits::CheckedAdd;

/// A node, and the range of the edges into it.
#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    /// Several vertices share a node only where it lies on a cycle of zero-weight moves.
    pub(crate) node: Node,
    edges_start: u32,
    edges_end: u32,
}

/// A move into a vertex.
#[derive(Clone, Copy)]
pub(crate) struct DagEdge {
    pub(crate) from: u32,
    pub(crate) via: MoveId,
}

/// Every edge comes from an earlier vertex. A path begins at a vertex with no edges and stops at
/// one of `ends`, and every vertex is on one.
#[derive(Clone, Default)]
pub(crate) struct Dag {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) edges: Vec<DagEdge>,
    pub(crate) ends: Vec<u32>,
}

impl Dag {
    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.edges.clear();
        self.ends.clear();
    }

    pub(super) fn push(&mut self, node: Node, edges: impl Iterator<Item = DagEdge>) -> Result<()> {
        let edges_start = next_id(self.edges.len())?;
        self.edges.try_extend(edges)?;
        let edges_end = next_id(self.edges.len())?;
        Ok(self.vertices.try_push(Vertex {
            node,
            edges_start,
            edges_end,
        })?)
    }

    pub(crate) fn edges_into(&self, vertex: Vertex) -> &[DagEdge] {
        &self.edges[vertex.edges_start as usize..vertex.edges_end as usize]
    }

    /// The number of paths, in any arithmetic. A vertex's count is dropped after its last use,
    /// so that big integers take room only along the front of the computation.
    pub(crate) fn count<T: Clone>(
        &self,
        counts: &mut Vec<T>,
        zero: T,
        one: T,
        add: impl Fn(&T, &T) -> Result<T>,
    ) -> Result<T> {
        let mut last_use = Vec::new();
        if core::mem::needs_drop::<T>() {
            last_use.try_refill(self.vertices.len(), usize::MAX)?;
            for (index, &vertex) in self.vertices.iter().enumerate() {
                for edge in self.edges_into(vertex) {
                    last_use[edge.from as usize] = index;
                }
            }
        }
        counts.clear();
        for (index, &vertex) in self.vertices.iter().enumerate() {
            let edges = self.edges_into(vertex);
            let is_start = edges.is_empty();
            let mut count = if is_start { one.clone() } else { zero.clone() };
            for edge in edges {
                count = add(&count, &counts[edge.from as usize])?;
            }
            for from in edges.iter().map(|edge| edge.from as usize) {
                if last_use.get(from) == Some(&index) {
                    counts[from] = zero.clone();
                }
            }
            counts.try_push(count)?;
        }
        let mut total = zero;
        for &end in &self.ends {
            total = add(&total, &counts[end as usize])?;
        }
        Ok(total)
    }
}

/// Every vertex's count is part of the total, so if one does not fit, neither does the total.
pub(crate) fn add_exact<T: CheckedAdd>(a: &T, b: &T) -> Result<T> {
    let Some(sum) = a.checked_add(b) else {
        return Err(Error::CountOverflow);
    };
    Ok(sum)
}
