//! Jump point search (Harabor and Grastien, 2011): A* over the few cells where a path may turn.
//!
//! Some shortest path takes its diagonal steps as early as it can, so it leaves a diagonal only by
//! one of that diagonal's two straight parts, and leaves a straight line only at a corner. A *jump*
//! is a diagonal part and then a straight one, and only its end is labelled and queued.
//!
//! Invariant: some shortest path has a waiting point on it, at its true length. The estimate is
//! consistent and lengths are exact, so no point is expanded twice. Any one of the shortest ways
//! into a cell will do: a turn that it rules out leads where another route is as short.

use super::length::{self, Length, octile};
use super::rays::{Rays, TO_CORNER, Way};
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed};
use crate::grid::Cell;
use crate::grid::steps::{STRAIGHT, shifted};
use crate::labels::Node;
use crate::queue::Heap;
use alloc::vec::Vec;

/// A diagonal jump ends in every column that is a multiple of this. Jumps along one diagonal then
/// meet at a label, where each would scan all of it, and one that leads away from the goal waits.
const DIAGONAL_STOPS: u32 = 16;

const UP: Way = 0;
const LEFT: Way = 1;
const RIGHT: Way = 2;
const DOWN: Way = 3;

/// A bit for each [`Way`]. A diagonal has those of its two parts.
type Ways = u8;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) cell: Cell,
    pub(super) length: Length,
    parent: Node,
    /// The last step into it. The start has every way, and a point that is expanded has none.
    came_by: Ways,
}

/// The memory of a search.
pub(super) struct Points {
    /// In order of discovery, the start first.
    points: Vec<Point>,
    /// By cell. It is never cleared: a node counts only if its point is of that cell.
    nodes: Vec<Node>,
    /// The points that wait, by length plus estimate. Those at the `floor` skip the heap.
    heap: Heap<Length, Node>,
    ties: Vec<Node>,
    floor: Length,
    goal: Cell,
}

/// The clone starts cold.
impl Clone for Points {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl Points {
    pub(super) fn new() -> Self {
        let (points, nodes, ties) = Default::default();
        Self { points, nodes, heap: Heap::new(), ties, floor: 0, goal: (0, 0) }
    }

