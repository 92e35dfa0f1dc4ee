//! What a move costs, and what a path does.

mod arithmetic;
mod cost;
mod definition;
mod estimate;
mod factor;
mod float_cost;
mod kinds;
mod labeled;
mod numbers;
mod pair_cost;
mod signed;
mod sum;
mod unit;

pub use cost::Cost;
pub use definition::Weight;
pub use estimate::Estimate;
pub use kinds::{ExactWeight, UnitWeight, ZeroOneWeight};
pub use labeled::Labeled;
pub use signed::SignedWeight;
pub use unit::{Unit, ZeroOne};

#[cfg(feature = "serde")]
pub(crate) use arithmetic::SUM_ROUNDING;
pub(crate) use arithmetic::{
    is_about_at_most, is_valid_cost, keep_least, limit_for_lower_bounds, overflow_within,
    sum_or_bound,
};
pub(crate) use cost::{from_key, is_float, is_integer, to_key};
pub(crate) use definition::{
    WorstWeight, checked_cost, cost_limit, is_no_move, is_unit, is_zero_one, limit_with_room,
    next_level_cost, unit_step,
};
pub(crate) use estimate::{FValue, checked_estimate};
pub(crate) use factor::{Factor, Scalable};
pub(crate) use signed::Summand;
pub(crate) use sum::{Sum, SumBits};
