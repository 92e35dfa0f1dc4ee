//! A graph whose weights are made zero or more by potentials (Johnson, 1977).
//!
//! A node's *potential* is the least cost of any path into it, and so is zero or less. The *reduced
//! cost* of an arc or a path is its cost, plus the potential of its source, less that of its
//! target.
//!
//! Invariant: no reduced cost is negative, and a path's reduced cost is the sum of its arcs'. So
//! the shortest paths stay the same, and Dijkstra can find them.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use crate::fallible::try_filled;
use crate::graph::adjacency::Adjacency;
use crate::graph::progress::BuildMonitor;
use crate::{Error, Moves, Result, Search, Weight, from_emit};
use alloc::vec::Vec;

/// Dijkstra spends as long on a node as on this many arcs.
pub(super) const ARCS_PER_NODE: usize = 24;

/// A graph's arcs, with their original weights, and the potentials that reduce them.
pub(super) struct ReweightedGraph<C> {
    /// It has no loops, unless they are negative.
    pub(super) arcs: Adjacency<C>,
    potentials: Vec<C>,
    /// How far below zero the least potential is.
    pub(super) potential_range: f64,
    /// The [`Weight::ROUNDING`] of the graph's own weights.
    pub(super) weight_rounding: f64,
}

impl<C: PairCost> ReweightedGraph<C> {
    pub(super) fn new(
        arcs: Adjacency<C>,
        weight_rounding: f64,
        monitor: &mut BuildMonitor,
    ) -> Result<Self> {
        let potentials = find_potentials(&arcs, weight_rounding, monitor)?;
        let magnitudes = potentials.iter().map(|potential| -potential.to_float());
        let potential_range = magnitudes.fold(0.0, f64::max);
        Ok(Self {
            arcs,
            potentials,
            potential_range,
            weight_rounding,
        })
    }

    pub(super) fn node_count(&self) -> usize {
        self.potentials.len()
    }

    /// About how many steps it takes to run Dijkstra from every node.
    pub(super) fn dijkstra_steps(&self) -> usize {
        let node_steps = self.node_count().saturating_mul(ARCS_PER_NODE);
        let steps_per_search = node_steps.saturating_add(self.arcs.arc_count());
        steps_per_search.saturating_mul(self.node_count())
    }

    /// The reduced cost of an arc or a path that has this `cost`.
    #[inline]
    pub(super) fn reduced_cost(&self, from: u32, to: u32, cost: C) -> C::Reduced {
        cost.reduce(self.potentials[from as usize], self.potentials[to as usize])
    }

    /// The table's cell for a path that has this `reduced` cost.
    #[inline]
    pub(super) fn cell_for<T: TableCell<C>>(
        &self,
        from: usize,
        to: usize,
        reduced: C::Reduced,
    ) -> Result<T, FillError> {
        let Some(cost) = C::restore(reduced, self.potentials[from], self.potentials[to]) else {
            return Err(Error::CostOverflow.into());
        };
        match T::from_cost(cost) {
            Some(cell) => Ok(cell),
            None => Err(FillError::CellTooNarrow),
        }
    }
}

/// Runs Bellman-Ford from all nodes at once. With no negative weight, every potential is zero.
fn find_potentials<C: PairCost>(
    arcs: &Adjacency<C>,
    weight_rounding: f64,
    monitor: &mut BuildMonitor,
) -> Result<Vec<C>> {
    let zero = C::default();
    let mut potentials = try_filled(arcs.node_count(), zero)?;
    let has_negative_weight = arcs.weights().any(|&weight| weight < zero);
    if !has_negative_weight {
        return Ok(potentials);
    }

    let mut search = Search::new(as_moves(arcs, |_, _, weight| weight));
    let tree = search
        .starts(0..arcs.node_count() as u32)
        .cancel_if(|_| monitor.check_cancelled().is_err())
        .bellman_ford_with_rounding(weight_rounding)?;
    if tree.negative_cycle().is_some() {
        return Err(Error::NegativeCycle);
    }
    for (&node, cost) in tree.iter() {
        potentials[node as usize] = C::from_signed(cost);
    }
    Ok(potentials)
}

/// `arcs` as a numbered move set. A move's weight is `new_weight(from, to, weight)`.
pub(super) fn as_moves<C: Copy, W: Weight>(
    arcs: &Adjacency<C>,
    new_weight: impl Fn(u32, u32, C) -> W,
) -> impl Moves<State = u32, Weight = W> {
    let moves = from_emit(move |&from: &u32, out| {
        arcs.emit(from, |to, weight| {
            out.push(to, new_weight(from, to, weight))
        });
    });
    moves.indexed(arcs.node_count(), |&node| node as usize)
}
