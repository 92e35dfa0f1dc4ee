//! The map of open cells and walls.

use super::bitmap::Bitmap;
use super::cell::Cell;
use super::shape::{Shape, TextRows};
use crate::Result;
use crate::space::Space;

/// A map of open cells and walls, at one bit a cell.
///
/// ```
/// use pathseek::grid::Grid;
///
/// let mut grid = Grid::from_fn(3, 2, |(x, _)| x != 1)?;
/// assert_eq!(grid, Grid::from_text(".#.\n.#.", |c| c != '#')?);
/// assert_eq!((grid.width(), grid.height()), (3, 2));
/// assert!(!grid.four_way().is_reachable((0, 0), (2, 0))?);
///
/// grid.set_open((1, 1), true)?;
/// assert!(grid.is_open((1, 1)));
/// assert!(grid.four_way().is_reachable((0, 0), (2, 0))?);
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Grid {
    pub(super) shape: Shape,
    pub(super) open: Bitmap,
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
        let open = Bitmap::new(shape, is_open)?;
        Ok(Self { shape, open })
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

    /// Whether `cell` is on the map and not a wall. O(1).
    #[inline]
    #[must_use]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.shape.contains(cell) && self.open.is_open(cell)
    }

    /// Opens `cell`, or makes it a wall. O(1).
    ///
    /// # Errors
    ///
    /// [`UnknownState`](crate::Error::UnknownState) if `cell` is off the map.
    #[inline]
    pub fn set_open(&mut self, cell: Cell, is_open: bool) -> Result<()> {
        self.shape.check(cell)?;
        self.open.set(cell, is_open);
        Ok(())
    }

    /// A clone that reports a lack of memory, where `clone` would abort.
    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            shape: self.shape,
            open: self.open.try_clone()?,
        })
    }

    /// The open cells, numbered row by row.
    #[inline]
    pub(super) fn space(&self) -> impl Space<Cell> {
        self.shape.space().holding(|&cell| self.is_open(cell))
    }
}
