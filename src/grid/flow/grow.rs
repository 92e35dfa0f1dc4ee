//! Finds every route of a field that has none.
//!
//! With four-way moves, every step into a cell weighs the same: this is Dijkstra's algorithm with
//! weights on the nodes. A cell's key is the cost of a route that steps into it, so the first route
//! that reaches a neighbour is its best.
//! Invariant: each cell that has been reached has its final route, and was queued once.
//!
//! No costs are then compared, and a bit for each cell is all that is read of its neighbours. That
//! makes it faster than the search in `settle`, which serves in every other case.

use super::cell_queue::CellQueue;
use super::moves::OwnsCosts;
use super::routes::Routes;
use super::settle::BackwardSearch;
use crate::Result;
use crate::grid::costs::CostGrid;
use crate::grid::direction::Neighborhood;
use crate::grid::eight_way::OwnedEightWay;

/// The quickest way to a whole field, for each kind of moves.
pub(super) trait Grow: OwnsCosts {
    fn grow(&self, routes: &mut Routes<Self>);
}

impl Grow for OwnedEightWay<CostGrid> {
    fn grow(&self, routes: &mut Routes<Self>) {
        settle_from_goals(self, routes);
    }
}

impl Grow for CostGrid {
    fn grow(&self, routes: &mut Routes<Self>) {
        let grown = grow_four_way(self, routes);
        if grown.is_err() {
            // Memory ran out. `BackwardSearch` can finish without a queue.
            routes.forget_all();
            settle_from_goals(self, routes);
        }
    }
}

fn settle_from_goals<M: OwnsCosts>(moves: &M, routes: &mut Routes<M>) {
    let mut search = BackwardSearch::new(moves, routes);
    search.start_from_goals();
    let is_settled = search.settle(usize::MAX);
    debug_assert!(is_settled, "a search with no limit gave up");
}

fn grow_four_way(map: &CostGrid, routes: &mut Routes<CostGrid>) -> Result<()> {
    let mut unreached = map.grid().open.try_clone()?;
    let mut queue = CellQueue::new(routes.shape);
    let mut last_goal = None;
    while let Some(goal) = routes.goal_after(last_goal) {
        if unreached.is_open(goal) {
            unreached.set(goal, false);
            routes.set_empty_route(goal);
            queue.push(map.queue_key(goal, 0), goal)?;
        }
        last_goal = Some(goal);
    }

    while let Some((cost_via_cell, cell)) = queue.pop()? {
        let around = unreached.neighborhood(cell);
        for step in around.intersection(Neighborhood::SIDES).offsets() {
            let neighbor = step.step(cell);
            unreached.set(neighbor, false);
            routes.set(neighbor, step.reversed(), cost_via_cell);
            queue.push(map.queue_key(neighbor, cost_via_cell), neighbor)?;
        }
    }
    Ok(())
}
