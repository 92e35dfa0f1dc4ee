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
use super::rays::{DOWN, LEFT, RIGHT, Ray, Rays, TO_CORNER, UP, Way, leads_to_a_wall, opposite};
use crate::error::Fault;
use crate::fallible::{TryPush, resize_zeroed};
use crate::grid::Cell;
use crate::grid::steps::{Heading, STRAIGHT, for_four, shifted};
use crate::node::Node;
use crate::queue::Heap;
use alloc::vec::Vec;

/// A long diagonal jump stops in a column that is a multiple of this. Jumps along one diagonal then
/// meet at a label, where each would scan all of it, and one that leads away from the goal waits.
const DIAGONAL_STOPS: u32 = 16;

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
    /// By cell, its point's node plus one.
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
        Self {
            points,
            nodes,
            heap: Heap::new(),
            ties,
            floor: 0,
            goal: (0, 0),
        }
    }

    /// The goal's point, if a path leads there. Both ends are open.
    pub(super) fn search(
        &mut self,
        rays: &Rays,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<Point>, Fault> {
        resize_zeroed(&mut self.nodes, rays.shape.len())?;
        self.points
            .drain(..)
            .for_each(|point| self.nodes[rays.shape.index(point.cell)] = 0);
        self.heap.clear();
        self.ties.clear();
        (self.floor, self.goal) = (octile(start, goal), goal);
        self.offer(
            rays,
            Point {
                cell: start,
                length: 0,
                parent: 0,
                came_by: 0b1111,
            },
        )?;
        while let Some(node) = self.pop() {
            let point = self.points[node as usize];
            if point.cell == goal {
                return Ok(Some(point));
            }
            self.points[node as usize].came_by = 0;
            if point.came_by != 0 {
                self.expand(
                    rays,
                    Point {
                        parent: node,
                        ..point
                    },
                )?;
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
        self.ties.pop().or_else(|| {
            self.heap
                .pop()
                .inspect(|it| self.floor = it.0)
                .map(|it| it.1)
        })
    }

    /// Makes every jump from `from`, whose `parent` is its own node.
    #[inline(always)]
    fn expand(&mut self, rays: &Rays, from: Point) -> Result<(), Fault> {
        let mut ways = from.came_by;
        if ways.is_power_of_two() {
            let back = opposite(ways.trailing_zeros() as Way);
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
        let ((x, y), ray) = (from.cell, rays.from(from.cell)[way]);
        if x == self.goal.0 || y == self.goal.1 {
            let steps = x.abs_diff(self.goal.0) + y.abs_diff(self.goal.1);
            let ahead = from.straight_on(way, steps);
            if ahead.cell == self.goal && steps <= rays.steps_in(ray, from.cell, way) {
                return self.offer(rays, ahead);
            }
        }
        self.offer_corner(rays, from, ray, way)
    }

    /// Offers the corners that the diagonal of these two open `ways` has in line with it, up to a
    /// stop. No ray before the stop passes the goal.
    #[inline(always)]
    fn jump_diagonally(&mut self, rays: &Rays, from: Point, ways: [Way; 2]) -> Result<(), Fault> {
        let [across, along] = ways;
        let heading = (STRAIGHT[across].0, STRAIGHT[along].1);
        let stop = steps_to_stop(from.cell, heading, self.goal);
        for (steps, here) in (1..).zip(rays.diagonal(from.cell, heading)) {
            if leads_to_a_wall(here[across]) && leads_to_a_wall(here[along]) && steps != stop {
                continue;
            }
            // An open cell would have a ray back to each of the two beside this step.
            if here[opposite(across)] == 0 {
                break;
            }
            let cell = shifted(from.cell, heading, steps);
            let length = from.length + Length::from(steps) * length::DIAGONAL;
            let at = Point {
                cell,
                length,
                came_by: 1 << across | 1 << along,
                ..from
            };
            if steps == stop {
                return self.offer(rays, at);
            }
            self.offer_corner(rays, at, here[across], across)?;
            self.offer_corner(rays, at, here[along], along)?;
            if here[across] == 0 || here[along] == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Offers the end of a `ray` of `from`, if that is a corner.
    #[inline(always)]
    fn offer_corner(&mut self, rays: &Rays, from: Point, ray: Ray, way: Way) -> Result<(), Fault> {
        if ray < TO_CORNER {
            return Ok(());
        }
        self.offer(
            rays,
            from.straight_on(way, rays.steps_in(ray, from.cell, way)),
        )
    }

    /// Labels and queues `point`, if its cell is new or gets nearer.
    #[inline(always)]
    fn offer(&mut self, rays: &Rays, point: Point) -> Result<(), Fault> {
        let label = &mut self.nodes[rays.shape.index(point.cell)];
        match self.points.get_mut((*label as usize).wrapping_sub(1)) {
            Some(known) if known.length <= point.length => return Ok(()),
            Some(known) => *known = point,
            None => {
                self.points.try_push(point)?;
                *label = self.points.len() as Node;
            }
        }
        let node = *label - 1;
        match point.length + octile(point.cell, self.goal) {
            total if total == self.floor => self.ties.try_push(node),
            total => self.heap.push(total, node),
        }
    }
}

impl Point {
    #[inline(always)]
    fn straight_on(self, way: Way, steps: u32) -> Self {
        let length = self.length + Length::from(steps) * length::STRAIGHT;
        Self {
            cell: shifted(self.cell, STRAIGHT[way], steps),
            length,
            came_by: 1 << way,
            ..self
        }
    }
}

#[inline(always)]
fn open_ways(rays: &[Ray; 4]) -> Ways {
    (0..4).map(|way| Ways::from(rays[way] != 0) << way).sum()
}

/// How far a diagonal jump may go: to the goal's row or column if the goal lies that way, and at
/// most to the first stopping column that is not near. Stopping short jumps too takes longer.
#[inline(always)]
fn steps_to_stop((x, y): Cell, (dx, dy): Heading, goal: Cell) -> u32 {
    let ahead = |from: u32, to: u32, sign: i32| to.wrapping_sub(from) as i32 * sign;
    let to_goal = ahead(x, goal.0, dx).min(ahead(y, goal.1, dy));
    let to_column = DIAGONAL_STOPS + ahead(x, 0, dx) as u32 % DIAGONAL_STOPS;
    if to_goal > 0 {
        to_column.min(to_goal as u32)
    } else {
        to_column
    }
}
