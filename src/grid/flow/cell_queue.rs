//! A queue of cells, at four bytes each.
//!
//! With scattered goals or scattered expensive cells, a large share of the map waits at once, so the
//! size of an item decides the peak of a field's memory.

use crate::error::Fault;
use crate::grid::cell::Cell;
use crate::grid::shape::Shape;
use crate::queue::MonotoneQueue;

/// Hands out cells by their least key, which never falls.
pub(super) struct CellQueue {
    /// Each cell has its column in the low bits, and its row above them. An index would need a
    /// division to unpack.
    packed: MonotoneQueue<u64, u32>,
    /// Rounding the width up at most doubles the fewer than 2^31 cells, so the row always fits.
    column_bits: u32,
}

impl CellQueue {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            packed: MonotoneQueue::new(),
            column_bits: shape.width.next_power_of_two().ilog2(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, key: u64, (x, y): Cell) -> Result<(), Fault> {
        self.packed.push(key, (y << self.column_bits) | x)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self) -> Result<Option<(u64, Cell)>, Fault> {
        let Some((key, packed)) = self.packed.pop()? else {
            return Ok(None);
        };
        let x = packed & ((1 << self.column_bits) - 1);
        let y = packed >> self.column_bits;
        Ok(Some((key, (x, y))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_cell_of_the_largest_maps_comes_back_whole() {
        let most_cells = i32::MAX as usize;
        for width in [1, 2, 3, 64, 65, 46_341, (1 << 29) + 1, most_cells] {
            let shape = Shape::new(width, most_cells / width).unwrap();
            let last = (shape.width - 1, shape.height - 1);
            let mut queue = CellQueue::new(shape);
            queue.push(7, last).unwrap();
            assert_eq!(queue.pop().unwrap(), Some((7, last)));
        }
    }
}