    /// The goal's point, if a path leads there. Both ends are open.
    pub(super) fn search(
        &mut self,
        rays: &Rays,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<Point>, Fault> {
        resize_zeroed(&mut self.nodes, rays.shape.len())?;
        self.points.clear();
        self.heap.clear();
        self.ties.clear();
        (self.floor, self.goal) = (octile(start, goal), goal);
        self.offer(rays, Point { cell: start, length: 0, parent: 0, came_by: 0b1111 })?;
        while let Some(node) = self.pop() {
            let point = self.points[node as usize];
            if point.cell == goal {
                return Ok(Some(point));
            }
            self.points[node as usize].came_by = 0;
            if point.came_by != 0 {
                self.expand(rays, Point { parent: node, ..point })?;
            }
        }
        Ok(None)
    }

    /// The point from which the last search jumped to `point`, unless that is the start.
    pub(super) fn parent_of(&self, point: &Point) -> Option<Point> {
        (point.length > 0).then(|| self.points[point.parent as usize])
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        self.ties.pop().or_else(|| self.heap.pop().inspect(|it| self.floor = it.0).map(|it| it.1))
    }

    /// Makes every jump from `from`, whose `parent` is its own node.
    #[inline(always)]
    fn expand(&mut self, rays: &Rays, from: Point) -> Result<(), Fault> {
        let open_ways = |cell| {
            let rays = rays.from(cell);
            (0..4).map(|way| Ways::from(rays[way] != 0) << way).sum::<Ways>()
        };
        let (open, mut ways) = (open_ways(from.cell), from.came_by);
        if ways.is_power_of_two() {
            let back = DOWN - ways.trailing_zeros() as Way;
            // A turn is needed only if the cell behind could not have cut across.
            ways |= !open_ways(shifted(from.cell, STRAIGHT[back], 1)) & !(1 << back);
        }
        ways &= open;
        for way in each(ways) {
            self.jump_straight(rays, from, way)?;
        }
        for across in each(ways & (1 << LEFT | 1 << RIGHT)) {
            for along in each(ways & (1 << UP | 1 << DOWN)) {
                self.jump_diagonally(rays, from, [across, along])?;
            }
        }
        Ok(())
    }

    /// Offers the goal, or else the corner, that lies straight ahead.
    #[inline(always)]
    fn jump_straight(&mut self, rays: &Rays, from: Point, way: Way) -> Result<(), Fault> {
        let ray = rays.from(from.cell)[way];
        let steps = rays.steps_in(ray, from.cell, way);
        let to_goal = from.cell.0.abs_diff(self.goal.0) | from.cell.1.abs_diff(self.goal.1);
        if to_goal <= steps && shifted(from.cell, STRAIGHT[way], to_goal) == self.goal {
            self.offer(rays, from.straight_on(way, to_goal))
        } else if ray >= TO_CORNER {
            self.offer(rays, from.straight_on(way, steps))
        } else {
            Ok(())
        }
    }

    /// Offers the corners that the diagonal of these two open `ways` has in line with it, up to a
    /// stop. The goal's row and column are stops too, so no ray on the way can pass the goal.
    #[inline(always)]
    fn jump_diagonally(&mut self, rays: &Rays, mut at: Point, ways: [Way; 2]) -> Result<(), Fault> {
        let heading = (STRAIGHT[ways[0]].0, STRAIGHT[ways[1]].1);
        at.came_by = 1 << ways[0] | 1 << ways[1];
        loop {
            (at.cell, at.length) = (shifted(at.cell, heading, 1), at.length + length::DIAGONAL);
            let here = rays.from(at.cell);
            let onwards = ways.map(|way| here[way]);
            // An open cell would have rays back to the two beside this step.
            if *here == [0; 4] {
                return Ok(());
            }
            let (x, y) = at.cell;
            if x % DIAGONAL_STOPS == 0 || x == self.goal.0 || y == self.goal.1 {
                return self.offer(rays, at);
            }
            for (way, ray) in ways.into_iter().zip(onwards) {
                if ray >= TO_CORNER {
                    self.offer(rays, at.straight_on(way, rays.steps_in(ray, at.cell, way)))?;
                }
            }
            if onwards.contains(&0) {
                return Ok(());
            }
        }
    }

    /// Labels and queues `point`, if its cell is new or gets nearer.
    #[inline(always)]
    fn offer(&mut self, rays: &Rays, point: Point) -> Result<(), Fault> {
        let node = &mut self.nodes[rays.shape.index(point.cell)];
        match self.points.get_mut(*node as usize).filter(|known| known.cell == point.cell) {
            Some(known) if known.length <= point.length => return Ok(()),
            Some(known) => *known = point,
            None => {
                *node = self.points.len() as Node;
                self.points.try_push(point)?;
            }
        }
        match point.length + octile(point.cell, self.goal) {
            total if total == self.floor => self.ties.try_push(*node),
            total => self.heap.push(total, *node),
        }
    }
}

impl Point {
    #[inline(always)]
    fn straight_on(self, way: Way, steps: u32) -> Self {
        let length = self.length + Length::from(steps) * length::STRAIGHT;
        Self { cell: shifted(self.cell, STRAIGHT[way], steps), length, came_by: 1 << way, ..self }
    }
}

#[inline(always)]
fn each(mut ways: Ways) -> impl Iterator<Item = Way> {
    core::iter::from_fn(move || {
        let first = (ways != 0).then(|| ways.trailing_zeros() as Way % 4);
        ways &= ways.wrapping_sub(1);
        first
    })
}
