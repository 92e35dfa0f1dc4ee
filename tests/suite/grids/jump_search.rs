//! Jump point search: its paths, on maps that change too, and the searches that it can skip.

use crate::common::map::{Map, Rules, assert_near};
use crate::common::{check, heap};
use pathseek::grid::{Cell, Diagonals, Grid, JumpSearch};
use pathseek::{Path, Search};
use quickcheck::Gen;
use std::f64::consts::SQRT_2;

const RULES: Rules = Rules::eight_way(Diagonals::BothOpen);

/// Checks the cost and the path between two cells.
#[track_caller]
fn assert_solves(jumps: &mut JumpSearch, map: &Map, start: Cell, goal: Cell, cost: Option<f64>) {
    assert_near(jumps.cost(start, goal).unwrap(), cost);
    let path = jumps.path(start, goal).unwrap();
    assert_near(path.as_ref().map(Path::cost), cost);
    if let Some(path) = path {
        map.assert_is_legal(&path, start, goal, RULES);
    }
}

/// Checks the cost and the path to each of `goals` that is open.
#[track_caller]
pub fn assert_matches_oracle(jumps: &mut JumpSearch, map: &Map, start: Cell, goals: &[Cell]) {
    let costs = map.costs_from(start, RULES);
    for &goal in goals {
        if map.is_open(goal) {
            assert_solves(jumps, map, start, goal, costs.get(&goal).copied());
        }
    }
}

#[test]
fn it_matches_a_star() {
    fn property(map: Map) {
        let costs = map.cost_grid();
        let moves = costs.grid().eight_way();
        let mut search = Search::new(moves);
        let mut jumps = JumpSearch::new(costs.grid()).unwrap();
        for start in map.open_ends() {
            for goal in map.open_ends() {
                let estimate = moves.heuristic(goal);
                let cost = search.start(start).goal(goal).heuristic(estimate).cost();
                assert_solves(&mut jumps, &map, start, goal, cost.unwrap());
            }
        }
    }
    check(1200, property as fn(Map));
}

#[test]
fn it_counts_its_steps_exactly() {
    let mut jumps = JumpSearch::owning(Grid::from_fn(700, 500, |_| true).unwrap()).unwrap();
    for (start, goal, straight, diagonal) in [
        ((0, 0), (699, 0), 699.0, 0.0),
        ((3, 499), (3, 0), 499.0, 0.0),
        ((499, 499), (0, 0), 0.0, 499.0),
        ((699, 0), (5, 301), 393.0, 301.0),
    ] {
        let expected = straight + diagonal * SQRT_2;
        assert_eq!(jumps.cost(start, goal).unwrap(), Some(expected));
    }
}

/// Small maps have no long jumps, and their regions fit one patch. On these, whole lines of wall
/// come and go, so that regions split and merge.
#[test]
fn it_follows_edits_on_large_maps() {
    let g = &mut Gen::from_size_and_seed(40, 0x5EED);
    for (width, height, wall_percent) in [
        (150, 90, 0),
        (70, 190, 2),
        (131, 129, 38),
        (3, 3000, 0),
        (2100, 4, 1),
    ] {
        let mut map = Map::random(g, width, height, wall_percent);
        let mut jumps = JumpSearch::owning(map.cost_grid().grid().clone()).unwrap();
        for round in 0..10 {
            let is_row = round % 2 == 0;
            let is_wall = round % 3 != 2;
            let has_door = round % 4 == 0;
            let door = map.random_cell(g);
            let line: Vec<Cell> = if is_row {
                (0..width).map(|x| (x, door.1)).collect()
            } else {
                (0..height).map(|y| (door.0, y)).collect()
            };
            for cell in line {
                let is_open = !is_wall || (has_door && cell == door);
                map.set_cost(cell, is_open.then_some(1));
                jumps.set_open(cell, is_open).unwrap();
            }

            let cells = map.random_cells(g, 40);
            let start = *cells.iter().find(|&&cell| map.is_open(cell)).unwrap();
            assert_matches_oracle(&mut jumps, &map, start, &cells);
        }
    }
}

/// About one cell in a hundred, scattered to make many jump points.
fn is_pillar((x, y): Cell) -> bool {
    (x * 31 + y * y * 17) % 97 == 1
}

#[test]
fn it_stores_nothing_for_a_walled_off_goal() {
    let grid = Grid::from_fn(300, 300, |(x, y)| x + y != 590 && !is_pillar((x, y))).unwrap();
    let mut jumps = JumpSearch::new(&grid).unwrap();
    let (cost, usage) = heap::measure(|| jumps.cost((0, 0), (299, 299)).unwrap());
    assert_eq!(cost, None);
    assert_eq!(usage.allocations, 0);
    assert!(jumps.cost((0, 0), (290, 299)).unwrap().is_some());
}

#[test]
fn it_stores_nothing_for_a_goal_behind_a_door_that_has_closed() {
    let grid = Grid::from_fn(300, 300, |(x, y)| x != 150 && !is_pillar((x, y))).unwrap();
    let mut jumps = JumpSearch::owning(grid).unwrap();
    let start = (0, 0);
    let goal = (299, 299);
    for y in [3, 149, 150, 299] {
        let door = (150, y);
        for cell in [(149, y), (151, y), door] {
            jumps.set_open(cell, true).unwrap();
        }
        assert!(jumps.cost(start, goal).unwrap().is_some());

        let mut cold = jumps.clone();
        cold.set_open(door, false).unwrap();
        jumps.set_open(door, false).unwrap();
        let (cost, usage) = heap::measure(|| cold.cost(start, goal).unwrap());
        assert_eq!(cost, None);
        // A search would reserve a label for each cell.
        assert!(usage.peak < 300 * 300, "{usage:?}");
    }
}
