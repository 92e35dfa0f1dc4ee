//! A search from each node that is not derived, which fills that node's row.

use super::PairCost;
use super::cells::Cell;
use super::derived::Derived;
use super::problem::{Meter, Problem, Stop, moves_of};
use crate::graph::spread::Tasks;
use crate::{Error, Search};

pub(super) fn fill_by_dijkstra<C: PairCost, L: Cell<C>>(
    problem: &Problem<C>,
    cells: &mut [L],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let lengths = || {
        moves_of(&problem.arcs, |from, to, weight| {
            problem.length(from, to, weight)
        })
    };
    let fill_row = |search: &mut Search<_>, start: u32, row: &mut [L]| {
        search
            .start(start)
            .tree()?
            .iter()
            .try_for_each(|(&node, length): (&u32, _)| {
                row[node as usize] = problem.cell([start as usize, node as usize], length)?;
                Ok(())
            })
    };
    fill_rows(problem, cells, meter, || Search::new(lengths()), fill_row)
}

/// For floats whose potentials are of no use.
pub(super) fn fill_by_bellman_ford<C: PairCost, L: Cell<C>>(
    problem: &Problem<C>,
    cells: &mut [L],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let weights = || moves_of(&problem.arcs, |_, _, weight| weight);
    let fill_row = |search: &mut Search<_>, start: u32, row: &mut [L]| {
        let tree = search
            .start(start)
            .bellman_ford_with_rounding(problem.weight_rounding)?;
        if tree.negative_cycle().is_some() {
            return Err(Error::NegativeCycle.into());
        }
        tree.iter().try_for_each(|(&node, cost): (&u32, _)| {
            row[node as usize] = L::of(C::of_signed(cost)).ok_or(Stop::TooNarrow)?;
            Ok(())
        })
    };
    fill_rows(problem, cells, meter, || Search::new(weights()), fill_row)
}

fn fill_rows<C: PairCost, L: Cell<C>, S>(
    problem: &Problem<C>,
    cells: &mut [L],
    meter: &mut Meter,
    new_scratch: impl Fn() -> S + Sync,
    fill_row: impl Fn(&mut S, u32, &mut [L]) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    let work = |search: &mut S, (row, start): (&mut [L], u32)| {
        row.fill(L::NO_PATH);
        fill_row(search, start, row)
    };
    let (derived, search) = (Derived::choose(problem)?, &mut new_scratch());
    let items = cells
        .chunks_mut(problem.node_count())
        .zip(0..)
        .filter(|it| !derived.holds(it.1));
    let tasks = Tasks {
        items,
        steps: problem.search_steps(),
        new_scratch,
        work,
    };
    tasks.run(search, |rows| Ok(meter.poll(rows)?))?;
    derived.fill(problem, cells, meter)
}
