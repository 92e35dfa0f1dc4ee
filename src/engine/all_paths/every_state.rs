//! The number of shortest paths to every state.

use super::best_moves::BestMoves;
use super::components::Components;
use crate::engine::count::PathCount;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::node::Node;
use alloc::vec::Vec;

#[derive(Default)]
pub(crate) struct CountsByNode {
    components: Components,
    counts: Vec<PathCount>,
}

impl CountsByNode {
    /// Orders the nodes, and counts the paths to each.
    pub(crate) fn fill<W>(&mut self, best: &BestMoves<W>, node_count: usize) -> Result<()> {
        self.components
            .find(best, node_count, 0..node_count as Node)?;
        if !self.components.are_single() {
            return Err(Error::ZeroCostCycle);
        }
        self.counts.try_refill(node_count, PathCount::ONE)?;
        for &node in &self.components.exits {
            let before = best.sources(node).map(|from| self.counts[from as usize]);
            if let Some(count) = before.reduce(PathCount::plus) {
                self.counts[node as usize] = count;
            }
        }
        Ok(())
    }

    pub(crate) fn get(&self, node: Node) -> Result<u64> {
        self.counts[node as usize].get()
    }

    /// Every node, each after those that have a best move into it.
    pub(crate) fn order(&self) -> &[Node] {
        &self.components.exits
    }
}
