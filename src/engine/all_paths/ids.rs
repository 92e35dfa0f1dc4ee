//! The 32-bit indices by which the tables here refer to each other.

use crate::error::Fault;

/// The index of a move in `BestMoves`.
pub(crate) type MoveId = u32;

/// Ends a list of moves, and stands for an index that has not been given yet.
pub(super) const NONE: u32 = u32::MAX;

/// The index of the next item of a table of `len` items.
#[inline]
pub(super) fn next_id(len: usize) -> Result<u32, Fault> {
    match u32::try_from(len) {
        Ok(id) if id != NONE => Ok(id),
        _ => Err(Fault::OutOfMemory),
    }
}
