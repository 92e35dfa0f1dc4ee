//! What a move costs.

mod arithmetic;
mod cost;
mod estimate;
mod kinds;
mod signed;
mod worst;

pub(crate) use arithmetic::{CostArithmetic, SUM_ROUNDING, lower};
pub use cost::Cost;
pub use estimate::Estimate;
pub(crate) use estimate::{checked_estimate, total_of};
pub use kinds::{ExactWeight, UnitWeight, ZeroOneWeight};
pub use signed::SignedWeight;
pub(crate) use signed::{Sum, SumBits, Summand};
pub(crate) use worst::WorstWeight;

use crate::error::Fault;
use core::time::Duration;

/// What one move costs. The weight type picks the engine, at compile time.
///
/// | weight | sums in | engine |
/// |---|---|---|
/// | [`Unit`] | `u64` | BFS |
/// | [`ZeroOne`] | `u64` | 0-1 BFS for one cost or path, and otherwise as integers |
/// | any integer up to 64 bits; a negative one is an error | `u64` | Dijkstra on buckets |
/// | `f32`, `f64`; negative or NaN is an error, `+inf` is no move | `f64` | Dijkstra on buckets |
/// | [`Duration`] | itself | Dijkstra on a heap |
/// | a pair of weights | a pair, compared in order | Dijkstra on a heap |
/// | [`Labeled`] | as its weight | as its weight |
///
/// For negative weights, ask for [`bellman_ford`](crate::search::Query::bellman_ford).
///
/// # Your own weight
///
/// Name the [`Cost`] that it sums in. With `u64` or `f64` that is all, and it runs on buckets.
/// A type that sums in itself implements both traits, and must keep the laws of [`Cost`]:
///
/// ```
/// use pathseek::{Cost, Weight, dijkstra, from_fn};
///
/// #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
/// struct Trip { transfers: u8, minutes: u32 }
///
/// impl Cost for Trip {
///     const ZERO: Self = Trip { transfers: 0, minutes: 0 };
///     fn checked_add(self, other: Self) -> Option<Self> {
///         let transfers = self.transfers.checked_add(other.transfers)?;
///         Some(Trip { transfers, minutes: self.minutes.checked_add(other.minutes)? })
///     }
/// }
///
/// impl Weight for Trip {
///     type Cost = Self;
///     fn to_cost(&self) -> Option<Self> { Some(*self) }
/// }
///
/// let (stay, change) = (Trip { transfers: 0, minutes: 9 }, Trip { transfers: 1, minutes: 2 });
/// let line = from_fn(|&stop: &u32| [(stop + 1, stay), (stop + 2, change)]);
/// let path = dijkstra(&line, 0, |&stop| stop == 2)?.unwrap();
/// assert_eq!(path.cost(), Trip { transfers: 0, minutes: 18 });
/// # Ok::<(), pathseek::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a weight",
    note = "use `Unit`, `ZeroOne`, an integer up to 64 bits, a float, a `Duration`, a pair of \
            weights or a `Labeled` weight, or implement `Weight` for a type of your own, as for \
            a wider integer"
)]
pub trait Weight: Clone {
    /// The type in which these weights are summed.
    type Cost: Cost;

    /// This weight as a cost. `None`, like a cost that is not at least [`Cost::ZERO`], makes a
    /// search that meets it fail with [`InvalidWeight`](crate::Error::InvalidWeight).
    fn to_cost(&self) -> Option<Self::Cost>;

    /// Whether every value of this type is a valid weight, so that stored graphs need no check.
    const ALWAYS_VALID: bool = false;

    #[doc(hidden)]
    const STEPS: Steps<Self::Cost> = Steps::Any;

    /// The share of itself by which a weight may differ from the number that it stands for, if it
    /// is less precise than its cost type.
    #[doc(hidden)]
    const ROUNDING: f64 = 0.0;

    #[doc(hidden)]
    const WHY_INVALID: fn(&Self) -> WorstWeight = |_| WorstWeight::Negative;
}

/// The costs that a weight type can take.
#[expect(missing_debug_implementations, reason = "no other crate can use it")]
pub enum Steps<C> {
    Always(C),
    ZeroOr(C),
    Any,
}

/// The cost of every weight of type `W`, if they all have the same.
pub(crate) const fn unit_step<W: Weight>() -> Option<W::Cost> {
    if let Steps::Always(step) = W::STEPS {
        Some(step)
    } else {
        None
    }
}

