//! A table in the narrowest type of cell that holds all of its costs.

use super::cost::PairCost;
use super::fill_error::FillError;
use super::reweighted::ReweightedGraph;
use super::table::{PairTable, allocate_cells};
use crate::graph::progress::BuildMonitor;
use crate::{Error, Result};
use alloc::vec::Vec;

/// A table of costs of type `C`, in one of the three widths of cell.
#[derive(Clone)]
pub(super) enum NarrowestTable<C: PairCost> {
    Narrow(PairTable<C::NarrowCell>),
    Wide(PairTable<C::WideCell>),
    Widest(PairTable<C::WidestCell>),
}

impl<C: PairCost> NarrowestTable<C> {
    /// Tries each width in turn, since a bound on the costs would often be far too high. A width
    /// that is too narrow most often fails in its first row.
    pub(super) fn new(
        graph: ReweightedGraph<C>,
        narrow_cells: Vec<C::NarrowCell>,
        monitor: &mut BuildMonitor,
    ) -> Result<Self> {
        match PairTable::new(&graph, narrow_cells, monitor) {
            Ok(table) => return Ok(Self::Narrow(table)),
            Err(FillError::Failed(error)) => return Err(error),
            Err(FillError::CellTooNarrow) => {}
        }

        let wide_cells = allocate_cells(graph.node_count())?;
        match PairTable::new(&graph, wide_cells, monitor) {
            Ok(table) => return Ok(Self::Wide(table)),
            Err(FillError::Failed(error)) => return Err(error),
            Err(FillError::CellTooNarrow) => {}
        }

        let widest_cells = allocate_cells(graph.node_count())?;
        match PairTable::new(&graph, widest_cells, monitor) {
            Ok(table) => Ok(Self::Widest(table)),
            Err(FillError::Failed(error)) => Err(error),
            Err(FillError::CellTooNarrow) => Err(Error::CostOverflow),
        }
    }

    #[inline]
    pub(super) fn node_count(&self) -> usize {
        match self {
            Self::Narrow(table) => table.node_count(),
            Self::Wide(table) => table.node_count(),
            Self::Widest(table) => table.node_count(),
        }
    }

    #[inline]
    pub(super) fn cost(&self, start: u32, goal: u32) -> Option<C> {
        match self {
            Self::Narrow(table) => table.cost(start, goal),
            Self::Wide(table) => table.cost(start, goal),
            Self::Widest(table) => table.cost(start, goal),
        }
    }

    pub(super) fn path(&self, start: u32, goal: u32) -> Result<Option<Vec<u32>>> {
        match self {
            Self::Narrow(table) => table.path::<C>(start, goal),
            Self::Wide(table) => table.path::<C>(start, goal),
            Self::Widest(table) => table.path::<C>(start, goal),
        }
    }
}
