//! A grid's width and height, given or read from text.

use super::cell::Cell;
use super::direction::Offset;
use crate::space::{self, Space};
use crate::{Error, Result};

/// The size of a grid, which has fewer than 2^31 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Shape {
    pub(super) fn new(width: usize, height: usize) -> Result<Self> {
        // An empty side counts as 1, so that the limit still applies to the other side.
        let cells = width.max(1).saturating_mul(height.max(1));
        if cells > i32::MAX as usize {
            let reason = "a grid holds fewer than 2^31 cells: give a smaller one";
            return Err(Error::InvalidArgument { reason });
        }
        Ok(Self {
            width: width as u32,
            height: height as u32,
        })
    }

    /// The number of cells.
    pub(super) fn len(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub(super) fn contains(self, (x, y): Cell) -> bool {
        x < self.width && y < self.height
    }

    /// Refuses a cell that is off the map.
    #[inline]
    pub(super) fn check(self, cell: Cell) -> Result<()> {
        if self.contains(cell) {
            Ok(())
        } else {
            Err(Error::UnknownState)
        }
    }

    pub(super) fn holds_square(self, side: u32) -> bool {
        side <= self.width && side <= self.height
    }

    /// The index of `cell` in row-major order.
    #[inline]
    pub(super) fn index(self, (x, y): Cell) -> usize {
        y as usize * self.width as usize + x as usize
    }

    /// The cell that has `index`.
    pub(super) fn cell_at(self, index: usize) -> Cell {
        let index = index as u32;
        (index % self.width, index / self.width)
    }

    pub(super) fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        // A map with no columns may have 2^31 rows, which need no visit.
        let rows = if self.width == 0 { 0 } else { self.height };
        (0..rows).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }

    /// Those of the 3 x 3 cells around `centre` that are on the map.
    #[inline]
    pub(super) fn block_around(self, centre: Cell) -> impl Iterator<Item = Cell> {
        let block = Offset::BLOCK.iter().map(move |offset| offset.step(centre));
        block.filter(move |&cell| self.contains(cell))
    }

    #[inline]
    pub(super) fn space(self) -> impl Space<Cell> {
        space::numbered(self.len(), move |&cell| self.index(cell))
    }
}

/// Text whose lines are all of one length.
pub(super) struct TextRows<'a> {
    rows: &'a str,
    pub(super) shape: Shape,
}

impl<'a> TextRows<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let lines_before = text.lines().take_while(|line| line.is_empty()).count();
        let rows = text.trim_matches(['\r', '\n']);
        let expected = rows.lines().next().map_or(0, |row| row.chars().count());
        let shape = Shape::new(expected, rows.lines().count())?;
        for (y, row) in rows.lines().enumerate() {
            let found = row.chars().count();
            if found != expected {
                return Err(Error::RaggedGrid {
                    line: lines_before + y + 1,
                    found,
                    expected,
                });
            }
        }
        Ok(Self { rows, shape })
    }

    /// The character of each cell, row by row.
    pub(super) fn chars(&self) -> impl Iterator<Item = char> + use<'a> {
        self.rows.lines().flat_map(str::chars)
    }
}
