//! `f64` as a cost, and how much of its rounding the engines forgive.

use super::cost::{Cost, Keys};

/// Floats that differ by less than this share (about 10^-12) tie in A*.
const TIE_SHARE: f64 = 1.0 / (1_u64 << 40) as f64;

/// The low bits of a float's 52, which together are worth less than `TIE_SHARE`.
const NOISE_BITS: u64 = (1 << 11) - 1;

impl Cost for f64 {
    const ZERO: Self = 0.0;
    const LARGEST: Option<Self> = Some(f64::MAX);
    const ROUNDS: bool = true;

    /// Floats that are not negative are in the same order as their bits.
    const KEYS: Option<Keys<Self>> = Some(Keys {
        to_key: f64::to_bits,
        from_key: f64::from_bits,
    });

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = self + other;
        (sum <= f64::MAX).then_some(sum)
    }

    #[inline]
    fn is_impassable(self) -> bool {
        self == f64::INFINITY
    }

    /// One comparison checks the limit, overflow and an infinite step.
    #[inline]
    fn add_within(cost: Self, step: Self, limit: Option<Self>) -> Option<Self> {
        let sum = cost + step;
        (sum <= limit.unwrap_or(f64::MAX)).then_some(sum)
    }

    #[inline]
    fn raised_by(cost: Self, share: f64) -> Self {
        if cost.is_finite() {
            (cost + cost.abs() * share).min(f64::MAX)
        } else {
            cost
        }
    }

    #[inline]
    fn is_clearly_below(a: Self, b: Self, scale: Self) -> bool {
        b - a > scale * TIE_SHARE
    }

    #[inline]
    fn is_lost_in(step: Self, sum: Self) -> bool {
        step <= sum * TIE_SHARE && step > 0.0
    }

    #[inline]
    fn without_noise(cost: Self) -> Self {
        // Sums of subnormals are exact, and their low bits may be all that they have.
        if cost < f64::MIN_POSITIVE {
            return cost;
        }
        f64::from_bits(cost.to_bits() & !NOISE_BITS)
    }
}
