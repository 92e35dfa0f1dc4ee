//! A grid whose cells cost different amounts to enter.

use super::steps::manhattan;
use super::{Cell, Grid, Shape, TextRows};
use crate::fallible::zeroed;
use crate::space::Space;
use crate::{Moves, Result, Reversible};
use alloc::vec::Vec;

/// A map with four-way moves, each of which costs what its target cell does. The start's own
/// cost is not counted.
///
/// ```
/// use pathseek::{Search, grid::CostGrid};
///
/// let grid = CostGrid::from_text("191\n1#1\n111", |c| c.to_digit(10))?;
/// let (mut search, goal) = (Search::new(&grid), (2, 0));
/// assert_eq!(search.start((0, 0)).goal(goal).heuristic(grid.heuristic(goal)).cost()?, Some(6));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct CostGrid {
    grid: Grid,
    costs: Vec<u32>,
    least_cost: u32,
}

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
        let (mut costs, mut least_cost) = (zeroed(shape.len())?, u32::MAX);
        let grid = Grid::from_fn(width, height, |cell| {
            let Some(cost) = cost(cell) else { return false };
            costs[shape.index(cell)] = cost;
            least_cost = least_cost.min(cost);
            true
        })?;
        Ok(Self { grid, costs, least_cost })
    }

    /// The grid that `text` lays out as for [`Grid::from_text`], with each character's `cost`.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::from_text`].
    pub fn from_text(text: &str, mut cost: impl FnMut(char) -> Option<u32>) -> Result<Self> {
        let rows = TextRows::new(text)?;
        let mut chars = rows.chars();
        Self::from_fn(rows.shape.width, rows.shape.height, |_| chars.next().and_then(&mut cost))
    }

    /// The map's size and walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cost of entering `cell`, or `None` if it is a wall or off the map.
    #[must_use]
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.grid.is_open(cell).then(|| self.cost_of_open(cell))
    }

    /// The Manhattan distance to `goal` times the cheapest cell's cost, for
    /// [`heuristic`](crate::search::Query::heuristic).
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> u64 + Copy + use<> {
        let least_cost = u64::from(self.least_cost);
        move |&cell| manhattan(cell, goal).saturating_mul(least_cost)
    }

    #[inline(always)]
    fn cost_of_open(&self, cell: Cell) -> u32 {
        self.costs[self.grid.shape.index(cell)]
    }
}

impl Moves for CostGrid {
    type State = Cell;
    type Weight = u32;

    #[inline(always)]
    fn moves(&self, from: &Cell, mut emit: impl FnMut(Cell, u32)) {
        self.grid.four_way().moves(
            from,
            #[inline(always)]
            |to, _| emit(to, self.cost_of_open(to)),
        );
    }

    fn space(&self) -> impl Space<Cell> {
        self.grid.space()
    }
}

impl Reversible for CostGrid {
    #[inline(always)]
    fn moves_into(&self, to: &Cell, mut emit: impl FnMut(Cell, u32)) {
        self.grid.four_way().moves(
            to,
            #[inline(always)]
            |from, _| emit(from, self.cost_of_open(*to)),
        );
    }
}
