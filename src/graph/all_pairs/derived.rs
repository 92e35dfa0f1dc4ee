//! Rows that need no search: a node's costs follow from those of the nodes that its arcs lead to.

use super::PairCost;
use super::cells::Cell;
use super::problem::{ARCS_PER_NODE, Meter, Problem, Stop};
use crate::fallible::{TryPush, try_filled};
use crate::graph::spread::Tasks;
use crate::{Cost, Error, Result};
use alloc::vec::Vec;

/// How a node's row is filled.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Undecided,
    Searched,
    Derived,
}

/// Some nodes with few arcs, none of which leads to another of them. On roads, nearly half are.
pub(super) struct Derived(Vec<Role>);

impl Derived {
    /// With floats there are none, so that each sum rounds as a search's does.
    pub(super) fn choose<C: PairCost>(problem: &Problem<C>) -> Result<Self> {
        let first_role = if C::ROUNDS {
            Role::Searched
        } else {
            Role::Undecided
        };
        let mut roles = try_filled(problem.node_count(), first_role)?;
        for node in 0..roles.len() {
            let targets = || {
                problem
                    .arcs
                    .at(node as u32)
                    .iter()
                    .map(|arc| arc.0 as usize)
            };
            if roles[node] == Role::Undecided
                && targets().len() <= ARCS_PER_NODE
                && targets().all(|to| roles[to] != Role::Derived)
            {
                targets().for_each(|to| roles[to] = Role::Searched);
                roles[node] = Role::Derived;
            }
        }
        Ok(Self(roles))
    }

    pub(super) fn holds(&self, node: u32) -> bool {
        self.0[node as usize] == Role::Derived
    }

    /// Fills their rows, once all the others are.
    pub(super) fn fill<C: PairCost, L: Cell<C>>(
        &self,
        problem: &Problem<C>,
        cells: &mut [L],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let nodes = problem.node_count();
        let (mut searched, mut blank) = (try_filled(nodes, &[][..])?, Vec::new());
        for (row, node) in cells.chunks_mut(nodes).zip(0..) {
            match self.holds(node) {
                true => blank.try_push((row, node))?,
                false => searched[node as usize] = row,
            }
        }
        let (done, steps) = (nodes - blank.len(), blank.len().saturating_mul(nodes));
        let work = |(): &mut (), (row, start)| fill_row(problem, &searched, start, row);
        let tasks = Tasks {
            items: blank.into_iter(),
            steps,
            new_scratch: || (),
            work,
        };
        tasks.run(&mut (), |rows| Ok(meter.poll(done + rows)?))
    }
}

fn fill_row<C: PairCost, L: Cell<C>>(
    problem: &Problem<C>,
    searched: &[&[L]],
    start: u32,
    row: &mut [L],
) -> Result<(), Stop> {
    for (cell, goal) in row.iter_mut().zip(0..) {
        let mut least = (goal == start).then_some(Cost::ZERO);
        let mut is_reached = least.is_some();
        for &(next, weight) in problem.arcs.at(start) {
            let Some(rest) = searched[next as usize][goal as usize].cost() else {
                continue;
            };
            let sum = problem
                .length(start, next, weight)
                .checked_add(problem.length(next, goal, rest));
            least = sum
                .filter(|&sum| least.is_none_or(|least| sum < least))
                .or(least);
            is_reached = true;
        }
        *cell = match least {
            Some(length) => problem.cell([start as usize, goal as usize], length)?,
            None if is_reached => return Err(Error::CostOverflow.into()),
            None => L::NO_PATH,
        };
    }
    Ok(())
}
