//! Rows that need no search, because a node's costs follow from those of its successors.
//!
//! Invariant: no arc joins two derived nodes. So every row that a derived row reads was filled by
//! a search.

use super::cell::TableCell;
use super::cost::PairCost;
use super::fill_error::FillError;
use super::reweighted::{ARCS_PER_NODE, ReweightedGraph};
use crate::fallible::{TryPush, try_filled};
use crate::graph::parallel::ParallelMap;
use crate::graph::progress::BuildMonitor;
use crate::{Cost, Error, Result};
use alloc::vec::Vec;

/// How a node's row is filled. A row that stays undecided is searched.
#[derive(Clone, Copy, PartialEq)]
enum RowSource {
    Undecided,
    Searched,
    Derived,
}

/// The nodes whose rows are derived. On a road network, nearly half of them are.
pub(super) struct DerivedRows {
    sources: Vec<RowSource>,
}

impl DerivedRows {
    /// Greedily picks an independent set among the nodes that have few arcs.
    pub(super) fn choose<C: PairCost>(graph: &ReweightedGraph<C>) -> Result<Self> {
        let mut sources = try_filled(graph.node_count(), RowSource::Undecided)?;
        if C::IS_FLOAT {
            // No row is derived, so that each sum rounds as a search's does.
            return Ok(Self { sources });
        }

        for node in 0..graph.node_count() {
            let arcs = graph.arcs.arcs_of(node as u32);
            if sources[node] != RowSource::Undecided || arcs.len() > ARCS_PER_NODE {
                continue;
            }
            let mut successors = arcs.iter().map(|arc| arc.neighbor as usize);
            if successors.any(|successor| sources[successor] == RowSource::Derived) {
                continue;
            }
            for arc in arcs {
                sources[arc.neighbor as usize] = RowSource::Searched;
            }
            sources[node] = RowSource::Derived;
        }
        Ok(Self { sources })
    }

    pub(super) fn contains(&self, node: u32) -> bool {
        self.sources[node as usize] == RowSource::Derived
    }

    /// Fills the derived rows. All the others must be filled already.
    pub(super) fn fill<C: PairCost, T: TableCell<C>>(
        &self,
        graph: &ReweightedGraph<C>,
        cells: &mut [T],
        monitor: &mut BuildMonitor,
    ) -> Result<(), FillError> {
        let node_count = graph.node_count();

        // Every task reads the searched rows, and writes one derived row.
        let mut searched_rows: Vec<&[T]> = try_filled(node_count, [].as_slice())?;
        let mut derived_rows = Vec::new();
        for (row, node) in cells.chunks_mut(node_count).zip(0..) {
            if self.contains(node) {
                derived_rows.try_push((row, node))?;
            } else {
                searched_rows[node as usize] = row;
            }
        }

        let searched_count = node_count - derived_rows.len();
        let derivations = ParallelMap {
            total_steps: derived_rows.len().saturating_mul(node_count),
            tasks: derived_rows.into_iter(),
            new_scratch: || (),
            run_task: |_: &mut (), (row, start)| derive_row(graph, &searched_rows, start, row),
        };
        derivations.run(&mut (), |started| {
            Ok(monitor.report(searched_count + started)?)
        })
    }
}

/// The cost to each goal is the least, over the arcs of `start`, of the arc plus the rest.
fn derive_row<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    searched_rows: &[&[T]],
    start: u32,
    row: &mut [T],
) -> Result<(), FillError> {
    let arcs = graph.arcs.arcs_of(start);
    for (cell, goal) in row.iter_mut().zip(0..) {
        let mut best = (goal == start).then_some(C::Reduced::ZERO);
        let mut has_overflowed = false;
        for arc in arcs {
            let Some(rest) = searched_rows[arc.neighbor as usize][goal as usize].cost() else {
                continue;
            };
            let reduced_arc = graph.reduced_cost(start, arc.neighbor, arc.weight);
            let reduced_rest = graph.reduced_cost(arc.neighbor, goal, rest);
            let Some(sum) = reduced_arc.checked_add(reduced_rest) else {
                has_overflowed = true;
                continue;
            };
            if best.is_none_or(|best| sum < best) {
                best = Some(sum);
            }
        }
        *cell = match best {
            Some(reduced) => graph.cell_for(start as usize, goal as usize, reduced)?,
            None if has_overflowed => return Err(Error::CostOverflow.into()),
            None => T::NO_PATH,
        };
    }
    Ok(())
}