/// For weights with only one cost above zero, the cost of the level after that of `cost`, if it
/// is within `max_cost`. There are fewer levels than states, so the sum cannot overflow.
#[inline(always)]
pub(crate) fn next_level_cost<W: Weight>(
    cost: W::Cost,
    max_cost: Option<W::Cost>,
) -> Option<W::Cost> {
    match W::STEPS {
        Steps::Always(step) | Steps::ZeroOr(step) => cost.add_within(step, max_cost),
        Steps::Any => None,
    }
}

/// The limit that a caller's `max_cost` stands for, or `None` if no cost can pass it.
///
/// A float gets room for rounding. A pair gets none, since room in its first part would lift the
/// limit on its second.
pub(crate) fn cost_limit<W: Weight>(max_cost: W::Cost) -> Option<W::Cost> {
    if W::Cost::LARGEST.is_some_and(|largest| max_cost > largest) {
        None
    } else if W::Cost::IS_FLOAT {
        Some(max_cost.raised_by(SUM_ROUNDING + W::ROUNDING))
    } else {
        Some(max_cost)
    }
}

/// The weight's cost, if a search may add it.
#[inline(always)]
pub(crate) fn checked_cost<W: Weight>(weight: &W) -> Result<W::Cost, Fault> {
    match weight.to_cost() {
        Some(cost) if cost >= W::Cost::ZERO => Ok(cost),
        _ => Err(Fault::InvalidWeight),
    }
}

/// Whether the weight stands for no move at all.
#[inline(always)]
pub(crate) fn is_no_move<W: Weight>(weight: &W) -> bool {
    weight.to_cost().is_some_and(Cost::is_impassable)
}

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

/// The weight of a move that is free or costs 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ZeroOne {
    /// The move is free.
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

/// A weight with a name for its move, which [`Path::labels`](crate::Path::labels) gives back.
///
/// It is accepted wherever `W` is. The label is no part of the state and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Labeled<L, W> {
    label: L,
    weight: W,
}

impl<L, W> Labeled<L, W> {
    /// Names a move of this weight.
    pub const fn new(label: L, weight: W) -> Self {
        Self { label, weight }
    }

    /// The move's name.
    pub const fn label(&self) -> &L {
        &self.label
    }

    /// The move's weight.
    pub const fn weight(&self) -> &W {
        &self.weight
    }
}

impl<L: Clone, W: Weight> Weight for Labeled<L, W> {
    type Cost = W::Cost;
    const ALWAYS_VALID: bool = W::ALWAYS_VALID;
    const STEPS: Steps<W::Cost> = W::STEPS;
    const ROUNDING: f64 = W::ROUNDING;
    const WHY_INVALID: fn(&Self) -> WorstWeight = |labeled| W::WHY_INVALID(&labeled.weight);

    #[inline]
    fn to_cost(&self) -> Option<W::Cost> {
        self.weight.to_cost()
    }
}

trait Integer: Copy + TryInto<u64> {
    const UNSIGNED: bool;

    fn widened(self) -> i128;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            const UNSIGNED: bool = <$integer>::MIN == 0;

            #[inline(always)]
            fn widened(self) -> i128 {
                self as i128
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

// One impl for all integers, so that the cost of a bare literal is known to be `u64`.
#[diagnostic::do_not_recommend]
impl<T: Integer> Weight for T {
    type Cost = u64;
    const ALWAYS_VALID: bool = T::UNSIGNED;

    #[inline]
    fn to_cost(&self) -> Option<u64> {
        (*self).try_into().ok()
    }
}

impl Weight for f32 {
    type Cost = f64;
    const ROUNDING: f64 = f32::EPSILON as f64;
    const WHY_INVALID: fn(&Self) -> WorstWeight = |&it| WorstWeight::of_invalid_float(it.into());

    #[inline]
    fn to_cost(&self) -> Option<f64> {
        f64::from(*self).to_cost()
    }
}

impl Weight for f64 {
    type Cost = f64;
    const WHY_INVALID: fn(&Self) -> WorstWeight = |&it| WorstWeight::of_invalid_float(it);

    #[inline]
    fn to_cost(&self) -> Option<f64> {
        (*self >= 0.0).then_some(*self)
    }
}

impl Weight for Duration {
    type Cost = Duration;
    const ALWAYS_VALID: bool = true;

    #[inline]
    fn to_cost(&self) -> Option<Duration> {
        Some(*self)
    }
}

impl<A: Weight, B: Weight> Weight for (A, B) {
    type Cost = (A::Cost, B::Cost);
    const ALWAYS_VALID: bool = A::ALWAYS_VALID && B::ALWAYS_VALID;
    const ROUNDING: f64 = A::ROUNDING.max(B::ROUNDING);

    #[inline]
    fn to_cost(&self) -> Option<Self::Cost> {
        checked_cost(&self.0).ok().zip(checked_cost(&self.1).ok())
    }
}
