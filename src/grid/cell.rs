//! Cells, and the distances between them on a map with no walls.

use core::f64::consts::SQRT_2;

/// A cell, as `(x, y)`: its column and its row, from `(0, 0)` at the top left.
pub type Cell = (u32, u32);

/// The length of a shortest four-way path.
#[inline]
pub(super) fn manhattan((ax, ay): Cell, (bx, by): Cell) -> u64 {
    u64::from(ax.abs_diff(bx)) + u64::from(ay.abs_diff(by))
}

/// The length of a shortest eight-way path.
#[inline]
pub(super) fn octile(a: Cell, b: Cell) -> f64 {
    StepCounts::between(a, b).length()
}

/// How many steps of each kind an eight-way path takes.
#[derive(Clone, Copy)]
pub(super) struct StepCounts {
    pub(super) straight: u32,
    pub(super) diagonal: u32,
}

impl StepCounts {
    /// The steps of a shortest path.
    #[inline]
    pub(super) fn between((ax, ay): Cell, (bx, by): Cell) -> Self {
        let columns = ax.abs_diff(bx);
        let rows = ay.abs_diff(by);
        Self {
            straight: columns.abs_diff(rows),
            diagonal: columns.min(rows),
        }
    }

    #[inline]
    pub(super) fn length(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }
}
