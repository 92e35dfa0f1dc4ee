//! Sliding-tile puzzles with `N` squares. A board lists its tiles row by row, and 0 is the blank.

use crate::inputs::Random;

/// The boards that one slide leads to.
#[inline]
pub fn slides<const N: usize>(board: &[u8; N]) -> impl Iterator<Item = [u8; N]> + use<N> {
    let board = *board;
    let side = const { N.isqrt() };
    let blank = board.iter().take_while(|&&tile| tile != 0).count();
    let candidates = [
        (blank >= side, blank.wrapping_sub(side)),
        (blank % side > 0, blank.wrapping_sub(1)),
        (blank % side + 1 < side, blank + 1),
        (blank + side < N, blank + side),
    ];
    let legal = candidates.into_iter().filter(|&(is_inside, _)| is_inside);
    legal.map(move |(_, to)| {
        let mut next = board;
        next.swap(blank, to);
        next
    })
}

/// The slides, each with a weight of 1, as `pathfinding`'s A* takes them.
#[inline]
pub fn weighted_slides<const N: usize>(
    board: &[u8; N],
) -> impl Iterator<Item = ([u8; N], u32)> + use<N> {
    slides(board).map(|next| (next, 1))
}

/// The sum of the tiles' distances from their squares on the solved board.
#[inline]
pub fn manhattan<const N: usize>(board: &[u8; N]) -> u32 {
    let side = const { N.isqrt() as u8 };
    let distance = |(square, &tile): (u8, &u8)| {
        if tile == 0 {
            return 0;
        }
        (square / side).abs_diff(tile / side) + (square % side).abs_diff(tile % side)
    };
    (0..).zip(board).map(distance).map(u32::from).sum()
}

pub fn solved<const N: usize>() -> [u8; N] {
    std::array::from_fn(|tile| tile as u8)
}

/// Eight boards, each made by `slide_count` random slides from the solved one.
pub fn scrambled_boards<const N: usize>(slide_count: usize) -> [[u8; N]; 8] {
    let mut boards = [solved(); 8];
    for (seed, board) in (1..).zip(&mut boards) {
        let mut random = Random(seed);
        for _ in 0..slide_count {
            let choices: Vec<_> = slides(board).collect();
            *board = choices[random.below(choices.len() as u32) as usize];
        }
    }
    boards
}
