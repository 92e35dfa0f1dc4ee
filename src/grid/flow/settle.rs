//! Dijkstra's algorithm over the reversed moves, from any cells that have routes already.
//!
//! A cell is *waiting* from when it gets a route until the steps into it have been relaxed.
//! Invariant: only a step into a waiting cell can improve a route. A route is replaced only by one
//! that is strictly cheaper, so the next steps never form a loop, even over cells of cost 0.
//!
//! A cell's key lies between its own cost and that of any route that steps into it. Keys therefore
//! never fall, and a cell's cost is final when its key is the least.
//!
//! Adding the same weight to two floats never reverses their order. So a float cost is exactly the
//! least over all routes, each summed from its goal, and does not depend on the edits before.

use super::cell_queue::CellQueue;
use super::moves::OwnsCosts;
use super::routes::Routes;
use crate::CostOf;
use crate::grid::cell::Cell;

/// One search, which cannot fail, so that no edit is ever left half done.
pub(super) struct BackwardSearch<'a, M: OwnsCosts> {
    moves: &'a M,
    routes: &'a mut Routes<M>,
    queue: CellQueue,
    /// Whether the queue could not grow. It then misses some waiting cells, and is no longer used.
    is_out_of_memory: bool,
}

impl<'a, M: OwnsCosts> BackwardSearch<'a, M> {
    pub(super) fn new(moves: &'a M, routes: &'a mut Routes<M>) -> Self {
        let queue = CellQueue::new(routes.shape);
        Self {
            moves,
            routes,
            queue,
            is_out_of_memory: false,
        }
    }

    pub(super) fn start_from_goals(&mut self) {
        let mut last_goal = None;
        while let Some(goal) = self.routes.goal_after(last_goal) {
            self.start_if_goal(goal);
            last_goal = Some(goal);
        }
    }

    /// Starts from `cell` if it is an open goal.
    #[inline]
    pub(super) fn start_if_goal(&mut self, cell: Cell) {
        if self.routes.is_goal(cell) && self.moves.map().grid().is_open(cell) {
            self.routes.set_empty_route(cell);
            self.start_if_routed(cell);
        }
    }

    /// Starts from `cell` if it has a route.
    #[inline]
    pub(super) fn start_if_routed(&mut self, cell: Cell) {
        if self.routes.has_route(cell) && !self.routes.is_waiting(cell) {
            self.enqueue(cell, self.routes.cost(cell));
        }
    }

    /// Runs until no cell is waiting, and says whether it did. It gives up after `max_pops` cells.
    #[must_use]
    pub(super) fn settle(mut self, max_pops: usize) -> bool {
        let mut pops = 0;
        while !self.is_out_of_memory {
            if pops == max_pops {
                return false;
            }
            pops += 1;
            match self.queue.pop() {
                Ok(Some((_, cell))) => self.relax_if_waiting(cell),
                Ok(None) => return true,
                Err(_) => self.is_out_of_memory = true,
            }
        }
        self.settle_by_sweeps();
        true
    }

    /// Routes each neighbour by way of `cell`, if it can step there and that is cheaper. A cell is
    /// queued again each time that it improves, so one that is not waiting is a stale entry.
    #[inline]
    fn relax_if_waiting(&mut self, cell: Cell) {
        if !self.routes.is_waiting(cell) {
            return;
        }
        self.routes.set_waiting(cell, false);
        let cost = self.routes.cost(cell);
        let moves = self.moves;
        let cost_via_cell = |step| moves.cost_via(cell, cost, step);
        let improved = self.routes.costlier_around(cell, cost_via_cell);
        for step in moves.steps(cell).intersection(improved).offsets() {
            let neighbor = step.step(cell);
            let improved_cost = cost_via_cell(step);
            self.routes.set(neighbor, step.reversed(), improved_cost);
            self.enqueue(neighbor, improved_cost);
        }
    }

    #[inline]
    fn enqueue(&mut self, cell: Cell, cost: CostOf<M>) {
        self.routes.set_waiting(cell, true);
        if !self.is_out_of_memory {
            let pushed = self.queue.push(self.moves.queue_key(cell, cost), cell);
            self.is_out_of_memory = pushed.is_err();
        }
    }

    /// Finishes with no queue, as Bellman-Ford would: down the map and up again, until it is done.
    #[cold]
    fn settle_by_sweeps(&mut self) {
        let shape = self.routes.shape;
        while shape.cells().any(|cell| self.routes.is_waiting(cell)) {
            for cell in shape.cells().chain(shape.cells().rev()) {
                self.relax_if_waiting(cell);
            }
        }
    }
}
