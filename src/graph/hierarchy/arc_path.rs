//! The [`Path`] that a list of arcs makes.

use super::hop::Hop;
use super::node_order::{NodeOrder, NodeRank};
use crate::fallible::try_with_capacity;
use crate::weight::Cost;
use crate::{Error, Path, Result, Weight};
use alloc::vec::Vec;

/// A path in ranks, which is reused from one query to the next.
#[derive(Default)]
pub(super) struct ArcPath {
    /// The nodes that the searches found, from start to goal, with shortcuts between them.
    pub(super) route: Vec<NodeRank>,
    /// The arcs that the route unpacks to.
    pub(super) arcs: Vec<Hop>,
}

impl ArcPath {
    /// The path in the caller's nodes and weights.
    pub(super) fn to_path<W: Weight>(
        &self,
        order: &NodeOrder,
        weight_of: impl Fn(Hop) -> W,
    ) -> Result<Path<u32, W>> {
        let node_of = |rank: NodeRank| order.nodes[rank as usize];
        let mut states = try_with_capacity(self.arcs.len() + 1)?;
        states.push(node_of(self.route[0]));
        states.extend(self.arcs.iter().map(|arc| node_of(arc.to)));
        let mut weights = try_with_capacity(self.arcs.len())?;
        weights.extend(self.arcs.iter().copied().map(weight_of));

        let cost = checked_sum(&weights).ok_or(Error::CostOverflow)?;
        Ok(Path::new(states, weights, cost))
    }
}

/// The sum of `weights` in their order, or `None` if it does not fit.
fn checked_sum<W: Weight>(weights: &[W]) -> Option<W::Cost> {
    let mut sum = W::Cost::ZERO;
    for weight in weights {
        sum = sum.checked_add(weight.to_cost()?)?;
    }
    Some(sum)
}
