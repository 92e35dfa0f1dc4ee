//! Rectangles of cells, and how they are halved.

use crate::grid::cell::Cell;
use core::ops::Range;

/// One of a cell's two coordinates.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub(super) fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    pub(super) fn coordinate_of(self, (x, y): Cell) -> u32 {
        match self {
            Self::X => x,
            Self::Y => y,
        }
    }

    /// The cell that has `coordinate` on this axis, and `other` on the other.
    pub(super) fn cell_at(self, coordinate: u32, other: u32) -> Cell {
        match self {
            Self::X => (coordinate, other),
            Self::Y => (other, coordinate),
        }
    }
}

/// The cells that are in both these columns and these rows.
#[derive(Clone, Default)]
pub(super) struct Rectangle {
    pub(super) columns: Range<u32>,
    pub(super) rows: Range<u32>,
}

impl Rectangle {
    pub(super) fn cell_count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    pub(super) fn range(&self, axis: Axis) -> Range<u32> {
        match axis {
            Axis::X => self.columns.clone(),
            Axis::Y => self.rows.clone(),
        }
    }

    pub(super) fn longer_axis(&self) -> Axis {
        if self.columns.len() > self.rows.len() {
            Axis::X
        } else {
            Axis::Y
        }
    }

    /// The low and the high half of the range on `axis`.
    pub(super) fn halves(&self, axis: Axis) -> [Self; 2] {
        let Range { start, end } = self.range(axis);
        let middle = start.midpoint(end);
        [
            self.with_range(axis, start..middle),
            self.with_range(axis, middle..end),
        ]
    }

    /// The index of `cell` in the rectangle's own row-major order.
    pub(super) fn index(&self, (x, y): Cell) -> u32 {
        (y - self.rows.start) * self.columns.len() as u32 + (x - self.columns.start)
    }

    fn with_range(&self, axis: Axis, range: Range<u32>) -> Self {
        let mut rectangle = self.clone();
        match axis {
            Axis::X => rectangle.columns = range,
            Axis::Y => rectangle.rows = range,
        }
        rectangle
    }
}
