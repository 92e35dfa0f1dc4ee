//! The best moves into every state, as an acyclic graph with a count at each.

use super::{BestMoves, Unfolder};
use crate::engine::count::{ExtraPaths, sum};
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::labels::Node;
use alloc::vec::Vec;

impl Unfolder {
    /// Orders the nodes, and fills `counts` with the paths to each.
    pub(crate) fn tally<W>(
        &mut self,
        best: &BestMoves<W>,
        counts: &mut Vec<ExtraPaths>,
    ) -> Result<()> {
        self.components.find(best, 0..best.nodes as Node)?;
        if !self.components.are_single() {
            return Err(Error::ZeroCostCycle);
        }
        counts.try_refill(best.nodes, 0)?;
        for &node in self.order() {
            let before = best.sources(node).map(|from| counts[from as usize]);
            counts[node as usize] = before.reduce(sum).unwrap_or(0);
        }
        Ok(())
    }

    /// After `tally`, every node, each after those that have a best move into it.
    pub(crate) fn order(&self) -> &[Node] {
        &self.components.exits
    }
}
