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
use super::rays::{Ray, Rays, TO_CORNER, Way};
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed};
use crate::grid::Cell;
use crate::grid::steps::{Heading, STRAIGHT, for_four, shifted};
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
        let mut ways = from.came_by;
        if ways.is_power_of_two() {
            let back = DOWN - ways.trailing_zeros() as Way;
            // A turn is needed only if the cell behind could not have cut across.
            ways |= !open_ways(rays.from(shifted(from.cell, STRAIGHT[back], 1))) & !(1 << back);
        }
        ways &= open_ways(rays.from(from.cell));
        for_four!(way in [UP, LEFT, RIGHT, DOWN] => if ways & 1 << way != 0 {
            self.jump_straight(rays, from, way)?;
        });
        for_four!(parts in [[LEFT, UP], [RIGHT, UP], [LEFT, DOWN], [RIGHT, DOWN]] => {
            if !ways & (1 << parts[0] | 1 << parts[1]) == 0 {
                self.jump_diagonally(rays, from, parts)?;
            }
        });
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
    fn jump_diagonally(&mut self, rays: &Rays, from: Point, ways: [Way; 2]) -> Result<(), Fault> {
        let [across, along] = ways;
        let heading = (STRAIGHT[across].0, STRAIGHT[along].1);
        let (stop, mut steps) = (steps_to_stop(from.cell, heading, self.goal), 0);
        for here in rays.diagonal(from.cell, heading) {
            steps += 1;
            // An open cell would have a ray back to each of the two beside this step.
            if here[DOWN - across] == 0 {
                break;
            }
            let at = || Point {
                cell: shifted(from.cell, heading, steps),
                length: from.length + Length::from(steps) * length::DIAGONAL,
                came_by: 1 << across | 1 << along,
                ..from
            };
            if steps == stop {
                return self.offer(rays, at());
            }
            if here[across] >= TO_CORNER {
                self.offer(rays, at().straight_on(across, rays.steps_in(here[across], at().cell, across)))?;
            }
            if here[along] >= TO_CORNER {
                self.offer(rays, at().straight_on(along, rays.steps_in(here[along], at().cell, along)))?;
            }
            if here[across] == 0 || here[along] == 0 {
                break;
            }
        }
        Ok(())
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
fn open_ways(rays: &[Ray; 4]) -> Ways {
    (0..4).map(|way| Ways::from(rays[way] != 0) << way).sum()
}

/// How far a diagonal jump may go: to the goal's row or column if the goal lies that way, and at
/// most to the second stopping column. Most diagonals meet a wall before that.
#[inline(always)]
fn steps_to_stop((x, y): Cell, (dx, dy): Heading, goal: Cell) -> u32 {
    let ahead = |from: u32, to: u32, sign: i32| to.wrapping_sub(from) as i32 * sign;
    let to_goal = ahead(x, goal.0, dx).min(ahead(y, goal.1, dy));
    let to_column = DIAGONAL_STOPS + ahead(x, 0, dx) as u32 % DIAGONAL_STOPS;
    if to_goal > 0 { to_column.min(to_goal as u32) } else { to_column }
}
