//! Solves a 15-puzzle by IDA*, and shows its progress on a terminal.
//!
//! `fifteen_puzzle [16 TILES]`, row by row. 0 is the blank, and the goal is `0 1 2 .. 15`.

mod support;

use indicatif::{HumanCount, ProgressBar};
use pathseek::{Labeled, Search, Unit, from_emit};
use std::io::Write;

type Board = [u8; 16];

const SCRAMBLED: &str = "1 10 15 6 11 2 5 3 4 13 9 7 8 12 14 0";

fn distance(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

fn manhattan(board: &Board) -> usize {
    let tiles = board.iter().enumerate().filter(|&(_, &tile)| tile != 0);
    tiles
        .map(|(place, &tile)| distance(place, tile.into()))
        .sum()
}

fn blank(board: &Board) -> usize {
    board.iter().take_while(|&&tile| tile != 0).count()
}

/// IDA* would never finish on the half of all boards that cannot be solved.
fn parse(text: &str) -> support::Outcome<Board> {
    let words = text.split_whitespace();
    let tiles: Vec<u8> = words
        .map(|tile| support::number(tile, "a tile"))
        .collect::<Result<_, _>>()?;
    let board = Board::try_from(tiles)
        .ok()
        .filter(|board| (0..16).all(|tile| board.contains(&tile)));
    let board = board.ok_or("give each of the tiles 0 to 15 once")?;
    let inversions: usize = (0..16)
        .map(|i| board[..i].iter().filter(|&&tile| tile > board[i]).count())
        .sum();
    if inversions % 2 != distance(blank(&board), 0) % 2 {
        return Err("this board cannot be solved: swap any two numbered tiles".into());
    }
    Ok(board)
}

fn main() -> std::process::ExitCode {
    support::run(|args, out| {
        let start = if args.is_empty() {
            parse(SCRAMBLED)
        } else {
            parse(&args.join(" "))
        }?;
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
            .goal(std::array::from_fn(|tile| tile as u8))
            .heuristic(manhattan)
            .iterative_deepening()
            .cancel_if(|done| {
                spinner.set_message(format!(
                    "{} moves or more; {} boards",
                    done.cost,
                    HumanCount(done.settled)
                ));
                false
            })
            .path()?
            .ok_or("no solution")?;
        spinner.finish_and_clear();
        Ok(writeln!(
            out,
            "{} moves\n{}",
            path.cost(),
            path.labels().collect::<String>()
        )?)
    })
}
