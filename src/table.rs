//! Vectors that report `OutOfMemory` where the standard ones abort.

use crate::error::{Error, Result};
use alloc::vec::Vec;

/// The least that a table grows by, which spares small searches a run of tiny reallocations.
pub(crate) const MIN_GROWTH: usize = 64;

pub(crate) trait Table<T> {
    /// Pushes `value`. If the table is full, it grows to `capacity`, or doubles if that is no more.
    fn try_push_towards(&mut self, value: T, capacity: usize) -> Result<()>;

    #[inline(always)]
    fn try_push(&mut self, value: T) -> Result<()> {
        self.try_push_towards(value, 0)
    }

    /// The entry for a node, which is missing only if memory ran out as the node was stored.
    fn of_node(&mut self, node: u32) -> Result<&mut T>;

    /// Replaces the contents with `len` copies of `value`.
    fn try_refill(&mut self, len: usize, value: T) -> Result<()>
    where
        T: Clone;

    fn try_extend(&mut self, values: impl IntoIterator<Item = T>) -> Result<()> {
        values.into_iter().try_for_each(|value| self.try_push(value))
    }
}

impl<T> Table<T> for Vec<T> {
    #[inline(always)]
    fn try_push_towards(&mut self, value: T, capacity: usize) -> Result<()> {
        // A loop, though it runs at most once, tells the compiler that `push` need not check again.
        while self.len() == self.capacity() {
            if !grow(self, capacity) {
                return Err(Error::OutOfMemory);
            }
        }
        self.push(value);
        Ok(())
    }

    #[inline(always)]
    fn of_node(&mut self, node: u32) -> Result<&mut T> {
        self.get_mut(node as usize).ok_or(Error::OutOfMemory)
    }

    fn try_refill(&mut self, len: usize, value: T) -> Result<()>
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
fn grow<T>(table: &mut Vec<T>, capacity: usize) -> bool {
    match capacity.saturating_sub(table.len()) {
        0 => table.try_reserve(MIN_GROWTH).is_ok(),
        additional => table.try_reserve_exact(additional).is_ok(),
    }
}

/// Zeros straight from the allocator, so that pages which are never touched cost nothing.
pub(crate) fn zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(out_of_memory)
}

/// Makes `table` `len` zeros, unless it has that length already.
pub(crate) fn resize_zeroed<T: bytemuck::Zeroable>(table: &mut Vec<T>, len: usize) -> Result<()> {
    if table.len() != len {
        *table = Vec::new();
        *table = zeroed(len)?;
    }
    Ok(())
}

/// Zeroes `table`, writing only where it must, so that untouched pages stay unmapped.
pub(crate) fn wipe<T: Default + PartialEq>(table: &mut [T]) {
    let in_use = table.iter_mut().filter(|entry| **entry != T::default());
    in_use.for_each(|entry| *entry = T::default());
}

pub(crate) fn out_of_memory<E>(_: E) -> Error {
    Error::OutOfMemory
}

pub(crate) fn try_copy<T: Copy>(values: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(values.len()).map_err(out_of_memory)?;
    copy.extend_from_slice(values);
    Ok(copy)
}
