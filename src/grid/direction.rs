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

    /// From a centre to each of the 3 x 3 cells around it, row by row.
    pub(super) const BLOCK: [Self; 9] = [
        Self::UP_LEFT,
        Self::UP,
        Self::UP_RIGHT,
        Self::LEFT,
        Self::ZERO,
        Self::RIGHT,
        Self::DOWN_LEFT,
        Self::DOWN,
        Self::DOWN_RIGHT,
    ];

    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self {
            dx: -self.dx,
            dy: -self.dy,
        }
    }

    /// The step that brings each coordinate of `from` nearer to that of `to`.
    #[inline]
    pub(super) fn towards(from: Cell, to: Cell) -> Self {
        Self {
            dx: to.0.cmp(&from.0) as i32,
            dy: to.1.cmp(&from.1) as i32,
        }
    }

    /// The step in four bits, two for each coordinate.
    #[inline]
    pub(super) const fn to_bits(self) -> u8 {
        (4 * (self.dy + 1) + (self.dx + 1)) as u8
    }

    #[inline]
    pub(super) fn from_bits(bits: u8) -> Self {
        Self {
            dx: i32::from(bits % 4) - 1,
            dy: i32::from(bits / 4) - 1,
        }
    }

    #[inline]
    pub(super) fn is_diagonal(self) -> bool {
        self.dx * self.dy != 0
    }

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
    pub(super) const SIDES: Self = Self(0b010_101_010);
    pub(super) const CORNERS: Self = Self(0b101_000_101);

    /// Whether the set has the cell at `offset` from the centre.
    #[inline]
    pub(super) fn contains(self, offset: Offset) -> bool {
        let bit = 3 * (offset.dy + 1) + (offset.dx + 1);
        self.0 & (1 << bit) != 0
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The offset of each of its cells from the centre.
    #[inline]
    pub(super) fn offsets(self) -> impl Iterator<Item = Offset> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let offset = Offset::BLOCK.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*offset)
        })
    }
}
