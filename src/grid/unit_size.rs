//! Maps for units that cover a square of cells.

use super::costs::CostGrid;
use super::map::Grid;
use crate::fallible::{try_copy, zeroed};
use crate::{Error, Result};

impl Grid {
    /// The map of a unit that is `size` cells wide and high, and whose position is its top left
    /// cell. A cell is open if the whole square is open and on the map. O(cells), whatever the size.
    ///
    /// The result is a map of its own, of the same width and height, which later edits of this one
    /// do not change.
    ///
    /// ```
    /// use pathseek::grid::Grid;
    ///
    /// let grid = Grid::from_text("...\n...\n..#", |c| c != '#')?;
    /// assert_eq!(grid.for_unit_size(2)?, Grid::from_text("..#\n.##\n###", |c| c != '#')?);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`InvalidArgument`](Error::InvalidArgument) if `size` is 0, or
    /// [`OutOfMemory`](Error::OutOfMemory).
    pub fn for_unit_size(&self, size: u32) -> Result<Self> {
        if size == 0 {
            let reason = "a unit's size is 0: give its width in cells, which is 1 or more";
            return Err(Error::InvalidArgument { reason });
        }
        let mut fits = Self::from_fn(self.width(), self.height(), |_| false)?;
        if !self.shape.holds_square(size) {
            return Ok(fits);
        }

        // Each square is found at its bottom right cell. For each column, this counts the
        // consecutive rows so far in which a run of `size` open cells ends at that column.
        let mut wide_rows = zeroed::<u32>(self.width() as usize)?;
        for y in 0..self.height() {
            let mut open_run = 0;
            for (x, rows) in (0..).zip(&mut wide_rows) {
                let is_open = self.open.is_open((x, y));
                open_run = if is_open { open_run + 1 } else { 0 };
                *rows = if open_run >= size { *rows + 1 } else { 0 };
                if *rows >= size {
                    fits.open.set((x + 1 - size, y + 1 - size), true);
                }
            }
        }
        Ok(fits)
    }
}

impl CostGrid {
    /// As [`Grid::for_unit_size`]. The unit pays for the most expensive cell under it. O(cells),
    /// whatever the size.
    ///
    /// ```
    /// use pathseek::grid::CostGrid;
    ///
    /// let costs = CostGrid::from_text("1211\n1151", |c| c.to_digit(10))?;
    /// assert_eq!(costs.for_unit_size(2)?, CostGrid::from_text("255#\n####", |c| c.to_digit(10))?);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Grid::for_unit_size`].
    pub fn for_unit_size(&self, size: u32) -> Result<Self> {
        let fits = self.grid().for_unit_size(size)?;
        let shape = fits.shape;
        let mut costs = try_copy(&self.costs)?;
        if shape.holds_square(size) {
            // The maximum of a square is that of its rows' maxima: across first, and then down.
            // A window that runs on into the next row belongs to a cell where the unit does not fit.
            take_window_maxima(&mut costs, size as usize, 1)?;
            take_window_maxima(&mut costs, size as usize, shape.width as usize)?;
        }
        Self::from_fn(shape.width, shape.height, |cell| {
            fits.is_open(cell).then_some(costs[shape.index(cell)])
        })
    }
}

/// Replaces each value with the greatest of its window: the `size` values, `stride` apart, that
/// begin with it. A value whose window passes the end is left with no meaning.
///
/// The values are cut into blocks as long as a window. A window is then a suffix of one block and
/// a prefix of the next, whose maxima take one pass each (van Herk, 1992).
fn take_window_maxima(values: &mut [u32], size: usize, stride: usize) -> Result<()> {
    let mut prefix_maxima = try_copy(values)?;
    for block in prefix_maxima.chunks_mut(size * stride) {
        for index in stride..block.len() {
            block[index] = block[index].max(block[index - stride]);
        }
    }
    let suffix_maxima = values;
    for block in suffix_maxima.chunks_mut(size * stride) {
        for index in (stride..block.len()).rev() {
            block[index - stride] = block[index - stride].max(block[index]);
        }
    }
    let at_window_ends = &prefix_maxima[(size - 1) * stride..];
    for (suffix, &prefix) in suffix_maxima.iter_mut().zip(at_window_ends) {
        *suffix = prefix.max(*suffix);
    }
    Ok(())
}
