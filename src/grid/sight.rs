//! Straight lines between the centres of cells.
//!
//! The walk is in integers, so it is exact, and meets the same cells from either end. Invariant:
//! the line touches the current cell, and the cells that the walk has left behind are clear.

use super::cell::Cell;
use super::direction::Offset;
use super::map::Grid;

impl Grid {
    /// Whether both cells are on the map, and the segment between their centres touches no wall,
    /// not even at a corner. It is the same in both directions. O(distance).
    ///
    /// ```
    /// use pathseek::grid::Grid;
    ///
    /// let grid = Grid::from_text("....\n#...", |c| c != '#')?;
    /// assert!(grid.line_of_sight((0, 0), (3, 1)));
    /// assert!(!grid.line_of_sight((0, 0), (1, 1)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    #[must_use]
    pub fn line_of_sight(&self, from: Cell, to: Cell) -> bool {
        let is_on_map = self.shape.contains(from) && self.shape.contains(to);
        is_on_map && is_line_clear(from, to, |cell| self.open.is_open(cell))
    }
}

/// Whether every cell that the segment between two centres touches `is_clear`. Those cells all lie
/// in the rectangle that the two span.
#[inline]
pub(super) fn is_line_clear(from: Cell, to: Cell, is_clear: impl Fn(Cell) -> bool) -> bool {
    let columns = i64::from(from.0.abs_diff(to.0));
    let rows = i64::from(from.1.abs_diff(to.1));
    let Offset { dx, dy } = Offset::towards(from, to);
    let to_next_column = Offset { dx, dy: 0 };
    let to_next_row = Offset { dx: 0, dy };

    // Let a point travel the line in `2 * columns * rows` ticks. It crosses a column in `2 * rows`
    // of them and a row in `2 * columns`, and starts halfway across both. This is how many ticks
    // sooner it enters the next column than the next row.
    let mut column_lead = columns - rows;
    let mut cell = from;
    while is_clear(cell) {
        if cell == to {
            return true;
        }
        // At a corner the walk goes round by the next column, but the line touches both sides.
        let is_through_corner = column_lead == 0;
        if is_through_corner && !is_clear(to_next_row.step(cell)) {
            return false;
        }
        if column_lead >= 0 {
            cell = to_next_column.step(cell);
            column_lead -= 2 * rows;
        } else {
            cell = to_next_row.step(cell);
            column_lead += 2 * columns;
        }
    }
    false
}
