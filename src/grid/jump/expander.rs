//! The successors of a jump point.
//!
//! Invariant: some shortest path takes its diagonal steps as early as it can. Such a path leaves a
//! diagonal only by one of that diagonal's two components, and leaves a straight line only towards
//! a forced neighbour. So a *jump* is a diagonal part and then a straight part, either of which
//! may be empty, and only its end is a successor.
//!
//! The jumps are inlined by force, and their directions are written out, so that each direction's
//! offsets are constants.

use super::directions::{Cardinal, Diagonal, DirectionSet};
use super::jump_points::JumpPoint;
use super::jump_table::{JumpTable, Ray};
use super::length::{self, ScaledLength};
use crate::error::Fault;
use crate::grid::cell::Cell;
use crate::grid::direction::Offset;
use crate::node::Node;

/// A long diagonal jump stops in a column that is a multiple of this. Jumps along one diagonal
/// then meet at a jump point, where otherwise each would scan the whole diagonal. And a jump that
/// leads away from the goal waits in the open list.
const STOP_COLUMN_SPACING: u32 = 16;

/// Finds successors on one map, for one goal.
#[derive(Clone, Copy)]
pub(super) struct Expander<'a> {
    pub(super) table: &'a JumpTable,
    pub(super) goal: Cell,
}

impl Expander<'_> {
    /// Emits each successor of `point`, which is the jump point of `node`.
    #[inline(always)]
    pub(super) fn expand(
        self,
        node: Node,
        point: JumpPoint,
        mut emit: impl FnMut(JumpPoint) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let directions = self.successor_directions(point);
        let jump = Jump {
            origin: node,
            cell: point.cell,
            g: point.g,
        };
        if directions.contains(Cardinal::Up) {
            self.jump_straight(jump, Cardinal::Up, &mut emit)?;
        }
        if directions.contains(Cardinal::Left) {
            self.jump_straight(jump, Cardinal::Left, &mut emit)?;
        }
        if directions.contains(Cardinal::Right) {
            self.jump_straight(jump, Cardinal::Right, &mut emit)?;
        }
        if directions.contains(Cardinal::Down) {
            self.jump_straight(jump, Cardinal::Down, &mut emit)?;
        }
        if directions.contains_diagonal(Diagonal::UP_LEFT) {
            self.jump_diagonally(jump, Diagonal::UP_LEFT, &mut emit)?;
        }
        if directions.contains_diagonal(Diagonal::UP_RIGHT) {
            self.jump_diagonally(jump, Diagonal::UP_RIGHT, &mut emit)?;
        }
        if directions.contains_diagonal(Diagonal::DOWN_LEFT) {
            self.jump_diagonally(jump, Diagonal::DOWN_LEFT, &mut emit)?;
        }
        if directions.contains_diagonal(Diagonal::DOWN_RIGHT) {
            self.jump_diagonally(jump, Diagonal::DOWN_RIGHT, &mut emit)?;
        }
        Ok(())
    }

    /// The directions that pruning leaves: those of the arrival, and those of forced neighbours.
    #[inline]
    fn successor_directions(self, point: JumpPoint) -> DirectionSet {
        let mut directions = point.arrival;
        if let Some(arrival) = point.arrival.single() {
            let back = arrival.opposite();
            let previous_rays = self.table.rays(back.offset().step(point.cell));
            // A turn is forced only if the previous cell could not have cut across.
            let forced = previous_rays.open_directions().complement().without(back);
            directions = forced.with(arrival);
        }
        directions.intersection(self.table.rays(point.cell).open_directions())
    }

    /// Emits the goal, or else the jump point, that lies straight ahead.
    #[inline(always)]
    fn jump_straight(
        self,
        jump: Jump,
        direction: Cardinal,
        emit: &mut impl FnMut(JumpPoint) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let ray = self.table.rays(jump.cell).get(direction);
        let (x, y) = jump.cell;
        let (goal_x, goal_y) = self.goal;
        if x == goal_x || y == goal_y {
            let steps = x.abs_diff(goal_x) + y.abs_diff(goal_y);
            let ahead = jump.end_straight(direction, steps);
            if ahead.cell == self.goal && steps <= self.table.distance(jump.cell, direction, ray) {
                return emit(ahead);
            }
        }
        self.follow_ray(jump, direction, ray, emit)
    }

    /// Walks a diagonal up to its stop, and emits the jump points that its cells have straight
    /// ahead. No ray before the stop passes the goal. Both components of the first step are open.
    #[inline(always)]
    fn jump_diagonally(
        self,
        jump: Jump,
        diagonal: Diagonal,
        emit: &mut impl FnMut(JumpPoint) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let stop = steps_to_stop(jump.cell, diagonal.offset(), self.goal);
        for (steps, rays) in (1..).zip(self.table.along_diagonal(jump.cell, diagonal)) {
            let horizontal = rays.get(diagonal.horizontal);
            let vertical = rays.get(diagonal.vertical);
            let has_nothing_ahead = horizontal.runs_into_wall() && vertical.runs_into_wall();
            if has_nothing_ahead && steps != stop {
                continue;
            }
            // The two cells beside this step are open, so only a wall has no ray back to them.
            let is_wall = rays.get(diagonal.horizontal.opposite()).is_blocked();
            if is_wall {
                break;
            }
            let here = jump.advance_diagonally(diagonal, steps);
            if steps == stop {
                return emit(here.end_on_diagonal(diagonal));
            }
            self.follow_ray(here, diagonal.horizontal, horizontal, emit)?;
            self.follow_ray(here, diagonal.vertical, vertical, emit)?;
            // The next step would cut a corner.
            if horizontal.is_blocked() || vertical.is_blocked() {
                break;
            }
        }
        Ok(())
    }

    /// Emits the end of `ray`, which leaves the cell of `jump`, if that is a jump point.
    #[inline(always)]
    fn follow_ray(
        self,
        jump: Jump,
        direction: Cardinal,
        ray: Ray,
        emit: &mut impl FnMut(JumpPoint) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if !ray.ends_at_jump_point() {
            return Ok(());
        }
        let steps = self.table.distance(jump.cell, direction, ray);
        emit(jump.end_straight(direction, steps))
    }
}

