//! Why a table was not filled.

use crate::Error;
use crate::error::Fault;

/// A failure that a wider cell may cure, or one that it cannot.
pub(super) enum FillError {
    /// A cost fits its own type, but not the table's cells.
    CellTooNarrow,
    Failed(Error),
}

impl From<Error> for FillError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Fault> for FillError {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault.into())
    }
}
