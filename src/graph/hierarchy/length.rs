//! The numbers in which a hierarchy sums.
//!
//! A *length* is as wide as the graph's weights if they all sum within it, and twice as wide if
//! not. So no loop checks for overflow: only an answer can fail to fit its cost type.

use crate::Weight;
use core::fmt::{Debug, Display};

/// A weight that a [`Hierarchy`](super::Hierarchy) takes: `u32`, `u64` or `f64`. This trait is
/// sealed.
#[diagnostic::on_unimplemented(
    message = "a hierarchy cannot have `{Self}` weights",
    note = "use `u32`, `u64` or `f64`; a bare literal needs its type, as in `5_u32`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait HierarchyWeight:
    Weight<Cost: Debug + Display + Send + Sync> + Copy + Debug + Send + Sync + Measured
{
}
impl HierarchyWeight for u32 {}
impl HierarchyWeight for u64 {}
impl HierarchyWeight for f64 {}

/// A weight or a cost: an integer itself, or a float's bits, which order as it does.
pub(super) type Bits = u64;

pub(super) trait Measured: Weight {
    type Narrow: Length;
    type Wide: Length;
    const NAME: &'static str;

    /// The bits of a valid weight, or `None` if it is no move.
    fn bits(self) -> Option<Bits>;
    fn weight_of(bits: Bits) -> Self;
    fn cost_of(bits: Bits) -> Self::Cost;
}

macro_rules! integer_weights {
    ($($weight:ty => $wide:ty),*) => {$(
        impl Measured for $weight {
            type Narrow = Self;
            type Wide = $wide;
            const NAME: &'static str = stringify!($weight);

            #[inline]
            fn bits(self) -> Option<Bits> {
                Some(self.into())
            }

            #[inline]
            fn weight_of(bits: Bits) -> Self {
                bits as Self
            }

            #[inline]
            fn cost_of(bits: Bits) -> u64 {
                bits
            }
        }
    )*};
}
integer_weights!(u32 => u64, u64 => u128);

impl Measured for f64 {
    type Narrow = Float;
    type Wide = Float;
    const NAME: &'static str = "f64";

    #[inline]
    fn bits(self) -> Option<Bits> {
        // Adding zero turns -0.0, whose bits are out of order, into 0.0.
        (0.0..=Self::MAX)
            .contains(&self)
            .then(|| (self + 0.0).to_bits())
    }

    #[inline]
    fn weight_of(bits: Bits) -> Self {
        Self::from_bits(bits)
    }

    #[inline]
    fn cost_of(bits: Bits) -> Self {
        Self::from_bits(bits)
    }
}

pub(super) trait Length: Copy + Ord + Send + Sync + Unpin + 'static {
    const ZERO: Self;

    /// Longer than any shortest path. No length that is kept is above it.
    const UNREACHED: Self;

    /// The sum of two lengths of at most `UNREACHED`. It may be above that.
    fn plus(self, other: Self) -> Self;

    /// Whether any path made of these weights, each taken once, is below `UNREACHED`.
    fn holds(weights: impl Iterator<Item = Bits>) -> bool;

    fn of(weight: Bits) -> Self;

    /// The bits of this length as a cost, if it fits.
    fn bits(self) -> Option<Bits>;
}

macro_rules! integer_lengths {
    ($($length:ty)*) => {$(
        impl Length for $length {
            const ZERO: Self = 0;
            const UNREACHED: Self = Self::MAX / 2;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            fn holds(weights: impl Iterator<Item = Bits>) -> bool {
                weights.map(u128::from).sum::<u128>() < Self::UNREACHED.into()
            }

            #[inline(always)]
            fn of(weight: Bits) -> Self {
                weight as Self
            }

            #[inline(always)]
            fn bits(self) -> Option<Bits> {
                self.try_into().ok()
            }
        }
    )*};
}
integer_lengths!(u32 u64 u128);

/// A float's bits. A sum that overflows is infinite, and that is still below `UNREACHED`, which
/// keeps a route that is too long apart from no route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Float(Bits);

impl Length for Float {
    const ZERO: Self = Self(0);
    const UNREACHED: Self = Self(Bits::MAX);

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // `UNREACHED` is a NaN, whose bits need not survive a sum.
        Self((f64::from_bits(self.0) + f64::from_bits(other.0)).to_bits())
            .max(self)
            .max(other)
    }

    fn holds(_: impl Iterator<Item = Bits>) -> bool {
        true
    }

    #[inline(always)]
    fn of(weight: Bits) -> Self {
        Self(weight)
    }

    #[inline(always)]
    fn bits(self) -> Option<Bits> {
        Some(self.0).filter(|&bits| bits <= f64::MAX.to_bits())
    }
}

/// Something in a weight's narrow lengths, or the same in its wide ones.
#[derive(Clone)]
pub(super) enum Width<N, W> {
    Narrow(N),
    Wide(W),
}

/// Runs `$body` on what a [`Width`] holds. With `=> Width`, it keeps the result in the same width.
macro_rules! in_width {
    ($width:expr, |$inner:pat_param| => Width $body:expr) => {
        match $width {
            Width::Narrow($inner) => Width::Narrow($body),
            Width::Wide($inner) => Width::Wide($body),
        }
    };
    ($width:expr, |$inner:pat_param| $body:expr) => {
        match $width {
            Width::Narrow($inner) => $body,
            Width::Wide($inner) => $body,
        }
    };
}
pub(super) use in_width;
