//! Reserves a vector whose final length is known.

use crate::error::Fault;
use crate::fallible::out_of_memory;
use alloc::vec::Vec;

/// Like `Vec::with_capacity`, but it reports `OutOfMemory` where that aborts.
pub(super) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, Fault> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity).map_err(out_of_memory)?;
    Ok(vector)
}
