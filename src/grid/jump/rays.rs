//! How far each cell can go straight before it must stop (Harabor and Grastien, 2014).
//!
//! A *ray* ends before a wall, or at a *corner*: a cell beside which a wall has just ended. It
//! depends only on the cells around its first and on the next cell's ray, so an edit changes just
//! three rows and three columns. Diagonal jumps have no table, since one edit can change them all.

use crate::error::Fault;
use crate::fallible::zeroed;
use crate::grid::steps::{Heading, STRAIGHT, holds, shifted};
use crate::grid::{Cell, Grid, Shape};
use alloc::vec::Vec;

/// A place in [`STRAIGHT`].
pub(super) type Way = usize;

pub(super) const UP: Way = 0;
pub(super) const LEFT: Way = 1;
pub(super) const RIGHT: Way = 2;
pub(super) const DOWN: Way = 3;

#[inline(always)]
pub(super) fn opposite(way: Way) -> Way {
    UP + DOWN - way
}

/// A number of steps, and a flag for ending at a corner. A ray of no steps is 0.
pub(super) type Ray = u8;

pub(super) const TO_CORNER: Ray = 0x80;

/// A ray of this many steps or more. The rest of it is that of a cell further on.
const LONG: Ray = TO_CORNER - 1;

/// Whether `ray` has at least one step, and ends at no corner.
#[inline(always)]
pub(super) fn leads_to_a_wall(ray: Ray) -> bool {
    (1..TO_CORNER).contains(&ray)
}

#[derive(Clone)]
pub(super) struct Rays {
    pub(super) shape: Shape,
    /// For each cell and way. A wall's are all 0.
    table: Vec<[Ray; 4]>,
}

impl Rays {
    pub(super) fn of(grid: &Grid) -> Result<Self, Fault> {
        let mut rays = Self {
            shape: grid.shape,
            table: zeroed(grid.shape.len())?,
        };
        // Each ray comes after the one that it extends.
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                rays.measure_both(grid, (x, y), [UP, LEFT]);
            }
        }
        for y in (0..grid.height()).rev() {
            for x in (0..grid.width()).rev() {
                rays.measure_both(grid, (x, y), [DOWN, RIGHT]);
            }
        }
        Ok(rays)
    }

    #[inline(always)]
    fn measure_both(&mut self, grid: &Grid, cell: Cell, [first, second]: [Way; 2]) {
        if grid.open.get(cell) {
            let block = grid.open.block_around(cell);
            self.measure(block, cell, first);
            self.measure(block, cell, second);
        }
    }

    /// Follows a change of `edited` in `grid`.
    pub(super) fn update(&mut self, grid: &Grid, edited: Cell) {
        for near in (0..9).map(|place| shifted(edited, (place % 3 - 1, place / 3 - 1), 1)) {
            for (way, (dx, dy)) in STRAIGHT.into_iter().enumerate() {
                let mut cell = near;
                while grid.shape.contains(cell)
                    && self.measure(grid.open.block_around(cell), cell, way)
                {
                    cell = shifted(cell, (-dx, -dy), 1);
                }
            }
        }
    }

    /// Sets a ray of the `cell` in the middle of `block`, and says whether that changed it.
    #[inline(always)]
    fn measure(&mut self, block: u32, cell: Cell, way: Way) -> bool {
        let (dx, dy) = STRAIGHT[way];
        let wall_ends = |(x, y)| !holds(block, (x, y)) && holds(block, (x + dx, y + dy));
        let ray = if !(holds(block, (0, 0)) && holds(block, (dx, dy))) {
            0
        } else if wall_ends((dy, dx)) || wall_ends((-dy, -dx)) {
            TO_CORNER | 1
        } else {
            let next = self.from(shifted(cell, (dx, dy), 1))[way];
            next + Ray::from(next & LONG != LONG)
        };
        core::mem::replace(&mut self.table[self.shape.index(cell)][way], ray) != ray
    }

    #[inline(always)]
    pub(super) fn from(&self, cell: Cell) -> &[Ray; 4] {
        &self.table[self.shape.index(cell)]
    }

    /// The rays of the cells that follow `cell` on a diagonal. They mean nothing past a wall or the
    /// map's edge.
    #[inline(always)]
    pub(super) fn diagonal(&self, cell: Cell, (dx, dy): Heading) -> impl Iterator<Item = [Ray; 4]> {
        let stride = dy as isize * self.shape.width as isize + dx as isize;
        let (table, mut index) = (&self.table[..], self.shape.index(cell));
        core::iter::from_fn(move || {
            index = index.wrapping_add_signed(stride);
            table.get(index).copied()
        })
    }

    /// The number of steps in `ray`, which leaves `cell` by `way`.
    #[inline(always)]
    pub(super) fn steps_in(&self, mut ray: Ray, cell: Cell, way: Way) -> u32 {
        let mut passed = 0;
        while ray & LONG == LONG {
            passed += u32::from(LONG - 1);
            ray = self.from(shifted(cell, STRAIGHT[way], passed))[way];
        }
        passed + u32::from(ray & LONG)
    }
}
