//! The numbers in which a hierarchy sums.
//!
//! A *length* is as wide as the graph's weights if they all sum within it, and twice as wide if
//! not. So no loop checks for overflow: only an answer can fail to fit its cost type.

use crate::{Error, Result};

/// With no more arcs than this, twice a weight's width holds their sum, and a `u32` counts them at
/// both ends.
const MAX_ARCS: usize = i32::MAX as usize;

pub(super) fn check_arc_count(arc_count: usize) -> Result<()> {
    if arc_count > MAX_ARCS {
        let reason = "a hierarchy takes fewer than 2^31 arcs: give a smaller graph";
        return Err(Error::InvalidArgument { reason });
    }
    Ok(())
}

/// A weight or a cost of any type: an integer itself, or a float's bits, which order as it does.
pub(super) type RawValue = u64;

/// The length of an edge or a path.
pub(super) trait PathLength: Copy + Ord + Send + Sync + Unpin + 'static {
    const ZERO: Self;

    /// It is longer than any shortest path. No length that is kept is above it.
    const UNREACHED: Self;

    /// The sum of two lengths of at most `UNREACHED`. It may be above that.
    fn plus(self, other: Self) -> Self;

    /// Whether any path made of these weights, each taken once, is below `UNREACHED`.
    fn holds_sum_of(weights: impl Iterator<Item = RawValue>) -> bool;

    fn from_raw(weight: RawValue) -> Self;

    /// By how much `cost` is above `base`, or `UNREACHED` if that is less.
    fn excess(cost: RawValue, base: RawValue) -> Self;

    /// This length as a cost, or `None` if it does not fit the cost type.
    fn to_raw(self) -> Option<RawValue>;
}

macro_rules! impl_integer_length {
    ($length:ty) => {
        impl PathLength for $length {
            const ZERO: Self = 0;
            const UNREACHED: Self = Self::MAX / 2;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            fn holds_sum_of(weights: impl Iterator<Item = RawValue>) -> bool {
                let sum: u128 = weights.map(u128::from).sum();
                sum < u128::from(Self::UNREACHED)
            }

            #[inline]
            fn from_raw(weight: RawValue) -> Self {
                weight as Self
            }

            #[inline]
            fn excess(cost: RawValue, base: RawValue) -> Self {
                u128::from(cost - base).min(Self::UNREACHED.into()) as Self
            }

            #[inline]
            fn to_raw(self) -> Option<RawValue> {
                self.try_into().ok()
            }
        }
    };
}
impl_integer_length!(u32);
impl_integer_length!(u64);
impl_integer_length!(u128);

/// A float's bits. A sum that overflows is infinite, and that is still below `UNREACHED`, which
/// keeps a route that is too long apart from no route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FloatLength(RawValue);

impl PathLength for FloatLength {
    const ZERO: Self = Self(0);
    const UNREACHED: Self = Self(RawValue::MAX);

    #[inline]
    fn plus(self, other: Self) -> Self {
        let sum = f64::from_bits(self.0) + f64::from_bits(other.0);
        // `UNREACHED` is a NaN, whose bits need not survive a sum. The maximum restores them.
        Self(sum.to_bits()).max(self).max(other)
    }

    fn holds_sum_of(_: impl Iterator<Item = RawValue>) -> bool {
        true
    }

    #[inline]
    fn from_raw(weight: RawValue) -> Self {
        Self(weight)
    }

    #[inline]
    fn excess(cost: RawValue, base: RawValue) -> Self {
        Self((f64::from_bits(cost) - f64::from_bits(base)).to_bits())
    }

    #[inline]
    fn to_raw(self) -> Option<RawValue> {
        let is_finite = self.0 <= f64::MAX.to_bits();
        is_finite.then_some(self.0)
    }
}

/// Something that holds a weight type's narrow lengths, or the same thing with its wide ones.
#[derive(Clone)]
pub(super) enum ByWidth<N, W> {
    Narrow(N),
    Wide(W),
}
