//! Filling in the cells between the jump points of a path.

use super::jump_points::{JumpPoint, JumpPoints};
use super::length;
use crate::fallible::out_of_memory;
use crate::grid::cell::{Cell, StepCounts};
use crate::grid::direction::Offset;
use crate::{Path, Result};
use alloc::vec::Vec;
use core::f64::consts::SQRT_2;
use core::iter::repeat_n;

/// The path to `goal`, cell by cell.
pub(super) fn trace_path(points: &JumpPoints, goal: JumpPoint) -> Result<Path<Cell, f64>> {
    let mut path = BackwardPath::with_room_for(length::step_counts(goal.g))?;
    let mut point = goal;
    while let Some(parent) = points.parent_of(point) {
        path.retrace_jump(point.cell, parent.cell);
        point = parent;
    }
    path.cells.push(point.cell);
    Ok(Path::from_end(path.cells, path.weights, 0.0))
}

/// The cells of a path and the weights of the steps into them, from the goal backwards.
struct BackwardPath {
    cells: Vec<Cell>,
    weights: Vec<f64>,
}

impl BackwardPath {
    /// Reserves all the memory at once, so that no later push can fail.
    fn with_room_for(counts: StepCounts) -> Result<Self> {
        let steps = (counts.straight + counts.diagonal) as usize;
        let mut cells = Vec::new();
        cells.try_reserve_exact(steps + 1).map_err(out_of_memory)?;
        let mut weights = Vec::new();
        weights.try_reserve_exact(steps).map_err(out_of_memory)?;
        Ok(Self { cells, weights })
    }

    /// Walks back from the `end` of a jump: its straight part, and then its diagonal part.
    fn retrace_jump(&mut self, end: Cell, origin: Cell) {
        let (end_x, end_y) = end;
        let (origin_x, origin_y) = origin;
        let dx = origin_x.cmp(&end_x) as i32;
        let dy = origin_y.cmp(&end_y) as i32;
        let is_mostly_horizontal = end_x.abs_diff(origin_x) > end_y.abs_diff(origin_y);
        let straight = if is_mostly_horizontal {
            Offset { dx, dy: 0 }
        } else {
            Offset { dx: 0, dy }
        };

        let counts = StepCounts::between(end, origin);
        let turn = straight.advance(end, counts.straight);
        self.push_line(end, straight, counts.straight, 1.0);
        self.push_line(turn, Offset { dx, dy }, counts.diagonal, SQRT_2);
    }

    /// Adds `steps` cells in a line, of which `first` is the first.
    #[inline]
    fn push_line(&mut self, first: Cell, offset: Offset, steps: u32, weight: f64) {
        let cells = (0..steps).map(|step| offset.advance(first, step));
        self.cells.extend(cells);
        self.weights.extend(repeat_n(weight, steps as usize));
    }
}
