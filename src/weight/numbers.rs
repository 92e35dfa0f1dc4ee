//! Integers, floats, durations and pairs as weights.

use super::definition::{Weight, WorstWeight, checked_cost};
use core::time::Duration;

/// An integer of up to 64 bits.
pub(super) trait Integer: Copy + TryInto<u64> {
    const UNSIGNED: bool;

    fn widened(self) -> i128;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            const UNSIGNED: bool = <$integer>::MIN == 0;

            #[inline]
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
    const WHY_INVALID: fn(&Self) -> WorstWeight = |&weight| why_invalid(weight.into());

    #[inline]
    fn to_cost(&self) -> Option<f64> {
        f64::from(*self).to_cost()
    }
}

impl Weight for f64 {
    type Cost = f64;
    const WHY_INVALID: fn(&Self) -> WorstWeight = |&weight| why_invalid(weight);

    #[inline]
    fn to_cost(&self) -> Option<f64> {
        (*self >= 0.0).then_some(*self)
    }
}

fn why_invalid(weight: f64) -> WorstWeight {
    if weight.is_finite() {
        WorstWeight::Negative
    } else {
        WorstWeight::NotANumber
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
