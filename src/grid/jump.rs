//! Jump point search (Harabor and Grastien, 2011), with their block scans (2014).
//!
//! Some shortest path takes its diagonal steps as early as it can, and turns only where it has
//! just passed the corner of a wall. So A* need visit only those cells. They are found by
//! scanning rows a machine word at a time, and columns as the rows of a transposed map.

use super::bitmap::{Bitmap, WINDOW};
use super::regions::Regions;
use super::steps::{DIAGONAL, Heading, STRAIGHT, allows, octile, shifted};
use super::{Cell, Grid, Shape};
use crate::debug::debug_by_name;
use crate::{Error, Moves, Path, Result, Search};
use core::f64::consts::SQRT_2;

/// Shortest [eight-way](Grid::eight_way) paths by jump point search: the same costs as A*, from
/// far fewer states. It reuses its memory from query to query.
///
/// ```
/// use pathseek::grid::{Grid, JumpSearch};
///
/// let grid = Grid::from_fn(100, 100, |(x, y)| x != 50 || y == 99)?;
/// let mut search = JumpSearch::new(&grid)?;
/// let path = search.path((0, 0), (99, 0))?.unwrap();
/// assert!(path.states().contains(&(50, 99)));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct JumpSearch<'g> {
    search: Search<Jumps<'g>>,
    /// Scans from different points cover the same ground. A search that had to exhaust its region
    /// would so take several times as long as Dijkstra's.
    regions: Regions,
}
debug_by_name!([] JumpSearch<'_>);

impl<'g> JumpSearch<'g> {
    /// A search over `grid`, made in O(cells) time. It holds a transposed copy, at one bit a cell,
    /// and the map's connected regions, at 12 bytes for each run of open cells in a row.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn new(grid: &'g Grid) -> Result<Self> {
        let shape = Shape { width: grid.height(), height: grid.width() };
        let columns = Bitmap::new(shape, |(y, x)| grid.open.get((x, y)))?;
        let search = Search::new(Jumps { grid, columns, goal: (0, 0) });
        Ok(Self { search, regions: Regions::of(grid)? })
    }

    /// The cost of a shortest path, or `None` if there is none. `None` takes O(log cells) time.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is a wall or off the map, [`Error::OutOfMemory`], or
    /// [`Error::StateLimit`] at 50 million jump points.
    pub fn cost(&mut self, start: Cell, goal: Cell) -> Result<Option<f64>> {
        let Some(start) = self.aim(start, goal)? else { return Ok(None) };
        let query = self.search.start(start).goal_where(|point| point.cell == goal);
        query.heuristic(|point| octile(point.cell, goal)).cost()
    }

    /// A shortest path, cell by cell, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost).
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Option<Path<Cell, f64>>> {
        let Some(first) = self.aim(start, goal)? else { return Ok(None) };
        let query = self.search.start(first).goal_where(|point| point.cell == goal);
        let Some(jumps) = query.heuristic(|point| octile(point.cell, goal)).path()? else {
            return Ok(None);
        };
        let steps = jumps.states().windows(2).flat_map(|pair| steps(pair[0].cell, pair[1].cell));
        Path::from_moves(start, steps).map(Some)
    }

    /// Makes jumps stop at `goal`, and returns the point to start from, if there is a path.
    fn aim(&mut self, start: Cell, goal: Cell) -> Result<Option<JumpPoint>> {
        let jumps = self.search.moves_mut();
        if !(jumps.grid.is_open(start) && jumps.grid.is_open(goal)) {
            return Err(Error::UnknownState);
        }
        jumps.goal = goal;
        Ok(self.regions.are_joined(start, goal).then(|| JumpPoint::new(start, (0, 0))))
    }
}

/// The single steps of one jump: its diagonal part, then its straight part.
fn steps(mut at: Cell, to: Cell) -> impl Iterator<Item = (Cell, f64)> {
    core::iter::from_fn(move || {
        let heading = (to.0.cmp(&at.0) as i32, to.1.cmp(&at.1) as i32);
        at = shifted(at, heading, 1);
        let weight = if heading.0 == 0 || heading.1 == 0 { 1.0 } else { SQRT_2 };
        (heading != (0, 0)).then_some((at, weight))
    })
}

/// A cell and the straight heading that reached it, or `(0, 0)` for the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct JumpPoint {
    cell: Cell,
    heading: (i8, i8),
}

