//! The board and its geometry. Squares are numbered row by row.

const SIDE: usize = 4;
pub const SQUARES: usize = SIDE * SIDE;

/// The tile on each square. 0 is the blank.
pub type Board = [u8; SQUARES];

/// Each tile belongs on the square with its own number.
pub const GOAL: Board = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// The square of the blank.
pub fn blank(board: &Board) -> usize {
    board.iter().take_while(|&&tile| tile != 0).count()
}

/// The squares next to `square`, each with the initial of its direction.
pub fn neighbors(square: usize) -> impl Iterator<Item = (char, usize)> {
    let row = square / SIDE;
    let column = square % SIDE;
    let up = (row > 0).then(|| ('U', square - SIDE));
    let left = (column > 0).then(|| ('L', square - 1));
    let right = (column + 1 < SIDE).then(|| ('R', square + 1));
    let down = (row + 1 < SIDE).then(|| ('D', square + SIDE));
    up.into_iter().chain(left).chain(right).chain(down)
}

/// The mirror image of `square` in the main diagonal.
pub fn reflect(square: usize) -> usize {
    square % SIDE * SIDE + square / SIDE
}

/// Each move flips both the parity of the inversions and that of the blank's distance from home.
pub fn is_solvable(board: &Board) -> bool {
    let mut inversions = 0;
    for (square, tile) in board.iter().enumerate() {
        inversions += board[..square]
            .iter()
            .filter(|&earlier| earlier > tile)
            .count();
    }
    let blank = blank(board);
    let distance = blank / SIDE + blank % SIDE;
    inversions % 2 == distance % 2
}
