//! Lengths of eight-way routes, as integers that keep their exact order.
//!
//! `DIAGONAL / STRAIGHT` is a convergent of √2, so no fraction with a smaller denominator lies
//! between the two. Routes with fewer than `STRAIGHT` diagonal steps therefore compare as their
//! true lengths do, and tie only when those are equal.

use crate::grid::Cell;
use crate::grid::steps::{length_of, octile_steps};

/// A route passes fewer than 2^31 cells, so its length and an estimate together fit.
pub(super) type Length = u64;

pub(super) const STRAIGHT: Length = 3_166_815_962;
pub(super) const DIAGONAL: Length = 4_478_554_083;

#[inline(always)]
pub(super) fn octile(a: Cell, b: Cell) -> Length {
    let (straight, diagonal) = octile_steps(a, b);
    Length::from(straight) * STRAIGHT + Length::from(diagonal) * DIAGONAL
}

/// How many straight and diagonal steps make up `length`.
pub(super) fn steps_in(length: Length) -> (u32, u32) {
    // DIAGONAL² = 2 STRAIGHT² + 1, so modulo STRAIGHT it is its own inverse.
    let diagonal = length % STRAIGHT * (DIAGONAL % STRAIGHT) % STRAIGHT;
    (
        ((length - diagonal * DIAGONAL) / STRAIGHT) as u32,
        diagonal as u32,
    )
}

pub(super) fn to_cost(length: Length) -> f64 {
    length_of(steps_in(length))
}
