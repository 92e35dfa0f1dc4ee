//! One bit a cell, with walls all round, so that neighbours need no test against the edges.

use super::{Cell, Shape};
use crate::Result;
use crate::fallible::zeroed;
use alloc::vec::Vec;
use core::ops::Range;

/// How many cells a window is sure to hold after its first, wherever in a byte that lies.
pub(super) const WINDOW: usize = 56;

/// Room to read a window on either side of any cell.
const MARGIN_BITS: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    bytes: Vec<u8>,
    /// The bits from one row to the next. The one wall between rows serves both of them.
    pub(super) stride: usize,
}

impl Bitmap {
    pub(super) fn new(shape: Shape, mut is_open: impl FnMut(Cell) -> bool) -> Result<Self> {
        let stride = shape.width as usize + 1;
        let bits = stride.saturating_mul(shape.height as usize + 2).saturating_add(2 * MARGIN_BITS);
        let mut map = Self { bytes: zeroed(bits / 8)?, stride };
        for cell in shape.cells() {
            let bit = map.bit(cell);
            map.bytes[bit / 8] |= u8::from(is_open(cell)) << (bit % 8);
        }
        Ok(map)
    }

    #[inline(always)]
    pub(super) fn bit(&self, (x, y): Cell) -> usize {
        MARGIN_BITS + (y as usize + 1) * self.stride + x as usize
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> bool {
        self.window_from(self.bit(cell)) & 1 == 1
    }

    #[inline(always)]
    fn word_at(&self, byte: usize) -> u64 {
        let bytes = self.bytes.get(byte..byte + 8).and_then(|bytes| bytes.try_into().ok());
        bytes.map_or(0, u64::from_le_bytes)
    }

    /// The cells from `bit` onwards, with `bit` lowest.
    #[inline(always)]
    pub(super) fn window_from(&self, bit: usize) -> u64 {
        self.word_at(bit / 8) >> (bit % 8)
    }

    /// The cells from `bit` backwards, with `bit` highest.
    #[inline(always)]
    pub(super) fn window_to(&self, bit: usize) -> u64 {
        self.word_at(bit / 8 - 7) << (7 - bit % 8)
    }

    /// The columns of each run of open cells in row `y`.
    pub(super) fn runs_in_row(&self, y: u32) -> impl Iterator<Item = Range<u32>> {
        let (row, width, mut end) = (self.bit((0, y)), self.stride - 1, 0);
        let skip = move |mut x: usize, alike: fn(u64) -> u32| {
            while x < width {
                let len = alike(self.window_from(row + x)) as usize;
                x += len.min(WINDOW);
                if len < WINDOW {
                    break;
                }
            }
            x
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
