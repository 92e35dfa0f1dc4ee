//! Vectors that report `OutOfMemory` where the standard ones abort.

use crate::error::Fault;
use alloc::vec::Vec;

/// The least that a vector grows by, which spares small searches a run of tiny reallocations.
pub(crate) const MIN_GROWTH: usize = 32;

/// Ways to grow a vector that fail where the standard ones abort.
pub(crate) trait TryPush<T> {
    fn try_push(&mut self, value: T) -> Result<(), Fault>;

    fn try_extend(&mut self, values: impl IntoIterator<Item = T>) -> Result<(), Fault> {
        for value in values {
            self.try_push(value)?;
        }
        Ok(())
    }

    /// Replaces the contents with `len` copies of `value`.
    fn try_refill(&mut self, len: usize, value: T) -> Result<(), Fault>
    where
        T: Clone;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, value: T) -> Result<(), Fault> {
        if self.len() == self.capacity() {
            grow(self);
            // Asking the vector, and not `grow`, shows the compiler that `push` need not check.
            if self.len() == self.capacity() {
                return Err(Fault::OutOfMemory);
            }
        }
        self.push(value);
        Ok(())
    }

    fn try_refill(&mut self, len: usize, value: T) -> Result<(), Fault>
    where
        T: Clone,
    {
        self.clear();
        self.try_reserve(len).map_err(out_of_memory)?;
        self.resize(len, value);
        Ok(())
    }
}

#[cold]
#[inline(never)]
fn grow<T>(vector: &mut Vec<T>) {
    _ = vector.try_reserve(MIN_GROWTH);
}

/// A vector that has filled this share of its expected length takes room for all of it, up to
/// `MAX_LEAP_BYTES`. Most systems map a page only when it is used, and doubling would copy them.
const LEAP_SHARE: usize = 256;
const MAX_LEAP_BYTES: usize = 16 << 20;

/// Makes room for one more item, if it can, in a vector that should hold at most `expected`.
/// It never grows past 2^31 - 1 items, so that an index into it fits 31 bits.
#[cold]
#[inline(never)]
pub(crate) fn grow_towards<T>(items: &mut Vec<T>, expected: usize) {
    let len = items.len();
    let may_leap =
        expected / LEAP_SHARE <= len && expected.saturating_mul(size_of::<T>()) <= MAX_LEAP_BYTES;
    let growth = match expected.checked_sub(len) {
        // With a margin, so that a few too many do not cost a copy after all.
        Some(rest @ 1..) if may_leap => rest + expected / 8,
        Some(rest @ 1..) => rest.min(len.max(MIN_GROWTH)),
        _ => (len / 4).max(MIN_GROWTH),
    };
    _ = items.try_reserve_exact(growth.min((i32::MAX as usize).saturating_sub(len)));
}

/// Zeros straight from the allocator, so that most systems map only the pages that are touched.
pub(crate) fn zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>, Fault> {
    bytemuck::try_zeroed_vec(len).map_err(out_of_memory)
}

/// Like `Vec::with_capacity`, but it reports `OutOfMemory` where that aborts.
pub(crate) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, Fault> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity).map_err(out_of_memory)?;
    Ok(vector)
}

/// `len` copies of `value`, with no room to spare.
pub(crate) fn try_filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Fault> {
    let mut vector = try_with_capacity(len)?;
    vector.resize(len, value);
    Ok(vector)
}

/// Makes `vector` `len` zeros, unless it has that length already.
pub(crate) fn resize_zeroed<T: bytemuck::Zeroable>(
    vector: &mut Vec<T>,
    len: usize,
) -> Result<(), Fault> {
    if vector.len() != len {
        *vector = Vec::new();
        *vector = zeroed(len)?;
    }
    Ok(())
}

pub(crate) fn out_of_memory<E>(_: E) -> Fault {
    Fault::OutOfMemory
}

pub(crate) fn try_copy<T: Copy>(values: &[T]) -> Result<Vec<T>, Fault> {
    let mut copy = try_with_capacity(values.len())?;
    copy.extend_from_slice(values);
    Ok(copy)
}
