//! The examples that solve puzzles.

use crate::common::commands::{complaint_of, output_of, run_with_input, scratch_file};

#[test]
fn hide_and_seek_answers_as_the_judge_expects() {
    for (problem, expected) in [
        ("1697", "4\n"),
        ("12851", "4\n2\n"),
        ("13549", "2\n"),
        ("13913", "4\n5 4 8 16 17\n"),
    ] {
        assert_eq!(output_of("hide_and_seek", &[problem, "5", "17"]), expected);
        for input in ["5 17", "\u{feff} 5\t\r\n17\r\n"] {
            let run = run_with_input("hide_and_seek", &[problem], input.as_bytes());
            assert_eq!(run.out, expected);
        }
    }
    let by_engines = "from 5 to 17\n1697, by BFS: 4 s\n12851, by counting: 4 s, in 2 ways\n\
                      13549, by 0-1 BFS: 2 s\n";
    assert_eq!(output_of("hide_and_seek", &[]), by_engines);
    assert_eq!(output_of("hide_and_seek", &["13913", "7", "7"]), "0\n7\n");
    for args in [
        &["1697"][..],
        &["1697", "5"],
        &["1697", "-5", "17"],
        &["1697", "5", "x"],
        &["1697", "1", "2", "3"],
        &["42", "5", "17"],
    ] {
        complaint_of("hide_and_seek", args);
    }
}

#[test]
fn the_journey_planner_finds_the_earliest_arrival() {
    let last_line = |args: &[&str]| {
        let output = output_of("journey_planner", args);
        output.lines().last().unwrap().to_owned()
    };
    // The express leaves later than the bus, and is there sooner.
    let journey = "08:10 Harbour to Market by the express, arriving 08:22\n\
                   08:30 Market to Airport by the train, arriving 08:55\n\
                   earliest arrival: 08:55\n";
    assert_eq!(output_of("journey_planner", &[]), journey);
    assert_eq!(
        last_line(&["Harbour", "Airport", "8:11"]),
        "earliest arrival: 09:25"
    );
    assert_eq!(
        last_line(&["market", "Market", "8:11"]),
        "earliest arrival: 08:11"
    );
    assert_eq!(
        last_line(&["Harbour", "Airport", "23:00"]),
        "there is no such journey today"
    );
    for args in [
        &["Harbour"][..],
        &["Harbour", "Moon", "8:00"],
        &["Harbour", "Airport", "8:60"],
        &["Harbour", "Airport", "8"],
    ] {
        complaint_of("journey_planner", args);
    }
}

#[test]
fn the_moving_hider_is_met_on_time() {
    for (n, k, time) in [
        ("5", "17", "2"),
        ("17", "5", "4"),
        ("6", "6", "0"),
        ("1", "500000", "-1"),
        ("1", "10", "6"),
        ("27297", "339652", "425"),
    ] {
        assert_eq!(output_of("moving_hider", &[n, k]).trim(), time);
    }
    complaint_of("moving_hider", &["1", "500001"]);
}

/// Asserts that a puzzle printed `move_count` moves, and that they turn `board` into `goal`.
pub fn assert_solves(output: &str, board: &[u8], goal: &[u8], move_count: usize) {
    let (printed_count, moves) = output.trim().split_once(" moves\n").unwrap();
    assert_eq!(printed_count, move_count.to_string());
    assert_eq!(moves.len(), move_count);

    let mut board = board.to_vec();
    let side = board.len().isqrt();
    for letter in moves.chars() {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let to = match letter {
            'U' => blank - side,
            'D' => blank + side,
            'L' if blank % side > 0 => blank - 1,
            'R' if blank % side + 1 < side => blank + 1,
            _ => panic!("{letter} is not a legal move"),
        };
        board.swap(blank, to);
    }
    assert_eq!(board, goal);
}

#[test]
fn the_sliding_puzzles_print_moves_that_solve_them() {
    let board = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    assert_solves(&output_of("eight_puzzle", &[]), &board, &goal, 31);

    let board = [1, 10, 15, 6, 11, 2, 5, 3, 4, 13, 9, 7, 8, 12, 14, 0];
    let goal = Vec::from_iter(0..16);
    let output = output_of("fifteen_puzzle", &["--small"]);
    assert_solves(&output, &board, &goal, 34);

    let nearly_solved = "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15";
    let output = output_of("fifteen_puzzle", &["--small", nearly_solved]);
    assert_eq!(output, "2 moves\nUL\n");
    let two_swapped = "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15";
    assert!(complaint_of("fifteen_puzzle", &[two_swapped]).contains("cannot be solved"));
    let complaint = complaint_of("fifteen_puzzle", &[nearly_solved, two_swapped]);
    assert!(complaint.contains("board 2 cannot be solved"));
    let repeated_tile = "0 1 1 3 4 5 6 7 8 9 10 11 12 13 14 15";
    for args in [
        &["1 2 3"][..],
        &[""],
        &[repeated_tile],
        &[nearly_solved, "1"],
    ] {
        complaint_of("fifteen_puzzle", args);
    }
}

#[test]
fn the_maze_marks_every_best_tile() {
    let output = output_of("turning_maze", &[]);
    assert_eq!(output.lines().next(), Some("cost 4014, 2 paths, 22 tiles"));
    assert_eq!(output.matches('O').count(), 22);
}

#[test]
fn the_word_ladder_changes_a_letter_at_a_time() {
    assert_eq!(output_of("word_ladder", &[]).lines().next(), Some("4"));
    let words = scratch_file("words.txt", "кот кит кир мир лес");
    let ladder = |from, to| output_of("word_ladder", &[&words, from, to]);
    assert_eq!(ladder("кот", "мир"), "3\nкот кит кир мир\n");
    assert_eq!(ladder("кот", "лес"), "no ladder\n");
}
