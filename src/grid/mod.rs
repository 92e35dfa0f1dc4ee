//! Maps of square cells.
//!
//! A [`Grid`] of open cells and walls gives [`FourWay`] and [`EightWay`] moves, and a
//! [`JumpSearch`]. A [`CostGrid`] gives each cell a cost of entry. Each move set is numbered and
//! [`Reversible`](crate::Reversible), and has an admissible `heuristic`. A start or goal on a
//! wall or off the map is [`UnknownState`](crate::Error::UnknownState).
//!
//! Both kinds of map can be edited. To keep a search warm through edits, let it own its map, as
//! [`Grid::into_eight_way`] shows.
//!
//! ```
//! use pathseek::{Search, grid::Grid};
//!
//! let grid = Grid::from_text("..#.\n..#.\n....", |c| c != '#')?;
//! let (moves, goal) = (grid.four_way(), (3, 0));
//! let path = Search::new(moves).start((0, 0)).goal(goal).heuristic(moves.heuristic(goal)).path()?;
//! assert_eq!(path.unwrap().cost(), 7);
//! # Ok::<(), pathseek::Error>(())
//! ```

mod bitmap;
mod costs;
mod eight_way;
mod four_way;
mod jump;
mod least_cost;
mod shape;
mod steps;
#[cfg(feature = "serde")]
mod stored;

pub use costs::CostGrid;
pub use eight_way::{EightWay, OwnedEightWay, Terrain};
pub use four_way::{FourWay, OwnedFourWay};
pub use jump::JumpSearch;
pub use steps::Diagonals;

use crate::space::Space;
use crate::{Error, Result};
use bitmap::Bitmap;
use shape::{Shape, TextRows};

/// A cell, as `(x, y)`: its column and its row, from `(0, 0)` at the top left.
pub type Cell = (u32, u32);

/// A map of open cells and walls, at one bit a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Grid {
    shape: Shape,
    open: Bitmap,
}

impl Grid {
    /// The grid whose open cells are those that pass `is_open`, which is called row by row.
    /// O(cells).
    ///
    /// # Errors
    ///
    /// [`InvalidArgument`](crate::Error::InvalidArgument) for 2<sup>31</sup> or more cells, or
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn from_fn(width: u32, height: u32, is_open: impl FnMut(Cell) -> bool) -> Result<Self> {
        let shape = Shape::new(width as usize, height as usize)?;
        Ok(Self {
            shape,
            open: Bitmap::new(shape, is_open)?,
        })
    }

    /// The grid with a row for each line of `text`, and a cell for each character. Empty lines
    /// before and after the rows are ignored; spaces are cells. O(text).
    ///
    /// # Errors
    ///
    /// Those of [`from_fn`](Self::from_fn), and [`RaggedGrid`](crate::Error::RaggedGrid).
    pub fn from_text(text: &str, mut is_open: impl FnMut(char) -> bool) -> Result<Self> {
        let rows = TextRows::new(text)?;
        let mut chars = rows.chars();
        Self::from_fn(rows.shape.width, rows.shape.height, |_| {
            chars.next().is_some_and(&mut is_open)
        })
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> u32 {
        self.shape.width
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> u32 {
        self.shape.height
    }

    /// Whether `cell` is on the map and not a wall.
    #[inline]
    #[must_use]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.shape.contains(cell) && self.open.get(cell)
    }

    /// Opens `cell`, or makes it a wall. O(1).
    ///
    /// # Errors
    ///
    /// [`UnknownState`](Error::UnknownState) if `cell` is off the map.
    pub fn set_open(&mut self, cell: Cell, is_open: bool) -> Result<()> {
        self.shape
            .contains(cell)
            .then(|| self.open.set(cell, is_open))
            .ok_or(Error::UnknownState)
    }

    /// Moves up, down, left and right, each of weight [`Unit`](crate::Unit).
    pub fn four_way(&self) -> FourWay<'_> {
        FourWay(self)
    }

    /// Straight moves of weight 1 and diagonal ones of weight √2, which cut no corner unless
    /// [`diagonals`](EightWay::diagonals) says so.
    pub fn eight_way(&self) -> EightWay<'_> {
        EightWay::new(self)
    }

    /// As [`four_way`](Self::four_way), in a move set that owns the map.
    pub fn into_four_way(self) -> OwnedFourWay {
        OwnedFourWay(self)
    }

    /// As [`eight_way`](Self::eight_way), in a move set that owns the map. A search over it
    /// borrows nothing, and stays warm through edits.
    ///
    /// ```
    /// use pathseek::{Search, grid::Grid};
    ///
    /// let mut search = Search::new(Grid::from_text(".#.", |c| c != '#')?.into_eight_way());
    /// assert_eq!(search.start((0, 0)).goal((2, 0)).cost()?, None);
    /// search.moves_mut().grid_mut().set_open((1, 0), true)?;
    /// assert_eq!(search.start((0, 0)).goal((2, 0)).cost()?, Some(2.0));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn into_eight_way(self) -> OwnedEightWay {
        OwnedEightWay::new(self)
    }

    #[inline]
    fn space(&self) -> impl Space<Cell> {
        self.shape.space().holding(|&cell| self.is_open(cell))
    }
}
