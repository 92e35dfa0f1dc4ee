//! The steps from a cell to its neighbours.
//!
//! Between open cells, every step can also be taken backwards.
//!
//! The directions are written out, so that each one's mask and offset are constants. A loop would
//! not be unrolled, because its body holds the search's whole relaxation.

use super::cell::Cell;
use super::direction::{Neighborhood, Offset};
use super::flood::Touching;
use super::map::Grid;
use core::f64::consts::SQRT_2;

/// When a diagonal step is allowed, by the two cells beside it. Its target must always be open.
///
/// ```
/// use pathseek::Search;
/// use pathseek::grid::{Diagonals, Grid};
///
/// let grid = Grid::from_text(".#\n..", |c| c != '#')?;
/// let cost = |rule| Search::new(grid.eight_way().diagonals(rule)).start((0, 0)).goal((1, 1)).cost();
/// assert_eq!(cost(Diagonals::BothOpen)?, Some(2.0));
/// assert_eq!(cost(Diagonals::OneOpen)?, Some(std::f64::consts::SQRT_2));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// Both must be open, so no step cuts a corner. This is the rule of the Moving AI benchmarks.
    #[default]
    BothOpen,
    /// One must be open: a step may cut a corner, but not squeeze between two walls.
    OneOpen,
    /// Both may be walls.
    Always,
}

impl Diagonals {
    /// Which open cells are connected. Two straight steps can replace a diagonal one that passes an
    /// open cell.
    pub(super) fn touching(self) -> Touching {
        match self {
            Self::BothOpen | Self::OneOpen => Touching::Sides,
            Self::Always => Touching::SidesOrCorners,
        }
    }

    /// The neighbours to which the centre may step, given the `open` cells around it.
    #[inline]
    pub(super) fn allowed_steps(self, open: Neighborhood) -> Neighborhood {
        let sides = open.intersection(Neighborhood::SIDES);
        let corners = self.allowed_corners(open);
        sides.union(corners.intersection(Neighborhood::CORNERS))
    }

    /// The corners to which the centre may step, given the `open` cells around it. Only the four
    /// corners of the result have a meaning.
    #[inline]
    fn allowed_corners(self, Neighborhood(open): Neighborhood) -> Neighborhood {
        let left_and_right = open & 0b000_101_000;
        let up_and_down = open & 0b010_000_010;
        // Each side's bit is shifted onto the two corners that touch it.
        let by_horizontal_step = (left_and_right << 3) | (left_and_right >> 3);
        let by_vertical_step = (up_and_down << 1) | (up_and_down >> 1);
        Neighborhood(match self {
            Self::BothOpen => open & by_horizontal_step & by_vertical_step,
            Self::OneOpen => open & (by_horizontal_step | by_vertical_step),
            Self::Always => open,
        })
    }
}

/// Visits the target of each straight step from `from`.
#[inline(always)]
pub(super) fn four_way_steps(grid: &Grid, from: Cell, mut visit: impl FnMut(Cell)) {
    let open = open_around(grid, from);
    if open.contains(Offset::UP) {
        visit(Offset::UP.step(from));
    }
    if open.contains(Offset::LEFT) {
        visit(Offset::LEFT.step(from));
    }
    if open.contains(Offset::RIGHT) {
        visit(Offset::RIGHT.step(from));
    }
    if open.contains(Offset::DOWN) {
        visit(Offset::DOWN.step(from));
    }
}

/// Visits the target and the length of each straight or diagonal step from `from`.
#[inline(always)]
pub(super) fn eight_way_steps(
    grid: &Grid,
    from: Cell,
    rule: Diagonals,
    mut visit: impl FnMut(Cell, f64),
) {
    let open = open_around(grid, from);
    let corners = rule.allowed_corners(open);
    if open.contains(Offset::UP) {
        visit(Offset::UP.step(from), 1.0);
    }
    if open.contains(Offset::LEFT) {
        visit(Offset::LEFT.step(from), 1.0);
    }
    if open.contains(Offset::RIGHT) {
        visit(Offset::RIGHT.step(from), 1.0);
    }
    if open.contains(Offset::DOWN) {
        visit(Offset::DOWN.step(from), 1.0);
    }
    if corners.contains(Offset::UP_LEFT) {
        visit(Offset::UP_LEFT.step(from), SQRT_2);
    }
    if corners.contains(Offset::UP_RIGHT) {
        visit(Offset::UP_RIGHT.step(from), SQRT_2);
    }
    if corners.contains(Offset::DOWN_LEFT) {
        visit(Offset::DOWN_LEFT.step(from), SQRT_2);
    }
    if corners.contains(Offset::DOWN_RIGHT) {
        visit(Offset::DOWN_RIGHT.step(from), SQRT_2);
    }
}

/// The open cells around `cell`. A cell that is off the map has none.
#[inline]
fn open_around(grid: &Grid, cell: Cell) -> Neighborhood {
    if grid.shape.contains(cell) {
        grid.open.neighborhood(cell)
    } else {
        Neighborhood::EMPTY
    }
}
