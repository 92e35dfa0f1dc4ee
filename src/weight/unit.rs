//! The weights that BFS and 0-1 BFS take.

use super::definition::{Steps, Weight};

/// The weight of a move that costs 1, like every other move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Unit;

impl Weight for Unit {
    type Cost = u64;
    const ALWAYS_VALID: bool = true;
    const STEPS: Steps<u64> = Steps::Always(1);

    #[inline]
    fn to_cost(&self) -> Option<u64> {
        Some(1)
    }
}

/// The weight of a move that costs 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ZeroOne {
    /// The move costs nothing.
    Zero,
    /// The move costs 1.
    One,
}

impl Weight for ZeroOne {
    type Cost = u64;
    const ALWAYS_VALID: bool = true;
    const STEPS: Steps<u64> = Steps::ZeroOr(1);

    #[inline]
    fn to_cost(&self) -> Option<u64> {
        Some(*self as u64)
    }
}
