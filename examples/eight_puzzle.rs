//! Solves one of the two hardest 8-puzzles, and names each move of the blank: U, D, L or R.

use pathseek::{Labeled, Unit, bfs, from_emit};

type Board = [u8; 9];

fn main() -> pathseek::Result<()> {
    let slides = from_emit(|board: &Board, out| {
        let blank = board.iter().take_while(|&&tile| tile != 0).count();
        let (row, column) = (blank / 3, blank % 3);
        let ways = [
            ('U', row > 0, -3),
            ('D', row < 2, 3),
            ('L', column > 0, -1),
            ('R', column < 2, 1),
        ];
        for (name, _, offset) in ways.into_iter().filter(|way| way.1) {
            let mut next = *board;
            next.swap(blank, blank.wrapping_add_signed(offset));
            out.push(next, Labeled::new(name, Unit));
        }
    });

    match bfs(&slides, [8, 6, 7, 2, 5, 4, 3, 0, 1], |board| {
        *board == [1, 2, 3, 4, 5, 6, 7, 8, 0]
    })? {
        Some(path) => println!(
            "{} moves\n{}",
            path.cost(),
            path.labels().collect::<String>()
        ),
        None => println!("no solution"),
    }
    Ok(())
}
