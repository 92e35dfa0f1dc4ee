//! Finds every route of a field that has none.
//!
//! With four-way moves, every step into a cell weighs the same. So if cells are taken in the order of
//! the cost that they offer, the first offer that a neighbour gets is its best. Invariant: each cell
//! that has been reached has its final route, and was queued once.
//!
//! No costs are then compared, and a bit for each cell is all that is read of its neighbours. That
//! makes it twice as fast as the search in `settle`, which serves in every other case.

use super::moves::OwnsCosts;
use super::routes::Routes;
use super::settle::Backwards;
use crate::Result;
use crate::grid::cell::Cell;
use crate::grid::costs::CostGrid;
use crate::grid::direction::Neighborhood;
use crate::grid::eight_way::OwnedEightWay;
use crate::queue::MonotoneQueue;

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
        let grown = take_first_offers(self, routes);
        if grown.is_err() {
            // Memory ran out, and only the other search can do without.
            routes.forget_all();
            settle_from_goals(self, routes);
        }
    }
}

fn settle_from_goals<M: OwnsCosts>(moves: &M, routes: &mut Routes<M>) {
    let mut search = Backwards::new(moves, routes);
    search.start_from_goals();
    search.settle(usize::MAX);
}

fn take_first_offers(map: &CostGrid, routes: &mut Routes<CostGrid>) -> Result<()> {
    let mut unreached = map.grid().open.try_clone()?;
    let mut queue = MonotoneQueue::<u64, Cell>::new();
    let mut last_goal = None;
    while let Some(goal) = routes.goal_after(last_goal) {
        if unreached.is_open(goal) {
            unreached.set(goal, false);
            routes.arrive(goal);
            queue.push(map.queue_key(goal, 0), goal)?;
        }
        last_goal = Some(goal);
    }

    while let Some((offer, cell)) = queue.pop()? {
        let around = unreached.neighborhood(cell);
        for step in around.intersection(Neighborhood::SIDES).offsets() {
            let neighbor = step.step(cell);
            unreached.set(neighbor, false);
            routes.set(neighbor, step.reversed(), offer);
            queue.push(map.queue_key(neighbor, offer), neighbor)?;
        }
    }
    Ok(())
}
