//! The depth of each numbered state, at a byte a number.

use crate::error::Fault;
use crate::fallible::{resize_zeroed, zeroed};
use alloc::vec::Vec;

/// The greatest depth that a byte holds by itself, since zero stands for none.
const MAX_BYTE_DEPTH: u32 = u8::MAX as u32 - 1;

#[derive(Clone)]
pub(crate) struct DepthArray {
    /// The depth plus one, up to `MAX_BYTE_DEPTH`.
    bytes: Vec<u8>,
    /// How far past that each depth is. It is empty until one is.
    excess: Vec<u32>,
}

impl DepthArray {
    pub(crate) fn new(bound: usize) -> Result<Self, Fault> {
        Ok(Self {
            bytes: zeroed(bound)?,
            excess: Vec::new(),
        })
    }

    #[inline]
    pub(crate) fn bound(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub(crate) fn get(&self, number: usize) -> Option<u32> {
        let depth = self.bytes.get(number)?.checked_sub(1)?;
        Some(u32::from(depth) + self.excess.get(number).unwrap_or(&0))
    }

    /// Whether `number` has been reached, or `None` if it is past the bound.
    #[inline]
    pub(crate) fn is_reached(&self, number: usize) -> Option<bool> {
        self.bytes.get(number).map(|&byte| byte != 0)
    }

    /// Marks `number`, which is below the bound, as reached at the greatest depth that a byte holds
    /// or at `depth` if that is less. A greater depth needs [`deepen`](Self::deepen) as well.
    #[inline]
    pub(crate) fn reach(&mut self, number: usize, depth: u32) {
        self.bytes[number] = byte_for(depth);
    }

    /// Gives `numbers` the part of `depth` that their bytes could not hold.
    #[inline]
    pub(crate) fn deepen(
        &mut self,
        numbers: impl ExactSizeIterator<Item = usize>,
        depth: u32,
    ) -> Result<(), Fault> {
        if depth <= MAX_BYTE_DEPTH || numbers.len() == 0 {
            return Ok(());
        }
        resize_zeroed(&mut self.excess, self.bytes.len())?;
        for number in numbers {
            if let Some(excess) = self.excess.get_mut(number) {
                *excess = depth - MAX_BYTE_DEPTH;
            }
        }
        Ok(())
    }

    /// A bit for each of the 64 numbers from `first` on, which is set if that number has been reached.
    #[cfg(feature = "rayon")]
    #[inline]
    pub(crate) fn reached_bits(&self, first: usize) -> u64 {
        let bytes = &self.bytes[first..self.bytes.len().min(first + 64)];
        // Few have been reached when this is asked, and this test takes many bytes at once.
        if bytes.iter().fold(0, |any, byte| any | byte) == 0 {
            return 0;
        }
        let bits = bytes.iter().map(|&byte| u64::from(byte != 0));
        bits.rev().fold(0, |word, bit| word << 1 | bit)
    }

    /// Cuts the array into runs of `len` numbers, in which threads can mark states at `depth`.
    #[cfg(feature = "rayon")]
    pub(crate) fn runs(
        &mut self,
        len: usize,
        depth: u32,
    ) -> Result<impl Iterator<Item = DepthRun<'_>>, Fault> {
        if depth > MAX_BYTE_DEPTH {
            resize_zeroed(&mut self.excess, self.bytes.len())?;
        }
        let mut excess_runs = self.excess.chunks_mut(len);
        Ok(self.bytes.chunks_mut(len).map(move |bytes| DepthRun {
            bytes,
            excess: excess_runs.next().unwrap_or_default(),
            depth,
        }))
    }
}

#[inline]
fn byte_for(depth: u32) -> u8 {
    depth.min(MAX_BYTE_DEPTH) as u8 + 1
}

/// A part of a [`DepthArray`] that one thread has to itself.
#[cfg(feature = "rayon")]
pub(crate) struct DepthRun<'a> {
    bytes: &'a mut [u8],
    excess: &'a mut [u32],
    depth: u32,
}

#[cfg(feature = "rayon")]
impl DepthRun<'_> {
    /// Gives the number at `offset` in this run its depth.
    #[inline]
    pub(crate) fn reach(&mut self, offset: usize) {
        self.bytes[offset] = byte_for(self.depth);
        if self.depth > MAX_BYTE_DEPTH {
            self.excess[offset] = self.depth - MAX_BYTE_DEPTH;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_widens_only_for_a_depth_past_254() {
        let mut depths = DepthArray::new(5).unwrap();
        for (number, depth) in [(0, 0), (1, 254), (3, 255), (4, 70_000)] {
            assert_eq!(depths.is_reached(number), Some(false));
            depths.reach(number, depth);
            depths.deepen([number].into_iter(), depth).unwrap();
            assert_eq!(depths.excess.is_empty(), depth <= 254);
        }
        let expected = [Some(0), Some(254), None, Some(255), Some(70_000), None];
        assert_eq!(
            [0, 1, 2, 3, 4, 5].map(|number| depths.get(number)),
            expected
        );
    }
}
