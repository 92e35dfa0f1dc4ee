//! The straight jump distances of every cell, as in JPS+ (Harabor and Grastien, 2014).
//!
//! Invariant: a cell's *ray* in a direction ends before the first wall, or at the first jump
//! point. That is a cell with a *forced neighbour*: an open cell at its side, just past a wall.
//!
//! A ray depends only on the cells around its first, and on the next cell's ray. So an edit changes
//! just three rows and three columns. Diagonal jumps have no table, since one edit can change them
//! all.

use super::directions::{Cardinal, Diagonal, DirectionSet};
use crate::error::Fault;
use crate::fallible::zeroed;
use crate::grid::cell::Cell;
use crate::grid::direction::{Neighborhood, Offset};
use crate::grid::map::Grid;
use crate::grid::shape::Shape;
use alloc::vec::Vec;

/// A number of steps in the low seven bits, and in the high bit whether they end at a jump point.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ray(u8);

impl Ray {
    const JUMP_POINT_BIT: u8 = 0x80;
    /// A ray of this many steps may be longer. The rest of it is the ray of a cell further on.
    const MAX_STEPS: u8 = 0x7F;

    const BLOCKED: Self = Self(0);
    const ONE_STEP_TO_JUMP_POINT: Self = Self(Self::JUMP_POINT_BIT | 1);

    /// Whether not even one step is possible.
    #[inline]
    pub(super) fn is_blocked(self) -> bool {
        self == Self::BLOCKED
    }

    #[inline]
    pub(super) fn ends_at_jump_point(self) -> bool {
        self.0 >= Self::JUMP_POINT_BIT
    }

    /// Whether the ray has at least one step, and ends before a wall.
    #[inline]
    pub(super) fn runs_into_wall(self) -> bool {
        (1..Self::JUMP_POINT_BIT).contains(&self.0)
    }

    #[inline]
    fn steps(self) -> u8 {
        self.0 & Self::MAX_STEPS
    }

    #[inline]
    fn is_saturated(self) -> bool {
        self.steps() == Self::MAX_STEPS
    }

    /// The ray to the same end, from one cell further back.
    #[inline]
    fn extended(self) -> Self {
        Self(self.0 + u8::from(!self.is_saturated()))
    }
}

/// The four rays of one cell. Those of a wall are all blocked.
#[derive(Clone, Copy)]
pub(super) struct CellRays([u8; 4]);

impl CellRays {
    #[inline]
    pub(super) fn get(self, direction: Cardinal) -> Ray {
        Ray(self.0[direction as usize])
    }

    /// The directions in which a step is possible.
    #[inline]
    pub(super) fn open_directions(self) -> DirectionSet {
        let mut open = DirectionSet::EMPTY;
        for direction in Cardinal::ALL {
            if !self.get(direction).is_blocked() {
                open = open.with(direction);
            }
        }
        open
    }
}

/// The rays of every cell of a map.
#[derive(Clone)]
pub(super) struct JumpTable {
    shape: Shape,
    /// These are plain bytes, so that the allocator can supply them zeroed.
    rays: Vec<[u8; 4]>,
}

impl JumpTable {
    pub(super) fn new(grid: &Grid) -> Result<Self, Fault> {
        let mut table = Self {
            shape: grid.shape,
            rays: zeroed(grid.shape.len())?,
        };
        // The two sweeps compute each ray after the one that it extends.
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                table.fill_cell(grid, (x, y), Diagonal::UP_LEFT);
            }
        }
        for y in (0..grid.height()).rev() {
            for x in (0..grid.width()).rev() {
                table.fill_cell(grid, (x, y), Diagonal::DOWN_RIGHT);
            }
        }
        Ok(table)
    }

    /// Brings the table up to date after a change to the `edited` cell of `grid`.
    pub(super) fn update(&mut self, grid: &Grid, edited: Cell) {
        for dy in -1..=1 {
            for dx in -1..=1 {
                let neighbor = Offset { dx, dy }.step(edited);
                for direction in Cardinal::ALL {
                    self.repair_backwards(grid, neighbor, direction);
                }
            }
        }
    }

    #[inline]
    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub(super) fn rays(&self, cell: Cell) -> CellRays {
        CellRays(self.rays[self.shape.index(cell)])
    }

    /// The rays of the cells that follow `cell` on a diagonal. They mean nothing past a wall or the
    /// map's edge.
    #[inline]
    pub(super) fn along_diagonal(
        &self,
        cell: Cell,
        diagonal: Diagonal,
    ) -> impl Iterator<Item = CellRays> {
        let Offset { dx, dy } = diagonal.offset();
        let stride = dy as isize * self.shape.width as isize + dx as isize;
        let rays = self.rays.as_slice();
        let mut index = self.shape.index(cell);
        core::iter::from_fn(move || {
            index = index.wrapping_add_signed(stride);
            rays.get(index).copied().map(CellRays)
        })
    }

    /// The full number of steps in `ray`, which is that of `cell` in `direction`.
    #[inline]
    pub(super) fn distance(&self, cell: Cell, direction: Cardinal, mut ray: Ray) -> u32 {
        let mut passed = 0;
        while ray.is_saturated() {
            // This stops one short of the maximum, since the ray may end exactly there.
            passed += u32::from(Ray::MAX_STEPS - 1);
            let further = direction.offset().advance(cell, passed);
            ray = self.rays(further).get(direction);
        }
        passed + u32::from(ray.steps())
    }

    /// Computes the rays of `cell` along the two components of `diagonal`.
    #[inline(always)]
    fn fill_cell(&mut self, grid: &Grid, cell: Cell, diagonal: Diagonal) {
        if grid.open.is_open(cell) {
            let open = grid.open.neighborhood(cell);
            let vertical = self.compute_ray(open, cell, diagonal.vertical);
            let horizontal = self.compute_ray(open, cell, diagonal.horizontal);
            self.set(cell, diagonal.vertical, vertical);
            self.set(cell, diagonal.horizontal, horizontal);
        }
    }

    /// Recomputes the ray of `cell`, and then those that extend it, until one is unchanged.
    fn repair_backwards(&mut self, grid: &Grid, mut cell: Cell, direction: Cardinal) {
        while self.shape.contains(cell) {
            let ray = self.compute_ray(grid.open.neighborhood(cell), cell, direction);
            if ray == self.rays(cell).get(direction) {
                break;
            }
            self.set(cell, direction, ray);
            cell = direction.opposite().offset().step(cell);
        }
    }

    /// The ray of `cell`, from the `open` cells around it and the ray of the next cell.
    #[inline(always)]
    fn compute_ray(&self, open: Neighborhood, cell: Cell, direction: Cardinal) -> Ray {
        let ahead = direction.offset();
        if !open.contains(Offset::ZERO) || !open.contains(ahead) {
            return Ray::BLOCKED;
        }
        let has_forced_neighbor = |side: Cardinal| {
            let beside = side.offset();
            !open.contains(beside) && open.contains(beside.plus(ahead))
        };
        let [one_side, other_side] = direction.sides();
        if has_forced_neighbor(one_side) || has_forced_neighbor(other_side) {
            return Ray::ONE_STEP_TO_JUMP_POINT;
        }
        self.rays(ahead.step(cell)).get(direction).extended()
    }

    #[inline]
    fn set(&mut self, cell: Cell, direction: Cardinal, ray: Ray) {
        self.rays[self.shape.index(cell)][direction as usize] = ray.0;
    }
}
