//! Repairs the routes when cells have been edited: dynamic shortest paths, in the manner of
//! Ramalingam and Reps (1996).
//!
//! An edit changes only steps within the 3 x 3 cells around it. A route is *broken* if it takes a
//! step that is gone or weighs more. A repair has two phases:
//!
//! 1. Forget the broken routes. Each cost that is left is then an upper bound on the true one.
//! 2. Run Dijkstra's algorithm from around the edited and the forgotten cells, since only there can
//!    a step improve a route.

use super::moves::OwnsCosts;
use super::routes::Routes;
use super::settle::BackwardSearch;
use crate::fallible::TryPush;
use crate::grid::cell::Cell;
use crate::grid::shape::Shape;
use alloc::vec::Vec;

// For each cell that it touches, a repair takes several times as long as a new field does, so it
// gives up on a large change. Each limit is the number of cells divided by one of these. Together
// they hold a repair to about half the time of a new field.
const CELLS_PER_EDIT: usize = 512;
const CELLS_PER_BROKEN_ROUTE: usize = 24;
const CELLS_PER_POP: usize = 16;

/// No limit is lower than this, however small the map.
const LEAST_LIMIT: usize = 64;

fn limit_for(shape: Shape, cells_per_item: usize) -> usize {
    (shape.len() / cells_per_item).max(LEAST_LIMIT)
}

/// The most edits that are worth a repair.
pub(super) fn max_edits(shape: Shape) -> usize {
    limit_for(shape, CELLS_PER_EDIT)
}

/// Makes `routes` right for `moves`, whose map has changed in the `edited` cells, and says whether it
/// did. If it gave up, the routes must be found anew.
#[must_use]
pub(super) fn repair<M: OwnsCosts>(moves: &M, routes: &mut Routes<M>, edited: &[Cell]) -> bool {
    let Some(forgotten) = forget_broken_routes(moves, routes, edited) else {
        return false;
    };
    let shape = routes.shape;
    let mut search = BackwardSearch::new(moves, routes);
    for &cell in edited {
        search.start_if_goal(cell);
    }
    for &cell in edited.iter().chain(&forgotten) {
        for neighbor in shape.block_around(cell) {
            search.start_if_routed(neighbor);
        }
    }
    search.settle(limit_for(shape, CELLS_PER_POP))
}

/// Returns the cells whose routes were broken, or `None` if they are too many to repair or to list.
fn forget_broken_routes<M: OwnsCosts>(
    moves: &M,
    routes: &mut Routes<M>,
    edited: &[Cell],
) -> Option<Vec<Cell>> {
    let shape = routes.shape;
    let mut forgotten = Vec::new();
    for &edit in edited {
        for cell in shape.block_around(edit) {
            if routes.has_route(cell) && !is_first_step_intact(moves, routes, cell) {
                routes.forget(cell);
                forgotten.try_push(cell).ok()?;
            }
        }
    }

    // Every route through a broken one is broken too. `forgotten` is the queue of this BFS.
    let limit = limit_for(shape, CELLS_PER_BROKEN_ROUTE);
    let mut expanded = 0;
    while let Some(&broken) = forgotten.get(expanded) {
        if forgotten.len() > limit {
            return None;
        }
        expanded += 1;
        for cell in shape.block_around(broken) {
            if routes.next(cell) == Some(broken) {
                routes.forget(cell);
                forgotten.try_push(cell).ok()?;
            }
        }
    }
    Some(forgotten)
}

/// Whether `cell` is still open, and its step, if it has one, is still there at no greater weight.
fn is_first_step_intact<M: OwnsCosts>(moves: &M, routes: &Routes<M>, cell: Cell) -> bool {
    if !moves.map().grid().is_open(cell) {
        return false;
    }
    let Some(step) = routes.step(cell) else {
        return true;
    };
    let next = step.step(cell);
    if !moves.steps(cell).contains(step) || !routes.has_route(next) {
        return false;
    }
    moves.cost_via(next, routes.cost(next), step) <= routes.cost(cell)
}
