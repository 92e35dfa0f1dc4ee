//! Holding a file to the numbers of nodes and edges that it declares.

use super::builder::GraphFileBuilder;
use super::error::ReadErrorKind::{HeaderMismatch, TooLarge};
use super::error::{ReadError, ReadResult};
use super::names::NodeNames;
use core::ops::Range;
use std::{format, string::ToString};

/// A file may declare this many nodes that no edge touches, and `ISOLATED_NODES_PER_EDGE` more for
/// each edge that it has. So a header alone cannot claim much memory.
const MAX_ISOLATED_NODES: u64 = 1 << 18;
const ISOLATED_NODES_PER_EDGE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DeclaredCount {
    Exactly(u64),
    AtLeast(u64),
}

impl DeclaredCount {
    pub(super) fn value(self) -> u64 {
        match self {
            Self::Exactly(count) | Self::AtLeast(count) => count,
        }
    }

    fn allows(self, found: u64) -> bool {
        match self {
            Self::Exactly(count) => found == count,
            Self::AtLeast(count) => found >= count,
        }
    }
}

/// The counts on one line of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DeclaredSizes {
    pub(super) line: u64,
    pub(super) nodes: Option<DeclaredCount>,
    pub(super) edges: Option<DeclaredCount>,
}

impl DeclaredSizes {
    /// Checks the counts against what was read, and adds the nodes that no edge touches.
    pub(super) fn complete(&self, builder: &mut GraphFileBuilder) -> ReadResult<()> {
        let edges = builder.file().edge_count() as u64;
        if let Some(declared) = self.edges
            && !declared.allows(edges)
        {
            return Err(self.mismatch(declared, edges, "edges"));
        }
        let nodes = builder.file().names().len() as u64;
        match self.nodes {
            Some(declared) if nodes < declared.value() => {
                self.add_isolated_nodes(declared.value(), builder)
            }
            Some(declared) if !declared.allows(nodes) => {
                Err(self.mismatch(declared, nodes, "nodes"))
            }
            _ => Ok(()),
        }
    }

    fn mismatch(&self, declared: DeclaredCount, found: u64, things: &str) -> ReadError {
        let declared = declared.value();
        let message = format!(
            "this declares {declared} {things}, but the file has {found}: mend the count, or get \
             the whole file"
        );
        HeaderMismatch.at(self.line, message)
    }

    fn add_isolated_nodes(&self, declared: u64, builder: &mut GraphFileBuilder) -> ReadResult<()> {
        let file = builder.file();
        let touched = file.names().len() as u64;
        let Some(ids) = consecutive_ids(file.names(), declared) else {
            let message = format!(
                "this declares {declared} nodes, but the edges name {touched}, and their ids do \
                 not show what the others are called: make the count {touched}"
            );
            return Err(HeaderMismatch.at(self.line, message));
        };
        let isolated = declared - touched;
        let limit = MAX_ISOLATED_NODES + ISOLATED_NODES_PER_EDGE * file.edge_count() as u64;
        if isolated > limit {
            let message = format!(
                "this declares {isolated} nodes that no edge touches, which is past the limit of \
                 {MAX_ISOLATED_NODES} and {ISOLATED_NODES_PER_EDGE} for each edge: lower the \
                 count, or remove this line"
            );
            return Err(TooLarge.at(self.line, message));
        }
        for id in ids {
            builder.add_node(&id.to_string(), self.line)?;
        }
        Ok(())
    }
}

/// The `count` ids from 0, if that is a node, or else from 1, provided that all `names` are among
/// them.
fn consecutive_ids(names: &NodeNames, count: u64) -> Option<Range<u64>> {
    let first = if names.node("0").is_some() { 0 } else { 1 };
    let ids = first..count.saturating_add(first);
    let is_among_ids = |name: &str| {
        let is_padded = name != "0" && name.starts_with(['0', '+']);
        !is_padded && name.parse().is_ok_and(|id| ids.contains(&id))
    };
    names.iter().all(is_among_ids).then_some(ids)
}
