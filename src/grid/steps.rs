//! Steps from a cell to its neighbours, and the distances that bound them.

use super::{Cell, Grid};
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

/// A step as `(dx, dy)`, each -1, 0 or 1.
pub(super) type Heading = (i32, i32);

pub(super) const STRAIGHT: [Heading; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub(super) const DIAGONAL: [Heading; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

#[inline(always)]
pub(super) fn shifted((x, y): Cell, (dx, dy): Heading, steps: u32) -> Cell {
    (
        x.wrapping_add_signed(dx * steps as i32),
        y.wrapping_add_signed(dy * steps as i32),
    )
}

/// Whether a 3 x 3 `block` holds the cell that lies at `(dx, dy)` from its middle.
#[inline(always)]
pub(super) fn holds(block: u32, (dx, dy): Heading) -> bool {
    block & 1 << (4 + 3 * dy + dx) != 0
}

impl Diagonals {
    /// The corners of a 3 x 3 `block` of open cells to which its middle may step.
    #[inline(always)]
    fn corners(self, block: u32) -> u32 {
        let (left_and_right, up_and_down) = (block & 0b000_101_000, block & 0b010_000_010);
        let by_row = left_and_right << 3 | left_and_right >> 3;
        let by_column = up_and_down << 1 | up_and_down >> 1;
        match self {
            Self::BothOpen => block & by_row & by_column,
            Self::OneOpen => block & (by_row | by_column),
            Self::Always => block,
        }
    }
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
pub(super) use for_four;

impl Grid {
    /// Visits the target and the length of each step from `from`. With no rule for `diagonals`,
    /// there are none. Between open cells, every step can also be taken backwards.
    #[inline(always)]
    pub(super) fn steps(
        &self,
        from: Cell,
        diagonals: Option<Diagonals>,
        mut visit: impl FnMut(Cell, f64),
    ) {
        let block = if self.shape.contains(from) {
            self.open.block_around(from)
        } else {
            0
        };
        let corners = diagonals.map_or(0, |rule| rule.corners(block));
        for_four!(heading in STRAIGHT => if holds(block, heading) {
            visit(shifted(from, heading, 1), 1.0);
        });
        for_four!(heading in DIAGONAL => if holds(corners, heading) {
            visit(shifted(from, heading, 1), SQRT_2);
        });
    }
}

#[inline(always)]
pub(super) fn manhattan(a: Cell, b: Cell) -> u64 {
    u64::from(a.0.abs_diff(b.0)) + u64::from(a.1.abs_diff(b.1))
}

/// The straight and the diagonal steps of a shortest way from `a` to `b` with no walls.
#[inline(always)]
pub(super) fn octile_steps(a: Cell, b: Cell) -> (u32, u32) {
    let (dx, dy) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    (dx.abs_diff(dy), dx.min(dy))
}

#[inline(always)]
pub(super) fn length_of((straight, diagonal): (u32, u32)) -> f64 {
    f64::from(straight) + f64::from(diagonal) * SQRT_2
}

/// The length of a shortest eight-way route from `a` to `b` with no walls.
#[inline(always)]
pub(super) fn octile(a: Cell, b: Cell) -> f64 {
    length_of(octile_steps(a, b))
}
