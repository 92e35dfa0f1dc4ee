//! The mapping between a file's node ids and a graph's node numbers.

use crate::fallible::{TryPush, out_of_memory};
use crate::{Error, Result};
use core::hash::BuildHasher;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::string::String;
use std::vec::Vec;

pub(super) const MAX_NODES: usize = i32::MAX as usize;

/// The nodes of a file, both by their numbers in its graph and by their ids as it spells them.
///
/// Numbers run from 0 with no gaps. They follow the order of the ids if all are whole numbers,
/// and the order of first appearance if not. Lookups take O(1) time.
#[derive(Clone, Default)]
pub struct NodeNames {
    text: String,
    /// Each node's range in `text`.
    spans: Vec<(usize, usize)>,
    nodes: HashTable<(u64, u32)>,
    hasher: DefaultHashBuilder,
}

impl NodeNames {
    /// The number of the node with this id.
    #[must_use]
    pub fn node(&self, name: &str) -> Option<u32> {
        self.find(self.hasher.hash_one(name), name)
    }

    /// The id of the node with this number.
    #[inline]
    #[must_use]
    pub fn name(&self, node: u32) -> Option<&str> {
        self.spans
            .get(node as usize)
            .map(|&(start, end)| &self.text[start..end])
    }

    /// The number of nodes.
    #[must_use]
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Whether there are no nodes.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// The ids, in order of number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spans
            .iter()
            .map(|&(start, end)| &self.text[start..end])
    }

    #[inline]
    fn find(&self, hash: u64, name: &str) -> Option<u32> {
        let is_it = |&(stored, node): &(u64, u32)| stored == hash && self.name(node) == Some(name);
        self.nodes.find(hash, is_it).map(|entry| entry.1)
    }

    #[inline]
    pub(super) fn intern(&mut self, name: &str) -> Result<u32> {
        let hash = self.hasher.hash_one(name);
        if let Some(node) = self.find(hash, name) {
            return Ok(node);
        }
        if self.len() == MAX_NODES {
            return Err(Error::InvalidArgument {
                reason: "the file has more than 2^31 - 1 nodes",
            });
        }
        let (node, start) = (self.len() as u32, self.text.len());
        self.text.try_reserve(name.len()).map_err(out_of_memory)?;
        self.nodes
            .try_reserve(1, |entry| entry.0)
            .map_err(out_of_memory)?;
        self.spans.try_push((start, start + name.len()))?;
        self.text.push_str(name);
        self.nodes
            .insert_unique(hash, (hash, node), |entry| entry.0);
        Ok(node)
    }

    /// If every id is a whole number, renumbers the nodes in that order, which keeps whatever
    /// locality the ids have, and returns each old number's new one.
    pub(super) fn sort_if_numeric(&mut self) -> Result<Option<Vec<u32>>> {
        let mut order = Vec::new();
        for (node, (name, &span)) in self.iter().zip(&self.spans).enumerate() {
            let Ok(id) = name.parse::<u64>() else {
                return Ok(None);
            };
            order.try_push((id, node, span))?;
        }
        order.sort_unstable();
        let mut renumbered: Vec<u32> = crate::fallible::zeroed(order.len())?;
        for (new, (_, old, span)) in order.into_iter().enumerate() {
            (renumbered[old], self.spans[new]) = (new as u32, span);
        }
        self.nodes
            .iter_mut()
            .for_each(|(_, node)| *node = renumbered[*node as usize]);
        Ok(Some(renumbered))
    }
}

impl PartialEq for NodeNames {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for NodeNames {}

impl core::fmt::Debug for NodeNames {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
