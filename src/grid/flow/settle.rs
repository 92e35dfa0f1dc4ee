//! Dijkstra's algorithm over the reversed moves, from any cells that have routes already.
//!
//! Invariant: no route gets cheaper by a step into a cell that is not waiting. A route changes only
//! for one that is strictly cheaper, so the next steps never form a loop, even at no cost.
//!
//! A cell's key lies between its own cost and the least that it offers a neighbour. Keys therefore
//! never fall, and a cell's cost is final when its key is the least.
//!
//! Rounding never makes the greater of two sums the lesser. So a float cost too is the least over
//! all routes, each summed from its goal, whatever edits came before.

use super::moves::OwnsCosts;
use super::routes::Routes;
use crate::CostOf;
use crate::grid::cell::Cell;
use crate::queue::MonotoneQueue;

/// One search, which cannot fail, so that no edit is ever left half done.
pub(super) struct Backwards<'a, M: OwnsCosts> {
    moves: &'a M,
    routes: &'a mut Routes<M>,
    queue: MonotoneQueue<u64, Cell>,
    /// Whether the queue has lacked the memory for some cell that is waiting. It is then given up.
    has_lost_cells: bool,
}

impl<'a, M: OwnsCosts> Backwards<'a, M> {
    pub(super) fn new(moves: &'a M, routes: &'a mut Routes<M>) -> Self {
        Self {
            moves,
            routes,
            queue: MonotoneQueue::new(),
            has_lost_cells: false,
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
            self.routes.arrive(cell);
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
    pub(super) fn settle(mut self, max_pops: usize) -> bool {
        let mut pops = 0;
        while !self.has_lost_cells {
            if pops == max_pops {
                return false;
            }
            pops += 1;
            match self.queue.pop() {
                Ok(Some((_, cell))) => self.relax_if_waiting(cell),
                Ok(None) => return true,
                Err(_) => self.has_lost_cells = true,
            }
        }
        self.settle_by_sweeps();
        true
    }

    /// Offers the route of `cell` to each neighbour that can step into it.
    #[inline]
    fn relax_if_waiting(&mut self, cell: Cell) {
        if !self.routes.is_waiting(cell) {
            return;
        }
        self.routes.set_waiting(cell, false);
        let cost = self.routes.cost(cell);
        let moves = self.moves;
        let offer = |step| moves.offer(cell, cost, step);
        let beaten = self.routes.beaten_around(cell, offer);
        for step in moves.steps(cell).intersection(beaten).offsets() {
            let neighbor = step.step(cell);
            let improved_cost = offer(step);
            self.routes.set(neighbor, step.reversed(), improved_cost);
            self.enqueue(neighbor, improved_cost);
        }
    }

    #[inline]
    fn enqueue(&mut self, cell: Cell, cost: CostOf<M>) {
        self.routes.set_waiting(cell, true);
        if !self.has_lost_cells {
            let pushed = self.queue.push(self.moves.queue_key(cell, cost), cell);
            self.has_lost_cells = pushed.is_err();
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
