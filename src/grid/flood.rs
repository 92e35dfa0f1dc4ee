//! Whether two cells are connected, by a flood from each that fills 64 cells at a time.
//!
//! The 64 cells are a *tile* of 8 x 8, so that a corridor is as quick down the map as across it.
//! Each tile shares its outer rows and columns with its neighbours. Every step, even a diagonal one,
//! therefore lies within some tile, and a flood moves on by handing over the shared cells.
//!
//! Invariant: a tile that is not queued has been filled from the cells reached in it, and has handed
//! over those that it shares.

use super::cell::{Cell, manhattan};
use super::direction::Offset;
use super::map::Grid;
use crate::fallible::{out_of_memory, zeroed};
use crate::{Error, Result};
use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// The column and row of a tile, among the tiles.
type Tile = (u32, u32);

/// A set of a tile's cells. It has a byte for each row, and the top left cell is the lowest bit.
type TileCells = u64;

/// The cells from the start of one tile to that of the next.
const PITCH: u32 = 7;

const LEFT_COLUMN: TileCells = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: TileCells = LEFT_COLUMN << PITCH;

/// How two open cells must touch to count as connected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Touching {
    Sides,
    SidesOrCorners,
}

/// Whether a path joins two cells. The floods take turns, so the smaller region bounds the work.
pub(super) fn are_connected(grid: &Grid, a: Cell, b: Cell, touching: Touching) -> Result<bool> {
    if !grid.is_open(a) || !grid.is_open(b) {
        return Err(Error::UnknownState);
    }
    let mut floods = [Flood::new(grid, a, b)?, Flood::new(grid, b, a)?];
    let [mut flood, mut other] = floods.each_mut();
    // A flood whose queue is empty has filled its region without meeting the other.
    while let Some(tile) = flood.queue.pop_front() {
        let open = grid.open.eight_by_eight((tile.0 * PITCH, tile.1 * PITCH));
        let index = flood.index_of(tile);
        let reached = fill(flood.reached[index], open, touching);
        if reached & other.reached[index] != 0 {
            return Ok(true);
        }
        flood.reached[index] = reached;
        flood.hand_over(tile, reached)?;
        core::mem::swap(&mut flood, &mut other);
    }
    Ok(false)
}

/// The `open` cells of a tile that are connected, within it, to those already `reached`.
#[inline]
fn fill(mut reached: TileCells, open: TileCells, touching: Touching) -> TileCells {
    loop {
        let left = (reached & !LEFT_COLUMN) >> 1;
        let right = (reached & !RIGHT_COLUMN) << 1;
        let widened = left | reached | right;
        // A diagonal step is one to the side, even over a wall, and then one up or down.
        let spreading = match touching {
            Touching::Sides => reached,
            Touching::SidesOrCorners => widened,
        };
        let grown = open & (widened | (spreading >> 8) | (spreading << 8));
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

/// What is known to be connected to one end.
struct Flood {
    /// The cells reached in each tile, row by row.
    reached: Vec<TileCells>,
    tiles_per_row: usize,
    /// A tile that is a step nearer to `target` goes to the front, and any other to the back. So the
    /// tiles come in the order of their detours, as in A* (Hadlock, 1977).
    queue: VecDeque<Tile>,
    /// The tile of the other end.
    target: Tile,
}

impl Flood {
    fn new(grid: &Grid, (x, y): Cell, target: Cell) -> Result<Self> {
        let tiles_per_row = grid.width().div_ceil(PITCH) as usize;
        let tile_rows = grid.height().div_ceil(PITCH) as usize;
        let mut flood = Self {
            reached: zeroed(tiles_per_row * tile_rows)?,
            tiles_per_row,
            queue: VecDeque::new(),
            target: (target.0 / PITCH, target.1 / PITCH),
        };
        let start = 1 << (8 * (y % PITCH) + x % PITCH);
        flood.enter((x / PITCH, y / PITCH), Offset::ZERO, start)?;
        Ok(flood)
    }

    #[inline]
    fn index_of(&self, (column, row): Tile) -> usize {
        row as usize * self.tiles_per_row + column as usize
    }

    /// Gives each neighbour of `tile` the `reached` cells that it shares, shifted to its opposite
    /// side. Right and down need no bounds check: if the tile's last column or row is on the map,
    /// then another tile begins there.
    #[inline]
    fn hand_over(&mut self, tile: Tile, reached: TileCells) -> Result<()> {
        let (column, row) = tile;
        if column > 0 {
            self.enter(tile, Offset::LEFT, (reached & LEFT_COLUMN) << PITCH)?;
        }
        if row > 0 {
            self.enter(tile, Offset::UP, reached << (8 * PITCH))?;
        }
        self.enter(tile, Offset::RIGHT, (reached & RIGHT_COLUMN) >> PITCH)?;
        self.enter(tile, Offset::DOWN, reached >> (8 * PITCH))
    }

    /// Reaches `cells` in the tile one `step` from `from`, and queues it if any of them is new.
    #[inline]
    fn enter(&mut self, from: Tile, step: Offset, cells: TileCells) -> Result<()> {
        if cells == 0 {
            return Ok(());
        }
        let tile = step.step(from);
        let index = self.index_of(tile);
        if cells & !self.reached[index] == 0 {
            return Ok(());
        }
        self.reached[index] |= cells;
        self.queue.try_reserve(1).map_err(out_of_memory)?;
        if manhattan(tile, self.target) < manhattan(from, self.target) {
            self.queue.push_front(tile);
        } else {
            self.queue.push_back(tile);
        }
        Ok(())
    }
}
