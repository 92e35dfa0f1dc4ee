//! An acyclic graph whose paths are the shortest paths, and how to count them.

use super::{MoveId, next_id};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;
use num_traits::CheckedAdd;

#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    /// Several vertices share a node only where it lies on a cycle of free moves.
    pub(crate) node: Node,
    links_start: u32,
    links_end: u32,
}

/// A move into a vertex.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) from: u32,
    pub(crate) via: MoveId,
}

/// Every link comes from an earlier vertex. A path begins at a vertex with no links and stops at
/// one of `ends`, and every vertex is on one.
#[derive(Clone, Default)]
pub(crate) struct Dag {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) links: Vec<Link>,
    pub(crate) ends: Vec<u32>,
}

impl Dag {
    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.links.clear();
        self.ends.clear();
    }

    pub(super) fn push(&mut self, node: Node, links: impl Iterator<Item = Link>) -> Result<()> {
        let links_start = next_id(self.links.len())?;
        self.links.try_extend(links)?;
        let links_end = next_id(self.links.len())?;
        Ok(self.vertices.try_push(Vertex {
            node,
            links_start,
            links_end,
        })?)
    }

    pub(crate) fn links_into(&self, vertex: Vertex) -> &[Link] {
        &self.links[vertex.links_start as usize..vertex.links_end as usize]
    }

    /// The number of paths, in any arithmetic. A vertex's count is dropped after its last use,
    /// so that big integers take room only along the front of the computation.
    pub(crate) fn count<T: Clone>(
        &self,
        counts: &mut Vec<T>,
        [zero, one]: [T; 2],
        add: impl Fn(&T, &T) -> Result<T>,
    ) -> Result<T> {
        let mut last_use = Vec::new();
        if core::mem::needs_drop::<T>() {
            last_use.try_refill(self.vertices.len(), usize::MAX)?;
            for (index, &vertex) in self.vertices.iter().enumerate() {
                for link in self.links_into(vertex) {
                    last_use[link.from as usize] = index;
                }
            }
        }
        counts.clear();
        for (index, &vertex) in self.vertices.iter().enumerate() {
            let links = self.links_into(vertex);
            let mut count = if links.is_empty() { &one } else { &zero }.clone();
            for link in links {
                count = add(&count, &counts[link.from as usize])?;
            }
            for from in links.iter().map(|link| link.from as usize) {
                if last_use.get(from) == Some(&index) {
                    counts[from] = zero.clone();
                }
            }
            counts.try_push(count)?;
        }
        let mut ends = self.ends.iter();
        ends.try_fold(zero, |total, &end| add(&total, &counts[end as usize]))
    }
}

/// Every vertex's count is part of the total, so if one does not fit, neither does the total.
pub(crate) fn add_exact<T: CheckedAdd>(a: &T, b: &T) -> Result<T> {
    let Some(sum) = a.checked_add(b) else {
        return Err(Error::CountOverflow);
    };
    Ok(sum)
}
