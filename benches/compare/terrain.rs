//! A seeded square of cells, for the searches whose moves come from a closure.

use crate::inputs::Random;

/// A square of cells, numbered row by row, that cost 1 to 9 to enter.
pub struct Terrain {
    side: u32,
    costs: Vec<u8>,
}

/// The numbering of cells, for `indexed`.
#[inline]
pub fn index_of(cell: &u32) -> usize {
    *cell as usize
}

impl Terrain {
    pub fn new(side: u32) -> Self {
        let mut random = Random(1);
        let mut costs = vec![0; (side * side) as usize];
        for cost in &mut costs {
            *cost = 1 + random.below(9) as u8;
        }
        Self { side, costs }
    }

    pub fn cell_count(&self) -> usize {
        self.costs.len()
    }

    pub fn cell(&self, x: u32, y: u32) -> u32 {
        y * self.side + x
    }

    #[inline]
    pub fn last_cell(&self) -> u32 {
        self.side * self.side - 1
    }

    #[inline]
    pub fn cost(&self, cell: u32) -> u32 {
        self.costs[cell as usize].into()
    }

    #[inline]
    fn neighbors(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let side = self.side;
        let x = cell % side;
        let candidates = [
            (x > 0, cell.wrapping_sub(1)),
            (x + 1 < side, cell + 1),
            (cell >= side, cell.wrapping_sub(side)),
            (cell + side <= self.last_cell(), cell + side),
        ];
        candidates
            .into_iter()
            .filter_map(|(is_inside, next)| is_inside.then_some(next))
    }

    #[inline]
    pub fn moves(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        self.neighbors(cell).map(|next| (next, self.cost(next)))
    }

    /// Moves that cost the same in both directions.
    #[inline]
    pub fn symmetric_moves(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        self.moves(cell)
            .map(move |(next, cost)| (next, cost + self.cost(cell)))
    }

    /// For BFS, the most expensive third of the cells are walls. With fewer, a long path would
    /// need no detour, and its length would be the Manhattan distance.
    #[inline]
    pub fn is_open(&self, cell: u32) -> bool {
        self.cost(cell) <= 6
    }

    #[inline]
    pub fn open_neighbors(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.neighbors(cell).filter(|&next| self.is_open(next))
    }

    /// The first cell from `cell` on that is open, and is not shut in a pocket.
    pub fn connected_cell_from(&self, cell: u32) -> u32 {
        let is_connected = |&start: &u32| {
            let mut reached = pathfinding::prelude::bfs_reach(start, |&at| self.open_neighbors(at));
            self.is_open(start) && reached.nth(self.cell_count() / 10).is_some()
        };
        (cell..).find(is_connected).unwrap()
    }

    #[inline]
    pub fn manhattan(&self, a: u32, b: u32) -> u32 {
        (a % self.side).abs_diff(b % self.side) + (a / self.side).abs_diff(b / self.side)
    }
}
