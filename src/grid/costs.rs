//! A grid whose cells cost different amounts to enter.

use super::cell::{Cell, manhattan};
use super::least_cost::{CostHistogram, LeastCost};
use super::map::Grid;
use super::shape::{Shape, TextRows};
use super::terrain::{EntryCosts, Terrain};
use crate::Result;
use crate::fallible::{try_copy, zeroed};
use alloc::vec::Vec;

/// A map on which each move costs what its target cell does. The start's own cost is not counted.
/// The map is itself the four-way move set, and also has an [`eight_way`](Self::eight_way) one.
///
/// ```
/// use pathseek::{Search, grid::CostGrid};
///
/// let mut costs = CostGrid::from_text("191\n1#1\n111", |c| c.to_digit(10))?;
/// let goal = (2, 0);
/// let estimate = costs.heuristic(goal);
/// assert_eq!(Search::new(&costs).start((0, 0)).goal(goal).heuristic(estimate).cost()?, Some(6));
///
/// costs.set_cost((1, 0), Some(1))?;
/// assert_eq!(costs, CostGrid::from_fn(3, 3, |cell| (cell != (1, 1)).then_some(1))?);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct CostGrid {
    grid: Grid,
    /// The cost of each cell, row by row. A wall has 0.
    pub(super) costs: Vec<u32>,
    histogram: CostHistogram,
    pub(super) least_cost: LeastCost,
}

/// Maps are equal if their cells are, whatever edits led there.
impl PartialEq for CostGrid {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.costs == other.costs
    }
}

impl Eq for CostGrid {}

impl CostGrid {
    /// The grid in which `cost` gives each cell's cost, or `None` for a wall. It is called row by
    /// row. O(cells).
    ///
    /// # Errors
    ///
    /// Those of [`Grid::from_fn`].
    pub fn from_fn(
        width: u32,
        height: u32,
        mut cost: impl FnMut(Cell) -> Option<u32>,
    ) -> Result<Self> {
        let shape = Shape::new(width as usize, height as usize)?;
        let mut costs = zeroed(shape.len())?;
        let mut histogram = CostHistogram::EMPTY;
        let grid = Grid::from_fn(width, height, |cell| {
            let Some(cost) = cost(cell) else { return false };
            costs[shape.index(cell)] = cost;
            histogram.add(cost);
            true
        })?;
        let least_cost = LeastCost::new(histogram.least());
        Ok(Self {
            grid,
            costs,
            histogram,
            least_cost,
        })
    }

    /// The grid that `text` lays out as for [`Grid::from_text`], with each character's `cost`.
    /// O(text).
    ///
    /// # Errors
    ///
    /// Those of [`Grid::from_text`].
    pub fn from_text(text: &str, mut cost: impl FnMut(char) -> Option<u32>) -> Result<Self> {
        let rows = TextRows::new(text)?;
        let mut chars = rows.chars();
        Self::from_fn(rows.shape.width, rows.shape.height, |_| {
            chars.next().and_then(&mut cost)
        })
    }

    /// The map's size and walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cost of entering `cell`, or `None` if it is a wall or off the map. O(1).
    #[must_use]
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.grid.is_open(cell).then(|| self.entry_cost(cell))
    }

    /// Sets the cost of entering `cell`, or with `None` makes it a wall. O(1).
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if `cell` is off the map.
    pub fn set_cost(&mut self, cell: Cell, cost: Option<u32>) -> Result<()> {
        let old_cost = self.cost(cell);
        self.grid.set_open(cell, cost.is_some())?;
        self.costs[self.grid.shape.index(cell)] = cost.unwrap_or(0);
        if let Some(old_cost) = old_cost {
            self.histogram.remove(old_cost);
        }
        if let Some(cost) = cost {
            self.histogram.add(cost);
        }
        self.least_cost.set(self.histogram.least());
        Ok(())
    }

    /// Makes all the edits, or none if it fails. It works on a copy, and so takes O(cells) more time
    /// than the edits do, but need not keep them.
    pub(super) fn set_many_costs(
        &mut self,
        edits: impl Iterator<Item = (Cell, Option<u32>)>,
    ) -> Result<()> {
        let mut grid = self.grid.try_clone()?;
        let mut costs = try_copy(&self.costs)?;
        for (cell, cost) in edits {
            grid.set_open(cell, cost.is_some())?;
            costs[grid.shape.index(cell)] = cost.unwrap_or(0);
        }
        self.histogram = histogram_of(&grid, &costs);
        self.least_cost.set(self.histogram.least());
        self.grid = grid;
        self.costs = costs;
        Ok(())
    }

    /// The Manhattan distance to `goal` times the cheapest cell's cost, for
    /// [`heuristic`](crate::search::Query::heuristic). It borrows nothing, and yet follows
    /// every later edit of this map. It is for this map's own weights: a clone, or a map that is
    /// assigned in its place, is another map, with heuristics of its own.
    ///
    /// Once a cheapest cell has been edited away, it may use a lower cost, though always more than
    /// half.
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> u64 + Clone + use<> {
        let least_cost = self.least_cost.reader();
        move |&cell| manhattan(cell, goal).saturating_mul(least_cost().into())
    }
}

/// The map with the same walls, whose open cells all cost 1. O(cells). Like `clone`, it aborts
/// if memory runs out, where [`CostGrid::from_fn`] returns an error.
///
/// ```
/// use pathseek::grid::{CostGrid, Grid};
///
/// let costs = CostGrid::from(&Grid::from_text(".#", |c| c != '#')?);
/// assert_eq!((costs.cost((0, 0)), costs.cost((1, 0))), (Some(1), None));
/// # Ok::<(), pathseek::Error>(())
/// ```
impl From<&Grid> for CostGrid {
    fn from(grid: &Grid) -> Self {
        let cost_of = |cell| u32::from(grid.is_open(cell));
        let mut costs = Vec::with_capacity(grid.shape.len());
        costs.extend(grid.shape.cells().map(cost_of));
        let histogram = histogram_of(grid, &costs);
        let least_cost = LeastCost::new(histogram.least());
        Self {
            grid: grid.clone(),
            costs,
            histogram,
            least_cost,
        }
    }
}

fn histogram_of(grid: &Grid, costs: &[u32]) -> CostHistogram {
    let mut histogram = CostHistogram::EMPTY;
    grid.shape.cells().for_each(|cell| {
        if grid.open.is_open(cell) {
            histogram.add(costs[grid.shape.index(cell)]);
        }
    });
    histogram
}

impl Terrain for CostGrid {}

impl EntryCosts for CostGrid {
    #[inline]
    fn walls(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    fn entry_cost(&self, cell: Cell) -> u32 {
        self.costs[self.grid.shape.index(cell)]
    }

    #[inline]
    fn has_zero_cost_cell(&self) -> bool {
        self.least_cost.get() == 0
    }
}
