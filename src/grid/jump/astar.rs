//! A* over jump points: the few cells where a shortest path may turn.
//!
//! Invariant: some shortest path to the goal has a jump point in the open list, with its true `g`.
//! The heuristic is consistent and lengths are exact, so no jump point is expanded twice. Any one
//! of the shortest paths into a cell will do: a turn that it prunes leads where another path is
//! as short.

use super::expander::Expander;
use super::jump_points::{JumpPoint, JumpPoints};
use super::jump_table::JumpTable;
use super::length::octile;
use super::open_list::JumpOpenList;
use crate::error::Fault;
use crate::grid::cell::Cell;
use crate::grid::shape::Shape;

/// The memory of a search, which the next one reuses.
pub(super) struct JumpAStar {
    points: JumpPoints,
    open: JumpOpenList,
}

/// A clone starts with no memory, since no search reads what the last one left.
impl Clone for JumpAStar {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl JumpAStar {
    pub(super) fn new() -> Self {
        Self {
            points: JumpPoints::default(),
            open: JumpOpenList::new(),
        }
    }

    /// The jump points of the last search.
    pub(super) fn points(&self) -> &JumpPoints {
        &self.points
    }

    /// The goal's jump point, if a path leads there. Both ends must be open.
    pub(super) fn search(
        &mut self,
        table: &JumpTable,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<JumpPoint>, Fault> {
        let shape = table.shape();
        let expander = Expander { table, goal };
        self.points.reset(shape)?;
        self.open.reset(octile(start, goal));
        self.relax(shape, JumpPoint::start(start), goal)?;

        while let Some(node) = self.open.pop() {
            let point = self.points.get(node);
            if point.cell == goal {
                return Ok(Some(point));
            }
            // An improvement leaves the old entry in the open list.
            if point.is_closed() {
                continue;
            }
            self.points.close(node);
            expander.expand(
                node,
                point,
                #[inline(always)]
                |successor| self.relax(shape, successor, goal),
            )?;
        }
        Ok(None)
    }

    /// Puts `point` in the open list, if it is the best path so far to its cell.
    #[inline(always)]
    fn relax(&mut self, shape: Shape, point: JumpPoint, goal: Cell) -> Result<(), Fault> {
        if let Some(node) = self.points.improve(shape, point)? {
            let f = point.g + octile(point.cell, goal);
            self.open.push(f, node)?;
        }
        Ok(())
    }
}
