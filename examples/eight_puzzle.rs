//! Solves one of the two hardest 8-puzzles, and names each move of the blank: U, D, L or R.

use pathseek::{Labeled, Unit, bfs, from_emit};

/// The tiles, row by row. 0 is the blank.
type Board = [u8; 9];

const START: Board = [8, 6, 7, 2, 5, 4, 3, 0, 1];
const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn main() -> pathseek::Result<()> {
    let slides = from_emit(|board: &Board, out| {
        let blank = board.iter().take_while(|&&tile| tile != 0).count();
        let mut slide = |name: char, to: usize| {
            let mut next = *board;
            next.swap(blank, to);
            out.push(next, Labeled::new(name, Unit));
        };
        let row = blank / 3;
        let column = blank % 3;
        if row > 0 {
            slide('U', blank - 3);
        }
        if row < 2 {
            slide('D', blank + 3);
        }
        if column > 0 {
            slide('L', blank - 1);
        }
        if column < 2 {
            slide('R', blank + 1);
        }
    });

    let Some(path) = bfs(&slides, START, |board| *board == GOAL)? else {
        println!("no solution");
        return Ok(());
    };
    println!("{} moves", path.cost());
    println!("{}", path.labels().collect::<String>());
    Ok(())
}
