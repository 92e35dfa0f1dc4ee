//! Solves a 15-puzzle by IDA*, and shows its progress on a terminal.
//!
//! `fifteen_puzzle [16 TILES]`, row by row. 0 is the blank, and the goal is `0 1 2 .. 15`.

mod support;

use indicatif::{HumanCount, ProgressBar};
use pathseek::{Labeled, Search, Unit, from_emit};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

type Board = [u8; 16];

const SCRAMBLED: Board = [1, 10, 15, 6, 11, 2, 5, 3, 4, 13, 9, 7, 8, 12, 14, 0];
const GOAL: Board = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let start = if args.is_empty() {
        SCRAMBLED
    } else {
        parse(&args.join(" "))?
    };
    // IDA* would never finish on the half of all boards that cannot be solved.
    if !is_solvable(&start) {
        return Err("this board cannot be solved: swap any two numbered tiles".into());
    }
    let slides = from_emit(|board: &Board, out| {
        let blank = blank(board);
        for (name, offset) in [('U', -4), ('L', -1), ('R', 1), ('D', 4)] {
            let to = blank.wrapping_add_signed(offset);
            if to < 16 && distance(blank, to) == 1 {
                let mut next = *board;
                next.swap(blank, to);
                out.push(next, Labeled::new(name, Unit));
            }
        }
    });

    let spinner = ProgressBar::new_spinner();
    let path = Search::new(slides)
        .start(start)
        .goal(GOAL)
        .heuristic(manhattan)
        .iterative_deepening()
        // This only reports progress, and never cancels.
        .cancel_if(|progress| {
            let boards = HumanCount(progress.settled);
            spinner.set_message(format!("{} moves or more; {boards} boards", progress.cost));
            false
        })
        .path()?
        .ok_or("no solution")?;
    spinner.finish_and_clear();

    writeln!(out, "{} moves", path.cost())?;
    writeln!(out, "{}", path.labels().collect::<String>())?;
    Ok(())
}

/// The Manhattan distance between two squares.
fn distance(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

/// The sum of each tile's distance from its goal square.
fn manhattan(board: &Board) -> usize {
    let tiles = board.iter().enumerate().filter(|&(_, &tile)| tile != 0);
    tiles
        .map(|(square, &tile)| distance(square, tile.into()))
        .sum()
}

/// The square of the blank.
fn blank(board: &Board) -> usize {
    board.iter().take_while(|&&tile| tile != 0).count()
}

/// Each move flips both the parity of the inversions and that of the blank's distance from home.
fn is_solvable(board: &Board) -> bool {
    let mut inversions = 0;
    for (square, tile) in board.iter().enumerate() {
        inversions += board[..square]
            .iter()
            .filter(|&earlier| earlier > tile)
            .count();
    }
    inversions % 2 == distance(blank(board), 0) % 2
}

fn parse(text: &str) -> Outcome<Board> {
    let mut tiles: Vec<u8> = Vec::new();
    for word in text.split_whitespace() {
        tiles.push(support::number(word, "a tile")?);
    }
    match Board::try_from(tiles) {
        Ok(board) if GOAL.iter().all(|tile| board.contains(tile)) => Ok(board),
        _ => Err("give each of the tiles 0 to 15 once".into()),
    }
}
