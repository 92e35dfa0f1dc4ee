//! Fills a table by one search for each row, apart from the rows that can be derived from others.

use super::cell::TableCell;
use super::cost::PairCost;
use super::derived::DerivedRows;
use super::fill_error::FillError;
use super::reweighted::{ReweightedGraph, as_moves};
use crate::graph::parallel::ParallelMap;
use crate::graph::progress::BuildMonitor;
use crate::{Error, Search};

/// Runs Dijkstra on the reduced costs.
pub(super) fn fill_by_dijkstra<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
) -> Result<(), FillError> {
    let reduced_cost = |from, to, weight| graph.reduced_cost(from, to, weight);
    let new_search = || Search::new(as_moves(&graph.arcs, reduced_cost));
    fill_rows(graph, cells, monitor, new_search, |search, start, row| {
        let tree = search.start(start).tree()?;
        for (&node, reduced) in tree.iter() {
            row[node as usize] = graph.cell_for(start as usize, node as usize, reduced)?;
        }
        Ok(())
    })
}

/// Runs Bellman-Ford on the original weights, for floats that the potentials would spoil.
pub(super) fn fill_by_bellman_ford<C: PairCost, T: TableCell<C>>(
    graph: &ReweightedGraph<C>,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
) -> Result<(), FillError> {
    let new_search = || Search::new(as_moves(&graph.arcs, |_, _, weight| weight));
    fill_rows(graph, cells, monitor, new_search, |search, start, row| {
        let query = search.start(start);
        let tree = query.bellman_ford_with_rounding(graph.weight_rounding)?;
        if tree.negative_cycle().is_some() {
            return Err(Error::NegativeCycle.into());
        }
        for (&node, cost) in tree.iter() {
            let cell = T::from_cost(C::from_signed(cost));
            row[node as usize] = cell.ok_or(FillError::CellTooNarrow)?;
        }
        Ok(())
    })
}

/// Fills the rows that need a search, and then derives the others. `search_row` writes the cells
/// of the nodes that a start reaches.
fn fill_rows<C: PairCost, T: TableCell<C>, S>(
    graph: &ReweightedGraph<C>,
    cells: &mut [T],
    monitor: &mut BuildMonitor,
    new_search: impl Fn() -> S + Sync,
    search_row: impl Fn(&mut S, u32, &mut [T]) -> Result<(), FillError> + Sync,
) -> Result<(), FillError> {
    let derived = DerivedRows::choose(graph)?;
    let mut search = new_search();

    let rows = cells.chunks_mut(graph.node_count()).zip(0..);
    let searches = ParallelMap {
        tasks: rows.filter(|&(_, start)| !derived.contains(start)),
        total_steps: graph.dijkstra_steps(),
        new_scratch: new_search,
        run_task: |search: &mut S, (row, start): (&mut [T], u32)| {
            row.fill(T::NO_PATH);
            search_row(search, start, row)
        },
    };
    searches.run(&mut search, |started| Ok(monitor.report(started)?))?;

    derived.fill(graph, cells, monitor)
}
