//! The jump points that one search has found.

use super::directions::DirectionSet;
use super::length::ScaledLength;
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed};
use crate::grid::cell::Cell;
use crate::grid::shape::Shape;
use crate::node::Node;
use alloc::vec::Vec;

/// A cell where a jump ends, and the best known path to it.
#[derive(Clone, Copy)]
pub(super) struct JumpPoint {
    pub(super) cell: Cell,
    /// The length of the path from the start.
    pub(super) g: ScaledLength,
    /// The jump point from which the last jump began. The start is its own parent.
    pub(super) parent: Node,
    /// The components of the path's last step. The start has all four. Once the point is
    /// expanded they are not needed, and it has none.
    pub(super) arrival: DirectionSet,
}

impl JumpPoint {
    pub(super) fn start(cell: Cell) -> Self {
        Self {
            cell,
            g: 0,
            parent: 0,
            arrival: DirectionSet::ALL,
        }
    }

    /// Whether it has been expanded.
    #[inline]
    pub(super) fn is_closed(self) -> bool {
        self.arrival == DirectionSet::EMPTY
    }
}

/// At most one jump point for each cell. A *node* is a jump point's index in order of discovery.
#[derive(Default)]
pub(super) struct JumpPoints {
    points: Vec<JumpPoint>,
    /// For each cell, its node plus one. Zero means none, so untouched pages cost no memory.
    labels: Vec<Node>,
}

impl JumpPoints {
    /// Forgets the last search, in time proportional to what it found.
    pub(super) fn reset(&mut self, shape: Shape) -> Result<(), Fault> {
        resize_zeroed(&mut self.labels, shape.len())?;
        for point in &self.points {
            self.labels[shape.index(point.cell)] = 0;
        }
        self.points.clear();
        Ok(())
    }

    #[inline]
    pub(super) fn get(&self, node: Node) -> JumpPoint {
        self.points[node as usize]
    }

    #[inline]
    pub(super) fn close(&mut self, node: Node) {
        self.points[node as usize].arrival = DirectionSet::EMPTY;
    }

    /// The parent of `point`, unless it is the start.
    pub(super) fn parent_of(&self, point: JumpPoint) -> Option<JumpPoint> {
        (point.g > 0).then(|| self.get(point.parent))
    }

    /// Stores `point` and returns its node, if its cell is new or its `g` is an improvement.
    #[inline(always)]
    pub(super) fn improve(
        &mut self,
        shape: Shape,
        point: JumpPoint,
    ) -> Result<Option<Node>, Fault> {
        let label = &mut self.labels[shape.index(point.cell)];
        // A label of zero wraps to an index that is out of range.
        let index = (*label as usize).wrapping_sub(1);
        if let Some(known) = self.points.get_mut(index) {
            if known.g <= point.g {
                return Ok(None);
            }
            *known = point;
        } else {
            self.points.try_push(point)?;
            *label = self.points.len() as Node;
        }
        Ok(Some(*label - 1))
    }
}
