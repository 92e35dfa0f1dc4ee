//! [`JumpSearch`]: `points` is the search, over the table in `rays`, and `regions` spares it the
//! goals that are cut off.

mod length;
mod patch;
mod points;
mod rays;
mod regions;

use super::steps::{octile_steps, shifted};
use super::{Cell, Grid};
use crate::debug::debug_by_name;
use crate::fallible::out_of_memory;
use crate::{Error, Path, Result};
use alloc::vec::Vec;
use core::f64::consts::SQRT_2;
use core::marker::PhantomData;
use points::{Point, Points};
use rays::Rays;
use regions::Regions;

/// Shortest [eight-way](Grid::eight_way) paths by jump point search: the same costs as A*, from
/// far fewer states. Its rule for corners is always [`BothOpen`](super::Diagonals::BothOpen).
///
/// It holds a map of its own, and tables of 5 or 6 bytes a cell on most maps, or up to 14. Queries
/// reserve 4 more, of which they touch only what they need, and reuse that memory.
///
/// ```
/// use pathseek::grid::{Grid, JumpSearch};
///
/// let grid = Grid::from_fn(100, 100, |(x, y)| x != 50 || y == 99)?;
/// let mut search = JumpSearch::owning(grid)?;
/// let path = search.path((0, 0), (99, 0))?.unwrap();
/// assert!(path.states().contains(&(50, 99)));
///
/// search.set_open((50, 99), false)?;
/// assert_eq!(search.cost((0, 0), (99, 0))?, None);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct JumpSearch<'g> {
    grid: Grid,
    rays: Rays,
    regions: Regions,
    points: Points,
    /// While the search lives, the grid that it copied cannot change and leave it behind.
    original: PhantomData<&'g Grid>,
}
debug_by_name!([] JumpSearch<'_>);

impl JumpSearch<'static> {
    /// A search that owns `grid`, made in O(cells) time.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn owning(grid: Grid) -> Result<Self> {
        let (rays, regions) = (Rays::of(&grid)?, Regions::of(&grid)?);
        Ok(Self {
            grid,
            rays,
            regions,
            points: Points::new(),
            original: PhantomData,
        })
    }
}

impl<'g> JumpSearch<'g> {
    /// A search over a copy of `grid`, made in O(cells) time.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn new(grid: &'g Grid) -> Result<Self> {
        JumpSearch::owning(Grid {
            shape: grid.shape,
            open: grid.open.try_clone()?,
        })
    }

    /// The map, with this search's edits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Opens `cell`, or makes it a wall, in this search's own map. It takes O(width + height) time,
    /// most of which is put off until the next query.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if `cell` is off the map.
    pub fn set_open(&mut self, cell: Cell, is_open: bool) -> Result<()> {
        let was_open = self.grid.is_open(cell);
        self.grid.set_open(cell, is_open)?;
        if is_open != was_open {
            self.rays.update(&self.grid, cell);
            self.regions.outdate(cell);
        }
        Ok(())
    }

    /// The cost of a shortest path, or `None` if there is none. `None` takes O(log cells) time.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is a wall or off the map, or [`Error::OutOfMemory`].
    pub fn cost(&mut self, start: Cell, goal: Cell) -> Result<Option<f64>> {
        Ok(self
            .reach(start, goal)?
            .map(|goal| length::to_cost(goal.length)))
    }

    /// A shortest path, cell by cell, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Option<Path<Cell, f64>>> {
        self.reach(start, goal)?
            .map(|goal| self.path_to(goal))
            .transpose()
    }

    fn reach(&mut self, start: Cell, goal: Cell) -> Result<Option<Point>> {
        if !(self.grid.is_open(start) && self.grid.is_open(goal)) {
            return Err(Error::UnknownState);
        }
        if !self.regions.are_joined(&self.grid, start, goal)? {
            return Ok(None);
        }
        Ok(self.points.search(&self.rays, start, goal)?)
    }

    /// Walks each jump backwards: its straight part, and then its diagonal one.
    fn path_to(&self, mut point: Point) -> Result<Path<Cell, f64>> {
        let (straight, diagonal) = length::steps_in(point.length);
        let (mut cells, mut weights, steps) = (Vec::new(), Vec::new(), straight + diagonal);
        cells
            .try_reserve_exact(steps as usize + 1)
            .map_err(out_of_memory)?;
        weights
            .try_reserve_exact(steps as usize)
            .map_err(out_of_memory)?;
        while let Some(parent) = self.points.parent_of(&point) {
            let (mut at, to) = (point.cell, parent.cell);
            let (dx, dy) = (to.0.cmp(&at.0) as i32, to.1.cmp(&at.1) as i32);
            let along = if at.0.abs_diff(to.0) > at.1.abs_diff(to.1) {
                (dx, 0)
            } else {
                (0, dy)
            };
            let (straight, diagonal) = octile_steps(at, to);
            for (heading, steps, weight) in [(along, straight, 1.0), ((dx, dy), diagonal, SQRT_2)] {
                cells.extend((0..steps).map(|step| shifted(at, heading, step)));
                weights.extend((0..steps).map(|_| weight));
                at = shifted(at, heading, steps);
            }
            point = parent;
        }
        cells.push(point.cell);
        Ok(Path::from_end(cells, weights, 0.0))
    }
}
