//! What a heuristic may return.

use super::Cost;

/// What a [heuristic](crate::search::Query::heuristic) may return when costs are of type `C`:
/// a `C`, any integer up to 64 bits for `u64`, or an `f32` for `f64`. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "a heuristic for costs of type `{C}` cannot return `{Self}`",
    note = "return a `{C}`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Estimate<C>: IntoCost<C> {}

pub(crate) trait IntoCost<C> {
    fn into_cost(self) -> C;
}

impl<C: Cost> Estimate<C> for C {}

impl<C: Cost> IntoCost<C> for C {
    #[inline]
    fn into_cost(self) -> C {
        self
    }
}

impl Estimate<f64> for f32 {}

impl IntoCost<f64> for f32 {
    #[inline]
    fn into_cost(self) -> f64 {
        self.into()
    }
}

macro_rules! integer_estimates {
    ($($integer:ty)*) => {$(
        impl Estimate<u64> for $integer {}

        impl IntoCost<u64> for $integer {
            #[inline]
            fn into_cost(self) -> u64 {
                u64::try_from(self).unwrap_or(0)
            }
        }
    )*};
}
integer_estimates!(u8 u16 u32 usize i8 i16 i32 i64 isize);
