//! The eight directions of a step, and the 3 x 3 cells that they reach.

use super::cell::Cell;

/// One step. `dx` and `dy` are each -1, 0 or 1, and `y` grows downwards.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    pub(super) dx: i32,
    pub(super) dy: i32,
}

impl Offset {
    pub(super) const UP: Self = Self { dx: 0, dy: -1 };
    pub(super) const LEFT: Self = Self { dx: -1, dy: 0 };
    pub(super) const RIGHT: Self = Self { dx: 1, dy: 0 };
    pub(super) const DOWN: Self = Self { dx: 0, dy: 1 };
    pub(super) const UP_LEFT: Self = Self { dx: -1, dy: -1 };
    pub(super) const UP_RIGHT: Self = Self { dx: 1, dy: -1 };
    pub(super) const DOWN_LEFT: Self = Self { dx: -1, dy: 1 };
    pub(super) const DOWN_RIGHT: Self = Self { dx: 1, dy: 1 };
    pub(super) const ZERO: Self = Self { dx: 0, dy: 0 };

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            dx: self.dx + other.dx,
            dy: self.dy + other.dy,
        }
    }

    /// The cell one step from `cell`.
    #[inline]
    pub(super) fn step(self, cell: Cell) -> Cell {
        self.advance(cell, 1)
    }

    /// The cell that is `steps` steps from `cell`. A coordinate below 0 wraps, and is off the map.
    #[inline]
    pub(super) fn advance(self, (x, y): Cell, steps: u32) -> Cell {
        (
            x.wrapping_add_signed(self.dx * steps as i32),
            y.wrapping_add_signed(self.dy * steps as i32),
        )
    }
}

/// A set of the 3 x 3 cells around a centre. It has one bit for each, row by row from the lowest.
#[derive(Clone, Copy)]
pub(super) struct Neighborhood(pub(super) u32);

impl Neighborhood {
    pub(super) const EMPTY: Self = Self(0);

    /// Whether the set has the cell at `offset` from the centre.
    #[inline]
    pub(super) fn contains(self, offset: Offset) -> bool {
        let bit = 3 * (offset.dy + 1) + (offset.dx + 1);
        self.0 & (1 << bit) != 0
    }
}
