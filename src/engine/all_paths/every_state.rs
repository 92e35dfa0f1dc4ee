//! The best moves into every state, as an acyclic graph with a count at each.

use super::BestMoves;
use super::components::Components;
use crate::engine::count::{ExtraPaths, sum};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

#[derive(Default)]
pub(crate) struct Tally {
    components: Components,
    counts: Vec<ExtraPaths>,
}

impl Tally {
    /// Orders the nodes, and counts the paths to each.
    pub(crate) fn take<W>(&mut self, best: &BestMoves<W>) -> Result<()> {
        self.components.find(best, 0..best.nodes as Node)?;
        if !self.components.are_single() {
            return Err(Error::ZeroCostCycle);
        }
        self.counts.try_refill(best.nodes, 0)?;
        for &node in &self.components.exits {
            let counts = best.sources(node).map(|from| self.counts[from as usize]);
            self.counts[node as usize] = counts.reduce(sum).unwrap_or(0);
        }
        Ok(())
    }

    /// Every node, after those that have a best move into it.
    pub(crate) fn order(&self) -> &[Node] {
        &self.components.exits
    }

    pub(crate) fn count(&self, node: Node) -> Result<u64> {
        self.counts[node as usize].checked_add(1).ok_or(Error::CountOverflow)
    }
}