/// A jump in progress, which has come from `origin` as far as `cell`.
#[derive(Clone, Copy)]
struct Jump {
    origin: Node,
    cell: Cell,
    g: ScaledLength,
}

impl Jump {
    #[inline]
    fn advance_diagonally(self, diagonal: Diagonal, steps: u32) -> Self {
        Self {
            origin: self.origin,
            cell: diagonal.offset().advance(self.cell, steps),
            g: self.g + u64::from(steps) * length::DIAGONAL,
        }
    }

    /// Ends the jump where it is, with no straight part.
    #[inline]
    fn end_on_diagonal(self, diagonal: Diagonal) -> JumpPoint {
        JumpPoint {
            cell: self.cell,
            g: self.g,
            parent: self.origin,
            arrival: DirectionSet::EMPTY
                .with(diagonal.horizontal)
                .with(diagonal.vertical),
        }
    }

    /// Ends the jump after a straight part of `steps` steps.
    #[inline]
    fn end_straight(self, direction: Cardinal, steps: u32) -> JumpPoint {
        JumpPoint {
            cell: direction.offset().advance(self.cell, steps),
            g: self.g + u64::from(steps) * length::STRAIGHT,
            parent: self.origin,
            arrival: DirectionSet::EMPTY.with(direction),
        }
    }
}

/// How far a diagonal jump may go: to the goal's row or column if the goal lies ahead, and at most
/// to the first stop column that is a whole spacing away. Stopping short jumps too is slower.
#[inline]
fn steps_to_stop((x, y): Cell, offset: Offset, (goal_x, goal_y): Cell) -> u32 {
    let steps_ahead = |from: u32, to: u32, sign: i32| to.wrapping_sub(from) as i32 * sign;
    let to_goal_column = steps_ahead(x, goal_x, offset.dx);
    let to_goal_row = steps_ahead(y, goal_y, offset.dy);
    let to_goal = to_goal_column.min(to_goal_row);

    let to_next_multiple = steps_ahead(x, 0, offset.dx) as u32 % STOP_COLUMN_SPACING;
    let to_stop_column = to_next_multiple + STOP_COLUMN_SPACING;
    if to_goal > 0 {
        to_stop_column.min(to_goal as u32)
    } else {
        to_stop_column
    }
}
