//! Additive pattern databases (Korf and Felner, 2002).
//!
//! A *pattern* is a set of tiles. In its simpler puzzle all the other tiles are taken off the
//! board, so a tile may slide to any empty square next to it. The pattern's *database* holds the
//! fewest moves that solve that puzzle, from every placement of its tiles.
//!
//! A move of the real puzzle slides one tile, so it is a move in the puzzle of that tile's pattern
//! and in no other. The sum over disjoint patterns therefore never overestimates.

use super::board::{self, Board, SQUARES};
use pathseek::{Depths, Moves, Search, Unit, from_emit};

/// Disjoint patterns that cover the numbered tiles.
pub type Partition = &'static [&'static [usize]];

/// Tiles whose goal squares are close get in each other's way most, so they share a pattern.
pub const LARGE: Partition = &[&[1, 2, 3], &[4, 5, 8, 9, 12, 13], &[6, 7, 10, 11, 14, 15]];
pub const SMALL: Partition = &[
    &[1, 2, 3],
    &[4, 8, 12],
    &[5, 6, 7],
    &[9, 10, 13],
    &[11, 14, 15],
];

/// The square of each tile: the inverse of a `Board`.
type TileSquares = [usize; SQUARES];

/// The squares of a pattern's tiles, as the digits of a hexadecimal number.
///
/// That number indexes the database. With six tiles, two numbers in three go unused, but a
/// look-up need not rank a permutation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement(u32);

impl Placement {
    const DIGIT_BITS: usize = 4;

    fn of(tiles: &[usize], squares: &TileSquares) -> Self {
        let mut digits = 0;
        for &tile in tiles.iter().rev() {
            digits = (digits << Self::DIGIT_BITS) | squares[tile] as u32;
        }
        Self(digits)
    }

    fn number(&self) -> usize {
        self.0 as usize
    }

    /// The square of the pattern's tile at `index`.
    fn square(self, index: usize) -> usize {
        (self.number() >> (Self::DIGIT_BITS * index)) % SQUARES
    }

    /// The placement in which the tile at `index` has gone to `square`.
    fn with_square(self, index: usize, square: usize) -> Self {
        let changed_bits = (self.square(index) ^ square) as u32;
        Self(self.0 ^ (changed_bits << (Self::DIGIT_BITS * index)))
    }
}

/// The number of ways to put `tiles` on the board.
pub fn placement_count(tiles: &[usize]) -> u64 {
    let free_squares = (1..=SQUARES as u64).rev();
    free_squares.take(tiles.len()).product()
}

pub struct PatternDatabase {
    tiles: &'static [usize],
    depths: Depths,
}

impl PatternDatabase {
    /// Every slide can be undone, so one breadth-first search from the goal gives the distance to
    /// it from every placement. `report` is told how many placements are done.
    pub fn build(tiles: &'static [usize], report: impl Fn(u64)) -> pathseek::Result<Self> {
        let slides = from_emit(|placement: &Placement, out| {
            let mut is_taken = [false; SQUARES];
            for index in 0..tiles.len() {
                is_taken[placement.square(index)] = true;
            }
            for index in 0..tiles.len() {
                for (_, to) in board::neighbors(placement.square(index)) {
                    if !is_taken[to] {
                        out.push(placement.with_square(index, to), Unit);
                    }
                }
            }
        });
        let bound = SQUARES.pow(tiles.len() as u32);
        let goal = Placement::of(tiles, &board::GOAL.map(usize::from));

        let mut search = Search::new(slides.indexed(bound, Placement::number));
        let query = search.start(goal).cancel_if(|progress| {
            report(progress.settled);
            false
        });
        #[cfg(feature = "rayon")]
        let query = query.parallel();
        let depths = query.depths()?;
        Ok(Self { tiles, depths })
    }

    fn distance(&self, squares: &TileSquares) -> u32 {
        let placement = Placement::of(self.tiles, squares);
        let depth = self.depths.get(placement.number());
        depth.expect("with two empty squares or more, every placement can be reached")
    }
}

/// A lower bound on the moves that solve a board.
pub struct Heuristic {
    databases: Vec<PatternDatabase>,
}

impl Heuristic {
    /// No tile may be in two of the `databases`.
    pub fn new(databases: Vec<PatternDatabase>) -> Self {
        Self { databases }
    }

    /// The goal is its own mirror image, once the tiles are renamed to match. So a board's mirror
    /// image needs as many moves as the board, and gives a second bound from the same databases.
    pub fn estimate(&self, board: &Board) -> u32 {
        let mut squares = [0; SQUARES];
        let mut reflected = [0; SQUARES];
        for (square, &tile) in board.iter().enumerate() {
            let tile = usize::from(tile);
            squares[tile] = square;
            reflected[board::reflect(tile)] = board::reflect(square);
        }
        self.sum(&squares).max(self.sum(&reflected))
    }

    fn sum(&self, squares: &TileSquares) -> u32 {
        let databases = self.databases.iter();
        databases.map(|database| database.distance(squares)).sum()
    }
}
