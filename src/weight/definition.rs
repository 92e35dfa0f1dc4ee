//! The [`Weight`] trait, and what a search asks of any weight.

use super::arithmetic::SUM_ROUNDING;
use super::cost::{Cost, is_float};
use crate::error::Fault;

/// What one move costs. The weight type picks the engine, at compile time.
///
/// | weight | sums in | engine |
/// |---|---|---|
/// | [`Unit`](crate::Unit) | `u64` | BFS |
/// | [`ZeroOne`](crate::ZeroOne) | `u64` | 0-1 BFS for one cost or path, and otherwise as integers |
/// | any integer up to 64 bits; a negative one is an error | `u64` | Dijkstra on buckets |
/// | `f32`, `f64`; negative or NaN is an error, `+inf` is no move | `f64` | Dijkstra on buckets |
/// | [`Duration`](core::time::Duration) | itself | Dijkstra on a heap |
/// | a pair of weights | a pair, compared in order | Dijkstra on a heap |
/// | [`Labeled`](crate::Labeled) | as its weight | as its weight |
///
/// Pairs compare exactly, so the last bits of a float in the first part decide before the second
/// part does. For negative weights, ask for [`bellman_ford`](crate::search::Query::bellman_ford).
///
/// # Your own weight
///
/// Name the [`Cost`] that it sums in. With `u64` or `f64` that is all, and it runs on buckets.
/// A type that sums in itself implements both traits, and must keep the laws of [`Cost`].
/// That is also the way to costs wider than 64 bits, by a wrapper round a `u128`.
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

    /// The costs that a weight of this type can have, which is what picks the engine.
    #[doc(hidden)]
    const STEPS: Steps<Self::Cost> = Steps::Any;

    /// The share of itself by which a weight may differ from the number that it stands for, if it
    /// is less precise than its cost type.
    #[doc(hidden)]
    const ROUNDING: f64 = 0.0;

    /// What is wrong with a weight that has no cost.
    #[doc(hidden)]
    const WHY_INVALID: fn(&Self) -> WorstWeight = |_| WorstWeight::Negative;
}

/// The costs that a weight type can have.
#[derive(Debug)]
pub enum Steps<C> {
    Always(C),
    ZeroOr(C),
    Any,
}

/// The cost of every weight of type `W`, if they all have the same.
pub(crate) const fn unit_step<W: Weight>() -> Option<W::Cost> {
    match W::STEPS {
        Steps::Always(step) => Some(step),
        Steps::ZeroOr(_) | Steps::Any => None,
    }
}

pub(crate) const fn is_unit<W: Weight>() -> bool {
    matches!(W::STEPS, Steps::Always(_))
}

pub(crate) const fn is_zero_one<W: Weight>() -> bool {
    matches!(W::STEPS, Steps::ZeroOr(_))
}

/// For weights that have only one cost above zero, the cost of one such move more than `cost`, if that is within
/// `max_cost`.
#[inline]
pub(crate) fn next_level_cost<W: Weight>(
    cost: W::Cost,
    max_cost: Option<W::Cost>,
) -> Option<W::Cost> {
    match W::STEPS {
        Steps::Always(step) | Steps::ZeroOr(step) => Cost::add_within(cost, step, max_cost),
        Steps::Any => None,
    }
}

/// The worst of some weights. The variants are in order, so the worst of two sets is their `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorstWeight {
    #[default]
    Valid,
    /// Only Bellman-Ford takes it.
    Negative,
    /// NaN or `-inf`, which no engine takes.
    NotANumber,
}

impl WorstWeight {
    pub(crate) fn of<W: Weight>(weight: &W) -> Self {
        match checked_cost(weight) {
            Ok(_) => Self::Valid,
            Err(_) => W::WHY_INVALID(weight),
        }
    }
}

/// The limit that a caller's `max_cost` stands for, or `None` if no cost can pass it.
///
/// A float gets room for rounding. A pair gets none, since room in its first part would lift the
/// limit on its second.
pub(crate) fn cost_limit<W: Weight>(max_cost: W::Cost) -> Option<W::Cost> {
    limit_with_room(max_cost, W::ROUNDING)
}

/// As `cost_limit`, for sums of weights that may each be off by `weight_rounding` of themselves.
pub(crate) fn limit_with_room<C: Cost>(limit: C, weight_rounding: f64) -> Option<C> {
    if C::LARGEST.is_some_and(|largest| limit > largest) {
        None
    } else if is_float::<C>() {
        Some(C::raised_by(limit, SUM_ROUNDING + weight_rounding))
    } else {
        Some(limit)
    }
}

/// The weight's cost, if a search may add it.
#[inline]
pub(crate) fn checked_cost<W: Weight>(weight: &W) -> Result<W::Cost, Fault> {
    match weight.to_cost() {
        Some(cost) if cost >= W::Cost::ZERO => Ok(cost),
        _ => Err(Fault::InvalidWeight),
    }
}

/// Whether the weight stands for no move at all.
#[inline]
pub(crate) fn is_no_move<W: Weight>(weight: &W) -> bool {
    weight.to_cost().is_some_and(Cost::is_impassable)
}
