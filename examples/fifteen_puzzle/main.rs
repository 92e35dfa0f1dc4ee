//! Solves 15-puzzles by IDA* with additive pattern databases, and shows its progress on a terminal.
//!
//! `fifteen_puzzle [--small] [16 TILES]..`, row by row. 0 is the blank, and the goal is
//! `0 1 2 .. 15`. The databases are built once for all the boards, and take 34 MB. Those of
//! `--small` are ready at once, even in a debug build, but suit only easy boards.

mod board;
mod patterns;
#[path = "../support/mod.rs"]
mod support;

use board::{Board, GOAL, SQUARES};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use pathseek::{Labeled, Path, Search, Unit, from_emit};
use patterns::{Heuristic, Partition, PatternDatabase};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

const SCRAMBLED: Board = [1, 10, 15, 6, 11, 2, 5, 3, 4, 13, 9, 7, 8, 12, 14, 0];

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let (partition, tiles) = match args {
        [flag, tiles @ ..] if flag == "--small" => (patterns::SMALL, tiles),
        tiles => (patterns::LARGE, tiles),
    };
    let boards = if tiles.is_empty() {
        vec![SCRAMBLED]
    } else {
        parse_boards(&tiles.join(" "))?
    };

    let heuristic = build_heuristic(partition)?;
    for board in boards {
        let path = solve(board, &heuristic)?;
        writeln!(out, "{} moves", path.cost())?;
        writeln!(out, "{}", path.labels().collect::<String>())?;
        out.flush()?;
    }
    Ok(())
}

fn build_heuristic(partition: Partition) -> Outcome<Heuristic> {
    let style = ProgressStyle::with_template("tiles {msg} {wide_bar} {human_pos}/{human_len}")?;
    let mut databases = Vec::new();
    for &tiles in partition {
        let bar = ProgressBar::new(patterns::placement_count(tiles))
            .with_style(style.clone())
            .with_message(format!("{tiles:?}"));
        let database = PatternDatabase::build(tiles, |done| bar.set_position(done))?;
        bar.finish_and_clear();
        databases.push(database);
    }
    Ok(Heuristic::new(databases))
}

/// A shortest solution. Each move is labelled with the direction in which the blank goes.
fn solve(start: Board, heuristic: &Heuristic) -> Outcome<Path<Board, Labeled<char, Unit>>> {
    let slides = from_emit(|board: &Board, out| {
        let blank = board::blank(board);
        for (direction, to) in board::neighbors(blank) {
            let mut next = *board;
            next.swap(blank, to);
            out.push(next, Labeled::new(direction, Unit));
        }
    });

    let spinner = ProgressBar::new_spinner();
    let path = Search::new(slides)
        .start(start)
        .goal(GOAL)
        .heuristic(|board| heuristic.estimate(board))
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
    Ok(path)
}

/// One or more boards, each of which can be solved.
fn parse_boards(text: &str) -> Outcome<Vec<Board>> {
    const EXPECTED: &str = "give each of the tiles 0 to 15 once for each board";

    let mut tiles: Vec<u8> = Vec::new();
    for word in text.split_whitespace() {
        tiles.push(support::number(word, "a tile")?);
    }
    let (boards, left_over) = tiles.as_chunks::<SQUARES>();
    if boards.is_empty() || !left_over.is_empty() {
        return Err(EXPECTED.into());
    }
    for (number, board) in (1..).zip(boards) {
        if !GOAL.iter().all(|tile| board.contains(tile)) {
            return Err(format!("board {number}: {EXPECTED}").into());
        }
        // IDA* would never finish on the half of all boards that cannot be solved.
        if !board::is_solvable(board) {
            let advice = "swap any two numbered tiles";
            return Err(format!("board {number} cannot be solved: {advice}").into());
        }
    }
    Ok(boards.to_vec())
}
