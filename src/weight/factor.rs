//! The factor by which weighted A* inflates its estimates.

use crate::error::Fault;

/// How many bits of a factor are its fraction.
const FRACTION_BITS: u32 = 32;

/// A number of 1 or more, in fixed point. It is rounded down, so that a path within it is within the
/// caller's factor too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Factor(u64);

impl Factor {
    pub(crate) const ONE: Self = Self(1 << FRACTION_BITS);

    pub(crate) fn new(factor: f64) -> Result<Self, Fault> {
        if !factor.is_finite() || factor < 1.0 {
            return Err(Fault::InvalidFactor);
        }
        Ok(Self((factor * Self::ONE.0 as f64) as u64))
    }
}

/// A cost that is one number.
#[diagnostic::on_unimplemented(
    message = "`within_factor` cannot scale a cost of type `{Self}`",
    note = "use `Unit`, integer or float weights"
)]
pub(crate) trait Scalable {
    /// The product, or the largest cost if that overflows. A dead end stays one.
    fn times(self, factor: Factor) -> Self;
}

impl Scalable for u64 {
    #[inline]
    fn times(self, factor: Factor) -> Self {
        let product = (u128::from(self) * u128::from(factor.0)) >> FRACTION_BITS;
        product.try_into().unwrap_or(u64::MAX)
    }
}

impl Scalable for f64 {
    #[inline]
    fn times(self, factor: Factor) -> Self {
        let product = self * (factor.0 as f64 / Factor::ONE.0 as f64);
        // The last step gives an infinite estimate back its infinity.
        product.min(f64::MAX).max(self)
    }
}
