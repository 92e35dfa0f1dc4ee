//! Follows a path again, for moves whose weights depend on the cost so far.
//!
//! A* may find a cheaper route to a state after it has recorded the moves out of it. With timed moves,
//! those have other weights then. Setting out sooner never arrives later, so the path is no worse.

use super::cancel::Cancel;
use super::explored::Explored;
use super::problem::Problem;
use crate::error::{Error, Result};
use crate::fallible::TryPush;
use crate::moves::Expand;
use crate::node::Node;
use crate::weight::{Cost, checked_cost};
use alloc::vec::Vec;
use core::iter::successors;

/// Records each move of the path to `end` anew, at the cost at which that path makes it.
pub(crate) fn replay_path<X: Expand>(
    problem: &mut Problem<X, impl Cancel<X::Cost>>,
    explored: &mut Explored<X::State, X::Weight>,
    end: Node,
) -> Result<()> {
    let Explored {
        tables, parents, ..
    } = explored;
    let mut nodes = Vec::new();
    nodes.try_extend(successors(Some(end), |&node| parents.parent(node)))?;
    nodes.reverse();
    let mut cost = parents.initial_cost(nodes[0]);
    for (&from, &to) in nodes.iter().zip(&nodes[1..]) {
        let ends = [tables.states.get(from), tables.states.get(to)];
        let weight = problem.cheapest_move(ends, cost, tables.states.stored())?;
        let step = checked_cost(&weight)?;
        cost = cost.checked_add(step).ok_or(Error::CostOverflow)?;
        parents.set(to, from, weight)?;
    }
    Ok(())
}
