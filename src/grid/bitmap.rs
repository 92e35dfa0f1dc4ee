//! One bit a cell, with walls all round, so that neighbours need no test against the edges.

use super::{Cell, Shape};
use crate::Result;
use crate::fallible::{try_copy, zeroed};
use alloc::vec::Vec;
use core::ops::Range;

/// How many cells a window is sure to hold after its first, wherever in a byte that lies.
const WINDOW: usize = 56;

/// Room to read a window on either side of any cell.
const MARGIN_BITS: usize = 128;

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

    #[inline(always)]
    pub(super) fn set(&mut self, cell: Cell, is_open: bool) {
        let bit = self.bit(cell);
        let byte = &mut self.bytes[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_open) << (bit % 8);
    }

    #[inline(always)]
    fn bit(&self, (x, y): Cell) -> usize {
        MARGIN_BITS + (y as usize + 1) * self.stride + x as usize
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> bool {
        self.window_from(self.bit(cell)) & 1 == 1
    }

    /// The cells from `bit` onwards, with `bit` lowest.
    #[inline(always)]
    fn window_from(&self, bit: usize) -> u64 {
        let bytes = self
            .bytes
            .get(bit / 8..bit / 8 + 8)
            .and_then(|bytes| bytes.try_into().ok());
        bytes.map_or(0, u64::from_le_bytes) >> (bit % 8)
    }

    /// The runs of open cells among the `columns` of row `y`.
    pub(super) fn runs(&self, columns: Range<u32>, y: u32) -> impl Iterator<Item = Range<u32>> {
        let (row, mut end, limit) = (
            self.bit((0, y)),
            columns.start as usize,
            columns.end as usize,
        );
        let skip = move |mut x: usize, alike: fn(u64) -> u32| {
            while x < limit {
                let len = alike(self.window_from(row + x)) as usize;
                x += len.min(WINDOW);
                if len < WINDOW {
                    break;
                }
            }
            x.min(limit)
        };
        core::iter::from_fn(move || {
            let start = skip(end, u64::trailing_zeros);
            end = skip(start, u64::trailing_ones);
            (start < end).then_some(start as u32..end as u32)
        })
    }

    /// The 3 x 3 block around `cell`, row by row from the lowest bit.
    #[inline(always)]
    pub(super) fn block_around(&self, cell: Cell) -> u32 {
        let left = self.bit(cell) - 1;
        let row = |bit| self.window_from(bit) as u32 & 0b111;
        row(left - self.stride) | row(left) << 3 | row(left + self.stride) << 6
    }
}
