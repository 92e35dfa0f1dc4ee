//! `is_reachable`, against a plain relaxation.

use crate::common::map::{CORNER_RULES, Map, Rules, below};
use crate::common::{assert_all_fail, heap};
use pathseek::grid::{Cell, CostGrid, Diagonals, Grid};
use pathseek::{Error, Result};
use quickcheck::Gen;

fn by_four_way_moves(costs: &CostGrid, a: Cell, b: Cell) -> [Result<bool>; 3] {
    [
        costs.is_reachable(a, b),
        costs.grid().four_way().is_reachable(a, b),
        costs.grid().clone().into_four_way().is_reachable(a, b),
    ]
}

fn by_eight_way_moves(costs: &CostGrid, rule: Diagonals, a: Cell, b: Cell) -> [Result<bool>; 4] {
    let owned_costs = costs.clone().into_eight_way();
    let owned_grid = costs.grid().clone().into_eight_way();
    [
        costs.eight_way().diagonals(rule).is_reachable(a, b),
        costs.grid().eight_way().diagonals(rule).is_reachable(a, b),
        owned_costs.diagonals(rule).is_reachable(a, b),
        owned_grid.diagonals(rule).is_reachable(a, b),
    ]
}

#[test]
fn every_move_set_reaches_what_a_plain_relaxation_does() {
    let g = &mut Gen::from_size_and_seed(40, 29);
    let mut answers = [0; 2];
    for round in 0..120 {
        let (max_width, max_height) = [(16, 16), (30, 30), (140, 9), (9, 140)][round % 4];
        let width = 1 + below(g, max_width);
        let height = 1 + below(g, max_height);
        // Near 40% the regions of four-way moves fall apart, and near 60% those of eight-way ones.
        let map = Map::random(g, width, height, [15, 38, 56][round % 3]);
        let costs = map.cost_grid();
        let Some(start) = map.open_ends().next() else {
            continue;
        };
        let mut goals = map.random_cells(g, 20);
        goals.extend([start, (0, 0), (width - 1, height - 1)]);
        goals.retain(|&goal| map.is_open(goal));

        let reached = map.costs_from(start, Rules::FOUR_WAY);
        for &goal in &goals {
            let expected = reached.contains_key(&goal);
            let found = by_four_way_moves(&costs, start, goal).map(Result::unwrap);
            assert_eq!(found, [expected; 3], "{start:?} to {goal:?} on {map:?}");
            answers[usize::from(expected)] += 1;
        }
        for rule in CORNER_RULES {
            let reached = map.costs_from(start, Rules::eight_way(rule));
            for &goal in &goals {
                let expected = reached.contains_key(&goal);
                let found = by_eight_way_moves(&costs, rule, start, goal).map(Result::unwrap);
                assert_eq!(found, [expected; 4], "{start:?} to {goal:?} on {map:?}");
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
}

#[test]
fn one_wall_anywhere_cuts_a_winding_corridor() {
    const SIDE: u32 = 17;
    let is_in_corridor = |x, y| y % 2 == 0 || x == if y % 4 == 1 { SIDE - 1 } else { 0 };
    let by_rows = Grid::from_fn(SIDE, SIDE, |(x, y)| is_in_corridor(x, y));
    let by_columns = Grid::from_fn(SIDE, SIDE, |(x, y)| is_in_corridor(y, x));
    for grid in [by_rows, by_columns] {
        let mut moves = grid.unwrap().into_four_way();
        let far_end = (SIDE - 1, SIDE - 1);
        for index in 1..SIDE * SIDE - 1 {
            let cell = (index % SIDE, index / SIDE);
            let was_open = moves.grid().is_open(cell);
            moves.grid_mut().set_open(cell, false).unwrap();
            assert_eq!(moves.is_reachable((0, 0), far_end).unwrap(), !was_open);
            moves.grid_mut().set_open(cell, was_open).unwrap();
        }
    }
}

#[test]
fn a_diagonal_line_of_cells_is_joined_only_if_steps_may_squeeze_through() {
    for shift in 0..8 {
        let falling = Grid::from_fn(40, 30, |(x, y)| x == y + shift).unwrap();
        let rising = Grid::from_fn(40, 30, |(x, y)| x + y == 29 + shift).unwrap();
        for (grid, a, b) in [
            (falling, (shift, 0), (29 + shift, 29)),
            (rising, (shift, 29), (29 + shift, 0)),
        ] {
            let is_joined = |rule| grid.eight_way().diagonals(rule).is_reachable(a, b).unwrap();
            assert_eq!(CORNER_RULES.map(is_joined), [false, false, true]);
        }
    }
}

#[test]
fn an_end_on_a_wall_or_off_the_map_is_unknown() {
    let rule = Diagonals::Always;
    for text in ["1#\n11", ""] {
        let costs = CostGrid::from_text(text, |mark| mark.to_digit(10)).unwrap();
        for bad in [(1, 0), (2, 0), (0, 2), (u32::MAX, u32::MAX)] {
            for (a, b) in [((0, 0), bad), (bad, (0, 0)), (bad, bad)] {
                assert_all_fail!(by_four_way_moves(&costs, a, b), UnknownState);
                assert_all_fail!(by_eight_way_moves(&costs, rule, a, b), UnknownState);
            }
        }
    }
}

#[test]
fn a_flood_reports_a_lack_of_memory() {
    let grid = Grid::from_fn(99, 99, |(x, _)| x != 50).unwrap();
    let flood = || grid.four_way().is_reachable((0, 0), (98, 98));
    let (_, usage) = heap::measure(flood);
    assert!(usage.allocations > 2);
    for refused in 1..=usage.allocations {
        let (answer, _) = heap::measure_refusing(refused, flood);
        assert!(matches!(answer, Err(Error::OutOfMemory)), "{answer:?}");
    }
}
