//! One bit a cell, with walls all round, so that neighbours need no test against the edges.

use super::cell::Cell;
use super::direction::Neighborhood;
use super::shape::Shape;
use crate::Result;
use crate::fallible::{try_copy, zeroed};
use alloc::vec::Vec;
use core::ops::Range;

/// A *window* is the bits that one 8-byte read gives. At least this many of them are valid.
const WINDOW: u32 = 56;

/// Room to read a window on either side of any cell.
const MARGIN_BITS: usize = 128;

/// A bit for each cell, which is set if the cell is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    bytes: Vec<u8>,
    /// The bits from one row to the next. The one wall between rows serves both of them.
    stride: usize,
}

impl Bitmap {
    pub(super) fn new(shape: Shape, mut is_open: impl FnMut(Cell) -> bool) -> Result<Self> {
        let stride = shape.width as usize + 1;
        // A map with no cells needs no walls, however long its one side.
        let rows = if shape.len() == 0 {
            0
        } else {
            shape.height as usize + 2
        };
        let bits = stride.saturating_mul(rows).saturating_add(2 * MARGIN_BITS);
        let mut map = Self {
            bytes: zeroed(bits / 8)?,
            stride,
        };
        for cell in shape.cells() {
            map.set(cell, is_open(cell));
        }
        Ok(map)
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            bytes: try_copy(&self.bytes)?,
            stride: self.stride,
        })
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, is_open: bool) {
        let bit = self.bit_index(cell);
        let byte = &mut self.bytes[bit / 8];
        *byte &= !(1 << (bit % 8));
        *byte |= u8::from(is_open) << (bit % 8);
    }

    #[inline]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.window_from(self.bit_index(cell)) & 1 == 1
    }

    /// The open cells among the 3 x 3 around `cell`.
    #[inline]
    pub(super) fn neighborhood(&self, cell: Cell) -> Neighborhood {
        let left = self.bit_index(cell) - 1;
        let three_from = |bit| self.window_from(bit) as u32 & 0b111;
        let above = three_from(left - self.stride);
        let middle = three_from(left);
        let below = three_from(left + self.stride);
        Neighborhood(above | (middle << 3) | (below << 6))
    }

    /// The open cells among the 8 x 8 from `top_left`, with a byte for each row. Those beyond the
    /// walls round the map have no meaning.
    #[inline]
    pub(super) fn eight_by_eight(&self, top_left: Cell) -> u64 {
        let mut bit = self.bit_index(top_left);
        let mut rows = [0; 8];
        for row in &mut rows {
            *row = self.window_from(bit) as u8;
            bit = bit.saturating_add(self.stride);
        }
        u64::from_le_bytes(rows)
    }

    /// The first run of open cells among the `columns` of row `y`.
    pub(super) fn first_run(&self, columns: Range<u32>, y: u32) -> Option<Range<u32>> {
        let start = self.skip(columns.clone(), y, u64::trailing_zeros);
        let end = self.skip(start..columns.end, y, u64::trailing_ones);
        (start < end).then_some(start..end)
    }

    /// The column after the like cells with which the `columns` of row `y` begin. `count_alike`
    /// counts those at the start of a window.
    #[inline]
    fn skip(&self, columns: Range<u32>, y: u32, count_alike: impl Fn(u64) -> u32) -> u32 {
        let mut x = columns.start;
        while x < columns.end {
            let alike = count_alike(self.window_from(self.bit_index((x, y))));
            x += alike.min(WINDOW);
            if alike < WINDOW {
                break;
            }
        }
        x.min(columns.end)
    }

    #[inline]
    fn bit_index(&self, (x, y): Cell) -> usize {
        MARGIN_BITS + (y as usize + 1) * self.stride + x as usize
    }

    /// The cells from `bit` onwards, with `bit` lowest.
    #[inline]
    fn window_from(&self, bit: usize) -> u64 {
        let first_byte = bit / 8;
        let bytes = self.bytes.get(first_byte..first_byte + 8);
        let word = bytes.and_then(|bytes| bytes.try_into().ok());
        word.map_or(0, u64::from_le_bytes) >> (bit % 8)
    }
}
