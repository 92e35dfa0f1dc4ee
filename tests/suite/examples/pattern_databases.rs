//! The heuristic of the example `fifteen_puzzle`, against searches that share no code with it.

#[expect(dead_code, reason = "the tests need only a part")]
#[path = "../../../examples/fifteen_puzzle/board.rs"]
mod board;
#[path = "../../../examples/fifteen_puzzle/patterns.rs"]
mod patterns;

use super::puzzles::assert_solves;
use crate::common::commands::output_of;
use crate::common::random::Random;
use board::{Board, GOAL};
use pathfinding::prelude::{dijkstra_reach, idastar};
use patterns::{Heuristic, LARGE, PatternDatabase, SMALL, placement_count};

fn distance(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

fn manhattan(board: &Board) -> usize {
    let tiles = board.iter().enumerate().filter(|&(_, &tile)| tile != 0);
    tiles
        .map(|(square, &tile)| distance(square, tile.into()))
        .sum()
}

fn slides(board: &Board) -> Vec<(Board, usize)> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    let mut slides = Vec::new();
    for square in (0..16).filter(|&square| distance(square, blank) == 1) {
        let mut next = *board;
        next.swap(blank, square);
        slides.push((next, 1));
    }
    slides
}

fn scrambled(random: &mut Random) -> Board {
    let mut board = GOAL;
    for _ in 0..60 {
        let choices = slides(&board);
        let index = random.below(choices.len() as u32);
        board = choices[index as usize].0;
    }
    board
}

#[test]
fn each_partition_has_every_numbered_tile_once() {
    for partition in [SMALL, LARGE] {
        let mut tiles = partition.concat();
        tiles.sort_unstable();
        assert_eq!(tiles, Vec::from_iter(1..16));
    }
    assert_eq!(placement_count(LARGE[1]), 5_765_760);
}

#[test]
fn the_estimate_lies_between_the_manhattan_distance_and_the_true_one() {
    let build = |&tiles| PatternDatabase::build(tiles, |_| {}).unwrap();
    let heuristic = Heuristic::new(SMALL.iter().map(build).collect());

    let mut better_than_manhattan = 0;
    for reached in dijkstra_reach(&GOAL, slides).take(50_000) {
        let board = reached.node;
        let estimate = heuristic.estimate(&board) as usize;
        assert!(estimate >= manhattan(&board), "{board:?}");
        assert!(estimate <= reached.total_cost, "{board:?}");
        if estimate > manhattan(&board) {
            better_than_manhattan += 1;
        }
    }
    assert!(better_than_manhattan > 1000, "{better_than_manhattan}");
}

#[test]
fn solutions_are_as_short_as_those_by_the_manhattan_distance() {
    let mut random = Random(15);
    let boards: Vec<_> = (0..20).map(|_| scrambled(&mut random)).collect();
    let tiles: Vec<_> = boards.iter().flatten().map(u8::to_string).collect();
    let output = output_of("fifteen_puzzle", &["--small", &tiles.join(" ")]);

    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 2 * boards.len());
    for (board, answer) in boards.iter().zip(lines.chunks(2)) {
        let (_, length) = idastar(board, slides, manhattan, |board| *board == GOAL).unwrap();
        assert_solves(&answer.join("\n"), board, &GOAL, length);
    }
}
