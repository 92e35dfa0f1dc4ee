//! [`JumpSearch`]: a map, its tables, and the memory of its queries.

use super::astar::JumpAStar;
use super::connectivity::Connectivity;
use super::jump_points::JumpPoint;
use super::jump_table::JumpTable;
use super::length;
use super::path::trace_path;
use crate::debug::debug_by_name;
use crate::grid::cell::Cell;
use crate::grid::map::Grid;
use crate::{Error, Path, Result};
use core::marker::PhantomData;

/// Shortest [eight-way](Grid::eight_way) paths by jump point search: the same costs as A*, from
/// far fewer states. Its rule for corners is always [`BothOpen`](crate::grid::Diagonals::BothOpen).
///
/// It holds a map of its own, and tables of 5 or 6 bytes a cell on most maps, or up to 14 on a
/// checkerboard or a strip one cell wide. Queries reserve 4 more, of which they touch only what they
/// need, and reuse that memory. A query's time and further memory go by the corners that it meets:
/// behind a long detour among scattered walls, they are about those of Dijkstra.
///
/// ```
/// use pathseek::grid::{Grid, JumpSearch};
///
/// let grid = Grid::from_fn(100, 100, |(x, y)| x != 50 || y == 99)?;
/// let path = JumpSearch::new(&grid)?.path((0, 0), (99, 0))?.unwrap();
/// assert!(path.states().contains(&(50, 99)));
///
/// let mut search = JumpSearch::owning(grid)?;
/// search.set_open((50, 99), false)?;
/// assert!(!search.grid().is_open((50, 99)));
/// assert_eq!(search.cost((0, 0), (99, 0))?, None);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct JumpSearch<'g> {
    grid: Grid,
    table: JumpTable,
    connectivity: Connectivity,
    astar: JumpAStar,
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
        let table = JumpTable::new(&grid)?;
        let connectivity = Connectivity::new(&grid)?;
        Ok(Self {
            grid,
            table,
            connectivity,
            astar: JumpAStar::new(),
            original: PhantomData,
        })
    }
}

impl<'g> JumpSearch<'g> {
    /// A search over a copy of `grid`, made in O(cells) time. [`set_open`](Self::set_open) edits
    /// only the copy. `grid` stays borrowed, so that an edit made there by mistake does not compile.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn new(grid: &'g Grid) -> Result<Self> {
        JumpSearch::owning(grid.try_clone()?)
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
            self.table.update(&self.grid, cell);
            self.connectivity.invalidate(cell);
        }
        Ok(())
    }

    /// The cost of a shortest path, or `None` if there is none. `None` takes O(log cells) time.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is a wall or off the map, or [`Error::OutOfMemory`].
    pub fn cost(&mut self, start: Cell, goal: Cell) -> Result<Option<f64>> {
        let found = self.search(start, goal)?;
        Ok(found.map(|goal| length::to_cost(goal.g)))
    }

    /// A shortest path, cell by cell, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Option<Path<Cell, f64>>> {
        match self.search(start, goal)? {
            Some(goal) => Ok(Some(trace_path(self.astar.points(), goal)?)),
            None => Ok(None),
        }
    }

    /// The goal's jump point, if a path leads there.
    fn search(&mut self, start: Cell, goal: Cell) -> Result<Option<JumpPoint>> {
        if !self.grid.is_open(start) || !self.grid.is_open(goal) {
            return Err(Error::UnknownState);
        }
        self.connectivity.refresh(&self.grid)?;
        if !self.connectivity.are_connected(start, goal) {
            return Ok(None);
        }
        Ok(self.astar.search(&self.table, start, goal)?)
    }
}
