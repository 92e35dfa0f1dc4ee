//! Lengths of eight-way paths, as integers that keep their exact order.
//!
//! `DIAGONAL / STRAIGHT` is a convergent of √2, so no fraction with a smaller denominator lies
//! between the two. Paths with fewer than `STRAIGHT` diagonal steps therefore compare as their
//! true lengths do, and tie only when those are equal.

use crate::grid::cell::{Cell, StepCounts};

/// A length in units of `1 / STRAIGHT`. A path has fewer than 2^31 cells, so any f-value fits.
pub(super) type ScaledLength = u64;

pub(super) const STRAIGHT: ScaledLength = 3_166_815_962;
pub(super) const DIAGONAL: ScaledLength = 4_478_554_083;

/// The length of a shortest path on a map with no walls.
#[inline]
pub(super) fn octile(a: Cell, b: Cell) -> ScaledLength {
    let steps = StepCounts::between(a, b);
    u64::from(steps.straight) * STRAIGHT + u64::from(steps.diagonal) * DIAGONAL
}

/// How many straight and diagonal steps make up `length`.
pub(super) fn step_counts(length: ScaledLength) -> StepCounts {
    // Modulo STRAIGHT, only the diagonal steps remain. DIAGONAL² = 2 STRAIGHT² + 1, so there
    // DIAGONAL is its own inverse, and multiplying by it gives their number.
    let diagonal = (length % STRAIGHT) * (DIAGONAL % STRAIGHT) % STRAIGHT;
    let straight = (length - diagonal * DIAGONAL) / STRAIGHT;
    StepCounts {
        straight: straight as u32,
        diagonal: diagonal as u32,
    }
}

pub(super) fn to_cost(length: ScaledLength) -> f64 {
    step_counts(length).length()
}
