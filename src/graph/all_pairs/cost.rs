//! What the methods know about a table's type of cost.
//!
//! A node's *potential* is the least cost of any path into it, and so is zero or less. An arc's
//! *length* is its weight, plus its source's potential, less its target's. No length is negative,
//! and a path's is its cost with the potentials of its two ends taken in the same way.

use super::cells::Cell;
use crate::{Cost, SignedWeight, Weight};
use core::fmt::{Debug, Display};

/// The type of the costs in an [`AllPairs`](super::AllPairs): `u64`, `i64` or `f64`. This trait is
/// sealed.
#[diagnostic::on_unimplemented(
    message = "a table of all pairs cannot hold costs of type `{Self}`",
    note = "use `Unit`, integers or floats as the weights; or ask a `Search` for each `tree`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait PairCost: Copy + PartialOrd + Default + Debug + Display + Send + Sync + Tabled {}
impl PairCost for u64 {}
impl PairCost for i64 {}
impl PairCost for f64 {}

pub(super) trait Tabled: SignedWeight + Copy {
    type Narrow: Cell<Self>;
    type Wide: Cell<Self>;
    type Widest: Cell<Self>;
    type Length: Cost + Weight<Cost = Self::Length> + Send + Sync;

    const ROUNDS: bool = false;

    /// Takes a cost as `bellman_ford` gives it.
    fn of_signed(cost: Self::SignedCost) -> Self;

    fn length(self, potentials: [Self; 2]) -> Self::Length;

    /// The cost of a path of this length, if it fits.
    fn of_length(length: Self::Length, potentials: [Self; 2]) -> Option<Self>;

    fn to_float(self) -> f64;
    fn length_to_float(length: Self::Length) -> f64;
    fn length_of_float(length: f64) -> Self::Length;

    /// What is lost by an arc of this weight, where the best path through it costs `rest` more and
    /// the best of all costs `whole`. Infinite if the arc is surely on no shortest path.
    fn detour(self, rest: Self, whole: Self) -> f64;

    /// Whether an arc of this weight may be a shortest path, where the table says that one costs
    /// `least`, and no potential is further from zero than `depth`.
    fn may_be_least(self, least: Self, depth: f64, weight_rounding: f64) -> bool;
}

macro_rules! integer_costs {
    ($($cost:ty: $narrow:ty, $widest:ty;)*) => {$(
        impl Tabled for $cost {
            type Narrow = $narrow;
            type Wide = Self;
            type Widest = $widest;
            /// A cost that fits, less a potential, fits this.
            type Length = u64;

            #[inline]
            fn of_signed(cost: i64) -> Self {
                cost as Self
            }

            #[inline(always)]
            fn length(self, [from, to]: [Self; 2]) -> u64 {
                self.wrapping_add(from).wrapping_sub(to) as u64
            }

            #[inline(always)]
            fn of_length(length: u64, [from, to]: [Self; 2]) -> Option<Self> {
                (i128::from(length) - i128::from(from) + i128::from(to)).try_into().ok()
            }

            #[inline(always)]
            fn to_float(self) -> f64 {
                self as f64
            }

            #[inline(always)]
            fn length_to_float(length: u64) -> f64 {
                length as f64
            }

            #[inline(always)]
            fn length_of_float(length: f64) -> u64 {
                length as u64
            }

            #[inline]
            fn detour(self, rest: Self, whole: Self) -> f64 {
                if self.checked_add(rest) == Some(whole) { 0.0 } else { f64::INFINITY }
            }

            #[inline(always)]
            fn may_be_least(self, least: Self, _: f64, _: f64) -> bool {
                self == least
            }
        }
    )*};
}
integer_costs! {
    u64: u32, u128;
    i64: i32, i128;
}

/// More than the rounding in a path of a million arcs, as a share of its largest sum.
const PATH_ROUNDING: f64 = 1e-9;

/// Room for the roundings of this many weights to add up round a cycle.
const ARCS_IN_A_CYCLE: f64 = 1e3;

impl Tabled for f64 {
    type Narrow = Self;
    type Wide = Self;
    type Widest = Self;
    type Length = Self;

    const ROUNDS: bool = true;

    #[inline]
    fn of_signed(cost: Self) -> Self {
        cost
    }

    #[inline(always)]
    fn length(self, [from, to]: [Self; 2]) -> Self {
        // Adding zero turns -0.0 into 0.0.
        (self + (from - to)).max(0.0) + 0.0
    }

    #[inline(always)]
    fn of_length(length: Self, [from, to]: [Self; 2]) -> Option<Self> {
        Some(length - (from - to)).filter(|cost| cost.is_finite())
    }

    #[inline(always)]
    fn to_float(self) -> f64 {
        self
    }

    #[inline(always)]
    fn length_to_float(length: Self) -> f64 {
        length
    }

    #[inline(always)]
    fn length_of_float(length: f64) -> Self {
        length
    }

    #[inline]
    fn detour(self, rest: Self, whole: Self) -> f64 {
        (self + rest - whole).max(0.0)
    }

    #[inline(always)]
    fn may_be_least(self, least: Self, depth: f64, weight_rounding: f64) -> bool {
        // A cycle that was passed over as rounding leaves the table off by that much too.
        let cycle_rounding = weight_rounding * ARCS_IN_A_CYCLE;
        self - least <= least.abs() * PATH_ROUNDING + depth * (PATH_ROUNDING + cycle_rounding)
    }
}