impl JumpPoint {
    fn new(cell: Cell, (dx, dy): Heading) -> Self {
        Self { cell, heading: (dx as i8, dy as i8) }
    }
}

/// Moves from one jump point to the next. They are few, so hashing them is cheap.
#[derive(Clone)]
struct Jumps<'g> {
    grid: &'g Grid,
    columns: Bitmap,
    goal: Cell,
}

impl Moves for Jumps<'_> {
    type State = JumpPoint;
    type Weight = f64;

    fn moves(&self, from: &JumpPoint, mut emit: impl FnMut(JumpPoint, f64)) {
        let (cell, (dx, dy)) = (from.cell, (i32::from(from.heading.0), i32::from(from.heading.1)));
        if (dx, dy) == (0, 0) {
            STRAIGHT
                .into_iter()
                .for_each(|heading| self.go_straight(cell, heading, 0.0, &mut emit));
            DIAGONAL.into_iter().for_each(|heading| self.go_diagonally(cell, heading, &mut emit));
            return;
        }
        self.go_straight(cell, (dx, dy), 0.0, &mut emit);
        let block = self.grid.block_around(cell);
        for side in [(dy, dx), (-dy, -dx)] {
            // A turn is needed only if the cell behind could not have cut across.
            if allows(block, side) && !allows(block, (side.0 - dx, side.1 - dy)) {
                self.go_straight(cell, side, 0.0, &mut emit);
                self.go_diagonally(cell, (side.0 + dx, side.1 + dy), &mut emit);
            }
        }
    }
}

impl Jumps<'_> {
    fn go_diagonally(
        &self,
        mut cell: Cell,
        heading: Heading,
        emit: &mut impl FnMut(JumpPoint, f64),
    ) {
        let mut cost = 0.0;
        while allows(self.grid.open.block_around(cell), heading) {
            (cell, cost) = (shifted(cell, heading, 1), cost + SQRT_2);
            if cell == self.goal {
                return emit(JumpPoint::new(cell, (0, 0)), cost);
            }
            self.go_straight(cell, (heading.0, 0), cost, emit);
            self.go_straight(cell, (0, heading.1), cost, emit);
        }
    }

    /// Emits the goal or the first jump point that lies straight ahead, at `cost` plus its
    /// distance.
    #[inline(always)]
    fn go_straight(
        &self,
        cell: Cell,
        heading: Heading,
        cost: f64,
        emit: &mut impl FnMut(JumpPoint, f64),
    ) {
        let transposed = |(x, y): Cell| (y, x);
        let (map, from, goal, sign) = match heading {
            (dx, 0) => (&self.grid.open, cell, self.goal, dx),
            (_, dy) => (&self.columns, transposed(cell), transposed(self.goal), dy),
        };
        let bit = map.bit(from);
        let (mut distance, mut is_open) =
            if sign > 0 { scan::<true>(map, bit) } else { scan::<false>(map, bit) };
        let to_goal = goal.0.wrapping_sub(from.0).wrapping_mul(sign as u32);
        if goal.1 == from.1 && (1..distance).contains(&to_goal) {
            (distance, is_open) = (to_goal, true);
        }
        if is_open {
            emit(
                JumpPoint::new(shifted(cell, heading, distance), heading),
                cost + f64::from(distance),
            );
        }
    }
}

/// The distance along the row from `start` to the first wall, or to the first cell beside which a
/// wall has just ended, and whether that cell is open.
#[inline(always)]
fn scan<const FORWARD: bool>(map: &Bitmap, start: usize) -> (u32, bool) {
    let window = |bit| if FORWARD { map.window_from(bit) } else { map.window_to(bit) };
    let one_on = |cells: u64| if FORWARD { cells << 1 } else { cells >> 1 };
    let mut scanned = 0;
    loop {
        let bit = if FORWARD { start + scanned } else { start - scanned };
        let (above, row, below) = (window(bit - map.stride), window(bit), window(bit + map.stride));
        let stops = !row | (above & one_on(!above)) | (below & one_on(!below));
        let distance = if FORWARD { stops.trailing_zeros() } else { stops.leading_zeros() };
        if distance as usize <= WINDOW {
            let place = if FORWARD { distance } else { u64::BITS - 1 - distance };
            return (scanned as u32 + distance, row >> place & 1 == 1);
        }
        scanned += WINDOW;
    }
}
