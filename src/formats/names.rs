//! The mapping between a file's node ids and a graph's node numbers.

use crate::fallible::{TryPush, out_of_memory, zeroed};
use crate::{Error, Result};
use core::hash::BuildHasher;
use core::ops::Range;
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
    /// All the ids, end to end.
    text: String,
    /// Each node's range in `text`.
    spans: Vec<Range<usize>>,
    nodes: HashTable<HashedNode>,
    hasher: DefaultHashBuilder,
}

/// A node with the hash of its id, so that the table can grow without reading any text.
#[derive(Clone, Copy)]
struct HashedNode {
    hash: u64,
    node: u32,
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
            .map(|span| &self.text[span.clone()])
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
        self.spans.iter().map(|span| &self.text[span.clone()])
    }

    #[inline]
    fn find(&self, hash: u64, name: &str) -> Option<u32> {
        let is_match =
            |entry: &HashedNode| entry.hash == hash && self.name(entry.node) == Some(name);
        self.nodes.find(hash, is_match).map(|entry| entry.node)
    }

    /// The number of the node with this id, which is added if it is new.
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
        let node = self.len() as u32;
        let start = self.text.len();
        self.text.try_reserve(name.len()).map_err(out_of_memory)?;
        self.nodes
            .try_reserve(1, |entry| entry.hash)
            .map_err(out_of_memory)?;
        self.spans.try_push(start..start + name.len())?;
        self.text.push_str(name);
        self.nodes
            .insert_unique(hash, HashedNode { hash, node }, |entry| entry.hash);
        Ok(node)
    }

    /// If every id is a whole number, renumbers the nodes in that order, which keeps whatever
    /// locality the ids have, and returns each old number's new one.
    pub(super) fn sort_if_numeric(&mut self) -> Result<Option<Vec<u32>>> {
        let mut order = Vec::new();
        for (node, name) in self.iter().enumerate() {
            let Ok(id) = name.parse::<u64>() else {
                return Ok(None);
            };
            let span = self.spans[node].clone();
            order.try_push(NumericName { id, node, span })?;
        }
        // Ids such as `7` and `07` have one value, and keep their order of appearance.
        order.sort_unstable_by_key(|name| (name.id, name.node));
        let mut renumbered: Vec<u32> = zeroed(order.len())?;
        for (new_node, name) in order.into_iter().enumerate() {
            renumbered[name.node] = new_node as u32;
            self.spans[new_node] = name.span;
        }
        for entry in &mut self.nodes {
            entry.node = renumbered[entry.node as usize];
        }
        Ok(Some(renumbered))
    }
}

/// A node whose id is a whole number, while the nodes are sorted.
struct NumericName {
    id: u64,
    node: usize,
    span: Range<usize>,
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
