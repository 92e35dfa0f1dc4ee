//! Moves from a cell to its neighbours, and the distances that bound them.

use super::{Cell, Grid};
use crate::space::Space;
use crate::{Moves, Reversible, Unit};
use core::f64::consts::SQRT_2;

/// A step as `(dx, dy)`, each -1, 0 or 1.
pub(super) type Heading = (i32, i32);

pub(super) const STRAIGHT: [Heading; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub(super) const DIAGONAL: [Heading; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

#[inline(always)]
pub(super) fn shifted((x, y): Cell, (dx, dy): Heading, steps: u32) -> Cell {
    (x.wrapping_add_signed(dx * steps as i32), y.wrapping_add_signed(dy * steps as i32))
}

/// Whether the 3 x 3 `block` lets its middle cell step towards `(dx, dy)` and cut no corner.
#[inline(always)]
pub(super) fn allows(block: u32, (dx, dy): Heading) -> bool {
    let bit = |dx: i32, dy: i32| 1 << (4 + 3 * dy + dx);
    let needed = bit(dx, dy) | bit(dx, 0) | bit(0, dy);
    block & needed == needed
}

#[inline(always)]
pub(super) fn manhattan(a: Cell, b: Cell) -> u64 {
    u64::from(a.0.abs_diff(b.0)) + u64::from(a.1.abs_diff(b.1))
}

#[inline(always)]
pub(super) fn octile(a: Cell, b: Cell) -> f64 {
    let (dx, dy) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    f64::from(dx.abs_diff(dy)) + f64::from(dx.min(dy)) * SQRT_2
}

/// Unrolls `body` over four headings, so that each one's mask and offset are constants.
macro_rules! for_four {
    ($heading:ident in $headings:expr => $body:expr) => {{
        let [a, b, c, d] = $headings;
        let $heading = a;
        $body;
        let $heading = b;
        $body;
        let $heading = c;
        $body;
        let $heading = d;
        $body;
    }};
}

/// The move set that [`Grid::four_way`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct FourWay<'g>(pub(super) &'g Grid);

impl FourWay<'_> {
    /// The Manhattan distance to `goal`, for [`heuristic`](crate::search::Query::heuristic).
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> u64 + Copy + use<> {
        move |&cell| manhattan(cell, goal)
    }
}

impl Moves for FourWay<'_> {
    type State = Cell;
    type Weight = Unit;

    #[inline(always)]
    fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, Unit)) {
        let block = self.0.block_around(from);
        for_four!(heading in STRAIGHT => if allows(block, heading) {
            emit(shifted(from, heading, 1), Unit);
        });
    }

    fn space(&self) -> impl Space<Cell> {
        self.0.space()
    }
}

impl Reversible for FourWay<'_> {
    #[inline(always)]
    fn moves_into(&self, to: &Cell, emit: impl FnMut(Cell, Unit)) {
        self.moves(to, emit);
    }
}

/// The move set that [`Grid::eight_way`] returns.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct EightWay<'g>(pub(super) &'g Grid);

impl EightWay<'_> {
    /// The octile distance to `goal`, for [`heuristic`](crate::search::Query::heuristic).
    pub fn heuristic(&self, goal: Cell) -> impl Fn(&Cell) -> f64 + Copy + use<> {
        move |&cell| octile(cell, goal)
    }
}

impl Moves for EightWay<'_> {
    type State = Cell;
    type Weight = f64;

    #[inline(always)]
    fn moves(&self, &from: &Cell, mut emit: impl FnMut(Cell, f64)) {
        let block = self.0.block_around(from);
        for_four!(heading in STRAIGHT => if allows(block, heading) {
            emit(shifted(from, heading, 1), 1.0);
        });
        for_four!(heading in DIAGONAL => if allows(block, heading) {
            emit(shifted(from, heading, 1), SQRT_2);
        });
    }

    fn space(&self) -> impl Space<Cell> {
        self.0.space()
    }
}

impl Reversible for EightWay<'_> {
    #[inline(always)]
    fn moves_into(&self, to: &Cell, emit: impl FnMut(Cell, f64)) {
        self.moves(to, emit);
    }
}
