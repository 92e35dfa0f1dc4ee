//! Path smoothing by string pulling: a line of sight replaces the steps between its ends.
//!
//! Invariant: the waypoints so far are cells of the path, in its order. Each sees the next or is one
//! step before it, and none sees the one after the next.

use super::cell::Cell;
use super::costs::CostGrid;
use super::map::Grid;
use super::sight::is_line_clear;
use crate::fallible::TryPush;
use crate::{Error, Result};
use alloc::vec::Vec;

impl Grid {
    /// The waypoints of `path` once it is straightened, for a unit that moves at any angle.
    ///
    /// They are cells of the path, and include both its ends, so the result is never longer. Each
    /// has a [`line_of_sight`](Self::line_of_sight) to the next, and none could be dropped. A step
    /// that cuts a corner has no sight, so it stays unless a clear line replaces the stretch that it
    /// is in. The result need not be the shortest of all routes at any angle.
    ///
    /// A line that replaces n steps takes O(n log n) time. The worst case for a path of n cells is
    /// O(n²), if it weaves among walls while it stays in sight of one distant waypoint.
    ///
    /// ```
    /// use pathseek::grid::Grid;
    ///
    /// let grid = Grid::from_text("....\n....\n###.", |c| c != '#')?;
    /// let path = [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (3, 2)];
    /// assert_eq!(grid.smooth(&path)?, [(0, 0), (3, 1), (3, 2)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`InvalidArgument`](Error::InvalidArgument) unless `path` is one or more open cells, each a
    /// straight or diagonal step from the last, or [`OutOfMemory`](Error::OutOfMemory).
    pub fn smooth(&self, path: &[Cell]) -> Result<Vec<Cell>> {
        check_path(self, path)?;
        let mut waypoints = Vec::new();
        let sees = |from, to| self.line_of_sight(from, to);
        pull_taut(path, sees, &mut waypoints)?;
        Ok(waypoints)
    }
}

impl CostGrid {
    /// As [`Grid::smooth`], but it straightens only a stretch whose cells all have one cost, and
    /// only by a line that touches no cell of another cost. So a unit keeps to its road. Where the
    /// cost changes, the cells on both sides of that step stay as waypoints.
    ///
    /// ```
    /// use pathseek::grid::CostGrid;
    ///
    /// let costs = CostGrid::from_text("111\n991\n991", |c| c.to_digit(10))?;
    /// let road = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)];
    /// assert_eq!(costs.smooth(&road)?, [(0, 0), (2, 0), (2, 2)]);
    /// assert_eq!(costs.grid().smooth(&road)?, [(0, 0), (2, 2)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Grid::smooth`].
    pub fn smooth(&self, path: &[Cell]) -> Result<Vec<Cell>> {
        check_path(self.grid(), path)?;
        let mut waypoints = Vec::new();
        for stretch in path.chunk_by(|&a, &b| self.cost(a) == self.cost(b)) {
            let cost = self.cost(stretch[0]);
            let sees = |from, to| is_line_clear(from, to, |cell| self.cost(cell) == cost);
            pull_taut(stretch, sees, &mut waypoints)?;
        }
        Ok(waypoints)
    }
}

fn check_path(grid: &Grid, path: &[Cell]) -> Result<()> {
    let is_step = |(ax, ay): Cell, (bx, by): Cell| ax.abs_diff(bx).max(ay.abs_diff(by)) == 1;
    let reason = if path.is_empty() {
        "the path to smooth has no cells: give at least its start"
    } else if !path.iter().all(|&cell| grid.is_open(cell)) {
        "a cell of the path to smooth is a wall or off the map: find the path on this map, as it \
         is now"
    } else if !path.windows(2).all(|pair| is_step(pair[0], pair[1])) {
        "a cell of the path to smooth is not one step from the last: give each cell of the path \
         once, as `Path::states` does"
    } else {
        return Ok(());
    };
    Err(Error::InvalidArgument { reason })
}

/// Adds the waypoints of `stretch`, which is not empty, and leaves the earlier ones as they are.
fn pull_taut(
    stretch: &[Cell],
    sees: impl Fn(Cell, Cell) -> bool,
    waypoints: &mut Vec<Cell>,
) -> Result<()> {
    let first = waypoints.len();
    waypoints.try_push(stretch[0])?;
    let mut rest = stretch;
    while rest.len() > 1 {
        let steps = steps_in_sight(rest, &sees);
        rest = &rest[steps..];
        let waypoint = rest[0];
        // A path can come back into the sight of an earlier waypoint.
        while let [.., before_last, _] = waypoints[first..]
            && sees(before_last, waypoint)
        {
            waypoints.pop();
        }
        // It can even come back to that very cell.
        if waypoints.last() != Some(&waypoint) {
            waypoints.try_push(waypoint)?;
        }
    }
    Ok(())
}

/// How many steps along `path` the next waypoint is: one, or more if that cell is in sight of the
/// first. The cell after it is out of sight or past the end. Those before it need not be in sight.
///
/// This is an exponential search, which doubles and then bisects. To try each cell in turn would
/// take quadratic time on open ground.
fn steps_in_sight(path: &[Cell], sees: impl Fn(Cell, Cell) -> bool) -> usize {
    let mut seen = 1;
    let mut hidden = path.len();
    while seen + 1 < hidden {
        let has_lost_sight = hidden < path.len();
        let steps = if has_lost_sight {
            seen.midpoint(hidden)
        } else {
            (2 * seen).min(path.len() - 1)
        };
        if sees(path[0], path[steps]) {
            seen = steps;
        } else {
            hidden = steps;
        }
    }
    seen
}
