//! The route of each cell, in nine bytes: its cost, and a byte for its next step and two flags.

use super::moves::OwnsCosts;
use crate::fallible::try_filled;
use crate::grid::cell::Cell;
use crate::grid::direction::{Neighborhood, Offset};
use crate::grid::shape::Shape;
use crate::{Cost, CostOf, Result};
use alloc::vec::Vec;

/// The low bits of a cell's mark, which hold the step to the next cell.
const STEP: u8 = 0b1111;
/// The step of a goal, and of a cell with no route.
const NO_STEP: u8 = Offset::ZERO.to_bits();
/// The cell is a goal, even while it is a wall.
const GOAL: u8 = 1 << 4;
/// The steps into the cell have yet to be relaxed.
const WAITING: u8 = 1 << 5;

/// A shortest-path forest whose roots are the goals. Every method takes a cell that is on the map.
#[derive(Clone)]
pub(super) struct Routes<M: OwnsCosts> {
    pub(super) shape: Shape,
    costs: Vec<CostOf<M>>,
    /// `STEP`, `GOAL` and `WAITING`, for each cell.
    marks: Vec<u8>,
}

impl<M: OwnsCosts> Routes<M> {
    /// A table with no goals and no routes.
    pub(super) fn new(shape: Shape) -> Result<Self> {
        Ok(Self {
            shape,
            costs: try_filled(shape.len(), M::NO_ROUTE)?,
            marks: try_filled(shape.len(), NO_STEP)?,
        })
    }

    /// The cost of the cell's route, or `NO_ROUTE`.
    #[inline]
    pub(super) fn cost(&self, cell: Cell) -> CostOf<M> {
        self.costs[self.shape.index(cell)]
    }

    #[inline]
    pub(super) fn has_route(&self, cell: Cell) -> bool {
        self.cost(cell) != M::NO_ROUTE
    }

    /// The first step of the cell's route.
    #[inline]
    pub(super) fn step(&self, cell: Cell) -> Option<Offset> {
        let bits = self.marks[self.shape.index(cell)] & STEP;
        (bits != NO_STEP).then(|| Offset::from_bits(bits))
    }

    #[inline]
    pub(super) fn next(&self, cell: Cell) -> Option<Cell> {
        self.step(cell).map(|step| step.step(cell))
    }

    /// The cells around `centre` whose routes cost more than the `new_cost` for their offset. The
    /// answer for a cell off the map has no meaning.
    ///
    /// No branch depends on a cost, since it would often be mispredicted.
    #[inline]
    pub(super) fn costlier_around(
        &self,
        centre: Cell,
        new_cost: impl Fn(Offset) -> CostOf<M>,
    ) -> Neighborhood {
        let centre_index = self.shape.index(centre);
        let width = self.shape.width as isize;
        let mut costlier = 0;
        for (bit, offset) in Offset::BLOCK.into_iter().enumerate() {
            let index_offset = offset.dy as isize * width + offset.dx as isize;
            let index = centre_index.wrapping_add_signed(index_offset);
            if let Some(&cost) = self.costs.get(index) {
                costlier |= u32::from(new_cost(offset) < cost) << bit;
            }
        }
        Neighborhood(costlier)
    }

    /// Routes `cell` by way of `step`, and clears its flags. No goal is lost by that, since an open
    /// one costs 0 and cannot improve.
    #[inline]
    pub(super) fn set(&mut self, cell: Cell, step: Offset, cost: CostOf<M>) {
        let index = self.shape.index(cell);
        self.costs[index] = cost;
        self.marks[index] = step.to_bits();
    }

    /// Forgets the cell's route, but not whether it is a goal.
    #[inline]
    pub(super) fn forget(&mut self, cell: Cell) {
        let index = self.shape.index(cell);
        self.costs[index] = M::NO_ROUTE;
        self.marks[index] = (self.marks[index] & GOAL) | NO_STEP;
    }

    /// Forgets every route, but not which cells are goals.
    pub(super) fn forget_all(&mut self) {
        self.costs.fill(M::NO_ROUTE);
        for mark in &mut self.marks {
            *mark = (*mark & GOAL) | NO_STEP;
        }
    }

    /// Forgets every route and every goal.
    pub(super) fn clear(&mut self) {
        self.costs.fill(M::NO_ROUTE);
        self.marks.fill(NO_STEP);
    }

    #[inline]
    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.marks[self.shape.index(cell)] & GOAL != 0
    }

    /// The next goal in the order of the rows, or with `None` the first. An iterator would borrow
    /// the table, which its callers change.
    pub(super) fn goal_after(&self, goal: Option<Cell>) -> Option<Cell> {
        let from = goal.map_or(0, |goal| self.shape.index(goal) + 1);
        let skipped = self.marks[from..]
            .iter()
            .position(|mark| mark & GOAL != 0)?;
        Some(self.shape.cell_at(from + skipped))
    }

    /// Makes a goal of a cell that has no route.
    pub(super) fn add_goal(&mut self, goal: Cell) {
        self.marks[self.shape.index(goal)] |= GOAL;
    }

    /// Gives an open goal its route, which has no steps.
    pub(super) fn set_empty_route(&mut self, goal: Cell) {
        self.costs[self.shape.index(goal)] = Cost::ZERO;
    }

    #[inline]
    pub(super) fn is_waiting(&self, cell: Cell) -> bool {
        self.marks[self.shape.index(cell)] & WAITING != 0
    }

    #[inline]
    pub(super) fn set_waiting(&mut self, cell: Cell, is_waiting: bool) {
        let mark = &mut self.marks[self.shape.index(cell)];
        *mark &= !WAITING;
        if is_waiting {
            *mark |= WAITING;
        }
    }
}
