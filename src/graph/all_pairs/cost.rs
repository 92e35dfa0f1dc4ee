//! The arithmetic of a table's type of cost. `reweighted` explains potentials and reduced costs.

use super::cell::TableCell;
use crate::{Cost, SignedWeight, Weight};
use core::fmt::{Debug, Display};

/// The type of the costs in an [`AllPairs`](super::AllPairs): `u64`, `i64` or `f64`. This trait is
/// sealed.
#[diagnostic::on_unimplemented(
    message = "a table of all pairs cannot hold costs of type `{Self}`",
    note = "use `Unit`, integers or floats as the weights; or ask a `Search` for each `tree`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait PairCost:
    Copy + PartialOrd + Default + Debug + Display + Send + Sync + PairArithmetic
{
}
impl PairCost for u64 {}
impl PairCost for i64 {}
impl PairCost for f64 {}

/// The private half of [`PairCost`].
pub(super) trait PairArithmetic: SignedWeight + Copy {
    type NarrowCell: TableCell<Self>;
    type WideCell: TableCell<Self>;
    type WidestCell: TableCell<Self>;

    /// The type of a reduced cost, which is never negative.
    type Reduced: Cost + Weight<Cost = Self::Reduced> + Send + Sync;

    const IS_FLOAT: bool;

    /// Converts a cost that `bellman_ford` gave.
    fn from_signed(cost: Self::SignedCost) -> Self;

    /// The reduced cost of an arc or a path of this cost, whose ends have these potentials.
    fn reduce(self, from_potential: Self, to_potential: Self) -> Self::Reduced;

    /// The inverse of `reduce`. It is `None` if the cost does not fit.
    fn restore(reduced: Self::Reduced, from_potential: Self, to_potential: Self) -> Option<Self>;

    fn to_float(self) -> f64;
    fn reduced_to_float(reduced: Self::Reduced) -> f64;
    fn reduced_from_float(reduced: f64) -> Self::Reduced;

    /// How much a path to a goal loses by taking an arc of this weight. The goal costs
    /// `cost_before` from the arc's source, and `cost_after` from its target. The result is
    /// infinite if the arc is surely on no shortest path.
    fn detour(self, cost_before: Self, cost_after: Self) -> f64;

    /// Whether an arc of this weight may itself be a shortest path, given the `table_cost` between
    /// its ends. The other two arguments bound the rounding of floats.
    fn may_be_shortest(self, table_cost: Self, potential_range: f64, weight_rounding: f64) -> bool;
}

macro_rules! impl_integer_arithmetic {
    ($cost:ty, narrow: $narrow:ty, widest: $widest:ty) => {
        impl PairArithmetic for $cost {
            type NarrowCell = $narrow;
            type WideCell = Self;
            type WidestCell = $widest;

            /// Any cost that fits its type, less a potential, fits this.
            type Reduced = u64;

            const IS_FLOAT: bool = false;

            #[inline]
            fn from_signed(cost: i64) -> Self {
                cost as Self
            }

            #[inline]
            fn reduce(self, from_potential: Self, to_potential: Self) -> u64 {
                self.wrapping_add(from_potential).wrapping_sub(to_potential) as u64
            }

            #[inline]
            fn restore(reduced: u64, from_potential: Self, to_potential: Self) -> Option<Self> {
                let shift = i128::from(from_potential) - i128::from(to_potential);
                Self::try_from(i128::from(reduced) - shift).ok()
            }

            #[inline]
            fn to_float(self) -> f64 {
                self as f64
            }

            #[inline]
            fn reduced_to_float(reduced: u64) -> f64 {
                reduced as f64
            }

            #[inline]
            fn reduced_from_float(reduced: f64) -> u64 {
                reduced as u64
            }

            #[inline]
            fn detour(self, cost_before: Self, cost_after: Self) -> f64 {
                let is_tight = self.checked_add(cost_after) == Some(cost_before);
                if is_tight { 0.0 } else { f64::INFINITY }
            }

            #[inline]
            fn may_be_shortest(self, table_cost: Self, _: f64, _: f64) -> bool {
                self == table_cost
            }
        }
    };
}
impl_integer_arithmetic!(u64, narrow: u32, widest: u128);
impl_integer_arithmetic!(i64, narrow: i32, widest: i128);

/// More than the rounding in a path of a million arcs, as a share of its largest sum.
const PATH_ROUNDING: f64 = 1e-9;

/// The roundings of this many weights may add up round a cycle.
const ARCS_IN_A_CYCLE: f64 = 1e3;

impl PairArithmetic for f64 {
    type NarrowCell = Self;
    type WideCell = Self;
    type WidestCell = Self;
    type Reduced = Self;

    const IS_FLOAT: bool = true;

    #[inline]
    fn from_signed(cost: Self) -> Self {
        cost
    }

    #[inline]
    fn reduce(self, from_potential: Self, to_potential: Self) -> Self {
        let reduced = self + (from_potential - to_potential);
        // Rounding may leave it just below zero. Adding zero turns -0.0 into 0.0.
        reduced.max(0.0) + 0.0
    }

    #[inline]
    fn restore(reduced: Self, from_potential: Self, to_potential: Self) -> Option<Self> {
        let cost = reduced - (from_potential - to_potential);
        cost.is_finite().then_some(cost)
    }

    #[inline]
    fn to_float(self) -> f64 {
        self
    }

    #[inline]
    fn reduced_to_float(reduced: Self) -> f64 {
        reduced
    }

    #[inline]
    fn reduced_from_float(reduced: f64) -> Self {
        reduced
    }

    #[inline]
    fn detour(self, cost_before: Self, cost_after: Self) -> f64 {
        (self + cost_after - cost_before).max(0.0)
    }

    #[inline]
    fn may_be_shortest(self, table_cost: Self, potential_range: f64, weight_rounding: f64) -> bool {
        // A negative cycle that was dismissed as rounding leaves the table off by that much too.
        let cycle_rounding = weight_rounding * ARCS_IN_A_CYCLE;
        let cost_error = table_cost.abs() * PATH_ROUNDING;
        let potential_error = potential_range * (PATH_ROUNDING + cycle_rounding);
        self - table_cost <= cost_error + potential_error
    }
}
