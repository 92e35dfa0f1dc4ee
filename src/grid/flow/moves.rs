//! What a flow field needs of its move set.

use crate::grid::cell::Cell;
use crate::grid::costs::CostGrid;
use crate::grid::direction::{Neighborhood, Offset};
use crate::grid::eight_way::OwnedEightWay;
use crate::grid::terrain::EntryCosts;
use crate::{CostOf, Moves};
use core::f64::consts::SQRT_2;

/// Moves over a map of costs that they own.
///
/// A route has fewer than 2^31 steps, into cells that cost less than 2^32, so no sum overflows.
pub(super) trait OwnsCosts: Moves<State = Cell> + Sized {
    /// More than any route costs.
    const NO_ROUTE: CostOf<Self>;

    fn map(&self) -> &CostGrid;

    fn map_mut(&mut self) -> &mut CostGrid;

    /// The neighbours of an open cell that it can step to. Each can also step to it.
    fn steps(&self, cell: Cell) -> Neighborhood;

    /// The cost of a route that takes `step` into `cell`, and goes on from there for `cost`. The
    /// step weighs exactly what it does in a search. Only its length matters, not its direction.
    fn cost_via(&self, cell: Cell, cost: CostOf<Self>, step: Offset) -> CostOf<Self>;

    /// The priority of `cell` in the queue, when its route has `cost`. It encodes a value between
    /// `cost` and the cost of the cheapest route that steps into `cell`. Any such value keeps
    /// Dijkstra's algorithm exact.
    fn queue_key(&self, cell: Cell, cost: CostOf<Self>) -> u64;
}

impl OwnsCosts for CostGrid {
    const NO_ROUTE: u64 = u64::MAX;

    #[inline]
    fn map(&self) -> &CostGrid {
        self
    }

    fn map_mut(&mut self) -> &mut CostGrid {
        self
    }

    #[inline]
    fn steps(&self, cell: Cell) -> Neighborhood {
        let open = self.grid().open.neighborhood(cell);
        open.intersection(Neighborhood::SIDES)
    }

    #[inline]
    fn cost_via(&self, cell: Cell, cost: u64, _: Offset) -> u64 {
        cost + u64::from(self.entry_cost(cell))
    }

    /// The cost of a route that steps into `cell`, which `grow` relies on.
    #[inline]
    fn queue_key(&self, cell: Cell, cost: u64) -> u64 {
        cost + u64::from(self.entry_cost(cell))
    }
}

impl OwnsCosts for OwnedEightWay<CostGrid> {
    const NO_ROUTE: f64 = f64::INFINITY;

    #[inline]
    fn map(&self) -> &CostGrid {
        self.grid()
    }

    fn map_mut(&mut self) -> &mut CostGrid {
        self.grid_mut()
    }

    #[inline]
    fn steps(&self, cell: Cell) -> Neighborhood {
        let open = self.map().grid().open.neighborhood(cell);
        self.diagonals.allowed_steps(open)
    }

    #[inline]
    fn cost_via(&self, cell: Cell, cost: f64, step: Offset) -> f64 {
        let length = if step.is_diagonal() { SQRT_2 } else { 1.0 };
        cost + length * f64::from(self.map().entry_cost(cell))
    }

    /// The cost of a route that steps straight into `cell`, rounded down. Many cells then tie, and
    /// the queue need not sort them (Dinitz, 1978).
    #[inline]
    fn queue_key(&self, cell: Cell, cost: f64) -> u64 {
        let map = self.grid();
        let rounded_down = (cost + f64::from(map.entry_cost(cell))) as u64;
        if map.has_zero_cost_cell() {
            // At a cell of cost 0, rounding down would put the key below `cost`. So on this map
            // every key is the bits of a float, which sort as the floats do if none is negative.
            cost.max(rounded_down as f64).to_bits()
        } else {
            rounded_down
        }
    }
}
